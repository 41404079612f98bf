// The generators of places that water and frost made: caves, burrows, islands and rings.
#include <wickdelve/grid/shapes.hpp>

#include "rules/floors/generators/generators.hpp"

namespace wickdelve::floors {
namespace {

/// 0 in the middle of `area` and 100 on the ellipse that fits it, growing as the square of the distance.
int ellipse_level(Rect area, Point at) {
    const int across = ((2 * (at.x - area.x)) + 1 - area.width) * 100 / area.width;
    const int down = ((2 * (at.y - area.y)) + 1 - area.height) * 100 / area.height;
    return ((across * across) + (down * down)) / 100;
}

/// Opens a rough ellipse in `area`, and makes it a room.
void open_chamber(Draft& draft, Rect area, const Grid<int>& noise) {
    constexpr int always_open = 35;
    area.for_each([&](Point at) {
        if (ellipse_level(area, at) <= always_open + noise[at] || at == area.centre()) {
            draft.open_room(at);
        }
    });
    draft.floor.rooms.push_back({area, area.centre()});
}

/// Fills the floor with gulf, inside a ragged shore of rock.
void flood_with_gulf(Draft& draft, const Grid<int>& noise) {
    constexpr int noise_per_cell = 30;
    const Rect inside = draft.inside();
    inside.for_each([&](Point at) {
        if (shrunk(inside, noise[at] / noise_per_cell).contains(at)) {
            draft.put(at, {draft.materials.gulf}, Use::gulf);
        }
    });
}

/// The cell of `area` that is furthest from any wall, if any is open.
std::optional<Point> most_open_cell(Rect area, const DistanceField& clearance) {
    std::optional<Point> best;
    int best_score = 0;
    area.for_each([&](Point at) {
        const int score = (clearance.at(at) * 100) - steps_between(at, area.centre());
        if (score > best_score) {
            best = at;
            best_score = score;
        }
    });
    return best;
}

}  // namespace

void shape_caves(Draft& draft, const Lots& lots) {
    BitGrid open = cellular_cave(draft.layout.width, draft.layout.height, draft.random,
                                 {.open_percent = draft.layout.openness});
    for (const Plot& plot : draft.floor.plots) {
        plot.area().for_each(
            [&](Point at) { open.set(at, open[at] && plot.symbol_at(at).part == Part::outside); });
    }
    DistanceField clearance;
    clearance.compute(open, cells_where(open.bounds(), [&](Point at) { return !open[at]; }));
    for (const Point at : cells_where(open.bounds(), [&](Point cell) { return open[cell]; })) {
        draft.open_room(at);
    }
    const Grid<int> noise = rolling_noise(draft);
    for (const Rect lot : lots.free) {
        const auto centre = most_open_cell(yard_of(lot), clearance);
        if (centre && clearance.at(*centre) > 1) {
            draft.floor.rooms.push_back({yard_of(lot), *centre});
        } else {
            open_chamber(draft, shrunk(lot, 1), noise);
        }
    }
}

void shape_burrows(Draft& draft, const Lots& lots) {
    const Grid<int> noise = rolling_noise(draft);
    for (const Rect lot : lots.free) {
        open_chamber(draft, shrunk(lot, 1), noise);
    }
}

void shape_islands(Draft& draft, const Lots& lots) {
    const Grid<int> noise = rolling_noise(draft);
    flood_with_gulf(draft, noise);
    for (const Rect lot : lots.free) {
        open_chamber(draft, shrunk(lot, 1), noise);
    }
}

void shape_rings(Draft& draft, const Lots& lots) {
    constexpr std::array ledges{Amount{33, 46}, Amount{80, 98}};  // in ellipse levels
    constexpr int fallen_above = 70;                              // in noise
    constexpr int landing_radius = 2;

    const Grid<int> noise = rolling_noise(draft);
    const Rect inside = draft.inside();
    inside.for_each([&](Point at) {
        const int level = ellipse_level(inside, at);
        const bool is_ledge = std::ranges::any_of(ledges, [&](Amount ledge) { return covers(ledge, level); });
        if (is_ledge && noise[at] <= fallen_above) {
            draft.open_room(at);
        } else if (level <= ledges.back().most) {
            draft.put(at, {draft.materials.gulf}, Use::gulf);
        }
    });
    for (const Rect lot : lots.free) {
        const Rect yard = yard_of(lot);
        yard.for_each([&](Point at) {
            if (within_radius(at, yard.centre(), landing_radius)) {
                draft.open_room(at);
            }
        });
        draft.floor.rooms.push_back({yard, yard.centre()});
    }
}

}  // namespace wickdelve::floors
