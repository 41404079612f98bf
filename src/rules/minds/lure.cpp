#include "rules/minds/lure.hpp"

#include "content/own_words.hpp"
#include "mechanics/carrying.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/sides.hpp"
#include "rules/minds/mind.hpp"
#include "rules/minds/paths.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/set_down.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// A thief's timer after it has had its turn with the lantern. It does not try again.
constexpr int has_stolen = -1;

bool can_be_lured(const Play& play, const Actor& monster) {
    return stares_left(play, monster) > 0 && !monster.is_wise && !monster.has(Flag::wary) &&
           !is_hurt(play, monster);
}

}  // namespace

std::optional<Point> loose_lantern_seen_by(const Play& play, const Actor& monster) {
    const Lantern& lantern = play.world.hero.lantern;
    const bool is_seen = lantern.at && is_lantern_noticeable(play) && play.pack[monster.kind].senses.sight &&
                         !monster.has(Flag::blind) && is_foe(play, monster) &&
                         has_line_to_lantern(play, monster.position);
    return is_seen ? lantern.at : std::nullopt;
}

bool is_light_blinded(const Play& play, const Actor& monster) {
    return loose_lantern_seen_by(play, monster) && lantern_falls_on(play, monster.position) &&
           !monster.has(Flag::wary);
}

int stares_left(const Play& play, const Actor& monster) {
    const int lures = can_set_down(play.pack) ? play.pack.laws.lantern->set_down->lures.value : 0;
    return std::max(lures + play.world.player.traits.stats.lure_turns - monster.stared_turns, 0);
}

bool heed_lantern(Play& play, Actor& monster) {
    const std::optional<Point> lantern = loose_lantern_seen_by(play, monster);
    if (!lantern || !can_be_lured(play, monster)) {
        if (monster.is_lured) {
            report(play, monster, Tone::warning, reworded(play.pack, "loses interest in the lantern"));
            break_lure(monster);
            monster.mind = Mind::searching;
            monster.patience = play.pack.laws.search_turns;
        }
        return false;
    }
    if (!monster.is_lured) {
        report(play, monster, Tone::good, reworded(play.pack, "is drawn to the lantern"));
    }
    monster.is_lured = true;
    monster.sleep.reset();
    monster.mind = Mind::wandering;
    monster.goal = *lantern;
    return true;
}

bool glances_round(Play& play, Actor& monster) {
    if (!monster.is_lured || !is_light_blinded(play, monster) || monster.sleep == Sleep::stirring) {
        return false;
    }
    monster.sleep = Sleep::stirring;
    report(play, monster, Tone::warning, "starts to look round");
    sound(play, Cue::stirring);
    return true;
}

void break_lure(Actor& monster) {
    monster.is_wise = monster.is_wise || monster.is_lured;
    monster.is_lured = false;
}

TurnUse follow_lure(Play& play, Actor& monster) {
    const bool has_arrived = lantern_falls_on(play, monster.position);
    const std::optional<Point> next =
        has_arrived ? std::nullopt
                    : step_to(play, monster, monster.goal, play.pack.laws.tuning.hunting_range);
    monster.stared_turns += next ? 0 : 1;
    return take_step(play, monster, next);
}

TurnUse steal_lantern(Play& play, Actor& monster, const behaviour::StealLantern& steal, int& timer) {
    const Lantern& lantern = play.world.hero.lantern;
    if (lantern.thief == monster.id) {
        monster.stolen_oil =
            std::min(monster.stolen_oil - change_oil(play, -steal.drinks, OilUse::lost), Count::most);
        if (++timer < steal.turns) {
            return TurnUse::passed;
        }
        timer = has_stolen;
        let_lantern_go(play, monster);
        return TurnUse::acted;
    }
    timer = timer > 0 ? has_stolen : timer;
    const std::optional<Point> prize = loose_lantern_seen_by(play, monster);
    if (timer == has_stolen || !prize || lantern.thief || prize == play.world.player.position) {
        return TurnUse::passed;
    }
    if (steps_between(monster.position, *prize) > 1) {
        const std::optional<Point> next = step_to(play, monster, *prize, play.pack.laws.tuning.hunting_range);
        return next ? take_step(play, monster, next) : TurnUse::passed;
    }
    timer = 1;
    start_fleeing(monster, steal.turns);
    monster.goal = play.world.player.position;
    hand_lantern_to(play, monster);
    return TurnUse::acted;
}

}  // namespace wickdelve
