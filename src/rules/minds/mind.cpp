#include "rules/minds/mind.hpp"

#include "describe/describe.hpp"
#include "mechanics/mended_rules.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/minds/lure.hpp"
#include "rules/minds/targets.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

void set_out(Play& play, Actor& monster, Mind mind, Point goal) {
    break_lure(monster);
    monster.sleep.reset();
    monster.target.reset();
    monster.mind = mind;
    monster.goal = goal;
    monster.patience = play.pack.laws.search_turns;
}

/// An unaware monster becomes aware, and that takes its turn.
void startle(Play& play, Actor& monster, Mind mind, Point goal, std::string_view phrase) {
    if (!is_foe(play, monster)) {
        return;
    }
    const bool was_unaware = is_unaware(monster);
    set_out(play, monster, mind, goal);
    if (!was_unaware) {
        return;
    }
    monster.is_noticing = true;
    monster.is_winded = true;
    monster.is_disguised = false;
    monster.swayed_turns = 0;
    if (mind == Mind::hunting && goal == play.world.player.position &&
        mended::noticing_gives_a_monster_away(play.pack)) {
        monster.is_revealed = true;
    }
    if (is_seen(play, monster)) {
        report(play, monster, Tone::warning, phrase);
        play.events.emplace_back(event::Threatened{});
        sound(play, Cue::noticed);
    }
    trigger(play, monster, Moment::notice, {.other = &play.world.player});
}

void notice_player(Play& play, Actor& monster, std::string_view phrase) {
    const Point player = play.world.player.position;
    startle(play, monster, Mind::hunting, player, phrase);
    const auto* swarm = play.pack[monster.kind].does<behaviour::Swarm>();
    if (swarm == nullptr) {
        return;
    }
    for (Actor& kin : play.world.floor.monsters) {
        if (kin.kind == monster.kind && kin.health > 0 && kin.swayed_turns == 0 && is_unaware(kin) &&
            within_radius(kin.position, monster.position, swarm->radius)) {
            startle(play, kin, Mind::searching, player, {});
        }
    }
}

/// Returns whether it has found another monster to fight.
bool turn_on_rival(Play& play, Actor& monster) {
    const Actor* rival = choose_rival(play, monster);
    if (rival == nullptr) {
        monster.target.reset();
        return false;
    }
    if (is_unaware(monster) && is_foe(play, monster)) {
        const bool is_news = side_of(play, *rival) == Side::friend_;
        startle(play, monster, Mind::hunting, rival->position,
                is_news ? "notices " + name_in_log(play, *rival) : "");
    }
    set_out(play, monster, Mind::hunting, rival->position);
    monster.target = rival->id;
    return true;
}

void think_as_bystander(Play& play, Actor& monster) {
    const Mind at_ease = mind_at_ease(side_of(play, monster));
    if (!turn_on_rival(play, monster) && monster.mind != at_ease) {
        set_out(play, monster, at_ease, monster.position);
    }
}

void wake_in_light(Play& play, Actor& monster) {
    const bool is_by_player = !play.world.hero.lantern.at && lantern_falls_on(play, monster.position);
    if (is_by_player || play.pack[monster.kind].senses.dread) {
        notice_player(play, monster, "wakes in your light");
    } else {
        startle(play, monster, Mind::searching, monster.position, "wakes in the light");
    }
}

/// A turn's stirring comes first, so that the player can take the light away.
void stir_in_light(Play& play, Actor& monster, bool is_in_lantern_light) {
    const bool is_otherwise_lit = has_own_light(play, monster.position);
    if (!monster.sleep) {
        monster.sleep = is_otherwise_lit ? Sleep::in_light : Sleep::in_dark;
    }
    if (!is_in_lantern_light && (!is_otherwise_lit || monster.sleep == Sleep::in_light)) {
        monster.sleep = monster.sleep == Sleep::stirring ? Sleep::in_dark : monster.sleep;
    } else if (monster.sleep == Sleep::stirring) {
        wake_in_light(play, monster);
    } else {
        monster.sleep = Sleep::stirring;
        if (is_seen(play, monster)) {
            report(play, monster, Tone::warning, "stirs in the light");
            play.events.emplace_back(event::Threatened{});
            sound(play, Cue::stirring);
        }
    }
}

