#include <utility>

#include <fmt/format.h>
#include <wickdelve/grid/paths.hpp>

#include "assist/route.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "forecast/forecast.hpp"
#include "forecast/risk_words.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// A monster that must walk this much further than the straight line is not an immediate threat.
constexpr int longest_detour = 12;

/// A chase may take this many steps more than the way to the foe was long when it began.
constexpr int chase_allowance = 4;

/// Beyond this, a wanderer will not stumble on a player in the dark before there is time to see it coming.
constexpr int stealthy_distance = 4;

constexpr int low_health_percent = 30;

/// How far off it can hurt the player without coming nearer, as things stand.
int striking_distance(const View& view, const MonsterView& monster) {
    const Monster& kind = (*view.pack)[monster.kind];
    int distance = kind.attack.shape == Shape::ranged ? kind.attack.range.value : 1;
    for (const Behaviour& each : kind.behaviours) {
        const auto* cast = std::get_if<behaviour::Cast>(&each.kind);
        if (cast == nullptr || holds(*view.pack, cast->when, &monster, &view.player)) {
            distance = std::max(distance, each.special_attack().value_or(SpecialAttack{}).reach);
        }
    }
    return distance;
}

/// It cannot act, and the player's walking on will not change that.
bool is_helpless(const View& view, const MonsterView& monster) {
    const bool is_held_by_light =
        is_frozen_by_light(*view.pack, monster) && !monster.is(Circumstance::in_lantern_light);
    return is_held_by_light || monster.traits.has(Flag::stunned);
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
    const int distance = steps_between(view.player.position, monster.position);
    const bool is_tied =
        guard != nullptr &&
        (guard->radius == 0 || (monster.is(Circumstance::unhurt) && distance > (2 * guard->radius) + 1));
    if (monster.traits.has(Flag::aquatic) || is_tied) {
        return false;
    }
    const int reach = distance + longest_detour;
    const Point corner = view.player.position - Point{reach, reach};
    BitGrid open{(2 * reach) + 1, (2 * reach) + 1};
    open.bounds().for_each([&](Point at) { open.set(at, might_cross(view, monster, at + corner)); });
    open.set(monster.position - corner, true);

    DistanceField field;
    field.compute(open, std::array{view.player.position - corner}, reach);
    return field.at(monster.position - corner) != DistanceField::unreached;
}

/// It will not enter light, and the player carries some.
bool is_kept_off(const View& view, const MonsterView& monster) {
    return (*view.pack)[monster.kind].does<behaviour::ShunLight>() != nullptr && !view.player.lantern_at &&
           view.player.is(Circumstance::in_lantern_light) && monster.is(Circumstance::in_dark);
}

/// It is going about its business some way off, and the player is in the dark.
bool is_oblivious(const View& view, const MonsterView& monster, int distance) {
    return monster.mind == Mind::wandering && !monster.is(Circumstance::lured) &&
           view.player.is(Circumstance::in_dark) &&
           distance > stealthy_distance + monster.traits.stats.night_sight;
}

bool is_threatening(const View& view, const MonsterView& monster) {
    if (!monster.is_in_line || monster.mind == Mind::asleep || monster.mind == Mind::fleeing) {
        return false;
    }
    const int distance = steps_between(view.player.position, monster.position);
    if (monster.threat) {
        return true;
    }
    return !is_oblivious(view, monster, distance) && (distance == 1 || !is_helpless(view, monster)) &&
           (distance <= striking_distance(view, monster) ||
            (!is_kept_off(view, monster) && could_walk_up(view, monster)));
}

std::optional<Command> blow_at(const View& view, const MonsterView& foe) {
    const Command step = command::Move{step_towards(view.player.position, foe.position)};
    if (!refusal(view, step) && reaches(view, step, foe.position)) {
        return step;
    }
    if (view.player.attack->shape != Shape::ranged) {
        return std::nullopt;
    }
    const Command shot = aimed_to_reach(view, command::Shoot{}, foe.position);
    return !refusal(view, shot) && reaches(view, shot, foe.position) ? std::optional{shot} : std::nullopt;
}

