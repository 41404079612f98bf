// Rooms and corridors. Each split leaves a lane one cell wide between its two parts, and a room's walls stay
// inside its part. Corridors run straight from a door to a lane and along it, so they never graze a room or
// each other.
#include <wickdelve/grid/line.hpp>
#include <wickdelve/grid/shapes.hpp>

#include "groups.hpp"

namespace wickdelve {
namespace {

constexpr int both_walls = 2;

/// The cells from `first` to `last` along one axis.
struct Stretch {
    int first = 0;
    int last = 0;

    [[nodiscard]] int size() const { return last - first + 1; }
    [[nodiscard]] Stretch overlap(Stretch other) const {
        return {std::max(first, other.first), std::min(last, other.last)};
    }
};

/// A rectangle as its stretches along x and y, so that one piece of code serves both axes.
using Box = std::array<Stretch, 2>;

Point cell_on(std::size_t axis, int along, int across) {
    return axis == 0 ? Point{along, across} : Point{across, along};
}

class DungeonDigger {
public:
    DungeonDigger(int width, int height, Random& random, const DungeonOptions& options)
        : random_(random), dungeon_{{width, height}, {}, {}}, doors_(width, height),
          smallest_{std::clamp(options.min_room_width, 1, width),
                    std::clamp(options.min_room_height, 1, height)},
          largest_{std::clamp(options.max_room_width, smallest_[0], width),
                   std::clamp(options.max_room_height, smallest_[1], height)},
          loop_percent_(options.loop_percent) {}

    Dungeon dig() {
        split({{{0, dungeon_.open.width() - 1}, {0, dungeon_.open.height() - 1}}});
        random_.shuffle(neighbours_);
        detail::Groups joined{parts_.size()};
        for (const Neighbours& pair : neighbours_) {
            if (joined.join(pair.before, pair.after) || random_.chance(loop_percent_)) {
                dig_corridor(pair);
            }
        }
        return std::move(dungeon_);
    }

private:
    struct Part {
        Box space;
        Box room;
    };

    /// Two parts that face each other across the lane at `lane` on `axis`.
    struct Neighbours {
        std::size_t before = 0;
        std::size_t after = 0;
        std::size_t axis = 0;
        int lane = 0;
    };

    void split(Box space) {
        const auto too_large = [&](std::size_t axis) {
            return space[axis].size() > largest_[axis] + (2 * both_walls) &&
                   space[axis].size() > 2 * (smallest_[axis] + both_walls);
        };
        if (!too_large(0) && !too_large(1)) {
            add_room(space);
            return;
        }
        const bool wide =
            std::int64_t{space[0].size()} * largest_[1] > std::int64_t{space[1].size()} * largest_[0];
        const std::size_t axis = too_large(0) && (wide || !too_large(1)) ? 0 : 1;
        const int margin = std::max(smallest_[axis] + both_walls, space[axis].size() / 3);
        const int lane = random_.between(space[axis].first + margin, space[axis].last - margin);

        Box before = space;
        Box after = space;
        before[axis].last = lane - 1;
        after[axis].first = lane + 1;
        const std::size_t first_before = parts_.size();
        split(before);
        const std::size_t first_after = parts_.size();
        split(after);
        find_neighbours(first_before, first_after, axis, lane);
    }

    void find_neighbours(std::size_t first_before, std::size_t first_after, std::size_t axis, int lane) {
        for (std::size_t before = first_before; before < first_after; ++before) {
            const Box& one = parts_[before].space;
            for (std::size_t after = first_after; one[axis].last == lane - 1 && after < parts_.size();
                 ++after) {
                const Box& other = parts_[after].space;
                if (other[axis].first == lane + 1 && one[1 - axis].overlap(other[1 - axis]).size() > 0) {
                    neighbours_.push_back({before, after, axis, lane});
                }
            }
        }
    }

    void add_room(Box space) {
        Box room;
        for (std::size_t axis = 0; axis < room.size(); ++axis) {
            const int most = std::min(largest_[axis], space[axis].size() - both_walls);
            const int size = random_.between(std::min(smallest_[axis], most), most);
            const int first = random_.between(space[axis].first + 1, space[axis].last - size);
            room[axis] = {first, first + size - 1};
        }
        parts_.push_back({space, room});
        dungeon_.rooms.push_back({room[0].first, room[1].first, room[0].size(), room[1].size()});
        dungeon_.rooms.back().for_each([&](Point p) { dungeon_.open.set(p, true); });
    }

    /// Doorways are at odd coordinates where there is a choice, so that two in one wall are never side by
    /// side.
    int doorway_in(Stretch wall) {
        return wall.size() == 1 ? wall.first : (2 * random_.between(wall.first / 2, (wall.last - 1) / 2)) + 1;
    }

    void dig_corridor(const Neighbours& pair) {
        const Box& one = parts_[pair.before].room;
        const Box& other = parts_[pair.after].room;
        const std::size_t across = 1 - pair.axis;
        const Stretch shared = one[across].overlap(other[across]);
        const bool straight = shared.size() > 1;
        const int leaves_at = doorway_in(straight ? shared : one[across]);
        const int arrives_at = straight ? leaves_at : doorway_in(other[across]);
        const std::array corners{cell_on(pair.axis, one[pair.axis].last + 1, leaves_at),
                                 cell_on(pair.axis, pair.lane, leaves_at),
                                 cell_on(pair.axis, pair.lane, arrives_at),
                                 cell_on(pair.axis, other[pair.axis].first - 1, arrives_at)};
        for (std::size_t leg = 1; leg < corners.size(); ++leg) {
            for (const Point cell : line(corners[leg - 1], corners[leg])) {
                dungeon_.open.set(cell, true);
            }
        }
        add_door(corners.front());
        add_door(corners.back());
    }

    /// A doorway right after another stays an open arch.
    void add_door(Point cell) {
        constexpr int gap = 2;
        bool crowded = false;
        Rect{cell.x - gap, cell.y - gap, (2 * gap) + 1, (2 * gap) + 1}.for_each(
            [&](Point p) { crowded |= doors_[p]; });
        if (!crowded) {
            doors_.set(cell, true);
            dungeon_.doors.push_back(cell);
        }
    }

    Random& random_;
    Dungeon dungeon_;
    BitGrid doors_;
    std::array<int, 2> smallest_;
    std::array<int, 2> largest_;
    int loop_percent_;
    std::vector<Part> parts_;
    std::vector<Neighbours> neighbours_;
};

}  // namespace

Dungeon bsp_dungeon(int width, int height, Random& random, const DungeonOptions& options) {
    if (width < 3 || height < 3) {
        return {{width, height}, {}, {}};
    }
    return DungeonDigger{width, height, random, options}.dig();
}

}  // namespace wickdelve
