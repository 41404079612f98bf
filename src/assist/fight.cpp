#include <wickdelve/grid/paths.hpp>

#include "assist/route.hpp"
#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// A monster that must walk this much further than the straight line is not an immediate threat.
constexpr int longest_detour = 12;

/// How far off it can hurt the player without coming nearer.
int striking_distance(const Monster& kind) {
    int distance = kind.attack.shape == Shape::ranged ? kind.attack.range.value : 1;
    for (const Behaviour& each : kind.behaviours) {
        distance = std::max(distance, each.special_attack().value_or(SpecialAttack{}).reach);
    }
    return distance;
}

bool might_cross(const View& view, const MonsterView& monster, Point at) {
    if (!view.cells.contains(at)) {
        return false;
    }
    const TraitSum& traits = monster.traits;
    if (view.cells[at].knowledge == Knowledge::unknown) {
        return !traits.has(Flag::aquatic);
    }
    if (!is_passable(*view.pack, view.cells[at].tile)) {
        return false;
    }
    switch (footing_of(*view.pack, view.cells[at].tile)) {
    case Footing::chasm:
        return traits.has(Flag::flies);
    case Footing::deep:
        return traits.has(Flag::flies) || traits.has(Flag::swims) || traits.has(Flag::aquatic);
    case Footing::wading:
        return true;
    default:
        return !traits.has(Flag::aquatic);
    }
}

bool could_walk_up(const View& view, const MonsterView& monster) {
    const auto* guard = (*view.pack)[monster.kind].does<behaviour::Guard>();
    if (monster.traits.has(Flag::aquatic) || (guard != nullptr && guard->radius == 0)) {
        return false;
    }
    const int reach = steps_between(view.player.position, monster.position) + longest_detour;
    const Point corner = view.player.position - Point{reach, reach};
    BitGrid open{(2 * reach) + 1, (2 * reach) + 1};
    open.bounds().for_each([&](Point at) { open.set(at, might_cross(view, monster, at + corner)); });
    open.set(monster.position - corner, true);

    DistanceField field;
    field.compute(open, std::array{view.player.position - corner}, reach);
    return field.at(monster.position - corner) != DistanceField::unreached;
}

bool is_threatening(const View& view, const MonsterView& monster) {
    if (!monster.is_in_line || monster.mind == Mind::asleep || monster.mind == Mind::fleeing) {
        return false;
    }
    const int distance = steps_between(view.player.position, monster.position);
    return monster.threat || distance <= striking_distance((*view.pack)[monster.kind]) ||
           could_walk_up(view, monster);
}

std::optional<Command> blow_at(const View& view, const MonsterView& foe) {
    const Command step = command::Move{step_towards(view.player.position, foe.position)};
    for (const Command& attack : {step, Command{command::Shoot{foe.position}}}) {
        if (!refusal(view, attack) &&
            std::ranges::contains(preview(view, attack).hits, foe.position, &Preview::Hit::at)) {
            return attack;
        }
    }
    return std::nullopt;
}

Advice engage(const View& view, const MonsterView& foe) {
    const std::string name = the_name((*view.pack)[foe.kind]);
    if (const std::optional<Command> blow = blow_at(view, foe)) {
        if (const auto harm = harm_in(view, *blow)) {
            return std::unexpected{"Attacking " + name + " would leave you in " + *harm + "."};
        }
        return *blow;
    }
    const std::vector<Point> route =
        find_route(view, RouteRisk::safe, [&](Point at) { return steps_between(at, foe.position) == 1; });
    if (!route.empty()) {
        return first_step(view, route);
    }
    // A foe that shows across unseen ground is approached directly: along a corridor, if the diagonal is a
    // wall.
    const Point from = view.player.position;
    for (const Point step : {step_towards(from, foe.position), heading(from, foe.position)}) {
        if (daring_needed(view, from + step) == RouteRisk::safe) {
            return first_step(view, {from + step});
        }
    }
    return std::unexpected{"You know of no safe way to " + name + "."};
}

}  // namespace

const MonsterView* nearest_threat(const View& view) {
    const auto found = std::ranges::find_if(
        view.monsters, [&](const MonsterView& each) { return is_threatening(view, each); });
    return found == view.monsters.end() ? nullptr : &*found;
}

Advice fight(const View& view) {
    const MonsterView* foe = nearest_threat(view);
    if (foe == nullptr) {
        const auto found = std::ranges::find_if(view.monsters, &MonsterView::is_in_line);
        if (found == view.monsters.end()) {
            return std::unexpected{"No foe is in view."};
        }
        foe = &*found;
    }
    return engage(view, *foe);
}

}  // namespace wickdelve
