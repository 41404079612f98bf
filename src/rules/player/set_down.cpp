#include "rules/player/set_down.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/fire.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

constexpr char32_t rolling_glyph = U'¤';
constexpr int longest_lantern_slide = 24;
constexpr int lantern_rescue_radius = 6;

const SetDownLaws& set_down_laws(const Play& play) {
    return *play.pack.laws.lantern->set_down;
}

bool can_rest_on(const Play& play, Point at) {
    const Grid<Tile>& tiles = play.world.floor.tiles;
    return tiles.contains(at) && holds_lantern(play.pack, tiles[at]);
}

/// The cells of `wanted` before the first that stops it, and then those that it slides over.
std::vector<Point> rolling_path(Play& play, std::vector<Point> wanted, Point direction) {
    const auto is_stop = [&](Point at) { return !can_rest_on(play, at) || actor_at(play, at) != nullptr; };
    const auto stop = std::ranges::find_if(wanted, is_stop);
    const bool was_stopped = stop != wanted.end();
    wanted.erase(stop, wanted.end());
    for (int slid = 0; !was_stopped && !wanted.empty() && slid < longest_lantern_slide; ++slid) {
        const Point at = wanted.back();
        if (footing_of(play.pack, play.world.floor.tiles[at]) != Footing::slippery ||
            is_stop(at + direction)) {
            break;
        }
        wanted.push_back(at + direction);
    }
    return wanted;
}

void meet_ground(Play& play) {
    const ElementId flame = set_down_laws(play).flame;
    if (flame && is_lantern_open(play) && !play.world.player.has(Flag::cold_flame)) {
        touch_terrain(play, lantern_position(play), flame);
    }
}

void roll_along(Play& play, const std::vector<Point>& path) {
    if (!path.empty()) {
        play.world.hero.lantern.at = path.back();
    }
    cast_light(play);
    show_flight(play, path, rolling_glyph, play.pack.laws.lantern->color);
    sound(play, Cue::set_down);
    if (!path.empty()) {
        make_noise(play, {.at = path.back(), .loudness = set_down_laws(play).noise});
    }
    meet_ground(play);
}

/// Onto the nearest ground that will hold it or, with none near, back to the player.
void rescue_lantern(Play& play) {
    Lantern& lantern = play.world.hero.lantern;
    for (const Point at : area(*lantern.at, lantern_rescue_radius, obstacles_of(play))) {
        if (can_rest_on(play, at)) {
            lantern.at = at;
            cast_light(play);
            return;
        }
    }
    take_lantern_up(play);
}

}  // namespace

void set_lantern_down(Play& play, std::optional<Point> target) {
    Actor& player = play.world.player;
    const Point from = player.position;
    std::vector<Point> path;
    if (target && target != from) {
        play.world.hero.facing = heading(from, *target);
        const int range = bowling_range(play.pack, player.traits);
        path = rolling_path(play, trace(Aim::lob, range, from, *target, obstacles_of(play)).path,
                            play.world.hero.facing);
    }
    if (path.empty() && !can_rest_on(play, from)) {
        say(play, Tone::plain,
            reworded(play.pack, "The lantern has nowhere to roll, so you keep hold of it."));
        return;
    }
    say(play, Tone::plain,
        line_of(play.pack, path.empty() ? &OwnLines::lantern_set_down : &OwnLines::lantern_bowled));
    play.world.hero.lantern.at = from;
    sum_traits(play, player);
    roll_along(play, path);
    trigger(play, player, Moment::set_down, {.at = lantern_position(play)});
}

void regain_lantern(Play& play) {
    play.world.hero.lantern.at.reset();
    play.world.hero.lantern.thief.reset();
    sum_traits(play, play.world.player);
}

void take_lantern_up(Play& play) {
    if (!play.world.hero.lantern.at) {
        return;
    }
    regain_lantern(play);
    cast_light(play);
    say(play, Tone::plain, line_of(play.pack, &OwnLines::lantern_taken_up));
    sound(play, Cue::lantern);
    trigger(play, play.world.player, Moment::take_up);
}

void knock_lantern(Play& play, Point at, Point direction, int cells) {
    const Lantern& lantern = play.world.hero.lantern;
    if (lantern.at != at || lantern.thief || direction == Point{} || cells == 0) {
        return;
    }
    const Point far = at + (direction * cells);
    const std::vector<Point> path =
        rolling_path(play, trace(Aim::lob, cells, at, far, obstacles_of(play)).path, direction);
    if (!path.empty()) {
        say(play, Tone::warning, reworded(play.pack, "Your lantern is sent rolling."));
        roll_along(play, path);
    }
}

void bring_lantern_along(Play& play, const Actor& actor) {
    Lantern& lantern = play.world.hero.lantern;
    if (actor.is_player() && lantern.at == actor.position && !lantern.thief) {
        take_lantern_up(play);
    } else if (lantern.thief == actor.id) {
        lantern.at = actor.position;
        cast_light(play);
    }
}

void hand_lantern_to(Play& play, const Actor& thief) {
    play.world.hero.lantern.thief = thief.id;
    bring_lantern_along(play, thief);
    say(play, Tone::danger, sentence_about(play, thief, "run", reworded(play.pack, "off with your lantern")));
    play.events.emplace_back(event::Threatened{});
}

void let_lantern_go(Play& play, const Actor& thief) {
    Lantern& lantern = play.world.hero.lantern;
    if (lantern.thief == thief.id) {
        lantern.thief.reset();
        say(play, Tone::good, sentence_about(play, thief, "drop", reworded(play.pack, "your lantern")));
    }
}

void tend_loose_lantern(Play& play) {
    Lantern& lantern = play.world.hero.lantern;
    if (!lantern.at) {
        return;
    }
    const Actor* holder = find_actor(play, lantern.thief);
    if (holder == nullptr || holder->health <= 0 || holder->mind != Mind::fleeing) {
        lantern.thief.reset();
    }
    if (!lantern.thief && !can_rest_on(play, *lantern.at)) {
        rescue_lantern(play);
    }
    if (lantern.at && !lantern.thief) {
        meet_ground(play);
    }
}

void leave_lantern_behind(Play& play) {
    const Lantern& lantern = play.world.hero.lantern;
    if (lantern.at && lantern.at != play.world.player.position) {
        const int lost =
            -change_oil(play, -(lantern.oil * set_down_laws(play).left_behind / 100), OilUse::lost);
        say(play, Tone::warning,
            worded(play.pack, "You leave your lantern, and {} oil in it, and get out the spare.", lost));
    }
}

}  // namespace wickdelve
