// The bots behind the policies' names.
#pragma once

#include "bots/judgement/gear.hpp"
#include "bots/policy.hpp"

namespace wickdelve::bots {

/// Any legal command, with equal odds.
std::unique_ptr<Policy> make_random(std::uint64_t seed);

/// Explores, fights, heals when low and takes the first boon, as one who presses only two keys does.
std::unique_ptr<Policy> make_autopilot(const Pack& pack, std::uint64_t seed);

/// An ordinary player: explores, bumps, backs into a doorway when outnumbered, and drinks when low.
std::unique_ptr<Policy> make_brawler(const Pack& pack, std::uint64_t seed);

/// How a tactician differs from the plain one.
struct Style {
    bool sneaks = false;          ///< fights only what it cannot walk away from
    bool uses_terrain = true;     ///< fire, gas and chasms, as weapons
    bool dives = false;           ///< takes the first way down that it sees, a chasm too
    bool rushes = false;          ///< takes the stairs as soon as it finds them
    bool sets_down = true;        ///< the lantern
    SettingId lantern;            ///< the only setting that it uses
    int idle_turns = 0;           ///< on each floor
    int rhythm = 0;               ///< when alone, it opens and shuts the lantern every so many turns
    bool walks_by_flint = false;  ///< when alone, it keeps the lantern shut and strikes the flint to see
    StairKind stairs = StairKind::none;  ///< the only kind that it takes
    Tastes tastes;
};

/// None unless the policy is a tactician.
std::optional<Style> style_named(std::string_view name, const Pack& pack);

/// Weighs every action in a fight, and manages light, oil and gear between fights.
std::unique_ptr<Policy> make_tactician(const Pack& pack, const Style& style, std::uint64_t seed);

/// The same player, who also answers questions.
std::unique_ptr<Policy> answering(std::unique_ptr<Policy> player, const Pack& pack,
                                  const Tastes& tastes = {});

}  // namespace wickdelve::bots