/// The way to a cell from which the foe can be struck. Of two that are as near, it is the one at arm's
/// length.
std::vector<Point> route_to_strike(const View& view, const Routes& routes, Point foe) {
    const Attack& attack = *view.player.attack;
    const auto is_at_full_reach = [&](Point at) {
        return steps_between(at, foe) == 2 &&
               std::ranges::contains(
                   blow_for_step(attack, at, step_towards(at, foe), known_obstacles(view)).victims, foe);
    };
    std::vector<Point> beside =
        routes.find(RouteRisk::safe, [&](Point at) { return steps_between(at, foe) == 1; });
    std::vector<Point> at_reach =
        attack.shape == Shape::reach ? routes.find(RouteRisk::safe, is_at_full_reach) : std::vector<Point>{};
    if (!at_reach.empty() && (beside.empty() || at_reach.size() <= beside.size())) {
        return at_reach;
    }
    return beside;
}

struct Engagement {
    Advice advice;
    const MonsterView* foe = nullptr;
    int steps_away = 0;  ///< 0 if the advice is a blow or a shot
};

Engagement engage(const View& view, const MonsterView& foe) {
    const std::string name = the_name((*view.pack)[foe.kind]);
    if (const std::optional<Command> blow = blow_at(view, foe)) {
        const auto* move = std::get_if<command::Move>(&*blow);
        const bool lunges = move != nullptr && blow_for_move(view, move->dir).lunges;
        if (const Risk risk = lunges ? risk_of(view, *blow) : Risk{}; risk.weight > 0) {
            return {std::unexpected{"Lunging at " + name + ", " + risk_words(*view.pack, risk)}};
        }
        return {*blow, &foe};
    }
    const Routes routes{view};
    const std::vector<Point> route = route_to_strike(view, routes, foe.position);
    if (!route.empty()) {
        return {routes.first_step(route), &foe, static_cast<int>(route.size())};
    }
    // A foe that shows across unseen ground is approached directly: along a corridor, if the diagonal is a
    // wall.
    const Point from = view.player.position;
    for (const Point step : {step_towards(from, foe.position), heading(from, foe.position)}) {
        if (routes.daring_needed(from + step) == RouteRisk::safe) {
            return {routes.first_step({from + step}), &foe, steps_between(from, foe.position)};
        }
    }
    return {std::unexpected{"You know of no safe way to " + name + "."}};
}

bool is_sure_to_kill(const View& view, const Command& blow, const MonsterView& foe) {
    return std::ranges::any_of(forecast(view, blow).at_once.creatures, [&](const Fate& fate) {
        return fate.id == foe.id && fate.dies == Likelihood::yes;
    });
}

/// A blow that can be struck from here: at a threat, or else at what is awake already or is sure to die.
std::optional<Engagement> engage_in_reach(const View& view) {
    std::optional<Engagement> other;
    for (const MonsterView& foe : view.monsters) {
        if (!foe.is_in_line || !blow_at(view, foe)) {
            continue;
        }
        Engagement engagement = engage(view, foe);
        if (engagement.advice && is_threatening(view, foe)) {
            return engagement;
        }
        if (engagement.advice && !other &&
            (foe.mind != Mind::asleep || is_sure_to_kill(view, *engagement.advice, foe))) {
            other = std::move(engagement);
        }
    }
    return other;
}

/// Blows come before steps. Then threats come first, and no other foe is woken while there is one.
/// One that backs away from the lantern comes last, since it cannot be caught.
Engagement engage_nearest(const View& view) {
    if (std::optional<Engagement> blow = view.monsters.size() > 1 ? engage_in_reach(view) : std::nullopt) {
        return *std::move(blow);
    }
    const bool is_threatened = nearest_threat(view) != nullptr;
    std::optional<Engagement> first;
    std::vector<const MonsterView*> foes;
    for (const MonsterView& foe : view.monsters) {
        if (is_threatened ? is_threatening(view, foe) : foe.is_in_line) {
            foes.push_back(&foe);
        }
    }
    std::ranges::stable_partition(foes, [&](const MonsterView* foe) { return !is_kept_off(view, *foe); });
    for (const MonsterView* foe : foes) {
        Engagement engagement = engage(view, *foe);
        if (engagement.advice) {
            return engagement;
        }
        if (!first) {
            first = std::move(engagement);
        }
    }
    return first.value_or(Engagement{std::unexpected{"No foe is in view."}});
}

