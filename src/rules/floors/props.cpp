#include "rules/floors/props.hpp"

#include <utility>

#include "mechanics/tiles.hpp"
#include "rules/floors/circuit.hpp"
#include "rules/floors/connections.hpp"
#include "rules/floors/endpoints.hpp"
#include "rules/floors/features.hpp"
#include "rules/floors/tracing.hpp"

namespace wickdelve::floors {
namespace {

std::vector<int> steps_from_exit_to_rooms(const Draft& draft) {
    std::vector<int> lengths;
    for (const Point exit : draft.floor.exits()) {
        const DistanceField steps = draft.walk_from(exit);
        for (const Room& room : draft.floor.rooms) {
            lengths.push_back(steps.at(room.centre));
        }
    }
    return lengths;
}

bool lay_on_ground(Draft& draft, const Prop& prop, Point at) {
    const Tile before = draft.tile_at(at);
    const Tile tile = painted(draft.pack, before, prop.terrain);
    // What blocks sight may be hiding a monster from the start.
    if (!is_transparent(draft.pack, before) || draft.use_at(at) != Use::room || !draft.safe()[at] ||
        role_of(draft.pack, before) != Role::none) {
        return false;
    }
    if (is_safe(draft.pack, tile) && outlasts_fire(draft.pack, tile.ground)) {
        draft.put(at, tile);
        const bool bars_an_escort = meets_open_flame(draft.pack, tile) && !are_vaults_well_placed(draft);
        draft.put(at, bars_an_escort ? before : tile);
        return !bars_an_escort;
    }
    const bool has_lasting_way_round = std::ranges::all_of(eight_directions, [&](Point step) {
        return !draft.safe()[at + step] || outlasts_fire(draft.pack, draft.tile_at(at + step).ground);
    });
    if (!has_lasting_way_round || !can_be_blocked(draft, at)) {
        return false;
    }
    const std::vector<int> lengths = steps_from_exit_to_rooms(draft);
    draft.put(at, tile);
    if (steps_from_exit_to_rooms(draft) != lengths ||
        (draft.layout.is_circuit && !has_two_ways_round(draft))) {
        draft.put(at, before);
        return false;
    }
    return true;
}

std::optional<Point> lay_in_wall(Draft& draft, const Prop& prop, Point beside) {
    const Tile wall{draft.materials.wall};
    const Tile tile = painted(draft.pack, wall, prop.terrain);
    for (const Point step : four_directions) {
        const Point at = beside + step;
        if (draft.inside().contains(at) && draft.tile_at(at) == wall && !draft.is_drawn(at) &&
            !is_passable(draft.pack, tile)) {
            draft.put(at, tile);
            return at;
        }
    }
    return {};
}

}  // namespace

std::vector<Point> lay_prop(Draft& draft, const Prop& prop, std::span<const Point> cells, int count) {
    std::vector<Point> laid;
    for (const Point at : cells) {
        if (std::cmp_greater_equal(laid.size(), count)) {
            break;
        }
        if (const auto wall = prop.is_in_wall ? lay_in_wall(draft, prop, at) : std::nullopt) {
            laid.push_back(*wall);
        } else if (!prop.is_in_wall && lay_on_ground(draft, prop, at)) {
            laid.push_back(at);
        }
    }
    return laid;
}

void lay_trail(Draft& draft, const Prop& prop, Point from, int count) {
    Costs costs{draft.layout.width, draft.layout.height};
    draft.inside().for_each([&](Point at) { costs[at] = draft.safe()[at] || at == from ? 1 : 0; });
    for (const Point at : cheapest_path(costs, draft.floor.map.start, from)) {
        if (at == from) {
            continue;
        }
        const Tile tile = painted(draft.pack, draft.tile_at(at), prop.terrain);
        const Terrain& ground = draft.pack[draft.tile_at(at).ground];
        if (count-- == 0 || at == draft.floor.map.start || draft.is_drawn(at) || ground.role != Role::none ||
            !ground.is_transparent || !is_safe(draft.pack, tile) || !outlasts_fire(draft.pack, tile.ground)) {
            return;
        }
        draft.put(at, tile);
    }
}

}  // namespace wickdelve::floors
