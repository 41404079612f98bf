// How a straight fight would go: each side's attack is played again and again, with all that it sets off.
#pragma once

#include <optional>

#include "view/view.hpp"

namespace wickdelve {

/// Each is how many it takes to kill, or none if no number would. `most` is 0 where bad luck could make it
/// take for ever.
struct KillCounts {
    std::optional<Amount> your_blows;
    std::optional<Amount> its_blows;
    std::optional<Amount> its_specials;  ///< of the special attack that could kill soonest
    SpecialAttack special;
};

KillCounts kill_counts(const View& view, const MonsterView& monster);

}  // namespace wickdelve
