#include "rules/senses/perception.hpp"

#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/minds/companions.hpp"
#include "rules/minds/lure.hpp"
#include "rules/minds/targets.hpp"
#include "rules/minds/wind_up.hpp"
#include "rules/player/brazier.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"
#include "rules/player/questions.hpp"
#include "rules/senses/memory.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

bool is_sensed(const Play& play, const Actor& monster) {
    const Actor& player = play.world.player;
    const bool is_near =
        player.has(Flag::senses_minds) &&
        within_radius(player.position, monster.position, play.pack.laws.tuning.mind_sense_radius);
    return !monster.is_disguised &&
           (is_near || play.world.hero.clairvoyant_turns > 0 || side_of(play, monster) == Side::friend_);
}

/// Leaves out what would tell of cells and creatures that the player cannot see.
void hide_surroundings(const View& view, MonsterView& monster) {
    const Point at = monster.position;
    monster.tile = view.cells[at].tile;
    if (!view.sees(at)) {
        monster.circumstances |= bit_of(Circumstance::in_dark);
        monster.circumstances &= ~(bit_of(Circumstance::in_lantern_light) | bit_of(Circumstance::by_lamp));
    }
    const auto is_wall = [&](Point step) {
        const bool is_known = view.cells.contains(at + step) && view.cells[at + step].tile.ground;
        return is_known && !(*view.pack)[view.cells[at + step].tile.ground].is_passable;
    };
    const auto is_beside = [&](const MonsterView& other) { return steps_between(other.position, at) == 1; };
    monster.circumstances &= ~(bit_of(Circumstance::beside_wall) | bit_of(Circumstance::alone));
    monster.circumstances |=
        std::ranges::any_of(four_directions, is_wall) ? bit_of(Circumstance::beside_wall) : 0;
    monster.circumstances |= std::ranges::none_of(view.monsters, is_beside) ? bit_of(Circumstance::alone) : 0;
}

void introduce(Play& play, const Actor& monster) {
    const Monster& kind = play.pack[monster.kind];
    if (kind.is_guardian) {
        play.events.emplace_back(
            event::Guardian{event::Guardian::Stage::entrance, monster.position, monster.kind});
    }
    say(play, Tone::story, kind.entrance);
    say(play, Tone::warning, kind.is_guardian ? kind.rule : "");
}

void note_monster(Play& play, Actor& monster, bool is_in_view) {
    const Side side = side_of(play, monster);
    const bool is_far = is_far_off(play.view, monster.position);
    // Somebody new is worth stopping for, once.
    const bool is_news =
        side == Side::foe
            ? !monster.was_in_view && !(monster.mind == Mind::asleep && is_far)
            : side == Side::neutral && !is_far &&
                  (!monster.seen_at || !std::ranges::contains(play.world.monsters_met, monster.kind));
    if (is_in_view && is_news) {
        play.events.emplace_back(event::Threatened{});
    }
    monster.was_in_view = is_in_view;
    if (side == Side::foe) {
        monster.seen_at.reset();
    } else if (is_in_view) {
        monster.seen_at = monster.position;
    }
    if (is_in_view && !std::ranges::contains(play.world.monsters_met, monster.kind)) {
        play.world.monsters_met.push_back(monster.kind);
        introduce(play, monster);
    }
}

void note_bars(Play& play, const Actor& monster) {
    const Monster& kind = play.pack[monster.kind];
    if (!has_line(play, monster.position) || monster.has(Flag::stunned) || !is_foe(play, monster)) {
        return;
    }
    if (kind.seals_goal) {
        play.view.goal_sealed_by = monster.kind;
    }
    if (kind.guards_exits && !is_unaware(monster)) {
        play.view.exits_barred_by = monster.kind;
    }
}

