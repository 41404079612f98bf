#include "forecast/imagined/trial.hpp"

#include <algorithm>

#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/actors/statuses.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/light.hpp"
#include "rules/turn.hpp"

namespace wickdelve {
namespace {

/// Ailments are followed for this many turns.
constexpr int longest_ailment = 12;

/// A fall costs a floor as well as health.
constexpr int weight_of_a_fall = 20;

Likelihood certainly(bool is_so) {
    return is_so ? Likelihood::yes : Likelihood::no;
}

template <class T>
void add_once(std::vector<T>& list, T entry) {
    if (!std::ranges::contains(list, entry)) {
        list.push_back(std::move(entry));
    }
}

int wounds_of(const Foresight& foresight, ActorId victim) {
    int damage = 0;
    for (const Foresight::Wound& wound : foresight.wounds) {
        damage += wound.victim == victim ? wound.damage : 0;
    }
    return damage;
}

void narrow_to(Play& play, const std::vector<Rect>& scope) {
    const auto is_out = [&](Point at) {
        return std::ranges::none_of(scope, [at](Rect part) { return part.contains(at); });
    };
    Floor& floor = play.world.floor;
    std::erase_if(play.tile_index.giving, is_out);
    std::erase_if(play.tile_index.sensing, is_out);
    std::erase_if(floor.patches, [&](const Patch& patch) { return is_out(patch.at); });
    std::erase_if(floor.monsters, [&](const Actor& monster) { return is_out(monster.position); });
}

/// What the player's statuses do from here on. Health is topped up, so that death does not cut the sum short.
int let_ailments_run(Play& play, int turns) {
    Actor& player = play.world.player;
    const auto ticks = [&](const ActiveStatus& active) {
        return std::ranges::contains(play.pack[active.status].traits.triggers, Moment::turn, &Trigger::on);
    };
    const int before = wounds_of(*play.foresight, ActorId::player);
    for (; turns > 0 && !play.is_cut_short() && std::ranges::any_of(player.statuses, ticks); --turns) {
        player.health = max_health_of(play, player);
        ++play.world.turn;
        suffer_statuses(play, player);
    }
    return wounds_of(*play.foresight, ActorId::player) - before;
}

/// Reads an imagined world, and says how it differs from the start.
struct Witness {
    const Imagination& imagination;
    Play& play;
    const Plan& plan;
    const World& start = imagination.start();
    const Foresight& foresight = *play.foresight;

    /// Whether something was left to dice that no luck could load.
    [[nodiscard]] bool is_unbounded() const { return play.world.random != start.random; }

    [[nodiscard]] Fate fate_of(const Actor& before, const Actor& after) const {
        const int damage = wounds_of(foresight, after.id);
        const bool is_over_chasm =
            footing_of(play.pack, play.world.floor.tiles[after.position]) == Footing::chasm;
        const bool has_fallen = after.is_player()
                                    ? play.is_falling
                                    : after.health <= 0 && is_over_chasm && !after.has(Flag::flies);
        Fate fate{.id = static_cast<int>(after.id),
                  .kind = before.kind,
                  .from = imagination.outside(before.position),
                  .damage = {damage, damage},
                  .health = {after.health, after.health},
                  .dies = certainly(after.health <= 0),
                  .falls = certainly(has_fallen)};
        fate.slams = certainly(std::ranges::contains(foresight.slammed, after.id));
        fate.is_unswayed = std::ranges::contains(foresight.unswayed, after.id);
        if (side_of(play, after) != side_of(play, before)) {
            fate.turns_to = side_of(play, after);
        } else if (after.mind != before.mind && after.mind != Mind::hunting &&
                   after.mind != Mind::searching) {
            fate.swayed_to = after.mind;
        }
        if (!is_unbounded() || after.position == before.position) {
            fate.ends = {imagination.outside(after.position)};
        }
        for (const ActiveStatus& active : after.statuses) {
            if (!std::ranges::contains(before.statuses, active.status, &ActiveStatus::status)) {
                fate.gains.push_back({active.status});
            }
        }
        return fate;
    }

