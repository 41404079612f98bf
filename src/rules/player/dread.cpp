#include "rules/player/dread.hpp"

#include "mechanics/features.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/effects.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// An open cell as near to the pack's distance as the floor allows, by the way that the shade will come.
Point place_for_shade(Play& play) {
    const Point player = play.world.player.position;
    const int distance = play.pack.laws.dread.distance;
    DistanceField& field = play.spare_field;
    field.compute(play.tile_index.passable, std::array{player}, distance);
    std::vector<Point> furthest{player};
    Rect{player.x - distance, player.y - distance, (2 * distance) + 1, (2 * distance) + 1}.for_each(
        [&](Point at) {
            if (field.at(at) == DistanceField::unreached || field.at(at) < field.at(furthest.front())) {
                return;
            }
            if (field.at(at) > field.at(furthest.front())) {
                furthest.clear();
            }
            furthest.push_back(at);
        });
    return play.world.random.pick(furthest);
}

void reach_level(Play& play, const DreadLevel& level) {
    say(play, level.calls ? Tone::danger : Tone::warning, level.warning);
    play.events.emplace_back(event::Threatened{});
    follow_with(play, level.effects, caused_by(play.world.player), play.world.player);
    if (!level.calls) {
        return;
    }
    if (Actor* shade = summon(play, level.calls, place_for_shade(play))) {
        shade->mind = Mind::hunting;
        shade->goal = play.world.player.position;
        sound(play, Cue::shade);
    }
}

}  // namespace

bool is_in_dread(const Play& play) {
    const std::vector<DreadLevel>& levels = play.pack.laws.dread.levels;
    return levels.size() > 1 && play.world.hero.dread_hundredths >= levels[1].at * 100;
}

void change_dread(Play& play, int hundredths) {
    const std::vector<DreadLevel>& levels = play.pack.laws.dread.levels;
    if (!has_dread(play.pack) || play.world.is_roaming) {
        return;
    }
    int& dread = play.world.hero.dread_hundredths;
    const int before = dread;
    dread = std::max(before + hundredths, 0);
    for (const DreadLevel& level : levels) {
        if (before < level.at * 100 && dread >= level.at * 100) {
            reach_level(play, level);
        }
    }
    if (dread >= levels.back().at * 100) {
        dread = levels[levels.size() - 2].at * 100;
    }
}

void feel_dread(Play& play) {
    const Actor& player = play.world.player;
    const auto halts = play.pack.laws.dread.needs_steady_light ? has_steady_light : has_own_light;
    if (is_lantern_open(play) && (!play.world.hero.lantern.at || lantern_falls_on(play, player.position))) {
        change_dread(play, -shining_setting(play)->calms * 100);
    } else if (!halts(play, player.position)) {
        change_dread(play, scaled(play.pack.laws.dread.per_turn * 100, player.traits.stats.dread_percent));
    }
}

}  // namespace wickdelve
