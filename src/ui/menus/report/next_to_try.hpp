// What the last screen suggests for the next run.
#pragma once

#include "ui/menus/report/report.hpp"

namespace wickdelve::ui {

struct Suggestion {
    std::string id;  ///< the same whenever the same thing is suggested
    std::string text;
};

/// Whatever answers best to this run, of what has not been suggested. Once all has, what was suggested
/// longest ago. `runs` are the player's finished ones with this among them, and `suggested` has ids, the
/// oldest first. Only for a report that has a town.
Suggestion next_to_try(const Report& report, std::span<const DeedTally> tallies,
                       std::span<const RunCard> runs, std::span<const std::string> suggested);

}  // namespace wickdelve::ui
