// What the history adds up to: bests and streaks. Practice counts for none of it.
#pragma once

#include <functional>
#include <span>

#include "ui/menus/run_card.hpp"

namespace wickdelve::ui {

struct CallingRecord {
    std::string calling;
    int runs = 0;
    int wins = 0;
    int deepest = 0;
    int best_score = 0;
    int hardest_winter = 0;  ///< that was won
    int streak = 0;          ///< of wins, up to the latest run
    int best_streak = 0;
};

/// From cards that are newest first. The calling played most comes first.
std::vector<CallingRecord> records_by_calling(std::span<const RunCard> cards);

/// How many days in a row have a daily, counting back from today. Today's may be
/// still to play.
int daily_streak(std::span<const RunCard> cards, const std::function<std::string(int days_ago)>& day);

/// A table where there is room, and else a sentence for each calling.
std::vector<screen::Text> records_text(std::span<const CallingRecord> records, bool as_table,
                                       std::string_view heading = "Calling");

}  // namespace wickdelve::ui
