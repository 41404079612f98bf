// What the player is told of a monster, an item or a boon. The facts come from the pack and the mechanics.
#pragma once

#include "describe/describe.hpp"
#include "forecast/risk_words.hpp"
#include "screen/shape.hpp"
#include "screen/text.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

using Paragraphs = std::vector<screen::Text>;

char32_t glyph_of(const Terrain& terrain);

/// The glyph, and the figure if it is not null.
screen::Shape shape_of(char32_t glyph, const Figure* figure);

/// An item that has not been named has its family's figure.
const Figure* figure_of(const Pack& pack, const ItemView& item);

screen::Phrase icon_of(const Monster& monster);
screen::Phrase icon_of(const Terrain& terrain);
screen::Phrase icon_of(const Pack& pack, const ItemView& item);

/// "dart ×3", with its count.
std::string label_of(const Pack& pack, const ItemView& item);

/// A foe that is after someone, and free to move.
bool is_on_the_hunt(const Pack& pack, const MonsterView& monster);

/// "hunting", "asleep", "charging!" A foe that a blow would take unawares sleeps, stares or is "unaware".
screen::Phrase state_of(const Pack& pack, const MonsterView& monster);

/// The name of each, with the turns that it has left.
screen::Text statuses_of(const Pack& pack, const Fighter& fighter);

/// What it does, and then its flavour line, as one paragraph.
screen::Text with_flavour(const Sentences& facts, const std::string& flavour);
screen::Text about(const Pack& pack, const ItemView& item);
screen::Text about(const Pack& pack, const Boon& boon);

}  // namespace wickdelve::ui
