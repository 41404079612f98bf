// What a Tiled map's tiles are called, from the tilesets inside it and beside it.
#pragma once

#include "loading/maps/named_grid.hpp"

namespace wickdelve {

/// The names that Tiled lets a tile, a layer or an object have, the most deliberate first.
std::vector<std::string> names_in(const Json& thing);

class Tilesets {
public:
    /// An outside tileset is looked for among `beside`, by its file's name.
    Tilesets(Reading& reading, const Json& map, std::span<const SourceFile> beside);

    /// Empty if the tile has none.
    [[nodiscard]] std::vector<std::string> names_of_tile(std::uint32_t number) const;

    /// For one that has none: "tile 4 of dungeon".
    [[nodiscard]] std::string label_of_tile(std::uint32_t number) const;

private:
    void add(std::uint32_t first, const Json& tileset, std::string name);

    std::map<std::uint32_t, std::string> names_by_first_tile_;
    std::map<std::uint32_t, std::vector<std::string>> tile_names_;
};

}  // namespace wickdelve
