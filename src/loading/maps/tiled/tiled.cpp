#include "loading/maps/tiled/tiled.hpp"

#include <cmath>

#include <fmt/format.h>

#include "loading/maps/tiled/files.hpp"
#include "loading/maps/tiled/layer_data.hpp"
#include "loading/maps/tiled/tilesets.hpp"

namespace wickdelve {
namespace {

/// In all layers. A compressed layer takes few bytes, however large it is.
constexpr std::size_t most_layer_cells = 20'000'000;

/// Why a map cannot be read at all, if it cannot.
std::optional<std::string> refusal_of_tiled(const Json& map) {
    const std::string orientation = text_in(map, "orientation");
    if (map.find("tilecount") != nullptr) {
        return "this is a tileset; open the map that uses it";
    }
    if (orientation.empty()) {
        return "this is not a map from Tiled, since it has no \"orientation\"";
    }
    if (orientation != "orthogonal") {
        return fmt::format("{} maps cannot be read; the game's grid is square, which Tiled calls orthogonal",
                           in_quotes(orientation));
    }
    if (number_in(map, "infinite") != 0) {
        return "infinite maps cannot be read; in Tiled's Map Properties, untick Infinite";
    }
    for (const char* side : {"width", "height"}) {
        if (number_in(map, side) > max_map_side) {
            return fmt::format("the map's {} is past the limit of {} cells", side, max_map_side);
        }
    }
    for (const char* size : {"width", "height", "tilewidth", "tileheight"}) {
        if (number_in(map, size) < 1) {
            return fmt::format("the map's \"{}\" must be a number from 1 up", size);
        }
    }
    return std::nullopt;
}

bool is_hidden_in_tiled(const Json& thing) {
    return thing.find("visible") != nullptr && number_in(thing, "visible") == 0;
}

struct TiledReader {
    /// In pixels.
    struct Offset {
        double x = 0;
        double y = 0;
    };

    Reading& reading;
    const Json& map;
    Tilesets tilesets;
    NamedGrid grid;
    Json::Array signs;
    std::size_t layer_cells = 0;
    std::map<std::vector<std::string>, std::size_t> object_names;

    /// A tile with no name of its own goes by its layer's.
    [[nodiscard]] Located<CellName> name_of_tile(std::uint32_t number, const Json& layer) const {
        std::vector<std::string> names = tilesets.names_of_tile(number);
        if (names.empty()) {
            names = names_in(layer);
            names.insert(names.begin(), tilesets.label_of_tile(number));
        }
        return {{std::move(names)}, layer.at};
    }

    void lay_tiles(const Json& layer) {
        const auto width = static_cast<std::size_t>(grid.bounds().width);
        const std::size_t count = width * static_cast<std::size_t>(grid.bounds().height);
        if (layer_cells += count; layer_cells > most_layer_cells) {
            reading.error(map.at,
                          fmt::format("the layers are past the limit of {} cells in all", most_layer_cells));
            return;
        }
        const auto tiles = tiles_of_layer(layer, count);
        if (!tiles) {
            reading.error(layer.find("data")->at, tiles.error());
            return;
        }
        std::map<std::uint32_t, std::size_t> names;
        for (std::size_t index = 0; index < count && !grid.is_past_limit(); ++index) {
            if (const std::uint32_t number = (*tiles)[index]; number != 0) {
                if (!names.contains(number)) {
                    names[number] = grid.add_name(name_of_tile(number, layer));
                }
                grid.lay({static_cast<int>(index % width), static_cast<int>(index / width)}, names[number]);
            }
        }
    }

    /// The one under its middle. A tile's place is its bottom left corner, and any other object's its top
    /// left.
    [[nodiscard]] Point cell_of_object(const Json& object, Offset offset) const {
        const double half_height = number_in(object, "height") / (object.find("gid") != nullptr ? -2 : 2);
        const auto cell = [&](double pixels, const char* side) {
            return static_cast<int>(
                std::clamp(std::floor(pixels / number_in(map, side)), -1.0, 1.0 * max_map_side));
        };
        return {cell(offset.x + number_in(object, "x") + (number_in(object, "width") / 2), "tilewidth"),
                cell(offset.y + number_in(object, "y") + half_height, "tileheight")};
    }

    void add_sign(Point cell, const std::string& text, Position at) {
        const Json::Object point{{"x", at, {std::int64_t{cell.x}, at}},
                                 {"y", at, {std::int64_t{cell.y}, at}}};
        signs.push_back({Json::Object{{"at", at, {point, at}}, {"text", at, {text, at}}}, at});
    }

    void lay_object(const Json& object, Offset offset) {
        const Point cell = cell_of_object(object, offset);
        if (const Json* text = object.find("text")) {
            add_sign(cell, text_in(*text, "text"), object.at);
            return;
        }
        std::vector<std::string> names = names_in(object);
        if (const auto number = unflipped(
                static_cast<std::uint32_t>(std::abs(static_cast<std::int64_t>(number_in(object, "gid")))))) {
            std::ranges::move(tilesets.names_of_tile(number), std::back_inserter(names));
            names.push_back(tilesets.label_of_tile(number));
        }
        if (names.empty()) {
            names.emplace_back("an object with no class");
        }
        if (!grid.bounds().contains(cell)) {
            reading.warn(object.at, in_quotes(names.front()) + " is off the map, and is left out");
            return;
        }
        if (!object_names.contains(names)) {
            object_names[names] = grid.add_name({{.candidates = names, .is_object = true}, object.at});
        }
        grid.lay(cell, object_names[names]);
    }

    /// Objects come after all tiles, so that ground on a later layer does not cover them.
    void lay_layers(const Json& group, Offset offset, bool lays_objects) {
        for (const Json& layer : list_in(group, "layers")) {
            if (is_hidden_in_tiled(layer) || layer_cells > most_layer_cells) {
                continue;
            }
            const Offset moved{offset.x + number_in(layer, "offsetx"),
                               offset.y + number_in(layer, "offsety")};
            if (!lays_objects && layer.find("data") != nullptr) {
                lay_tiles(layer);
            }
            for (const Json& object : list_in(layer, "objects")) {
                if (lays_objects && !is_hidden_in_tiled(object)) {
                    lay_object(object, moved);
                }
            }
            lay_layers(layer, moved, lays_objects);
        }
    }
};

}  // namespace

std::optional<Drawing> drawing_of_tiled(Reading& reading, const Json& map,
                                        std::span<const SourceFile> beside) {
    if (std::optional<std::string> refusal = refusal_of_tiled(map)) {
        reading.error(map.at, std::move(*refusal));
        return std::nullopt;
    }
    const int errors_before = reading.error_count();
    TiledReader reader{
        reading, map, Tilesets{reading, map, beside},
        NamedGrid{static_cast<int>(number_in(map, "width")), static_cast<int>(number_in(map, "height"))}};
    reader.lay_layers(map, {}, /*lays_objects=*/false);
    reader.lay_layers(map, {}, /*lays_objects=*/true);
    if (reading.error_count() > errors_before) {
        return std::nullopt;
    }
    std::optional<Drawing> drawing = reader.grid.finish(reading, MapFormat::tiled, map.at);
    if (drawing && !reader.signs.empty()) {
        std::get<Json::Object>(drawing->json.value)
            .push_back({"signs", map.at, {std::move(reader.signs), map.at}});
    }
    return drawing;
}

}  // namespace wickdelve
