// The fields of a map's JSON, as they stand in the file.
#pragma once

#include "loading/reading/read.hpp"

namespace wickdelve {

struct ItemInFile {
    Located<std::string> key;
    int x = 0;
    int y = 0;
    WICKDELVE_FIELDS(key, x, y)
};

struct MobInFile {
    Located<std::string> key;
    int x = 0;
    int y = 0;
    std::optional<Mind> mind;
    WICKDELVE_FIELDS(key, x, y, mind)
};

/// The colours of `length` cells, from (x, y) to the east.
struct ColorRun {
    int x = 0;
    int y = 0;
    Bounded<1, max_map_side> length;
    Color fg = white;
    Color bg;
    WICKDELVE_FIELDS(x, y, length, fg, bg)
};

/// The first three are read in that order, whatever the file's, since each says what the next one means.
struct MapFile {
    const Json* terrain_types = nullptr;
    const Json* legend = nullptr;
    const Json* terrain_rows = nullptr;
    std::optional<Located<Point>> start;
    bool fog = false;
    std::optional<Lighting> lighting;
    std::vector<ItemInFile> items;
    std::vector<MobInFile> mobs;
    std::vector<Located<Exit>> exits;
    std::vector<Located<Sign>> signs;
    std::vector<Located<ColorRun>> cell_colors;
    WICKDELVE_FIELDS(terrain_types, legend, terrain_rows, start, fog, lighting, items, mobs, exits, signs,
                     cell_colors)
};

// clang-format off
template <> inline constexpr std::string_view required_fields<MapFile> = "terrain_rows";
template <> inline constexpr std::string_view required_fields<ItemInFile> = "key, x, y";
template <> inline constexpr std::string_view required_fields<MobInFile> = "key, x, y";
template <> inline constexpr std::string_view required_fields<ColorRun> = "x, y";

// These grow with the map.
template <> inline constexpr std::size_t longest_list<ItemInFile> = max_json_values;
template <> inline constexpr std::size_t longest_list<MobInFile> = max_json_values;
template <class T> inline constexpr std::size_t longest_list<Located<T>> = max_json_values;
// clang-format on

}  // namespace wickdelve
