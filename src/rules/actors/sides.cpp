#include "rules/actors/sides.hpp"

#include "rules/player/set_down.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

bool hates(const Play& play, const Actor& hater, const Actor& other) {
    return hater.kind && other.kind && std::ranges::any_of(play.pack[hater.kind].hates, [&](TagId tag) {
               return std::ranges::contains(play.pack[other.kind].tags, tag);
           });
}

}  // namespace

Side side_of(const Play& play, const Actor& actor) {
    if (actor.is_player()) {
        return Side::friend_;
    }
    const Monster& kind = play.pack[actor.kind];
    const Side own = actor.side.value_or(kind.side);
    if (own != Side::object && actor.has(Flag::maddened)) {
        return Side::foe;
    }
    return own == Side::foe && actor.has(Flag::charmed) && !kind.is_guardian ? Side::friend_ : own;
}

bool is_foe(const Play& play, const Actor& actor) {
    return side_of(play, actor) == Side::foe;
}

bool are_enemies(const Play& play, const Actor& first, const Actor& second) {
    const Side one = side_of(play, first);
    const Side other = side_of(play, second);
    if (first.id == second.id || one == Side::object || other == Side::object ||
        (one == Side::friend_ && other == Side::friend_)) {
        return false;
    }
    const auto turns_on = [&](const Actor& attacker, const Actor& victim) {
        return (!attacker.is_player() && attacker.has(Flag::maddened)) || hates(play, attacker, victim);
    };
    const bool are_opposed = one != other && one != Side::neutral && other != Side::neutral;
    return are_opposed || turns_on(first, second) || turns_on(second, first);
}

bool are_allies(const Play& play, const Actor& first, const Actor& second) {
    return side_of(play, first) == side_of(play, second) && !are_enemies(play, first, second);
}

Mind mind_at_ease(Side side) {
    return side == Side::friend_ ? Mind::searching : Mind::wandering;
}

void change_side(Play& play, Actor& monster, Side side) {
    const Side was = side_of(play, monster);
    monster.side = side;
    if (side_of(play, monster) == was) {
        return;
    }
    let_lantern_go(play, monster);
    monster.target.reset();
    monster.wind_up.reset();
    monster.is_lured = monster.is_disguised = monster.is_noticing = false;
    monster.is_winded = side == Side::foe;  // as one that has just noticed the player is
    monster.swayed_turns = 0;
    monster.post = monster.position;
    monster.goal = side == Side::foe ? play.world.player.position : monster.position;
    monster.mind = side == Side::foe ? Mind::hunting : mind_at_ease(side);
    monster.patience = play.pack.laws.search_turns;
    switch (side) {
    case Side::foe:
        report(play, monster, Tone::danger, "turns on you");
        if (is_seen(play, monster)) {
            play.events.emplace_back(event::Threatened{});
        }
        break;
    case Side::friend_:
        report(play, monster, Tone::good, "joins you");
        break;
    case Side::neutral:
        report(play, monster, Tone::plain, was == Side::friend_ ? "leaves your side" : "lets you be");
        break;
    case Side::object:
        report(play, monster, Tone::plain, "goes still");
        break;
    }
}

}  // namespace wickdelve
