// What the player is told of a monster, an item or a cell. The facts come from the pack and the mechanics.
#pragma once

#include "screen/text.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

using Paragraphs = std::vector<screen::Text>;

/// "3", or "3–5".
std::string range_text(Amount amount);

screen::Phrase icon_of(const Monster& monster);
screen::Phrase icon_of(const Terrain& terrain);
screen::Phrase icon_of(const Pack& pack, const ItemView& item);

/// "dart ×3", with its count.
std::string label_of(const Pack& pack, const ItemView& item);

/// "hunting", "asleep", "charging!"
screen::Phrase state_of(const Pack& pack, const MonsterView& monster);

/// "you kill it in 2–3 hits", and "it kills you in 6–8 hits".
std::string odds_for(const View& view, const MonsterView& monster);
std::string odds_against(const View& view, const MonsterView& monster);

/// The name of each, with the turns that it has left.
screen::Text statuses_of(const Pack& pack, const Fighter& fighter);

/// What it does, and then its flavour line, as one paragraph.
screen::Text about(const Pack& pack, const Monster& monster);
screen::Text about(const Pack& pack, const ItemView& item);
screen::Text about(const Pack& pack, const Boon& boon);

/// All that is known of a cell: creature, items, terrain and marks.
struct Examined {
    std::string title;
    Paragraphs paragraphs;
    bool is_plain = true;  ///< the title says it all
};

Examined examine(const View& view, Point at);

}  // namespace wickdelve::ui
