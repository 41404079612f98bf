// Each kind of thing as menus and cards show it: its figure, with its glyph for where there are no figures.
#pragma once

#include "ui/widgets/portrait.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// `figure` may be null.
Portrait portrait_of(char32_t glyph, screen::Rgb color, const Figure* figure);

Portrait portrait_of(const Pack& pack, MonsterId id);
Portrait portrait_of(const Pack& pack, TerrainId id);
Portrait portrait_of(const Pack& pack, BoonId id);
Portrait portrait_of(const Pack& pack, CallingId id);
Portrait portrait_of(const Pack& pack, const ItemView& item);

/// Of a kind of item, with no run to have given it a look.
Portrait portrait_of(const Pack& pack, ItemId id);

}  // namespace wickdelve::ui