void stir_in_sleep(Play& play, Actor& monster) {
    const Senses& senses = play.pack[monster.kind].senses;
    const bool is_in_light = senses.sight && is_lantern_noticeable(play) &&
                             !play.world.player.has(Flag::gentle_light) &&
                             lantern_falls_on(play, monster.position);
    if (senses.dread || (is_in_light && play.chance(shining_setting(play)->wakes))) {
        wake_in_light(play, monster);
    } else if (senses.sight && play.pack.laws.light_wakes) {
        stir_in_light(play, monster, is_in_light);
    }
}

void keep_looking(Play& play, Actor& monster) {
    const Senses& senses = play.pack[monster.kind].senses;
    const std::optional<Point> trail = senses.scent ? follow_scent(play, monster.position) : std::nullopt;
    monster.patience = std::max(monster.patience - 1, 0);
    if (trail) {
        startle(play, monster, Mind::hunting, *trail, "picks up your scent");
    } else if (monster.mind != Mind::wandering && monster.patience == 0) {
        // The wounded stay on their guard, or it would pay to strike, hide and strike unawares again.
        const bool stays_on_guard = is_hurt(play, monster) || play.pack[monster.kind].guards_exits;
        monster.mind = stays_on_guard ? Mind::searching : Mind::wandering;
    } else if (monster.mind == Mind::hunting && (senses.sight || monster.position == monster.goal)) {
        monster.mind = Mind::searching;
    }
}

}  // namespace

bool is_hurt(const Play& play, const Actor& monster) {
    return monster.health < max_health_of(play, monster);
}

bool senses_player(Play& play, const Actor& monster) {
    const Monster& kind = play.pack[monster.kind];
    const Point player = play.world.player.position;
    if (kind.senses.dread) {
        return true;
    }
    if (!has_line(play, monster.position)) {
        return false;
    }
    if (!kind.senses.sight) {
        return monster.mind == Mind::hunting && monster.goal == player;
    }
    if (kind.does<behaviour::SeekLight>() != nullptr && brightest_light(play, monster) != player) {
        return false;
    }
    const bool is_in_own_light = !play.world.hero.lantern.at || lantern_falls_on(play, player);
    const bool is_lit = (is_lantern_noticeable(play) && is_in_own_light) || has_own_light(play, player);
    if (!is_lit && is_light_blinded(play, monster)) {
        return monster.mind == Mind::hunting && steps_between(monster.position, player) <= 1;
    }
    return Eyesight{monster}.makes_out(player, is_lit);
}

void think(Play& play, Actor& monster) {
    if (monster.swayed_turns > 0) {
        --monster.swayed_turns;
    } else if (monster.mind == Mind::asleep && is_foe(play, monster)) {
        stir_in_sleep(play, monster);
    } else if (monster.mind == Mind::fleeing) {
        monster.goal = senses_target(play, monster) ? target_of(play, monster)->position : monster.goal;
        if (--monster.patience < 0) {
            set_out(play, monster, Mind::searching, monster.goal);
        }
    } else if (!is_foe(play, monster)) {
        think_as_bystander(play, monster);
    } else if (turn_on_rival(play, monster)) {
        return;
    } else if (senses_player(play, monster)) {
        if (!glances_round(play, monster)) {
            notice_player(play, monster, "notices you");
        }
    } else if (!heed_lantern(play, monster)) {
        keep_looking(play, monster);
    }
}

