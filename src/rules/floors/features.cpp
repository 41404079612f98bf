#include "rules/floors/features.hpp"

#include <utility>

#include "mechanics/tiles.hpp"
#include "rules/floors/bag.hpp"
#include "rules/floors/passages.hpp"
#include "rules/floors/tracing.hpp"

namespace wickdelve::floors {
namespace {

/// Random cells that are tried for one copy of a feature before it is given up.
constexpr int seeding_tries = 150;

/// However much a pack asks for, painting ends once it could have covered the floor this many times, with
/// each copy of a feature counted as at least `least_coat` cells.
constexpr int most_coats = 8;
constexpr int least_coat = 16;

constexpr std::array round_the_compass{north, north_east, east, south_east,
                                       south, south_west, west, north_west};

class FeaturePainter {
public:
    FeaturePainter(Draft& draft, const Feature& feature)
        : draft_{draft}, feature_{feature},
          sample_{painted(draft.pack, {draft.materials.floor}, feature.terrain)} {}

    void paint_one(int size) {
        switch (feature_.pattern) {
        case Pattern::lake:
            return paint_blob(size, &FeaturePainter::can_flood);
        case Pattern::stream:
            return paint_stream();
        case Pattern::patch:
            return paint_blob(size, &FeaturePainter::is_bare);
        case Pattern::room:
            return paint_room();
        case Pattern::scatter:
            return paint_single(&FeaturePainter::can_furnish);
        case Pattern::skirting:
            return paint_skirting(size);
        case Pattern::niche:
            return paint_single(&FeaturePainter::faces_a_room);
        case Pattern::pillars:
            return paint_pillars();
        }
    }

private:
    using Test = bool (FeaturePainter::*)(Point) const;

    [[nodiscard]] bool can_flood(Point at) const {
        return shrunk(draft_.inside(), 1).contains(at) && !draft_.is_drawn(at) &&
               draft_.use_at(at) != Use::gulf;
    }

    /// Floor that nothing has been painted on. Air, though, lies over anything open.
    [[nodiscard]] bool is_bare(Point at) const {
        if (!draft_.safe()[at] || draft_.is_drawn(at)) {
            return false;
        }
        const Tile tile = draft_.tile_at(at);
        const bool is_only_air = sample_ == Tile{draft_.materials.floor, {}, sample_.air};
        return is_only_air || (!tile.cover && (tile.ground == draft_.materials.floor ||
                                               tile.ground == draft_.materials.corridor));
    }

    [[nodiscard]] bool can_furnish(Point at) const {
        if (!is_bare(at) || std::ranges::contains(draft_.floor.rooms, at, &Room::centre)) {
            return false;
        }
        return is_safe(draft_.pack, sample_) || can_be_blocked(draft_, at);
    }

    [[nodiscard]] bool can_skirt(Point at) const {
        return can_furnish(at) && std::ranges::any_of(four_directions, [&](Point step) {
                   return draft_.use_at(at + step) == Use::rock;
               });
    }

    [[nodiscard]] bool faces_a_room(Point at) const {
        const auto is_room = [&](Point step) { return draft_.use_at(at + step) == Use::room; };
        return draft_.use_at(at) == Use::rock && draft_.safe_neighbours(at) == 3 &&
               std::ranges::count_if(four_directions, is_room) == 1;
    }

    [[nodiscard]] bool is_near_its_tag(Point at) const {
        return !feature_.near || std::ranges::any_of(eight_directions, [&](Point step) {
            return has_tag(draft_.pack, draft_.tile_at(at + step), feature_.near);
        });
    }

    std::optional<Point> seed_cell(Test test) {
        const Rect inside = draft_.inside();
        for (int tries = 0; tries < seeding_tries; ++tries) {
            const Point at{inside.x + draft_.random.below(inside.width),
                           inside.y + draft_.random.below(inside.height)};
            if ((this->*test)(at) && is_near_its_tag(at)) {
                return at;
            }
        }
        return {};
    }

    void paint(Point at, std::span<const TerrainId> terrain) {
        const bool was_open = draft_.use_at(at) == Use::room || draft_.use_at(at) == Use::passage;
        const Tile tile =
            painted(draft_.pack, was_open ? draft_.tile_at(at) : Tile{draft_.materials.floor}, terrain);
        draft_.put(at, tile, was_open || !is_passable(draft_.pack, tile) ? draft_.use_at(at) : Use::room);
    }

    /// A rim is left off what is unsafe but open, so that two lakes that touch become one.
    void paint_with_rim(std::span<const Point> cells, Test test) {
        for (const Point at : feature_.rim.empty() ? std::span<const Point>{} : cells) {
            for (const Point step : eight_directions) {
                const Point near = at + step;
                if ((this->*test)(near) &&
                    (draft_.safe()[near] || !is_passable(draft_.pack, draft_.tile_at(near)))) {
                    rim_.push_back(near);
                }
            }
        }
        for (const Point at : std::exchange(rim_, {})) {
            paint(at, feature_.rim);
        }
        for (const Point at : cells) {
            paint(at, feature_.terrain);
        }
    }

