#include "rules/floors/passages.hpp"

#include "mechanics/tiles.hpp"
#include "rules/floors/tracing.hpp"
#include "rules/floors/vaults.hpp"

namespace wickdelve::floors {
namespace {

// What a digger pays for a cell. Rock costs more for each open cell beside it, so that passages meet walls
// squarely and do not run along them.
constexpr int open_cell_cost = 3;
constexpr int rock_cell_cost = 5;
constexpr int stack_cell_cost = 30;
constexpr int scraping_cost = 3;
constexpr int most_winding_cost = 24;
constexpr std::uint8_t shunned_passage_cost = 40;

/// A short cut is dug only between rooms this near, and only if it saves this much beyond half of the walk.
constexpr int longest_short_cut = 26;
constexpr int least_saving = 6;

/// The walk between neighbours on a ring, against the straight way: when it is dug, and when it is dug again.
constexpr int long_leg_percent = 150;
constexpr int broken_leg_percent = 220;

constexpr int lasting_bridge_percent = 35;
constexpr int widening_percent = 45;

class Digger {
public:
    explicit Digger(Draft& draft)
        : draft_{draft},
          winds_{draft.layout.generator == Generator::caves || draft.layout.generator == Generator::burrows},
          hardness_{draft.layout.width, draft.layout.height}, costs_{draft.layout.width, draft.layout.height},
          open_{draft.layout.width, draft.layout.height} {
        draft.inside().for_each([&](Point at) {
            hardness_[at] = winds_ ? draft.random.below(most_winding_cost) : 0;
            tile_index(at);
        });
    }

    void dig(Point from, Point to) { dig_along(cheapest_path(costs_, from, to)); }

    /// Digs from each of `ends` to whichever of `centres` is the easiest to reach.
    void dig_to_nearest(std::span<const Point> ends, std::span<const Point> centres) {
        const Costs costs = costs_;
        DistanceField field;
        field.compute(costs, centres, unlimited, Moves::four);
        for (const Point end : ends) {
            dig_along(trace_back(field, costs, end));
        }
    }

    /// Keeps later digging off the passages that there are, so that it makes new ways.
    void shun_passages() {
        draft_.inside().for_each([&](Point at) {
            if (open_[at] && draft_.use_at(at) == Use::passage) {
                costs_[at] = shunned_passage_cost;
            }
        });
    }

    [[nodiscard]] const DistanceField& walk_from(Point from) {
        steps_.compute(open_, std::array{from}, unlimited, Moves::four);
        return steps_;
    }

private:
    void dig_along(const std::vector<Point>& path) {
        const bool lasts = draft_.random.chance(lasting_bridge_percent);
        const TerrainId crossing = lasts ? draft_.materials.causeway : draft_.materials.bridge;
        for (const Point at : path) {
            if (open_cell(at, crossing) && winds_ && draft_.random.chance(widening_percent)) {
                open_cell(at + draft_.random.pick(four_directions), crossing);
            }
        }
    }

    /// Whether there was anything to do.
    bool open_cell(Point at, TerrainId crossing) {
        if (draft_.safe()[at] || draft_.is_drawn(at) || !draft_.inside().contains(at)) {
            return false;
        }
        open_way(draft_, at, crossing);
        Rect{at.x - 1, at.y - 1, 3, 3}.for_each([&](Point near) { tile_index(near); });
        return true;
    }

    void tile_index(Point at) {
        if (!draft_.inside().contains(at)) {
            return;
        }
        open_.set(at, draft_.safe()[at] && draft_.use_at(at) != Use::vault);
        int cost = 0;
        if (open_[at]) {
            cost = open_cell_cost + (hardness_[at] / 4);
        } else if (!draft_.is_drawn(at)) {
            cost = (draft_.use_at(at) == Use::stack ? stack_cell_cost : rock_cell_cost) + hardness_[at] +
                   (scraping_cost * draft_.safe_neighbours(at));
        }
        costs_[at] = static_cast<std::uint8_t>(cost);
    }