void hear(Play& play, Actor& monster, Point noise) {
    const bool is_blind = !play.pack[monster.kind].senses.sight;
    const bool is_drawn_to_light =
        monster.mind != Mind::asleep && play.pack[monster.kind].does<behaviour::SeekLight>() != nullptr;
    const bool is_from_lure = monster.is_lured && noise == play.world.hero.lantern.at;
    const bool knows_where_player_is =
        monster.mind == Mind::hunting && (!is_blind || std::ranges::contains(play.felt_blows, monster.id));
    const bool has_better_to_go_on =
        is_drawn_to_light || is_from_lure || monster.mind == Mind::fleeing || knows_where_player_is;
    if (!monster.is_disguised && monster.swayed_turns == 0 && !has_better_to_go_on) {
        startle(play, monster, is_blind ? Mind::hunting : Mind::searching, noise,
                monster.mind == Mind::asleep ? "wakes at the noise" : "hears something");
    }
}

void provoke(Play& play, Actor& monster, const Actor* attacker) {
    if (monster.mind == Mind::fleeing) {
        return;
    }
    monster.swayed_turns = 0;
    if (!is_foe(play, monster)) {
        return;
    }
    if (attacker != nullptr && attacker->is_player()) {
        notice_player(play, monster, {});
        if (mended::blind_monsters_feel_blows(play.pack) &&
            !std::ranges::contains(play.felt_blows, monster.id)) {
            play.felt_blows.push_back(monster.id);
        }
    } else if (is_unaware(monster)) {
        startle(play, monster, Mind::searching, monster.position, {});
    }
}

void sway_mind(Play& play, Actor& monster, Mind mind, int turns, Point goal) {
    if (mind != monster.mind && mind != Mind::hunting && mind != Mind::searching) {
        const bool is_sleep = mind == Mind::asleep;
        report(play, monster, Tone::plain,
               mind == Mind::fleeing ? "takes fright" : (is_sleep ? "nods off" : "loses track of you"));
        monster.wind_up.reset();
    }
    set_out(play, monster, mind, goal);
    monster.swayed_turns = turns;
    monster.is_noticing = false;
    monster.is_disguised = monster.is_disguised && is_unaware(monster);
    if (mind == Mind::fleeing) {
        monster.patience = 0;
    }
}

void start_fleeing(Actor& monster, int turns) {
    break_lure(monster);
    monster.mind = Mind::fleeing;
    monster.patience = turns;
}

void spring_ambushes(Play& play) {
    for (Actor& monster : play.world.floor.monsters) {
        const auto* ambush =
            monster.is_disguised ? play.pack[monster.kind].does<behaviour::Ambush>() : nullptr;
        if (ambush != nullptr && monster.health > 0 && has_line(play, monster.position) &&
            steps_between(monster.position, play.world.player.position) <= ambush->range) {
            monster.is_disguised = false;
            monster.is_revealed = true;
            say(play, Tone::danger, "That is " + a_name(play.pack[monster.kind]) + "!");
            notice_player(play, monster, {});
            monster.is_winded = false;  // the player's next turn is the warning
        }
    }
}

std::optional<Point> brightest_light(Play& play, const Actor& monster) {
    const Floor& floor = play.world.floor;
    play.spare_sight.compute(play.tile_index.transparent, monster.position,
                             play.pack.laws.tuning.light_seeking_range);
    std::optional<Point> best;
    std::pair<int, int> brightest{0, 0};
    const auto consider = [&](Point at, int radius) {
        const std::pair appeal{radius, -squared_distance(at, monster.position)};
        if (radius > 0 && appeal > brightest && play.spare_sight.sees(at)) {
            brightest = appeal;
            best = at;
        }
    };
    consider(lantern_position(play), is_lantern_noticeable(play) ? play.lights.lantern_radius : 0);
    for (const Point at : play.tile_index.glowing) {
        for (const TerrainId layer : floor.tiles[at].layers()) {
            consider(at, layer ? play.pack[layer].glow.radius.value : 0);
        }
    }
    for (const Flare& flare : floor.flares) {
        consider(flare.at, flare.glow.radius);
    }
    return best;
}

}  // namespace wickdelve
