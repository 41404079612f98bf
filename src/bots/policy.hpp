// Bots that play the game. A policy sees only the View, and learns what things do from the pack's effects, so
// it can play any pack. The same seed and the same Views give the same commands.
//
// The bots exist to measure the game: whether it can be won, and whether playing well matters. The simple
// ones are a file each. The tactician (tactician/) weighs its choices in a fight, and shares its ways of
// crossing a floor (walking/) and of valuing things (judgement/) with the others. record.hpp plays a run out
// and notes what became of it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve::bots {

/// Plays one run, and may remember what it has seen of it.
class Policy {
public:
    virtual ~Policy() = default;

    /// A command that the game will accept. The run must not be over.
    virtual Command decide(const View& view) = 0;
};

/// "random", "autopilot", "brawler", "tactician", "sneak", and the tactician's variations for this pack.
std::vector<std::string> policy_names(const Pack& pack);

/// Null if no policy has that name.
std::unique_ptr<Policy> make_policy(std::string_view name, const Pack& pack, std::uint64_t seed);

}  // namespace wickdelve::bots
