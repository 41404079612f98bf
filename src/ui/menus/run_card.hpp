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
    WICKDELVE_FIELDS(outcome, cause, mode, seed, calling, region, depth, turns, kills, day, pack, floor_noun)
};

RunCard card_for(const View& view, std::string mode, std::string seed);

/// "floor 3", or the name of a floor that has no number.
std::string place_of(const RunCard& card);

/// "Warden, floor 3".
std::string headline_of(const RunCard& card);

/// "812 turns, 9 kills. Daily, seed 2026-12-25."
std::string figures_of(const RunCard& card);

}  // namespace wickdelve::ui
