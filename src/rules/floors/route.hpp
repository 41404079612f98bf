// Where the ways down lead. All of it follows from the seed and the route so far, and none from play.
#pragma once

#include <array>
#include <optional>

#include "content/model/pack.hpp"

namespace wickdelve {

/// For arriving at `depth` by anything but one of two stairs: the route's own leg if it has one there, and
/// otherwise on in the same region, or into one that the seed draws. Nothing is promised of a new floor.
Leg leg_to(const Pack& pack, std::uint64_t seed, const Route& route, int depth);

/// The same, for arriving on one floor of the several that its depth may have.
Leg leg_into(const Pack& pack, std::uint64_t seed, const Route& route, const FloorHeading& floor);

/// Where the lit and the dark stair of the floor at `depth` lead. None if there is nothing to choose between.
std::optional<std::array<Leg, 2>> stairs_from(const Pack& pack, std::uint64_t seed, const Route& route,
                                              int depth);

/// The route down to `depth` of one who always takes this kind of stair, but to get into `region`.
Route route_by(const Pack& pack, std::uint64_t seed, int depth, StairKind kind, std::string_view region = {});

/// Adds a leg, in the place of any at its depth.
void extend_route(Route& route, Leg leg);

/// The line that greets a run on this floor. Empty if it has none.
std::string arrival_line(const Pack& pack, std::uint64_t seed, const FloorHeading& floor);

/// Whether it is the turn of one of `count` things. Any `rotation` seeds in a row share them out, so that
/// runs in a row begin differently.
constexpr bool has_its_turn(std::size_t index, std::size_t count, std::uint64_t seed, int rotation) {
    const auto turns = static_cast<std::uint64_t>(rotation);
    const std::uint64_t shares = std::min<std::uint64_t>(turns, count);
    return index % shares == seed % turns % shares;
}

}  // namespace wickdelve
