// The generators of places that were built: rooms and halls.
#include "rules/floors/generators/generators.hpp"

namespace wickdelve::floors {
namespace {

constexpr int least_room_width = 5;
constexpr int least_room_height = 4;
constexpr int notched_room_percent = 35;

/// How far a cell is from the nearest side of `area`, across and down. Shapes made from it are symmetric.
Point inset_of(Rect area, Point at) {
    return {std::min(at.x - area.x, area.x + area.width - 1 - at.x),
            std::min(at.y - area.y, area.y + area.height - 1 - at.y)};
}

Rect room_within(Rect lot, Random& random) {
    // A wall on every side keeps neighbours far enough apart for a corridor.
    const Rect space = shrunk(lot, 1);
    const int width = random.between(std::max(least_room_width, space.width * 3 / 5), space.width);
    const int height = random.between(std::max(least_room_height, space.height * 3 / 5), space.height);
    const int x = space.x + random.between(0, space.width - width);
    const int y = space.y + random.between(0, space.height - height);
    return {x, y, width, height};
}

enum class Shelving : std::uint8_t { rows, columns, bays, carrels, cloister };
constexpr std::array all_shelving{Shelving::rows, Shelving::columns, Shelving::bays, Shelving::carrels,
                                  Shelving::cloister};

bool has_stack(Shelving shelving, Rect hall, Point at) {
    const Point inset = inset_of(hall, at);
    const Point middle = inset_of(hall, hall.centre());
    // Two aisles cross in the middle of every hall.
    if (inset.x == middle.x || inset.y == middle.y) {
        return false;
    }
    switch (shelving) {
    case Shelving::rows:
        return inset.y % 2 == 1 && inset.x > 0;
    case Shelving::columns:
        return inset.x % 2 == 1 && inset.y > 0;
    case Shelving::bays:
        return inset.x % 3 == 2 && inset.y < middle.y - 1;
    case Shelving::carrels:
        return inset.x % 3 != 0 && inset.y % 3 != 0;
    case Shelving::cloister:
        break;
    }
    return std::min(inset.x, inset.y) == 1;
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

void shape_halls(Draft& draft, const Lots& lots) {
    for (const Rect lot : lots.free) {
        const Rect hall = yard_of(lot);
        const Shelving shelving = draft.random.pick(all_shelving);
        hall.for_each([&](Point at) {
            if (has_stack(shelving, hall, at)) {
                draft.put(at, {draft.materials.stack}, Use::stack);
            } else {
                draft.open_room(at);
            }
        });
        draft.floor.rooms.push_back({hall, hall.centre()});
    }
}

}  // namespace wickdelve::floors
