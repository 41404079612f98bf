#include "loading/maps/placements.hpp"

#include "loading/reading/floor_names.hpp"

#include <set>

#include <fmt/format.h>

#include "loading/maps/rows.hpp"

namespace wickdelve {
namespace {

bool is_on_map(Reading& reading, const Map& map, std::string_view what, Point cell, Position at) {
    if (!map.tiles.contains(cell) && !reading.is_misread_at(at)) {
        reading.warn(at, fmt::format("{} at {} is off the map, and is left out", what, cell_name(cell)));
    }
    return map.tiles.contains(cell);
}

/// The kind that a placement names, or none if it is left out.
template <class T>
Id<T> placed_kind(Reading& reading, const Map& map, const Located<std::string>& key, Point cell) {
    if (key.at.line == 0 || reading.is_misread_at(key.at)) {
        return {};
    }
    const Names& names = reading.names(noun_of<T>);
    const std::optional<std::uint16_t> index = names.find(key.value);
    if (!index && !reading.excuses(key.at, key.value)) {
        reading.warn(key.at, fmt::format("there is no {} {}, so it is left out{}", noun_of<T>,
                                         in_quotes(key.value), reading.suggest(key.value, names)));
    }
    const bool fits = map.tiles.contains(cell) || is_on_map(reading, map, in_quotes(key.value), cell, key.at);
    return fits && index ? Id<T>{*index} : Id<T>{};
}

void place_monsters(Reading& reading, const MapFile& file, const std::function<bool(Point)>& has_room,
                    Map& map) {
    std::set<Point> taken;
    for (const Map::PlacedMonster& drawn : map.monsters) {
        taken.insert(drawn.at);
    }
    for (const MobInFile& mob : file.mobs) {
        const Point cell{mob.x, mob.y};
        const MonsterId kind = placed_kind<Monster>(reading, map, mob.key, cell);
        if (kind && has_room(cell) && taken.insert(cell).second) {
            map.monsters.push_back({kind, cell, mob.mind});
        } else if (kind) {
            reading.warn(mob.key.at, no_room_warning(mob.key.value, cell));
        }
    }
}

void place_exits(MapContext& context, const MapFile& file, Map& map) {
    for (auto [exit, at] : file.exits) {
        if (!exit.to.empty()) {
            const std::optional<int> depth = depth_named(context.reading, context.pack, exit.to, at);
            exit.floor = depth.value_or(context.floors.least);
        } else if (exit.floor == no_floor_given && !context.reading.is_misread_at(at)) {
            context.reading.error(at, R"(an exit needs a "floor", or the name of one in "to")");
        }
        if (!covers(context.floors, exit.floor) && !context.reading.is_misread_at(at)) {
            context.reading.error(at,
                                  fmt::format("there is no floor {}; an exit's \"floor\" is from {} to {}",
                                              exit.floor, context.floors.least, context.floors.most));
        } else if (is_on_map(context.reading, map, "the exit", exit.at, at)) {
            map.exits.push_back(exit);
        }
    }
}

void color_cells(Reading& reading, const MapFile& file, Map& map) {
    if (!file.cell_colors.empty()) {
        map.cell_colors = {map.tiles.width(), map.tiles.height()};
    }
    // Runs may overlap, so a short list of long ones could take long to paint.
    constexpr int most_painted = 2 * max_map_side * max_map_side;
    int painted = 0;
    for (const auto& [run, at] : file.cell_colors) {
        if (is_on_map(reading, map, "the colour", {run.x, run.y}, at)) {
            const int length = std::min<int>(run.length, map.tiles.width() - run.x);
            painted += length;
            if (painted > most_painted) {
                reading.error(
                    at, fmt::format("\"cellColors\" is past the limit of {} cells in all", most_painted));
                return;
            }
            std::fill_n(&map.cell_colors[{run.x, run.y}], length, CellColors{run.fg, run.bg});
        }
    }
}

}  // namespace

std::string no_room_warning(std::string_view monster, Point cell) {
    return fmt::format("there is no room for {} at {}, so it is left out", in_quotes(monster),
                       cell_name(cell));
}

void place_things(MapContext& context, const MapFile& file, const std::function<bool(Point)>& has_room,
                  Map& map) {
    Reading& reading = context.reading;
    for (const ItemInFile& item : file.items) {
        if (const ItemId kind = placed_kind<Item>(reading, map, item.key, {item.x, item.y})) {
            map.items.push_back({kind, {item.x, item.y}});
        }
    }
    place_monsters(reading, file, has_room, map);
    place_exits(context, file, map);
    for (const auto& [sign, at] : file.signs) {
        if (is_on_map(reading, map, "the sign", sign.at, at)) {
            map.signs.push_back(sign);
        }
    }
    color_cells(reading, file, map);
}

}  // namespace wickdelve
