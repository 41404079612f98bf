// What a card says of a monster or an item: the one thing to know first, then a line for each fact.
#pragma once

#include "ui/words/things.hpp"

namespace wickdelve::ui {

/// A line for each fact, and then the flavour.
Paragraphs as_lines(const Sentences& facts, const std::string& flavour);

/// Its description, less the lines that only say its `rule` again.
Sentences facts_beyond_rule(const Pack& pack, const Monster& monster);

/// Its rule, those facts and its flavour in one paragraph, for under a list.
screen::Text summary_of(const Pack& pack, const Monster& monster);

/// Gear leads with what would be gained and lost.
Paragraphs card_of(const View& view, const ItemView& item);

/// The same in one paragraph, for under a list.
screen::Text summary_of(const View& view, const ItemView& item);

/// A line for the gain and one for the loss. Empty unless it is gear that would replace something.
Sentences compared_with_worn(const View& view, const ItemView& item);

/// For the log: that comparison or, with none, the first thing that it does. Only for known gear.
Sentences gist_of_gear(const View& view, const ItemView& item);

}  // namespace wickdelve::ui
