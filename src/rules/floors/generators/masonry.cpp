// Square-built rooms, set apart in the rock.
#include "rules/floors/generators/generators.hpp"

namespace wickdelve::floors {
namespace {

constexpr int least_room_width = 5;
constexpr int least_room_height = 4;
constexpr int notched_room_percent = 35;

Rect room_within(Rect lot, Random& random) {
    // A wall on every side keeps neighbours far enough apart for a corridor.
    const Rect space = shrunk(lot, 1);
    const int width = random.between(std::max(least_room_width, space.width * 3 / 5), space.width);
    const int height = random.between(std::max(least_room_height, space.height * 3 / 5), space.height);
    const int x = space.x + random.between(0, space.width - width);
    const int y = space.y + random.between(0, space.height - height);
    return {x, y, width, height};
}

}  // namespace

void shape_bsp(Draft& draft, const Lots& lots) {
    for (const Rect lot : lots.free) {
        const Rect room = room_within(lot, draft.random);
        const int deepest_notch = (std::min(room.width, room.height) - 3) / 2;
        const int notch =
            draft.random.chance(notched_room_percent) ? draft.random.between(0, deepest_notch) : 0;
        room.for_each([&](Point at) {
            const Point inset = inset_of(room, at);
            if (inset.x >= notch || inset.y >= notch) {
                draft.open_room(at);
            }
        });
        draft.floor.rooms.push_back({room, room.centre()});
    }
}

}  // namespace wickdelve::floors
