#include "rules/floors/endpoints.hpp"

#include <wickdelve/grid/regions.hpp>
#include <wickdelve/grid/sight.hpp>

#include <ranges>

#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/connections.hpp"

namespace wickdelve::floors {
namespace {

/// The player arrives with the lantern open, so no gas may hang this near.
constexpr int clear_air_radius = 4;

/// Each mending of the way can make another room the furthest. In practice two rounds settle it.
constexpr int most_route_rounds = 16;

/// A loop goes round at least this many cells: a pillar does not make one.
constexpr int least_loop_core = 20;

bool has_a_loop(const Draft& draft) {
    BitGrid solid{draft.layout.width, draft.layout.height};
    solid.bounds().for_each([&](Point at) { solid.set(at, !draft.safe()[at]); });
    // The first region is the rock around the floor.
    return std::ranges::any_of(find_regions(solid, Moves::eight).sizes | std::views::drop(1),
                               [](int size) { return size >= least_loop_core; });
}

/// The centre of the room with the highest `score(Point)`.
template <class Score>
Point best_centre(const Draft& draft, Score score) {
    return std::ranges::max_element(draft.floor.rooms, {},
                                    [&](const Room& room) { return score(room.centre); })
        ->centre;
}

Point centre_furthest_from(const Draft& draft, Point from) {
    const DistanceField steps = draft.walk_from(from);
    return best_centre(draft, [&](Point centre) { return steps.at(centre); });
}

void place_brazier(Draft& draft, Point exit) {
    const Point start = draft.floor.map.start;
    const DistanceField from_start = draft.walk_from(start);
    const DistanceField from_exit = draft.walk_from(exit);
    const auto walk_by = [&](Point at) { return from_start.at(at) + from_exit.at(at); };
    const Point at = best_centre(draft, [&](Point centre) {
        return centre == start || centre == exit || centre == draft.floor.dark_exit ? 0 : walk_by(centre);
    });
    if (at != start && at != exit && at != draft.floor.dark_exit) {
        draft.put(at, {draft.materials.brazier});
        draft.floor.brazier = at;
    }
}

/// On a circuit no room need be far off the way, so the brazier may stand anywhere in one: in the open, where
/// it adds the least that it must and leaves a short walk to the exit.
void place_brazier_on_circuit(Draft& draft, Point exit) {
    constexpr int least_open_neighbours = 5;
    const DistanceField from_start = draft.walk_from(draft.floor.map.start);
    const DistanceField from_exit = draft.walk_from(exit);
    const int direct = from_start.at(exit);
    const auto walk_by = [&](Point at) { return from_start.at(at) + from_exit.at(at); };
    const Point other = draft.floor.dark_exit.value_or(exit);
    const DistanceField from_other = draft.walk_from(other);
    const std::vector<Point> cells = cells_where(draft.inside(), [&](Point at) {
        return draft.use_at(at) == Use::room && from_start.at(at) != DistanceField::unreached &&
               from_start.at(at) + from_other.at(at) >= from_start.at(other) + least_brazier_detour &&
               draft.safe()[at] && from_start.at(at) >= direct / 3 &&
               walk_by(at) >= direct + least_brazier_detour &&
               draft.safe_neighbours(at) >= least_open_neighbours;
    });
    if (cells.empty()) {
        place_brazier(draft, exit);
        return;
    }
    const Point at = std::ranges::min(cells, {}, [&](Point cell) {
        return std::pair{-draft.safe_neighbours(cell), walk_by(cell) + from_exit.at(cell)};
    });
    draft.put(at, {draft.materials.brazier});
    draft.floor.brazier = at;
}

void clear_the_start(Draft& draft) {
    const Point start = draft.floor.map.start;
    draft.put(start, {draft.materials.floor});
    draft.inside().for_each([&](Point at) {
        if (within_radius(start, at, clear_air_radius) && !draft.is_drawn(at) &&
            (draft.safe()[at] || mended::no_air_lies_by_the_start(draft.pack))) {
            draft.put(at, {draft.tile_at(at).ground, draft.tile_at(at).cover});
        }
    });
}

bool starts_furthest_from(const Draft& draft, Point exit) {
    const DistanceField steps = draft.walk_from(exit);
    return std::ranges::none_of(draft.floor.rooms, [&](const Room& room) {
        return steps.at(room.centre) > steps.at(draft.floor.map.start);
    });
}

/// Whether a second stair may stand on a cell, or the way to it from the first may cross it. In an arena both
/// keep to what is drawn there and holds nothing, so that neither slips past the guardian.
bool is_free_beside(const Draft& draft, Point exit, Point at) {
    if (!draft.safe()[at] || at == draft.floor.map.start ||
        role_of(draft.pack, draft.tile_at(at)) != Role::none ||
        !outlasts_fire(draft.pack, draft.tile_at(at).ground)) {
        return false;
    }
    const auto arena =
        std::ranges::find_if(draft.floor.plots, [&](const Plot& plot) { return plot.area().contains(exit); });
    if (!draft.is_drawn(exit) || arena == draft.floor.plots.end()) {
        return !draft.is_drawn(at);
    }
    return arena->area().contains(at) && draft.is_drawn(at) && !arena->symbol_at(at).monster &&
           !arena->symbol_at(at).item && arena->symbol_at(at).pick == Pick::none;
}

/// The stairs stand together, so that to find one is to be given the choice, and to change one's mind costs
/// two steps. The best place is one cell apart, in a room, and as far from the start as the first.
void place_second_stair(Draft& draft, Point exit) {
    std::vector<Point> cells;
    for (const Point step : four_directions) {
        for (Point at = exit + step; steps_between(at, exit) <= 2 && is_free_beside(draft, exit, at);
             at = at + step) {
            cells.push_back(at);
        }
    }
    if (cells.empty()) {
        return;
    }
    const DistanceField from_start = draft.walk_from(draft.floor.map.start);
    const Point at = std::ranges::min(cells, {}, [&](Point cell) {
        return std::tuple{!starts_furthest_from(draft, cell), draft.use_at(cell) == Use::passage,
                          -steps_between(cell, exit), std::abs(from_start.at(cell) - from_start.at(exit))};
    });
    const StairTerrain& stairs = draft.pack.atlas->descent.stairs;
    draft.put(exit, {stairs.lit});
    draft.put(at, {stairs.dark});
    draft.floor.dark_exit = at;
}

bool is_worth_walking_to(const Draft& draft, Point exit) {
    const BuiltFloor& floor = draft.floor;
    const DistanceField from_start = draft.walk_from(floor.map.start);
    const int direct = from_start.at(exit);
    if (direct < (draft.layout.width + draft.layout.height) / 3) {
        return false;
    }
    if (!floor.brazier) {
        return !draft.materials.brazier;
    }
    const int to_brazier = from_start.at(*floor.brazier);
    const int onwards = draft.walk_from(exit).at(*floor.brazier);
    return to_brazier >= direct / 3 && to_brazier + onwards - direct >= least_brazier_detour;
}

bool is_well_placed(const Draft& draft, const Plot& plot) {
    const std::optional<Amount>& wanted = plot.vault->steps_to_exit;
    if (!wanted || !draft.floor.exit) {
        return true;
    }
    BitGrid open = draft.safe();
    open.bounds().for_each(
        [&](Point at) { open.set(at, open[at] && !meets_open_flame(draft.pack, draft.tile_at(at))); });
    DistanceField steps;
    steps.compute(open, std::array{*draft.floor.exit});
    int furthest = 0;
    plot.area().for_each([&](Point at) {
        if (steps.at(at) != DistanceField::unreached) {
            furthest = std::max(furthest, steps.at(at));
        }
    });
    return wanted->least <= furthest && furthest <= wanted->most;
}

}  // namespace

void place_endpoints(Draft& draft, bool has_two_stairs) {
    BuiltFloor& floor = draft.floor;
    const Point exit =
        floor.exit ? *floor.exit : centre_furthest_from(draft, draft.random.pick(floor.rooms).centre);
    floor.exit = exit;
    draft.put(exit, {draft.materials.exit});
    for (int round = 0; round < most_route_rounds; ++round) {
        floor.map.start = centre_furthest_from(draft, exit);
        if (!secure_way(draft, floor.map.start, exit)) {
            break;
        }
    }
    clear_the_start(draft);
    if (has_two_stairs) {
        place_second_stair(draft, exit);
    }
    if (!floor.brazier && draft.materials.brazier) {
        (draft.layout.is_circuit ? place_brazier_on_circuit : place_brazier)(draft, exit);
    }
}

bool is_worth_walking(const Draft& draft) {
    const BuiltFloor& floor = draft.floor;
    return std::ranges::all_of(floor.exits(), [&](Point exit) { return is_worth_walking_to(draft, exit); }) &&
           (draft.layout.loops == 0 || has_a_loop(draft)) &&
           (!floor.dark_exit || starts_furthest_from(draft, *floor.dark_exit));
}

bool are_vaults_well_placed(const Draft& draft) {
    return std::ranges::all_of(draft.floor.plots,
                               [&](const Plot& plot) { return is_well_placed(draft, plot); });
}

BitGrid calm_cells(const Pack& pack, const Map& map) {
    BitGrid transparent{map.tiles.width(), map.tiles.height()};
    BitGrid calm = transparent;
    map.tiles.bounds().for_each([&](Point at) {
        transparent.set(at, is_transparent(pack, map.tiles[at]));
        calm.set(at, within_radius(map.start, at, pack.atlas->descent.calm_radius));
    });
    Sight sight;
    sight.compute(transparent, map.start, pack.laws.sight_limit);
    sight.for_each([&](Point at) { calm.set(at, true); });
    return calm;
}

}  // namespace wickdelve::floors
