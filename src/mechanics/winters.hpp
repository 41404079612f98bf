// The ladder of winters: which rules a run has, and what they do to a floor.
#pragma once

#include <expected>
#include <span>

#include "content/model/map.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

/// Those whose rules hold in the winter with this number, which must be one of the pack's or 0.
std::span<const Winter> winters_up_to(const Pack& pack, int winter);

/// The number that a command line or a link gives, or why not, worded to follow a colon.
std::expected<int, std::string> winter_named(const Pack& pack, std::string_view text);

/// Makes the winters' changes to a floor's terrain.
void apply_winters(const Pack& pack, int winter, Grid<Tile>& tiles);

}  // namespace wickdelve