    /// Grows from one cell. A cell is listed once for each neighbour that has joined, so hollows fill first.
    void paint_blob(int size, Test test) {
        const auto seed = seed_cell(&FeaturePainter::is_bare);
        if (!seed || !(this->*test)(*seed)) {
            return;
        }
        BitGrid taken{draft_.layout.width, draft_.layout.height};
        std::vector<Point> cells;
        std::vector<Point> frontier{*seed};
        const auto company = [&](Point at) {
            return std::ranges::count_if(eight_directions, [&](Point step) { return taken[at + step]; });
        };
        while (!frontier.empty() && std::cmp_less(cells.size(), size)) {
            const Point one = draft_.random.pick(frontier);
            const Point other = draft_.random.pick(frontier);
            const Point at = company(one) >= company(other) ? one : other;
            std::erase(frontier, at);
            taken.set(at, true);
            cells.push_back(at);
            for (const Point step : four_directions) {
                if (!taken[at + step] && (this->*test)(at + step)) {
                    frontier.push_back(at + step);
                }
            }
        }
        paint_with_rim(cells, test);
    }

    void paint_stream() {
        constexpr int rock_height = 40;
        constexpr int passage_height = 150;  // a flooded corridor is only a slow one
        const auto source = seed_cell(&FeaturePainter::is_bare);
        if (!source) {
            return;
        }
        // Water keeps to low ground.
        const Grid<int> heights = rolling_noise(draft_);
        Costs costs{draft_.layout.width, draft_.layout.height};
        for (const Point at : cells_where(draft_.inside(), [&](Point cell) { return can_flood(cell); })) {
            const int bank = draft_.use_at(at) == Use::passage ? passage_height
                             : draft_.safe()[at]               ? 0
                                                               : rock_height;
            const int height = (heights[at] * heights[at] / 100) + bank;
            costs[at] = static_cast<std::uint8_t>(1 + height);
        }
        const auto distance = [&](const Room& room) { return squared_distance(room.centre, *source); };
        const Point mouth = std::ranges::max_element(draft_.floor.rooms, {}, distance)->centre;
        paint_with_rim(cheapest_path(costs, *source, mouth), &FeaturePainter::is_bare);
    }

    void paint_room() {
        const Room& room = draft_.random.pick(draft_.floor.rooms);
        const auto is_part = [&](Point at) { return draft_.use_at(at) == Use::room && is_bare(at); };
        for (const Point at : cells_where(room.area, is_part)) {
            paint(at, feature_.terrain);
        }
    }

    void paint_single(Test test) {
        if (const auto at = seed_cell(test)) {
            paint(*at, feature_.terrain);
        }
    }

    void paint_skirting(int size) {
        std::optional<Point> at = seed_cell(&FeaturePainter::can_skirt);
        for (; at && size > 0; --size) {
            paint(*at, feature_.terrain);
            const auto next =
                std::ranges::find_if(four_directions, [&](Point step) { return can_skirt(*at + step); });
            at = next == four_directions.end() ? std::nullopt : std::optional{*at + *next};
        }
    }

    void paint_pillars() {
        const Rect area = draft_.random.pick(draft_.floor.rooms).area;
        const auto is_on_lattice = [](int offset, int length) {
            const int inset = std::min(offset, length - 1 - offset);
            return inset % 3 == 1 && length - (2 * inset) > 2;
        };
        area.for_each([&](Point at) {
            if (is_on_lattice(at.x - area.x, area.width) && is_on_lattice(at.y - area.y, area.height) &&
                can_furnish(at)) {
                paint(at, feature_.terrain);
            }
        });
    }

    Draft& draft_;
    const Feature& feature_;
    Tile sample_;  ///< the feature on plain floor
    std::vector<Point> rim_;
};

}  // namespace

bool can_be_blocked(const Draft& draft, Point at) {
    int gaps = 0;
    for (Point before = at + round_the_compass.back(); const Point step : round_the_compass) {
        if (draft.use_at(at + step) == Use::passage || draft.is_drawn(at + step)) {
            return false;
        }
        gaps += draft.safe()[before] && !draft.safe()[at + step] ? 1 : 0;
        before = at + step;
    }
    return gaps <= 1 && !std::ranges::contains(draft.floor.rooms, at, &Room::centre);
}

void paint_features(Draft& draft, std::span<const Feature* const> features) {
    const int area = draft.floor.rooms.empty() ? 0 : draft.layout.width * draft.layout.height;
    int paint_left = most_coats * area;
    for (const Feature* feature : features) {
        FeaturePainter painter{draft, *feature};
        for (int count = roll(draft.random, feature->count); count > 0 && paint_left > 0; --count) {
            const int size = roll(draft.random, feature->size);
            painter.paint_one(size);
            paint_left -= feature->pattern == Pattern::stream ? area / 4 : std::clamp(size, least_coat, area);
        }
    }
}

}  // namespace wickdelve::floors
