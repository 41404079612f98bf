// The rules that an edition has mended, each under a name. A run keeps the rules that it began with, so code
// that changes what an old command does asks here, and never compares editions itself. A new mechanic needs
// no entry: it is a new field of a pack, whose default is the old behaviour.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve::mended {

/// A monster with no sight knows where the player's blow came from. Before, the noise of the blow, which is
/// made where it lands, led the monster to its own cell, so it never hit back.
inline bool blind_monsters_feel_blows(const Pack& pack) {
    return pack.edition >= 2;
}

/// A guardian that has been stunned, held or moved cannot be so again until it has had `guardian_free_turns`,
/// and none is moved off an attack that it has announced. Before, each could be repeated for ever.
inline bool guardians_cannot_be_locked(const Pack& pack) {
    return pack.edition >= 2;
}

/// Enough to announce an attack, land it, and strike once more.
inline constexpr int guardian_free_turns = 3;

/// A run's first floor sets off triggers as any other does, and `arrive` can summon. Before, nothing was set
/// off until the first command, and a floor that had just been reached had no room for new monsters.
inline bool every_arrival_triggers(const Pack& pack) {
    return pack.edition >= 2;
}

/// A negated condition that names only `who` holds when nobody is there. Before, it never held.
inline bool absence_can_be_tested(const Pack& pack) {
    return pack.edition >= 2;
}

/// Words, colours and art are in neither the pack's hash nor the world's, and the length of a line does not
/// count against a command's work. Before, rewording a sentence stranded every replay.
inline bool presentation_is_no_rule(const Pack& pack) {
    return pack.edition >= 2;
}

/// A floor's way down allows for all that any fire can burn, and not only for what the two mildest can.
inline bool floors_allow_for_every_fire(const Pack& pack) {
    return pack.edition >= 2;
}

/// Gas is cleared from all the cells round a floor's start. Before, it was left over deep water and traps.
inline bool no_air_lies_by_the_start(const Pack& pack) {
    return pack.edition >= 2;
}

/// Fire, fumes and ailments remember who started them, and a death by one says so. Before, it named only the
/// flames.
inline bool deaths_name_the_culprit(const Pack& pack) {
    return pack.edition >= 2;
}

/// The world notes each floor that it enters. Before, a depth had only one, unless a pack has since been
/// given more to choose from.
inline bool routes_are_kept(const Pack& pack) {
    return pack.edition >= 2 || !pack.prospects.entries.empty() ||
           std::ssize(pack.floors) > pack.last_depth() + 1;
}

/// A monster that sees the player from the dark shows for that turn, so that no hunt begins unannounced.
inline bool noticing_gives_a_monster_away(const Pack& pack) {
    return pack.edition >= 2;
}

}  // namespace wickdelve::mended