    [[nodiscard]] std::optional<LanternRest> lantern_rest() const {
        const std::optional<Point> at = play.world.hero.lantern.at;
        if (!at || at == start.hero.lantern.at) {
            return std::nullopt;
        }
        cast_light(play);  // what it has set alight may light the player
        LanternRest rest{.at = imagination.outside(*at),
                         .leaves_player_unlit = !is_lit(play, play.world.player.position)};
        for (const Point cell : cells_in_lantern_light(play)) {
            if (imagination.view().cells[imagination.outside(cell)].knowledge != Knowledge::unknown) {
                rest.lit.push_back(imagination.outside(cell));
            }
        }
        return rest;
    }

    [[nodiscard]] Aftermath aftermath() const {
        Aftermath now{.creatures = {fate_of(start.player, play.world.player)}};
        for (const Actor& before : start.floor.monsters) {
            if (const Actor* after = find_actor(play, before.id)) {
                now.creatures.push_back(fate_of(before, *after));
            }
        }
        if (!plan.scope.empty()) {
            return now;
        }
        now.lantern = lantern_rest();
        const Grid<Tile>& tiles = play.world.floor.tiles;
        tiles.bounds().for_each([&](Point at) {
            if (tiles[at] == start.floor.tiles[at]) {
                return;
            }
            for (const TerrainId layer : tiles[at].layers()) {
                if (layer && !std::ranges::contains(start.floor.tiles[at].layers(), layer)) {
                    // A sensor answers to light, and not all of that has a source that the player knows.
                    now.changes.push_back(
                        {imagination.outside(at), layer,
                         play.pack[layer].sensors.empty() ? Likelihood::yes : Likelihood::may});
                }
            }
        });
        return now;
    }

    [[nodiscard]] bool is_in_sight(Point in_window) const {
        const View& view = imagination.view();
        const Point at = imagination.outside(in_window);
        return view.sees(at) || (view.cells[at].knowledge == Knowledge::remembered &&
                                 !is_passable(play.pack, view.cells[at].tile));
    }

    [[nodiscard]] bool is_certain() const {
        const auto has_stayed_in_sight = [&](const Actor& before) {
            const Actor* after = find_actor(play, before.id);
            return after == nullptr || after->position == before.position || is_in_sight(after->position);
        };
        return !is_unbounded() && play.destination == nullptr && has_stayed_in_sight(start.player) &&
               std::ranges::all_of(start.floor.monsters, has_stayed_in_sight) &&
               std::ranges::all_of(foresight.reached, [&](Point at) { return is_in_sight(at); });
    }

    [[nodiscard]] std::string name_of_monster(ActorId id) const {
        const Actor* monster = find_actor(play, id);
        return monster != nullptr ? the_name(play.pack[monster->kind]) : "something";
    }

    /// Harmful terrain that the step set off, or that has yet to do its worst. Flames and fumes that do
    /// nothing to this player are no trap.
    [[nodiscard]] TerrainId trap_entered(const Risk& risk) const {
        if (!plan.steps_to || !start.floor.tiles.contains(*plan.steps_to) ||
            play.world.player.position == start.player.position) {
            return {};
        }
        for (const TerrainId id : start.floor.tiles[*plan.steps_to].layers()) {
            if (!id || !play.pack[id].is_harmful || play.pack[id].footing == Footing::chasm) {
                continue;
            }
            const Terrain& terrain = play.pack[id];
            const bool is_sprung = terrain.on_enter.empty()
                                       ? terrain.becomes || !terrain.on_end.empty()
                                       : std::ranges::contains(foresight.reached, *plan.steps_to);
            if (!risk.statuses.empty() || (is_sprung && !terrain.gives && terrain.each_turn.empty())) {
                return id;
            }
        }
        return {};
    }

