#include "mechanics/aiming.hpp"

#include "content/model/effect.hpp"

#include <wickdelve/grid/line.hpp>

namespace wickdelve {
namespace {

bool is_sheltered(Point centre, Point at, const Obstacles& obstacles) {
    if (steps_between(centre, at) < 2) {
        return false;
    }
    const std::vector<Point> cells = line(centre, at);
    return std::any_of(cells.begin() + 1, cells.end() - 1, obstacles.is_solid);
}

/// The cells up to the target, the range or the first obstacle, whichever comes first.
std::vector<Point> flight(Point from, Point to, int range, bool stops_at_creature,
                          const Obstacles& obstacles) {
    std::vector<Point> path;
    for (const Point at : line(from, to)) {
        if (at == from) {
            continue;
        }
        if (steps_between(from, at) > range || obstacles.is_solid(at)) {
            break;
        }
        path.push_back(at);
        if (stops_at_creature && obstacles.is_occupied(at)) {
            break;
        }
    }
    return path;
}

/// A quarter circle: within 45 degrees of the aim.
bool is_in_cone(Point aim, Point offset) {
    const std::int64_t along = (std::int64_t{aim.x} * offset.x) + (std::int64_t{aim.y} * offset.y);
    const std::int64_t across = (std::int64_t{aim.x} * offset.y) - (std::int64_t{aim.y} * offset.x);
    return along > 0 && across <= along && -across <= along;
}

}  // namespace

Shot trace(Aim aim, int range, Point from, Point to, const Obstacles& obstacles) {
    if (aim == Aim::self || from == to) {
        return {.targets = {from}};
    }
    Shot shot;
    switch (aim) {
    case Aim::self:
    case Aim::touch:
        shot.targets = {from + heading(from, to)};
        break;
    case Aim::bolt:
    case Aim::lob:
        shot.path = flight(from, to, range, aim == Aim::bolt, obstacles);
        shot.targets = {shot.path.empty() ? from : shot.path.back()};
        break;
    case Aim::beam: {
        // A whole multiple of the aim, so that the longer line still passes through the target.
        const int times = (range / steps_between(from, to)) + 1;
        shot.path = flight(from, from + ((to - from) * times), range, false, obstacles);
        shot.targets = shot.path;
        break;
    }
    case Aim::cone:
        for (const Point at : area(from, range, obstacles)) {
            if (is_in_cone(to - from, at - from) && !obstacles.is_solid(at)) {
                shot.targets.push_back(at);
            }
        }
        break;
    }
    return shot;
}

std::vector<Point> area(Point centre, int radius, const Obstacles& obstacles) {
    std::vector<Point> cells{centre};
    for (int ring = 1; ring <= radius; ++ring) {
        Rect{centre.x - ring, centre.y - ring, (2 * ring) + 1, (2 * ring) + 1}.for_each([&](Point at) {
            if (steps_between(centre, at) == ring && within_radius(centre, at, radius) &&
                !is_sheltered(centre, at, obstacles)) {
                cells.push_back(at);
            }
        });
    }
    return cells;
}

int radius_of(const Effect& effect, const Stats& stats) {
    return effect.radius == 0 ? 0 : std::max(effect.radius + stats.area, 1);
}

bool takes_in(Affects affects, bool is_source, bool is_same_side) {
    switch (affects) {
    case Affects::anyone:
        return true;
    case Affects::others:
        return !is_source;
    case Affects::foes:
        return !is_same_side;
    case Affects::allies:
        return is_same_side && !is_source;
    }
    return false;
}

Effects impact_of(const Item& item) {
    if (item.on_impact.empty() && item.attack && item.attack->shape != Shape::ranged) {
        return {Effect{.kind = effect::Damage{item.attack->damage, item.attack->element}}};
    }
    return item.on_impact;
}

Point heading(Point from, Point to) {
    const Point offset = to - from;
    const int across = std::abs(offset.x);
    const int down = std::abs(offset.y);
    const Point step = step_towards(from, to);
    return {2 * across >= down ? step.x : 0, 2 * down >= across ? step.y : 0};
}

Blow blow_for_step(const Attack& attack, Point from, Point step, const Obstacles& obstacles) {
    const Point next = from + step;
    if (obstacles.is_occupied(next)) {
        Blow blow{.victims = {next}};
        for (const Point direction : eight_directions) {
            const bool is_swept = attack.shape == Shape::sweep && direction != step;
            if (is_swept && obstacles.is_occupied(from + direction)) {
                blow.victims.push_back(from + direction);
            }
        }
        if (attack.shape == Shape::reach && obstacles.is_occupied(next + step)) {
            blow.victims.push_back(next + step);
        }
        return blow;
    }
    const bool goes_two = attack.shape == Shape::reach || attack.shape == Shape::lunge;
    if (goes_two && !obstacles.is_solid(next) && obstacles.is_occupied(next + step)) {
        return {.victims = {next + step}, .lunges = attack.shape == Shape::lunge};
    }
    return {};
}

}  // namespace wickdelve