/// The blow is sure to kill or stop whatever has marked the player's cell.
bool ends_the_danger(const View& view, const Engagement& engagement) {
    return engagement.advice && engagement.steps_away == 0 && !risk_of(view, *engagement.advice).hurts();
}

/// The fire or the fuse that a blow would start, which may spread long after the fight.
TerrainId harm_started_by(const View& view, const Command& blow) {
    for (const CellChange& change : forecast(view, blow).at_once.changes) {
        if (change.terrain && ((*view.pack)[change.terrain].gives || is_fuse((*view.pack)[change.terrain]))) {
            return change.terrain;
        }
    }
    return {};
}

/// A step onto a lantern takes it up, which would end the ambush that it was set down for.
Advice sparing_the_lantern(const View& view, const Command& advice, const MonsterView& foe) {
    const auto* move = std::get_if<command::Move>(&advice);
    const Point from = view.player.position;
    if (move == nullptr || from + move->dir != view.player.lantern_at || !foe.is(Circumstance::lured)) {
        return advice;
    }
    for (const Point step : eight_directions) {
        const bool is_as_near =
            steps_between(from + step, foe.position) <= steps_between(from + move->dir, foe.position);
        if (step != move->dir && is_as_near && view.monster_at(from + step) == nullptr &&
            !refusal(view, command::Move{step}) && is_safe(*view.pack, view.cells[from + step].tile) &&
            risk_of(view, command::Move{step}).weight == 0) {
            return command::Move{step};
        }
    }
    return std::unexpected{
        worded(*view.pack, "The only way to {} is over your lantern. Step there by hand to take it up.",
               the_name((*view.pack)[foe.kind]))};
}

}  // namespace

const MonsterView* nearest_threat(const View& view) {
    const auto found = std::ranges::find_if(
        view.monsters, [&](const MonsterView& each) { return is_threatening(view, each); });
    return found == view.monsters.end() ? nullptr : &*found;
}

std::optional<Point> place_to_wound(const View& view, const MonsterView& foe) {
    Point place = view.player.position;
    for (const Point at : shot_of(view, command::SetDown{foe.position}).path) {
        place = view.monster_at(at) == nullptr ? at : place;
    }
    const command::SetDown bowl{place};
    if (refusal(view, bowl)) {
        return std::nullopt;
    }
    const Outcome outcome = forecast(view, bowl);
    const auto is_wounded = [&](const Fate& fate) { return fate.id == foe.id && fate.damage.most > 0; };
    return outcome.risk.weight == 0 && std::ranges::any_of(outcome.at_once.creatures, is_wounded)
               ? std::optional{place}
               : std::nullopt;
}

Advice fight(const View& view) {
    return engage_nearest(view).advice;
}

Advice FightKey::press(const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    const Engagement engagement = engage_nearest(view);
    if (const std::optional<Danger> danger = danger_at(view, player.position);
        danger && (danger->turns > 1 || !ends_the_danger(view, engagement))) {
        return std::unexpected{danger_words(pack, *danger) + " Step away, or strike by hand."};
    }
    if (!engagement.advice) {
        return engagement.advice;
    }
    const std::string name = the_name(pack[engagement.foe->kind]);
    if (100 * player.health <= low_health_percent * player.max_health) {
        return std::unexpected{
            worded(*view.pack, "You are down to {} health. To fight on, strike by hand.", player.health)};
    }
    if (engagement.steps_away == 0) {
        next_turn_ = -1;
        if (const std::optional<Risk> risk = avoidable_risk(view, *engagement.advice)) {
            return std::unexpected{"Attacking " + name + ", " + risk_words(pack, *risk)};
        }
        if (const TerrainId harm = harm_started_by(view, *engagement.advice)) {
            return std::unexpected{
                fmt::format("Attacking {} would leave {} there. If you mean to, strike by hand.", name,
                            pack[harm].description)};
        }
        return engagement.advice;
    }
    if (std::exchange(next_turn_, view.turn) != view.turn) {
        steps_left_ = engagement.steps_away + chase_allowance;
    }
    if (steps_left_ == 0) {
        return std::unexpected{capitalised(name) +
                               " keeps out of reach. Let it come to you, throw something, or walk on."};
    }
    --steps_left_;
    ++next_turn_;
    return sparing_the_lantern(view, *engagement.advice, *engagement.foe);
}

}  // namespace wickdelve
