// Which of the engine's mechanics a pack has, so that the rules apply them and the words promise them alike.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve {

inline bool has_lantern(const Pack& pack) {
    return pack.laws.lantern.has_value();
}

/// Without it, a floor that would be dark is in daylight.
inline bool has_darkness(const Pack& pack) {
    return pack.laws.darkness.value_or(has_lantern(pack));
}

inline bool has_dread(const Pack& pack) {
    return pack.laws.dread.levels.size() > 1 && (has_lantern(pack) || !pack.laws.dread.needs_lantern);
}

bool has_flint(const Pack& pack);
bool has_slicks(const Pack& pack);
bool can_brighten(const Pack& pack);
bool has_ranged_weapons(const Pack& pack);
bool has_skills(const Pack& pack);

/// Whether a lit brazier offers boons. With no lantern and no counter to pay in, they are free.
bool offers_boons(const Pack& pack);

// Whether the game has braziers, and lighting one does this.
bool braziers_heal(const Pack& pack);
bool braziers_recharge(const Pack& pack);
bool braziers_identify(const Pack& pack);
bool braziers_calm(const Pack& pack);

/// Whether any item heals the one who uses it.
bool has_remedies(const Pack& pack);

/// Whether a calling or a counter heals the player as turns pass.
bool time_heals(const Pack& pack);

/// Whether a death or a kill adds to a counter, such as experience.
bool kills_earn(const Pack& pack);

bool has_announced_attacks(const Pack& pack);

}  // namespace wickdelve
