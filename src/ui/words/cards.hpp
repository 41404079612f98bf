// What a card says of a monster or an item: the one thing to know first, then a line for each fact.
#pragma once

#include "ui/words/things.hpp"

namespace wickdelve::ui {

/// A line for each fact, and then the flavour.
Paragraphs as_lines(const Sentences& facts, const std::string& flavour);

/// Gear leads with how it compares, and ends with what would be given up for it.
Paragraphs card_of(const View& view, const ItemView& item);

/// The same in one paragraph, for under a list.
screen::Text summary_of(const View& view, const ItemView& item);

/// "In place of your spear: damage 4–7 (now 3–5), noise +2." Empty unless it is gear that would replace
/// something.
std::string compared_with_worn(const View& view, const ItemView& item);

/// For the log: that comparison, and the first other thing that it does. Empty unless it is known gear.
std::string gist_of_gear(const View& view, const ItemView& item);

}  // namespace wickdelve::ui
