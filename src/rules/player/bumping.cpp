#include "rules/player/bumping.hpp"

#include "rules/actors/actor.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/effects.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

void trade_places(Play& play, Actor& other) {
    const Point from = play.world.player.position;
    const Point to = std::exchange(other.position, from);
    walk(play, play.world.player, to);
    enter(play, other, from);
}

void shove(Play& play, Actor& object) {
    Actor& player = play.world.player;
    const Point to = object.position;
    const Point beyond = to + (to - player.position);
    if (obstacles_of(play).is_solid(beyond) || !is_vacant(play, beyond)) {
        narrate(play, player, Tone::plain, "haul", name_in_log(play, object) + " behind you");
        trade_places(play, object);
        return;
    }
    narrate(play, player, Tone::faint, "push", name_in_log(play, object));
    push(play, object, player.position, 1, caused_by(player));
    if (is_vacant(play, to)) {
        walk(play, player, to);
    }
}

}  // namespace

ActionCost bump_creature(Play& play, Actor& other) {
    const Monster& kind = play.pack[other.kind];
    const Side side = side_of(play, other);
    const Meeting meeting = meeting_with(kind, side, other.traits);
    const bool is_stuck = play.world.player.has(Flag::held);
    if (meeting.gives_way && is_stuck) {
        say(play, Tone::warning, "You struggle, but you are stuck fast.");
    } else if (meeting.gives_way && side == Side::object) {
        shove(play, other);
    } else if (meeting.gives_way) {
        trade_places(play, other);
    }
    if (meeting.answers && other.health > 0) {
        other.is_winded = true;  // it stays to be answered
        follow_with(play, kind.on_bump, caused_by(other), play.world.player);
    }
    return meeting.gives_way && !is_stuck ? ActionCost::step : ActionCost::action;
}

}  // namespace wickdelve