    Draft& draft_;
    bool winds_;
    Grid<int> hardness_;
    Costs costs_;
    BitGrid open_;
    DistanceField steps_;
};

/// Grows one network outwards, always by the shortest link to a room that it does not reach yet.
void join_rooms(Digger& digger, std::vector<Point> apart) {
    std::vector<Point> joined{apart.front()};
    while (true) {
        const DistanceField& steps = digger.walk_from(joined.front());
        const auto is_reached = [&](Point centre) { return steps.at(centre) != DistanceField::unreached; };
        std::ranges::copy_if(apart, std::back_inserter(joined), is_reached);
        std::erase_if(apart, is_reached);
        if (apart.empty()) {
            return;
        }
        std::pair link{joined.front(), apart.front()};
        for (const Point from : joined) {
            for (const Point to : apart) {
                if (blocks_apart(from, to) < blocks_apart(link.first, link.second)) {
                    link = {from, to};
                }
            }
        }
        digger.dig(link.first, link.second);
        std::erase(apart, link.second);
        joined.push_back(link.second);
    }
}

/// Joins each room to the next one round the middle of the floor, unless the walk between them is short
/// already.
void dig_ring(Digger& digger, std::vector<Point> centres, Point middle, int longest_leg_percent) {
    // It grows with the angle, from 0 to 4,000, and needs no trigonometry.
    const auto bearing = [&](Point at) {
        const int slope = (at.y - middle.y) * 1000 / std::max(blocks_apart(at, middle), 1);
        return std::pair{at.x >= middle.x ? 1000 + slope : 3000 - slope, at};
    };
    std::ranges::sort(centres, {}, bearing);
    for (Point from = centres.back(); const Point to : centres) {
        if (digger.walk_from(from).at(to) > blocks_apart(from, to) * longest_leg_percent / 100) {
            digger.shun_passages();
            digger.dig(from, to);
        }
        from = to;
    }
}

void dig_short_cuts(Digger& digger, std::span<const Point> centres, int wanted) {
    for (const Point from : centres) {
        if (wanted == 0) {
            return;
        }
        const DistanceField& steps = digger.walk_from(from);
        const auto saving = [&](Point to) {
            const int direct = blocks_apart(from, to);
            return direct > longest_short_cut ? 0 : steps.at(to) - (2 * direct);
        };
        const Point to = *std::ranges::max_element(centres, {}, saving);
        if (saving(to) >= least_saving) {
            digger.dig(from, to);
            --wanted;
        }
    }
}

std::vector<Point> centres_of(const BuiltFloor& floor) {
    std::vector<Point> centres;
    centres.reserve(floor.rooms.size());
    for (const Room& room : floor.rooms) {
        centres.push_back(room.centre);
    }
    return centres;
}

bool is_doorway(const Draft& draft, Point at) {
    if (draft.use_at(at) != Use::passage || draft.tile_at(at) != Tile{draft.materials.corridor}) {
        return false;
    }
    const auto is_wall = [&](Point cell) { return !is_passable(draft.pack, draft.tile_at(cell)); };
    const auto is_clear = [&](Point cell) {
        return draft.safe()[cell] && role_of(draft.pack, draft.tile_at(cell)) != Role::door;
    };
    return std::ranges::any_of(four_directions, [&](Point in) {
        const Point side{in.y, in.x};
        return draft.use_at(at + in) == Use::room && is_clear(at + in) && is_clear(at - in) &&
               is_wall(at + side) && is_wall(at - side);
    });
}

}  // namespace

void mend_ring(Draft& draft) {
    Digger digger{draft};
    dig_ring(digger, centres_of(draft.floor), draft.inside().centre(), broken_leg_percent);
}

void dig_passages(Draft& draft) {
    std::vector<Point> centres = centres_of(draft.floor);
    if (centres.empty()) {
        return;
    }
    draft.random.shuffle(centres);
    Digger digger{draft};
    for (const Plot& plot : draft.floor.plots) {
        digger.dig_to_nearest(porches_of(plot), centres);
    }
    if (draft.layout.is_circuit) {
        dig_ring(digger, centres, draft.inside().centre(), long_leg_percent);
    }
    join_rooms(digger, centres);
    dig_short_cuts(digger, centres, draft.layout.loops);
}

void hang_doors(Draft& draft) {
    draft.inside().for_each([&](Point at) {
        if (is_doorway(draft, at) && draft.random.chance(draft.layout.doors)) {
            draft.put(at, {draft.materials.door});
        }
    });
}

void open_way(Draft& draft, Point at, TerrainId crossing) {
    const Footing footing = draft.pack[draft.tile_at(at).ground].footing;
    const Use use = draft.use_at(at);
    const bool is_new = use == Use::rock || use == Use::gulf;
    TerrainId ground = is_new ? draft.materials.corridor : draft.materials.floor;
    if (footing == Footing::chasm || use == Use::gulf) {
        ground = crossing;
    } else if (footing == Footing::deep) {
        ground = draft.materials.ford;
    }
    draft.put(at, {ground}, is_new ? Use::passage : use);
}

}  // namespace wickdelve::floors
