#include "rules/minds/companions.hpp"

#include <utility>

#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/minds/paths.hpp"
#include "rules/minds/targets.hpp"
#include "rules/player/lantern.hpp"
#include "rules/record/deeds.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr int leash_length = 6;

/// A friend round a corner is still in tow, if it is this near.
constexpr int close_behind = 3;

constexpr int exit_nearness = 2;
constexpr int party_radius = 8;

bool keeps_post(const Play& play, const Actor& companion) {
    return play.pack[companion.kind].does<behaviour::Guard>() != nullptr;
}

bool is_on_or_beside(const Play& play, Point at, bool (*is_so)(const Play&, Point)) {
    return is_so(play, at) || std::ranges::any_of(eight_directions, [&](Point step) {
               return play.tile_index.passable[at + step] && is_so(play, at + step);
           });
}

TurnUse keep_beside(Play& play, Actor& companion, Point leader) {
    const bool is_there = steps_between(companion.position, leader) <= 1;
    return take_step(play, companion,
                     is_there ? std::nullopt
                              : step_to(play, companion, leader, play.pack.laws.tuning.hunting_range));
}

}  // namespace

bool is_within_leash(const Play& play, const Actor& companion, Point at) {
    return keeps_post(play, companion) || steps_between(companion.position, at) <= 1 ||
           steps_between(play.world.player.position, at) <= leash_length;
}

bool is_frozen(const Play& play, const Actor& monster) {
    return play.pack[monster.kind].does<behaviour::FollowLight>() != nullptr &&
           !is_on_or_beside(play, monster.position, is_lit);
}

bool is_in_tow(const Play& play, const Actor& monster) {
    const int steps = steps_between(monster.position, play.world.player.position);
    return monster.health > 0 && side_of(play, monster) == Side::friend_ && !keeps_post(play, monster) &&
           steps <= (has_line(play, monster.position) ? leash_length : close_behind) &&
           monster.mind != Mind::asleep && !monster.has(Flag::held) && !monster.has(Flag::stunned) &&
           !is_frozen(play, monster);
}

TurnUse follow_player(Play& play, Actor& companion) {
    return keeps_post(play, companion) ? TurnUse::acted
                                       : keep_beside(play, companion, play.world.player.position);
}

TurnUse follow_light(Play& play, Actor& monster) {
    const Actor* target = target_of(play, monster);
    if (is_foe(play, monster) || monster.mind == Mind::fleeing ||
        (target != nullptr && steps_between(monster.position, target->position) == 1)) {
        return TurnUse::passed;
    }
    const bool is_led = side_of(play, monster) == Side::friend_ && is_lantern_open(play) &&
                        is_on_or_beside(play, monster.position, has_line_to_lantern);
    return is_led ? keep_beside(play, monster, lantern_position(play)) : TurnUse::acted;
}

void note_straggler(Play& play, Actor& monster) {
    const Monster& kind = play.pack[monster.kind];
    const bool is_led = kind.does<behaviour::FollowLight>() != nullptr && is_in_tow(play, monster);
    if (std::exchange(monster.was_led, is_led) && !is_led && side_of(play, monster) == Side::friend_) {
        const char* const plight = is_frozen(play, monster) ? " freezes in the dark." : " is not keeping up.";
        say(play, Tone::warning, capitalised(the_name(kind)) + plight);
        play.events.emplace_back(event::Threatened{});
    }
}

void look_for_exit(Play& play, const Actor& monster) {
    if (side_of(play, monster) != Side::friend_ || monster.health <= 0 || is_frozen(play, monster)) {
        return;
    }
    const Grid<Tile>& tiles = play.world.floor.tiles;
    const auto is_exit = [&](Point at) { return tiles.contains(at) && is_way_out(play.pack, tiles[at]); };
    if (std::ranges::any_of(area(monster.position, exit_nearness, obstacles_of(play)), is_exit)) {
        trigger(play, monster, Moment::by_exit);
        settle(play);
        if (monster.health <= 0) {
            note_deeds(play, std::nullopt);
        }
    }
}

void bring_friends_to_exit(Play& play) {
    for (const Actor& monster : play.world.floor.monsters) {
        if (is_in_tow(play, monster)) {
            trigger(play, monster, Moment::by_exit);
        }
    }
    settle(play);
}

std::vector<Actor> gather_party(Play& play) {
    const Actor& player = play.world.player;
    Floor& floor = play.world.floor;
    const bool has_fallen =
        footing_of(play.pack, floor.tiles[player.position]) == Footing::chasm && !player.has(Flag::flies);
    const auto comes_along = [&](const Actor& monster) { return !has_fallen && is_in_tow(play, monster); };
    std::vector<Actor> party;
    std::ranges::copy_if(floor.monsters, std::back_inserter(party), comes_along);
    std::erase_if(floor.monsters, comes_along);
    return party;
}

void place_party(Play& play, std::vector<Actor> party) {
    for (Actor& companion : party) {
        const Point player = play.world.player.position;
        if (const std::optional<Point> room = room_near(play, companion, player, party_radius)) {
            companion.position = companion.goal = companion.post = *room;
            companion.mind = mind_at_ease(Side::friend_);
            companion.target.reset();
            companion.wind_up.reset();
            trigger(play, play.world.floor.monsters.emplace_back(std::move(companion)), Moment::arrive);
        }
    }
}

}  // namespace wickdelve
