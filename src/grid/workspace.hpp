// The memory that distance fields and path searches keep between calls. No answer depends on what it holds.
#pragma once

#include <wickdelve/grid/paths.hpp>

#include "frontier.hpp"

namespace wickdelve {

struct detail::Workspace::Memory {
    std::vector<std::uint8_t> waiting;  ///< 1 for each open cell that a field has not reached
    std::vector<std::uint8_t> costs;
    std::vector<std::uint32_t> queue;
    std::vector<std::uint32_t> links;
    std::vector<int> starting_values;
    std::vector<std::uint64_t> swept;
    Frontier frontier;
};

}  // namespace wickdelve
