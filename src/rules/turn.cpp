#include "rules/turn.hpp"

#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/statuses.hpp"
#include "rules/effects/beams.hpp"
#include "rules/effects/blame.hpp"
#include "rules/effects/counters.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/far_effects.hpp"
#include "rules/effects/fire.hpp"
#include "rules/effects/sensors.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/minds/mind.hpp"
#include "rules/minds/monster_turn.hpp"
#include "rules/player/actions.hpp"
#include "rules/player/dread.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/questions.hpp"
#include "rules/player/set_down.hpp"
#include "rules/player/stairs.hpp"
#include "rules/record/chronicle.hpp"
#include "rules/record/deeds.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/noise.hpp"
#include "rules/senses/perception.hpp"
#include "rules/senses/signs.hpp"

namespace wickdelve {
namespace {

// These bound a command, whatever numbers a pack holds.
constexpr int most_work = 200'000;
constexpr int most_rounds = 12;
constexpr int most_falls = 4;

/// What a creature stands in, and what ails it, tell on it after it has had its chance to move.
void endure(Play& play, Actor& actor) {
    settle(play);
    if (actor.health <= 0 || play.is_cut_short()) {
        return;
    }
    feel_terrain(play, actor, &Terrain::each_turn);
    trigger(play, actor, Moment::turn);
    // By index, since a reaction may change the creature's statuses.
    for (std::size_t part = 0; part < actor.traits.parts.size(); ++part) {
        if (const ElementId given = actor.traits.parts[part]->gives) {
            touch_terrain(play, actor.position, given, caused_by_part(play, actor, actor.traits.parts[part]));
        }
    }
    settle(play);
    if (actor.health > 0) {
        wear_off_statuses(play, actor);
    }
}

void play_round(Play& play) {
    World& world = play.world;
    cast_light(play);
    endure(play, world.player);
    leave_scent(play);
    trace_beams(play);
    settle(play);
    // Those summoned during the round are not counted, and wait for the next.
    const std::size_t count = world.floor.monsters.size();
    for (std::size_t index = 0; index < count && !play.is_cut_short(); ++index) {
        Actor& monster = world.floor.monsters[index];
        if (is_active(play, monster)) {
            take_monster_turn(play, monster);
            endure(play, monster);
        }
    }
    if (play.is_cut_short()) {
        return;
    }
    tend_loose_lantern(play);
    spread_elements(play);
    age_terrain(play);
    trace_beams(play);
    feel_dread(play);
    tick_counters(play);
    test_sensors(play);
    settle(play);
    world.hero.clairvoyant_turns = std::max(world.hero.clairvoyant_turns - 1, 0);
}

/// How many turns the world gets for the player's one.
int rounds_owed(Play& play, ActionCost cost) {
    const Actor& player = play.world.player;
    const bool is_step = cost == ActionCost::step;
    const int speed = player.traits.stats.speed - (is_step && is_bogged_down(play, player) ? 1 : 0);
    bool& took_quick_step = play.world.hero.took_quick_step;
    took_quick_step = speed > 0 && is_step && !took_quick_step;
    if (took_quick_step) {
        return 0;
    }
    return speed < 0 ? 2 : 1;
}

void play_world_turn(Play& play, ActionCost cost) {
    World& world = play.world;
    world.phase = Phase::world_turn;
    const int owed = rounds_owed(play, cost);
    burn_oil(play);
    for (int round = 0; round < most_rounds && !play.is_cut_short(); ++round) {
        if (round >= owed && !world.player.has(Flag::stunned)) {
            break;
        }
        if (play.foresight != nullptr) {
            ++play.foresight->rounds;
        }
        play_round(play);
    }
    if (!play.is_cut_short()) {
        expose_flame(play);
        relight_lantern(play);
    }
    world.hero.lantern.brightest = {};
    if (world.phase == Phase::world_turn) {
        world.phase = Phase::player_turn;
    }
}

bool is_leaving_floor(const Play& play) {
    const bool is_over = play.world.phase == Phase::won || play.world.phase == Phase::dead;
    return play.destination != nullptr ? !is_over : play.is_falling;
}

bool is_free(const Command& command) {
    return std::holds_alternative<command::SetLantern>(command) ||
           std::holds_alternative<command::BuyBoon>(command) ||
           std::holds_alternative<command::Choose>(command);
}

}  // namespace

void begin_command(Play& play, bool takes_turn) {
    play.events.clear();
    play.reported.clear();
    play.felt_blows.clear();
    play.work_left = most_work;
    play.destination = nullptr;
    if (takes_turn) {
        decline_questions(play);
    }
    make_room_for_births(play);
    for (Actor& monster : play.world.floor.monsters) {
        monster.is_noticing = monster.is_noticing && !takes_turn;
        monster.is_revealed = monster.is_revealed && !takes_turn;
    }
}

void end_command(Play& play) {
    cast_light(play);
    if (!play.is_cut_short()) {
        spring_ambushes(play);
        settle(play);
    }
    for (int falls = 0; is_leaving_floor(play) && falls < most_falls; ++falls) {
        play.destination != nullptr ? go_to_destination(play) : land(play);
        settle(play);
    }
    play.is_falling = false;
    std::erase_if(play.world.floor.monsters, [](const Actor& monster) { return monster.health <= 0; });
    note_vitals(play);
    if (play.is_cut_short()) {
        note_deeds(play, std::nullopt);
    }
    read_signs(play);
    perceive(play);
}

ActionCost play_command(Play& play, const Command& command) {
    const bool takes_turn = !is_free(command);
    begin_command(play, takes_turn);
    const ActionCost cost = perform(play, command);
    settle(play);
    play.world.turn += takes_turn ? 1 : 0;
    return cost;
}

void answer_command(Play& play, ActionCost cost) {
    if ((cost == ActionCost::step || cost == ActionCost::action) && !play.world.is_roaming &&
        !play.is_cut_short() && play.destination == nullptr) {
        play_world_turn(play, cost);
    }
}

void play_turn(Play& play, const Command& command) {
    answer_command(play, play_command(play, command));
    end_command(play);
}

}  // namespace wickdelve
