// The pack's counters, as the sidebar, the strip and the words show them.
#pragma once

#include "screen/text.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// "12", "12/20" for a bar, and nothing for one that shows only its name.
std::string counter_figure(const Counter& counter, int value);

/// "Gold 12", in its colour.
screen::Phrase counter_phrase(const Counter& counter, int value);

/// " Gold 12. XP 3/20." Those that change on every turn are left out unless `with_clocks`.
std::string counters_line(const View& view, bool with_clocks = true);

/// "Gold 12.", or nothing if the pack has no counter for a score.
std::string counted_score_line(const View& view);

}  // namespace wickdelve::ui
