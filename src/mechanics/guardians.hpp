// When a guardian cannot be moved, so that pushing it is no way to keep it from acting.
#pragma once

#include "mechanics/fighter.hpp"
#include "mechanics/mended_rules.hpp"

namespace wickdelve {

/// A guardian stands firm through an attack that it has announced, and through the free turns that it is
/// owed. One that is stunned is not having them, and can be moved.
inline bool stands_firm(const Pack& pack, const TraitSum& guardian, bool is_winding_up, int free_turns_owed) {
    return mended::guardians_cannot_be_locked(pack) &&
           (is_winding_up || (free_turns_owed > 0 && !guardian.has(Flag::stunned)));
}

}  // namespace wickdelve