    /// Call it last, since it plays on.
    [[nodiscard]] Risk risk(const Fate& fate, int ailing) const {
        const int lost = std::max(start.player.health - fate.health.least, 0);
        Risk risk{.health_lost = {lost, lost},
                  .falls = fate.falls,
                  .is_attacked = foresight.player_hit_by.has_value()};
        if (play.world.hero.lantern.is_sputtering) {
            risk.ignites = top_of(play.world.floor.tiles[play.world.player.position]);
        }
        for (const StatusGain& gain : fate.gains) {
            if (play.pack[gain.status].is_harmful) {
                risk.statuses.push_back(gain.status);
            }
        }
        if (foresight.player_hit_by) {
            risk.sources.push_back(name_of_monster(*foresight.player_hit_by));
        }
        int damage = 0;
        int ticks = 0;
        int struck_back = 0;
        for (const Foresight::Wound& wound : foresight.wounds) {
            if (wound.victim != ActorId::player) {
                continue;
            }
            const bool is_by_monster = wound.source && wound.source != ActorId::player;
            if (wound.source == ActorId::player && wound.phase == Phase::world_turn && wound.thing.empty()) {
                (ailing > 0 ? ticks : damage) += wound.damage;
                continue;
            }
            damage += wound.damage;
            struck_back += is_by_monster && wound.phase == Phase::player_turn ? wound.damage : 0;
            if (is_by_monster || !wound.thing.empty() || wound.element) {
                add_once(risk.sources, !wound.thing.empty() ? std::string{wound.thing}
                                       : is_by_monster      ? name_of_monster(*wound.source)
                                                            : play.pack[wound.element].name);
            }
        }
        risk.trap = trap_entered(risk);
        const int to_come = let_ailments_run(play, longest_ailment);
        const int later = std::max(ticks + to_come - ailing, 0);
        risk.damage = {damage, damage};
        risk.later = {later, later};
        risk.kills = certainly(fate.health.least <= to_come);
        risk.weight = damage - struck_back + later + (risk.falls == Likelihood::yes ? weight_of_a_fall : 0) +
                      (risk.is_attacked || risk.trap || risk.ignites ? 1 : 0);
        return risk;
    }
};

}  // namespace

Plan plan_for(const Imagination& imagination, const Command& command) {
    Plan plan{
        .act = [inside = imagination.inside(command)](Play& play) { return play_command(play, inside); }};
    if (const auto* move = std::get_if<command::Move>(&command)) {
        plan.steps_to = imagination.start().player.position + move->dir;
    }
    return plan;
}

Plan plan_to_stand(Point at) {
    const auto stand = [at](Play& play) {
        begin_command(play, true);
        const bool stays = play.world.player.position == at;
        if (!stays) {
            play.world.hero.took_quick_step = true;  // a cell is no safer for a step that takes no time
            enter(play, play.world.player, at);
            settle(play);
        }
        ++play.world.turn;
        return stays ? ActionCost::action : ActionCost::step;
    };
    return {.act = stand, .steps_to = at};
}

Trial try_out(Imagination& imagination, const Plan& plan, const Luck& luck, Amount ailing) {
    Trial trial{.foresight = {.luck = luck}};
    Foresight& foresight = trial.foresight;
    Outcome& outcome = trial.outcome;
    Play& play = imagination.afresh(foresight);
    if (!plan.scope.empty()) {
        narrow_to(play, plan.scope);
    }
    const Witness witness{imagination, play, plan};

    const ActionCost cost = plan.act(play);
    outcome.at_once = witness.aftermath();
    for (const Point at : foresight.reached) {
        add_once(outcome.area, imagination.outside(at));
    }
    outcome.finds_no_room = foresight.found_no_room;
    trial.picks_matter = foresight.widest_pick > 0;
    foresight.player_hit_by.reset();

    answer_command(play, cost);
    trial.picks_matter = trial.picks_matter || (foresight.rounds > 1 && foresight.widest_pick > 0);
    if (std::exchange(play.is_falling, false)) {
        hit_the_ground(play);
        play.is_falling = true;
    }
    outcome.by_end = witness.aftermath();
    outcome.is_certain = witness.is_certain();
    outcome.is_rolled = foresight.has_rolled || !foresight.chances.empty() || foresight.widest_pick > 0;
    const bool is_high = luck.is_high != std::ranges::contains(luck.contrary_creatures, ActorId::player);
    outcome.risk = witness.risk(outcome.by_end.creatures.front(), is_high ? ailing.most : ailing.least);
    return trial;
}

Amount harm_of_ailments(Imagination& imagination) {
    const auto with_luck = [&](bool is_high) {
        Foresight foresight{.luck = Luck{is_high}};
        Play& play = imagination.afresh(foresight);
        begin_command(play, true);
        return let_ailments_run(play, longest_ailment + 1);
    };
    return imagination.start().player.statuses.empty() ? Amount{} : Amount{with_luck(false), with_luck(true)};
}

void suffer_statuses(Play& play, Actor& actor) {
    trigger(play, actor, Moment::turn);
    settle(play);
    wear_off_statuses(play, actor);
}

}  // namespace wickdelve
