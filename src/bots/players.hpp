// The bots behind the policies' names.
#pragma once

#include "bots/judgement/gear.hpp"
#include "bots/policy.hpp"

namespace wickdelve::bots {

/// Any legal command, with equal odds.
std::unique_ptr<Policy> make_random(std::uint64_t seed);

/// An ordinary player: explores, bumps, backs into a doorway when outnumbered, and drinks when low.
std::unique_ptr<Policy> make_brawler(const Pack& pack);

/// How a tactician differs from the plain one.
struct Style {
    bool sneaks = false;       ///< fights only what it cannot walk away from
    bool uses_terrain = true;  ///< fire, gas and chasms, as weapons
    bool dives = false;        ///< takes the first way down that it sees, a chasm too
    bool rushes = false;       ///< takes the stairs as soon as it finds them
    SettingId lantern;         ///< the only setting that it uses
    int idle_turns = 0;        ///< on each floor
    Shunned shunned;
};

/// Weighs every action in a fight, and manages light, oil and gear between fights.
std::unique_ptr<Policy> make_tactician(const Pack& pack, const Style& style);

}  // namespace wickdelve::bots
