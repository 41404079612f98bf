// Great rooms, wall to wall. Each follows a plan, which says what is on a cell from where it lies in the
// room.
#include "rules/floors/generators/generators.hpp"

namespace wickdelve::floors {
namespace {

constexpr std::array plain_shelving{HallPlan::rows, HallPlan::columns, HallPlan::bays, HallPlan::carrels,
                                    HallPlan::cloister};

constexpr int toppled_stack_percent = 55;

/// A cell of a hall, in the measures that plans are made of.
struct HallCell {
    Point inset;    ///< from the nearest sides
    Point out;      ///< from the middle
    int along;      ///< `out`, the long way of the hall
    int across;     ///< and the short way
    int from_side;  ///< `inset`, the short way
    int roundness;  ///< 0 in the middle, and 100 on the largest ellipse that fits
    Point share;    ///< `out`, in hundredths of the way to the sides

    HallCell(Rect hall, Point at) : inset{inset_of(hall, at)} {
        const bool is_wide = hall.width >= hall.height;
        out = Point{(hall.width - 1) / 2, (hall.height - 1) / 2} - inset;
        along = is_wide ? out.x : out.y;
        across = is_wide ? out.y : out.x;
        from_side = is_wide ? inset.y : inset.x;
        const auto squared = [](int depth, int span) {
            const int off_centre = span - 1 - (2 * depth);
            return 100 * off_centre * off_centre / (span * span);
        };
        roundness = squared(inset.x, hall.width) + squared(inset.y, hall.height);
        share = {100 * (hall.width - 1 - (2 * inset.x)) / hall.width,
                 100 * (hall.height - 1 - (2 * inset.y)) / hall.height};
    }
};

Use stack_if(bool test) {
    return test ? Use::stack : Use::room;
}

/// What a plan puts on a cell. Stacks keep off the two aisles that cross in the middle of every hall.
Use use_in_hall(HallPlan plan, Rect hall, Point at, Random& random) {
    const HallCell cell{hall, at};
    const Point inset = cell.inset;
    const Point middle = inset_of(hall, hall.centre());
    const bool is_on_axis = inset.x == middle.x || inset.y == middle.y;
    const int from_edge = std::min(inset.x, inset.y);
    const auto shelved = [&](bool test) { return stack_if(test && !is_on_axis); };
    switch (plan) {
    case HallPlan::rows:
        return shelved(inset.y % 2 == 1 && inset.x > 0);
    case HallPlan::columns:
        return shelved(inset.x % 2 == 1 && inset.y > 0);
    case HallPlan::bays:
        return shelved(inset.x % 3 == 2 && inset.y < middle.y - 1);
    case HallPlan::carrels:
        return shelved(inset.x % 3 != 0 && inset.y % 3 != 0);
    case HallPlan::cloister:
        return shelved(from_edge == 1);
    case HallPlan::rotunda:
        return cell.roundness > 100 ? Use::rock : shelved(cell.roundness > 68);
    case HallPlan::nave: {
        const bool is_corner = inset.x + inset.y < 2;
        const bool is_pier = cell.from_side == 1 && cell.along % 2 == 1 && from_edge > 0;
        return is_corner || is_pier ? Use::rock : Use::room;
    }
    case HallPlan::well:
        // A gallery round a drop, with one catwalk the long way across.
        return cell.roundness < 62 && from_edge > 0 && cell.across > 0 &&
                       !(cell.along == 0 && cell.across == 1)
                   ? Use::gulf
                   : shelved(inset.x + inset.y < 2);
    case HallPlan::chevrons:
        return shelved(from_edge > 0 && (cell.along + cell.across) % 4 == 2);
    case HallPlan::theatre:
        return inset.x + inset.y < 2 ? Use::rock
                                     : shelved(from_edge > 0 && cell.out.x + cell.out.y > 2 &&
                                               (cell.out.x + cell.out.y) % 3 == 0);
    case HallPlan::cross: {
        const Point spare = Point{2, 2} - cell.out;
        return spare.x < 0 && spare.y < 0 ? Use::rock : stack_if(std::max(spare.x, spare.y) == 0);
    }
    case HallPlan::hexagon: {
        const int cut = std::min({middle.x, middle.y, std::max(middle.x, middle.y) - 1});
        return inset.x + inset.y < cut - 1 ? Use::rock : stack_if(inset.x + inset.y < cut);
    }
    case HallPlan::clover: {
        constexpr int leaf = 52;
        const bool is_on_a_leaf =
            within_radius(cell.share, {leaf, 0}, leaf) || within_radius(cell.share, {0, leaf}, leaf);
        return is_on_a_leaf ? Use::room : Use::rock;
    }
    case HallPlan::parterre:
        return cell.roundness > 100 ? Use::rock
                                    : shelved(cell.roundness > 22 && cell.roundness < 42 && from_edge > 1);
    case HallPlan::diamond: {
        const int from_middle = cell.share.x + cell.share.y;
        return from_middle > 150 ? Use::rock : stack_if(from_middle > 108);
    }
    case HallPlan::toppled:
        break;
    }
    return shelved(from_edge > 0 && inset.y % 2 == 1 && random.chance(toppled_stack_percent));
}

}  // namespace

void shape_halls(Draft& draft, const Lots& lots) {
    std::vector<HallPlan> plans = draft.layout.halls;
    if (!plans.empty()) {
        draft.random.shuffle(plans);
    }
    for (std::size_t dealt = 0; const Rect lot : lots.free) {
        const Rect hall = yard_of(lot);
        const HallPlan plan =
            plans.empty() ? draft.random.pick(plain_shelving) : plans[dealt++ % plans.size()];
        hall.for_each([&](Point at) {
            const Use use = use_in_hall(plan, hall, at, draft.random);
            if (use == Use::room) {
                draft.open_room(at);
            } else if (use != Use::rock) {
                draft.put(at, {use == Use::gulf ? draft.materials.gulf : draft.materials.stack}, use);
            }
        });
        draft.floor.rooms.push_back({hall, hall.centre()});
    }
}

}  // namespace wickdelve::floors
