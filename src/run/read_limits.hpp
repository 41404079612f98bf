// How much the worlds and commands of one file may grow to in memory. A few bytes of tile runs or of empty
// entries could otherwise ask for gigabytes.
#pragma once

#include <cstdint>

#include "content/problem.hpp"

namespace wickdelve {

/// What is left of each. It is below zero once it has been overdrawn.
struct ReadLimits {
    /// The tiles and the memory of one floor of the largest size.
    std::int64_t cells = std::int64_t{2} * max_map_side * max_map_side;
    /// Whether `cells` has been given room, too, for all the floors of a pack that keeps them.
    bool covers_kept_floors = false;
    std::int64_t list_bytes = 128 * mebibyte;
    /// Some two million commands.
    std::int64_t log_bytes = 4 * mebibyte;
    /// About 100 MB, or 700,000 commands on floors of the usual size. Past it, seeks only get slower.
    std::int64_t checkpoint_cells = 8'000'000;

    [[nodiscard]] bool is_overdrawn() const { return cells < 0 || list_bytes < 0 || log_bytes < 0; }
};

}  // namespace wickdelve
