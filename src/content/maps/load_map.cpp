#include <utility>

#include <fmt/format.h>

#include "content/load.hpp"
#include "content/maps/palette.hpp"
#include "content/maps/rexpaint.hpp"
#include "content/seed.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

template <class T>
void declare_table(Reading& reading, const Table<T>& table) {
    for (const Id<T> id : table.ids()) {
        reading.names(noun_of<T>).add(table[id].id, id.index);
    }
}

void declare_pack(Reading& reading, const Pack& pack) {
    declare_table(reading, pack.elements);
    declare_table(reading, pack.terrain);
    declare_table(reading, pack.statuses);
    declare_table(reading, pack.monsters);
    declare_table(reading, pack.items);
    for (const Tag& tag : pack.tags.entries) {
        reading.tag(tag.id, {}, /*defines=*/true);
    }
}

Json map_of_rows(Json::Array rows, Position start) {
    Json::Object members;
    members.push_back({"terrainRows", start, {std::move(rows), start}});
    return {std::move(members), start};
}

/// A row is placed where its opening quote would be, one column before its first cell.
Json row_at(std::string text, int line, Position start) {
    return {std::move(text), {line, 0, start.file}};
}

std::optional<Json> parse_text_map(Reading& reading, const SourceFile& file) {
    const Position start = reading.add_file(file.name);
    const auto text = text_of(file.name, file.bytes);
    if (!text) {
        reading.error({text.error().line, text.error().column, start.file}, text.error().message);
        return std::nullopt;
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
            rows.push_back(row_at(std::string{row}, line, start));
        }
        rest.remove_prefix(row.size());
        rest.remove_prefix(std::min<std::size_t>(rest.starts_with("\r\n") ? 2 : 1, rest.size()));
    }
    return map_of_rows(std::move(rows), start);
}

std::optional<Json> parse_rexpaint(Reading& reading, const SourceFile& file,
                                   Grid<std::optional<CellColors>>& colors) {
    const Position start = reading.add_file(file.name);
    auto image = file.bytes.size() > max_file_bytes ? std::unexpected{too_large(file.name).message}
                                                    : read_rexpaint(file.bytes);
    if (!image) {
        reading.error(start, image.error());
        return std::nullopt;
    }
    Json::Array rows;
    for (int y = 0; y < image->glyphs.height(); ++y) {
        std::string row;
        for (int x = 0; x < image->glyphs.width(); ++x) {
            const char32_t glyph = image->glyphs[{x, y}];
            row += utf8_of(glyph == U' ' ? floor_glyph : glyph);
        }
        rows.push_back(row_at(std::move(row), y + 1, start));
    }
    colors = std::move(image->colors);
    return map_of_rows(std::move(rows), start);
}

/// The file holds the terrain itself or, as a pack's file does, has it in "terrainTypes".
const Json* terrain_within(const Json& file) {
    const Json* section = file.find("terrainTypes");
    return section != nullptr ? section : &file;
}

}  // namespace

LoadedMap load_map(const SourceFile& file, const SourceFile* terrain_types,
                   const std::shared_ptr<const Pack>& base) {
    Reading reading;
    const std::string name = lower_case(file.name);
    Grid<std::optional<CellColors>> painted;
    const std::optional<Json> json = name.ends_with(".txt")  ? parse_text_map(reading, file)
                                     : name.ends_with(".xp") ? parse_rexpaint(reading, file, painted)
                                                             : reading.parse(file);
    const Json* own = json ? json->find("terrainTypes") : nullptr;
    const bool needs_beside = (own == nullptr || own->is_null()) && terrain_types != nullptr;
    const std::optional<Json> beside = needs_beside ? reading.parse(*terrain_types) : std::nullopt;
    if (!json || (needs_beside && !beside)) {
        return {.problems = reading.take_problems()};
    }

    const auto pack = std::make_shared<Pack>(*base);
    declare_pack(reading, *pack);
    const MapSource source{&*json, std::string{lone_map_id}, beside ? terrain_within(*beside) : nullptr,
                           name.ends_with(".txt")};
    LoadedMap loaded{.map = read_map(reading, source, *pack)};
    if (painted.width() > 0) {
        loaded.map.cell_colors = std::move(painted);
    }
    if (const Json* types = beside ? source.terrain_beside : own;
        types != nullptr && types->object() != nullptr) {
        loaded.counts.terrain_types = static_cast<int>(std::ranges::count_if(
            *types->object(), [](const JsonMember& each) { return each.key != "$schema"; }));
    }
    pack->tags = reading.finish_tags();
    for (const Terrain& terrain : pack->terrain.entries) {
        pack->hash = hash_text(terrain.id, pack->hash);
    }
    loaded.pack = reading.error_count() == 0 ? pack : nullptr;
    loaded.problems = reading.take_problems();
    return loaded;
}

}  // namespace wickdelve
