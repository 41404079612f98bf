// A maze of stacks. It is grown as a tree and then opened up, since a dead end is only a walk back.
#include "rules/floors/generators/generators.hpp"

namespace wickdelve::floors {
namespace {

/// A bay is two cells of aisle and one of stack, each way.
constexpr int bay_pitch = 3;

/// Stone among the stacks keeps one fire from taking the whole floor.
constexpr int stone_post_percent = 25;

constexpr int opened_dead_end_percent = 60;

Rect aisle_of(Point bay) {
    return {1 + (bay.x * bay_pitch), 1 + (bay.y * bay_pitch), bay_pitch - 1, bay_pitch - 1};
}

void open_between(Draft& draft, Point bay, Point other) {
    const Rect first = aisle_of({std::min(bay.x, other.x), std::min(bay.y, other.y)});
    const Rect last = aisle_of({std::max(bay.x, other.x), std::max(bay.y, other.y)});
    Rect{first.x, first.y, last.x + last.width - first.x, last.y + last.height - first.y}.for_each(
        [&](Point at) { draft.open_room(at); });
}

void grow_maze(Draft& draft, Rect bays) {
    BitGrid visited{bays.width, bays.height};
    std::vector<Point> trail{bays.centre()};
    visited.set(trail.back(), true);
    Point heading;
    while (!trail.empty()) {
        const Point bay = trail.back();
        std::array steps = four_directions;
        draft.random.shuffle(steps);
        const auto fresh = std::ranges::find_if(
            steps, [&](Point step) { return bays.contains(bay + step) && !visited[bay + step]; });
        if (fresh != steps.end()) {
            heading = *fresh;
            open_between(draft, bay, bay + heading);
            visited.set(bay + heading, true);
            trail.push_back(bay + heading);
            continue;
        }
        // At a dead end, carry straight on through the stack.
        if (bays.contains(bay + heading) && draft.random.chance(opened_dead_end_percent)) {
            open_between(draft, bay, bay + heading);
        }
        heading = {};
        trail.pop_back();
    }
}

}  // namespace

void shape_maze(Draft& draft, const Lots& lots) {
    const Rect bays{0, 0, (draft.layout.width - 1) / bay_pitch, (draft.layout.height - 1) / bay_pitch};
    Rect{1, 1, (bays.width * bay_pitch) - 1, (bays.height * bay_pitch) - 1}.for_each([&](Point at) {
        const bool is_post = at.x % bay_pitch == 0 && at.y % bay_pitch == 0;
        const bool is_stone = is_post && draft.random.chance(stone_post_percent);
        draft.put(at, {is_stone ? draft.materials.wall : draft.materials.stack}, Use::stack);
    });
    grow_maze(draft, bays);
    for (const Rect lot : lots.free) {
        const Point bay{std::clamp((lot.centre().x / bay_pitch) - 1, 0, bays.width - 2),
                        std::clamp((lot.centre().y / bay_pitch) - 1, 0, bays.height - 2)};
        open_between(draft, bay, bay + south_east);
        draft.floor.rooms.push_back({yard_of(lot), (bay + south_east) * bay_pitch});
    }
    for (const Rect lot : lots.taken) {
        yard_of(lot).for_each([&](Point at) { draft.put(at, {draft.materials.wall}, Use::rock); });
    }
}

}  // namespace wickdelve::floors
