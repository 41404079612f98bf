// A map's file in any of its formats, turned into the JSON of a map.
#pragma once

#include "content/model/map.hpp"
#include "loading/reading/reading.hpp"

namespace wickdelve {

inline constexpr char32_t floor_glyph = U'.';
inline constexpr char32_t start_glyph = U'@';

enum class MapFormat : std::uint8_t { json, text, rexpaint, tiled, spreadsheet };

/// By the end of its name, in any letter case.
MapFormat map_format_of(std::string_view name);

/// ".json, .txt or .xp"
std::string map_endings_in_words();

struct Drawing {
    Json json;  ///< in the shape of a JSON map's
    MapFormat format = MapFormat::json;
    Grid<std::optional<CellColors>> colors;  ///< of REXPaint
};

/// `beside` holds any tilesets that it needs. With `crops`, a REXPaint image loses the empty canvas around
/// what is drawn on it.
std::optional<Drawing> parse_drawing(Reading& reading, const SourceFile& file,
                                     std::span<const SourceFile> beside, bool crops = false);

}  // namespace wickdelve
