// A world as JSON, with content named by its id.
#pragma once

#include <expected>

#include "content/json.hpp"
#include "rules/world.hpp"
#include "run/read_limits.hpp"

namespace wickdelve {

std::string write_world(const Pack& pack, const World& world);

/// `changed` is for a world that was saved with another pack: what has gone from the pack is left out, and
/// the rest is made to fit.
enum class PackIs : std::uint8_t { the_same, changed };

/// A world that the rules can safely go on from, or what is wrong with it, to follow a colon.
std::expected<World, std::string> read_world(const Pack& pack, const Json& json, PackIs pack_is,
                                             ReadLimits& allowance);

/// Makes a world that was read with a changed pack keep to that pack's numbers and lists.
void adapt_world(const Pack& pack, World& world);

/// Plain ground to take the place of some that has gone, so that a floor keeps its walls and its way down.
TerrainId stand_in_ground(const Pack& pack, Role role, bool blocks);

/// Which of the rules' assumptions this world breaks; none if it is sound.
std::optional<std::string> impossibility(const Pack& pack, const World& world);

}  // namespace wickdelve