void perceive_monsters(Play& play) {
    View& view = play.view;
    const Point player = play.world.player.position;
    view.monsters.clear();
    view.others.clear();
    view.goal_sealed_by = view.exits_barred_by = {};
    for (Actor& monster : play.world.floor.monsters) {
        const bool is_in_view = is_seen(play, monster);
        note_monster(play, monster, is_in_view);
        note_straggler(play, monster);
        note_bars(play, monster);
        const bool is_known = is_in_view || is_sensed(play, monster);
        if (!is_known && monster.seen_at != monster.position) {
            continue;
        }
        MonsterView shown{fighter_of(play, monster)};
        shown.id = static_cast<int>(monster.id);
        shown.position = monster.position;
        shown.side = side_of(play, monster);
        shown.mind = monster.mind;
        shown.is_remembered = !is_known;
        const Actor* target = target_of(play, monster);
        shown.is_fighting = monster.mind == Mind::hunting && target != nullptr && !target->is_player();
        shown.is_frozen = is_frozen(play, monster);
        shown.is_in_tow = is_in_tow(play, monster);
        shown.is_noticing = monster.is_noticing;
        shown.is_summoned = monster.is_summoned;
        shown.free_turns_owed = monster.free_turns_owed;
        shown.is_in_line = has_line(play, monster.position);
        shown.is_stirring =
            (monster.mind == Mind::asleep || monster.is_lured) && monster.sleep == Sleep::stirring;
        shown.stares_left = monster.is_lured ? stares_left(play, monster) : 0;
        shown.holds_lantern = play.world.hero.lantern.thief == monster.id;
        shown.threat = threat_of(play, monster);
        const auto distance = [&](const MonsterView& each) {
            return squared_distance(player, each.position);
        };
        std::vector<MonsterView>& list = shown.side == Side::foe ? view.monsters : view.others;
        const auto place = std::ranges::upper_bound(list, distance(shown), {}, distance);
        list.insert(place, std::move(shown));
    }
    for (std::vector<MonsterView>* list : {&view.monsters, &view.others}) {
        for (MonsterView& monster : *list) {
            hide_surroundings(view, monster);
        }
    }
    view.monsters_met = play.world.monsters_met;
}

void perceive_player(Play& play) {
    const Hero& hero = play.world.hero;
    PlayerView& player = play.view.player;
    static_cast<Fighter&>(player) = fighter_of(play, play.world.player);
    player.position = play.world.player.position;
    player.took_quick_step = hero.took_quick_step;
    player.brightest = hero.lantern.brightest;
    player.calling = hero.calling;
    player.starting_lantern = play.world.starting_lantern;
    player.oil = hero.lantern.oil;
    player.lantern = hero.lantern.setting;
    player.lantern_at = hero.lantern.at;
    player.facing = hero.facing;
    player.snuffed_turns = hero.lantern.snuffed_turns;
    player.is_sputtering = hero.lantern.is_sputtering;
    player.dread = hero.dread_hundredths / 100;
    player.skill_charges = hero.skill_charges;
    player.max_skill_charges = max_skill_charges(play);
    player.boons = hero.boons;
    player.inventory.clear();
    for (const Stack& stack : hero.inventory) {
        player.inventory.push_back(view_of(play, stack));
    }
    play.view.items_named.clear();
    for (const Disguise& disguise : play.world.disguises) {
        if (disguise.is_named) {
            play.view.items_named.push_back({disguise.kind, play.pack[disguise.kind].family, disguise.look});
        }
    }
}

void perceive_timed_terrain(Play& play) {
    play.view.timed_terrain.clear();
    for (const Patch& patch : play.world.floor.patches) {
        if (play.view.sees(patch.at)) {
            play.view.timed_terrain.push_back({patch.at, patch.layer, patch.turns});
        }
    }
}

RunState outcome_of(Phase phase) {
    if (phase == Phase::won) {
        return RunState::won;
    }
    return phase == Phase::dead ? RunState::dead : RunState::playing;
}

}  // namespace

void perceive(Play& play) {
    const World& world = play.world;
    View& view = play.view;
    cast_light(play);
    view.pack = play.shared_pack;
    view.outcome = outcome_of(world.phase);
    view.cause = world.cause;
    view.is_roaming = world.is_roaming;
    view.turn = world.turn;
    view.depth = world.floor.depth;
    if (view.route != world.route) {
        view.route = world.route;
    }
    view.kills = world.kills;
    view.winter = world.winter;
    view.lighting = world.floor.lighting;
    look_around(play);
    perceive_timed_terrain(play);
    perceive_player(play);
    perceive_monsters(play);
    view.offer = offer_here(play);
    view.question = question_in_view(play);
    view.ending = world.ending;
}

}  // namespace wickdelve
