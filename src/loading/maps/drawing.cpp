#include "loading/maps/drawing.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"
#include "content/wording.hpp"
#include "loading/maps/rexpaint.hpp"
#include "loading/maps/spreadsheet.hpp"
#include "loading/maps/tiled/files.hpp"
#include "loading/maps/tiled/tiled.hpp"

namespace wickdelve {
namespace {

struct MapEnding {
    std::string_view ending;
    MapFormat format;
};

/// Every kind of file that a map can be. The messages list them from here.
constexpr MapEnding map_endings[] = {
    {".json", MapFormat::json},       {".txt", MapFormat::text},  {".xp", MapFormat::rexpaint},
    {".tmx", MapFormat::tiled},       {".tmj", MapFormat::tiled}, {".csv", MapFormat::spreadsheet},
    {".tsv", MapFormat::spreadsheet},
};

const MapEnding* known_ending(std::string_view name) {
    const std::string lower = lower_case(name);
    const auto* found = std::ranges::find_if(
        map_endings, [&](const MapEnding& each) { return lower.ends_with(each.ending); });
    return found != std::end(map_endings) ? found : nullptr;
}

/// What to say of a file that is plainly not JSON, in place of the parser's complaints. A name with no known
/// ending, such as a pipe's, may still hold JSON.
std::string why_not_json(const SourceFile& file) {
    const std::string_view bytes = file.bytes;
    const std::string_view start =
        bytes.substr(std::min(bytes.find_first_not_of(" \t\r\n\xEF\xBB\xBF"), bytes.size()));
    if (known_ending(file.name) != nullptr) {
        const bool is_drawn = start.starts_with("##") && !start.contains('{');
        return is_drawn ? "this is not JSON; a map that is drawn as text needs a name that ends in .txt" : "";
    }
    if (names_a_tileset(file.name) || start.starts_with('{') || start.starts_with("//") ||
        start.starts_with("/*")) {
        return {};
    }
    const bool may_be_drawn = start.starts_with("##") && text_of(file.name, bytes).has_value();
    return fmt::format(
        "this kind of file does not open. A map is a {} file, a pack is a folder, and a run is a "
        ".json file{}",
        map_endings_in_words(), may_be_drawn ? ". If this is a map drawn as text, end its name in .txt" : "");
}

Json map_of_rows(Json::Array rows, Position start) {
    Json::Object members;
    members.push_back({"terrainRows", start, {std::move(rows), start}});
    return {std::move(members), start};
}

/// A chat window puts lines of backticks around what is copied from it.
void drop_fence(Json::Array& rows) {
    const auto is_written = [](const Json& row) {
        return row.string()->find_first_not_of(' ') != std::string::npos;
    };
    while (!rows.empty() && !is_written(rows.back()) && rows.front().string()->starts_with("```")) {
        rows.pop_back();
    }
    const auto is_fence = [](const Json& row, const char* after) {
        return row.string()->starts_with("```") &&
               row.string()->find_first_not_of(after, 3) == std::string::npos;
    };
    if (rows.size() > 2 && is_fence(rows.front(), " abcdefghijklmnopqrstuvwxyz") &&
        is_fence(rows.back(), " ")) {
        rows.pop_back();
        rows.erase(rows.begin());
    }
}

std::optional<Drawing> parse_text_map(Reading& reading, const SourceFile& file) {
    const Position start = reading.add_file(file.name);
    const auto text = text_of(file.name, file.bytes);
    if (!text) {
        reading.error({text.error().line, text.error().column, start.file}, text.error().message);
        return std::nullopt;
    }
    if (map_format_of(file.name) == MapFormat::spreadsheet || looks_like_copied_cells(*text)) {
        return parse_spreadsheet(reading, *text, start);
    }
    // Empty lines at the ends are dropped here, so that they do not count towards the limit.
    std::string_view rest = text->substr(0, text->find_last_not_of("\r\n") + 1);
    Json::Array rows;
    for (int line = 1; !rest.empty(); ++line) {
        if (std::cmp_greater(rows.size(), 2 * max_map_side)) {
            reading.error({line, 1, start.file},
                          fmt::format("the map's height is past the limit of {} cells", max_map_side));
            return std::nullopt;
        }
        const std::string_view row = rest.substr(0, rest.find_first_of("\r\n"));
        if (!row.empty() || !rows.empty()) {
            rows.push_back({std::string{row}, {line, 1, start.file}});
        }
        rest.remove_prefix(row.size());
        rest.remove_prefix(std::min<std::size_t>(rest.starts_with("\r\n") ? 2 : 1, rest.size()));
    }
    drop_fence(rows);
    reading.count_values(start, rows.size());
    return Drawing{map_of_rows(std::move(rows), start), MapFormat::text};
}

Rect drawn_part(const Grid<char32_t>& glyphs) {
    Point least{glyphs.width(), glyphs.height()};
    Point most;
    glyphs.bounds().for_each([&](Point at) {
        if (glyphs[at] != U' ') {
            least = {std::min(least.x, at.x), std::min(least.y, at.y)};
            most = {std::max(most.x, at.x), std::max(most.y, at.y)};
        }
    });
    return {least.x, least.y, most.x + 1 - least.x, most.y + 1 - least.y};
}

std::optional<Drawing> parse_rexpaint(Reading& reading, const SourceFile& file, bool crops) {
    const Position start = reading.add_file(file.name);
    auto image = file.bytes.size() > max_file_bytes ? std::unexpected{too_large(file.name).message}
                                                    : read_rexpaint(file.bytes);
    if (!image) {
        reading.error(start, image.error());
        return std::nullopt;
    }
    const Rect part = crops ? drawn_part(image->glyphs) : image->glyphs.bounds();
    Json::Array rows;
    for (int y = part.y; y < part.y + part.height; ++y) {
        std::string row;
        for (int x = part.x; x < part.x + part.width; ++x) {
            const char32_t glyph = image->glyphs[{x, y}];
            row += utf8_of(glyph == U' ' ? floor_glyph : glyph);
        }
        rows.push_back({std::move(row), {y + 1, part.x + 1, start.file}});
    }
    reading.count_values(start, rows.size());
    Drawing drawing{map_of_rows(std::move(rows), start), MapFormat::rexpaint};
    if (!crops) {
        drawing.colors = std::move(image->colors);
    }
    return drawing;
}

}  // namespace

MapFormat map_format_of(std::string_view name) {
    const MapEnding* known = known_ending(name);
    return known != nullptr ? known->format : MapFormat::json;
}

std::string map_endings_in_words() {
    std::vector<std::string> endings;
    for (const MapEnding& each : map_endings) {
        endings.emplace_back(each.ending);
    }
    return listed(endings, "or");
}

std::optional<Drawing> parse_drawing(Reading& reading, const SourceFile& file,
                                     std::span<const SourceFile> beside, bool crops) {
    switch (map_format_of(file.name)) {
    case MapFormat::text:
    case MapFormat::spreadsheet:
        return parse_text_map(reading, file);
    case MapFormat::rexpaint:
        return parse_rexpaint(reading, file, crops);
    case MapFormat::tiled:
        break;
    case MapFormat::json:
        if (std::string why = why_not_json(file); !why.empty()) {
            reading.error(reading.add_file(file.name), std::move(why));
            return std::nullopt;
        }
        break;
    }
    std::optional<Json> json = parse_tiled_file(reading, file);
    if (json && (map_format_of(file.name) == MapFormat::tiled || names_a_tileset(file.name) ||
                 is_from_tiled(*json))) {
        return drawing_of_tiled(reading, *json, beside);
    }
    return json ? std::optional{Drawing{std::move(*json)}} : std::nullopt;
}

}  // namespace wickdelve
