#include "ui/words/portraits.hpp"

#include "content/model/art.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {

Portrait portrait_of(char32_t glyph, screen::Rgb color, const Figure* figure) {
    return {shape_of(glyph, figure), figure != nullptr && figure->color ? rgb(*figure->color) : color};
}

Portrait portrait_of(const Pack& pack, MonsterId id) {
    return portrait_of(pack[id].glyph, rgb(pack[id].color), figure_of(pack, id));
}

Portrait portrait_of(const Pack& pack, TerrainId id) {
    return portrait_of(glyph_of(pack[id]), rgb(pack[id].fg), figure_of(pack, id));
}

Portrait portrait_of(const Pack& pack, BoonId id) {
    return portrait_of(U'☼', palette::warning, figure_of(pack, id));
}

Portrait portrait_of(const Pack& pack, CallingId id) {
    return portrait_of(pack.laws.player.glyph, palette::gold, figure_of(pack, id));
}

Portrait portrait_of(const Pack& pack, const ItemView& item) {
    return portrait_of(wickdelve::glyph_of(pack, item), rgb(color_of(pack, item)), figure_of(pack, item));
}

Portrait portrait_of(const Pack& pack, ItemId id) {
    return portrait_of(pack[id].glyph, rgb(pack[id].color), figure_of(pack, id));
}

}  // namespace wickdelve::ui
