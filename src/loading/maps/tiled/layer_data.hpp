// The tiles of one layer of a Tiled map, in each of the ways that Tiled can write them.
#pragma once

#include <expected>

#include "content/json.hpp"

namespace wickdelve {

/// The top four bits of a tile's number say how it is flipped or turned.
constexpr std::uint32_t unflipped(std::uint32_t number) {
    return number & 0x0FFF'FFFFU;
}

/// `count` numbers, row by row, or what is wrong.
std::expected<std::vector<std::uint32_t>, std::string> tiles_of_layer(const Json& layer, std::size_t count);

}  // namespace wickdelve
