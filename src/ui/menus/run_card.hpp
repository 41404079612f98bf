// The few facts that tell one run from another in a list.
#pragma once

#include "screen/text.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// It holds names and not ids, so that it outlasts its pack.
struct RunCard {
    RunState outcome = RunState::playing;  ///< in the history, `playing` is a run that was abandoned
    std::string cause;
    std::string mode;
    std::string seed;
    std::string calling;
    std::string region;
    int depth = 0;  ///< 0 on a floor that has no number
    int turns = 0;
    int kills = 0;
    std::string day;         ///< on which it ended
    std::string pack;        ///< `Pack::name`
    std::string floor_noun;  ///< the pack's word for a floor, if it has one
    int edition = 0;         ///< the first edition's own cards do not say
    int winter = 0;
    std::string lantern;  ///< the name of a starting lantern
    int start = 0;        ///< the floor of a later start
    int score = 0;
    std::vector<int> lows;           ///< the least health on each floor, as a percentage
    std::vector<std::string> deeds;  ///< ids, of those done
    WICKDELVE_FIELDS(outcome, cause, mode, seed, calling, region, depth, turns, kills, day, pack, floor_noun,
                     edition, winter, lantern, start, score, lows, deeds)

    [[nodiscard]] bool is_practice() const { return mode == "practice"; }
    [[nodiscard]] bool is_daily() const { return mode == "daily"; }
    [[nodiscard]] int played_edition() const { return std::max(edition, first_edition); }
};

RunCard card_for(const View& view, std::string mode, std::string seed);

/// "floor 3", or the name of a floor that has no number.
std::string place_of(const RunCard& card);

/// "Warden, floor 3".
std::string headline_of(const RunCard& card);

/// "812 turns, 9 kills. Daily, seed 2026-12-25."
std::string figures_of(const RunCard& card);

/// One line to paste into a chat. It has a bar for each floor, and gives away nothing that is on them.
/// "Wickdelve daily 2026-12-25: Warden, floor 4, 525 points █▆▃▁†"
std::string result_line(const RunCard& card, std::string_view game);

/// "1,250".
std::string points_text(int points);

}  // namespace wickdelve::ui
