#include "loading/maps/tiled/tilesets.hpp"

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/load.hpp"
#include "loading/maps/tiled/files.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t most_tilesets = 64;

std::string last_part_of(std::string_view path) {
    return std::string{path.substr(path.find_last_of("/\\") + 1)};
}

std::string stem_of(std::string_view path) {
    const std::string name = last_part_of(path);
    return name.substr(0, name.rfind('.'));
}

std::span<const Json> tilesets_of(const Json& map) {
    const std::span<const Json> all = list_in(map, "tilesets");
    return all.first(std::min(all.size(), most_tilesets));
}

std::uint32_t tile_number_in(const Json& object, std::string_view field) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(number_in(object, field)));
}

}  // namespace

std::vector<std::string> names_in(const Json& thing) {
    std::vector<std::string> names{text_in(thing, "class"), text_in(thing, "type")};
    for (const Json& property : list_in(thing, "properties")) {
        if (lower_case(text_in(property, "name")) == "name") {
            names.push_back(text_in(property, "value"));
        }
    }
    names.insert(names.end(), {text_in(thing, "name"), stem_of(text_in(thing, "template")),
                               stem_of(text_in(thing, "image"))});
    // In JSON, a layer's "type" is Tiled's own.
    std::erase_if(names, [](const std::string& name) { return name.empty() || name == "tilelayer"; });
    return names;
}

Tilesets::Tilesets(Reading& reading, const Json& map, std::span<const SourceFile> beside) {
    if (list_in(map, "tilesets").size() > most_tilesets) {
        reading.error(map.at, fmt::format("the map is past the limit of {} tilesets", most_tilesets));
    }
    for (const Json& entry : tilesets_of(map)) {
        const std::uint32_t first = tile_number_in(entry, "firstgid");
        const std::string source = text_in(entry, "source");
        const auto file =
            std::ranges::find(beside, lower_case(last_part_of(source)),
                              [](const SourceFile& each) { return lower_case(last_part_of(each.name)); });
        if (source.empty()) {
            add(first, entry, text_in(entry, "name"));
        } else if (file == beside.end()) {
            reading.error(entry.at,
                          fmt::format("the tileset {} was not found; open it together with the map, or "
                                      "embed it in the map in Tiled",
                                      in_quotes(source)));
        } else if (const std::optional<Json> tileset = parse_tiled_file(reading, *file)) {
            add(first, *tileset, stem_of(source));
        }
    }
}

void Tilesets::add(std::uint32_t first, const Json& tileset, std::string name) {
    names_by_first_tile_[first] = std::move(name);
    for (const Json& tile : list_in(tileset, "tiles")) {
        tile_names_[first + tile_number_in(tile, "id")] = names_in(tile);
    }
}

std::vector<std::string> Tilesets::names_of_tile(std::uint32_t number) const {
    const auto found = tile_names_.find(number);
    return found != tile_names_.end() ? found->second : std::vector<std::string>{};
}

std::string Tilesets::label_of_tile(std::uint32_t number) const {
    const auto after = names_by_first_tile_.upper_bound(number);
    if (after == names_by_first_tile_.begin()) {
        return fmt::format("tile {}", number);
    }
    const auto& [first, name] = *std::prev(after);
    return fmt::format("tile {} of {}", number - first, name);
}

std::vector<std::string> tilesets_named_by(const SourceFile& map) {
    std::vector<std::string> paths;
    const MapFormat format = map_format_of(map.name);
    if (format == MapFormat::tiled || (format == MapFormat::json && map.bytes.contains("\"tiledversion\""))) {
        Reading unheard;
        const Json json = parse_tiled_file(unheard, map).value_or(Json{});
        for (const Json& entry : tilesets_of(json)) {
            if (std::string source = text_in(entry, "source");
                names_a_tileset(source) || source.ends_with(".json")) {
                paths.push_back(std::move(source));
            }
        }
    }
    return paths;
}

}  // namespace wickdelve
