#include "bots/tactician/lighting.hpp"

#include "bots/judgement/worth.hpp"
#include "content/model/effect.hpp"

namespace wickdelve::bots {
namespace {

constexpr SettingId darkest{0};

// Parts of the dread at which a shade comes.
constexpr double dread_to_light_at = 0.75;
constexpr double dread_to_shutter_at = 0.6;
constexpr double dread_for_a_sneak_to_light_at = 0.6;
constexpr double dread_for_a_sneak_to_shutter_at = 0.2;

/// Where a flame does not drain dread, the rest is kept for sleepers and fights.
constexpr double debt_to_save_oil_with = 0.2;
constexpr double debt_that_relief_allows = 0.8;

constexpr double cost_of_a_shade = 8;
constexpr double cost_of_fighting_blind = 1.5;
constexpr double least_gain_of_a_setting = 1;

constexpr int steps_to_keep_dark_for = 8;
constexpr int turns_to_keep_dark_for = 8;
constexpr int turns_to_hide_in = 3;

constexpr int steps_lit_before_the_unknown = 4;
constexpr int night_sight_to_explore_by = 2;

// A turn of bright light pays where this many cells within the radius are unknown.
constexpr int flash_radius = 5;
constexpr int unknown_worth_a_flash = 60;
constexpr int oil_to_flash_with = 100;

bool mentions(const Conditions& conditions, Circumstance circumstance) {
    return std::ranges::any_of(
        conditions, [&](const Condition& each) { return each.is == circumstance && !each.negate; });
}

/// Whether these traits do anything in the circumstance.
bool depends_on(const Traits& traits, Circumstance circumstance) {
    return std::ranges::any_of(traits.edges,
                               [&](const Edge& each) { return mentions(each.when, circumstance); }) ||
           std::ranges::any_of(traits.triggers, [&](const Trigger& each) {
               return mentions(each.when, circumstance) ||
                      std::ranges::any_of(each.effects, [&](const Effect& effect) {
                          return mentions(effect.when, circumstance);
                      });
           });
}

bool player_depends_on(const View& view, Circumstance circumstance) {
    return std::ranges::any_of(view.player.traits.parts,
                               [&](const Traits* part) { return depends_on(*part, circumstance); });
}

bool is_weaker_in_light(const Monster& kind) {
    return kind.does<behaviour::FreezeInLight>() != nullptr || kind.does<behaviour::ShunLight>() != nullptr ||
           std::ranges::any_of(kind.traits.edges,
                               [](const Edge& edge) { return mentions(edge.when, Circumstance::in_dark); });
}

bool is_dread_a_debt(const Pack& pack) {
    return std::ranges::none_of(pack.settings.entries,
                                [](const LanternSetting& each) { return each.calms > 0; });
}

}  // namespace

double cost_of_dark(const View& view, double turns) {
    const double dread = turns * dread_a_turn(view);
    const bool calls_shade = view.player.dread + dread >= dread_limit(*view.pack);
    return (dread * worth_of_calm) + (calls_shade ? cost_of_a_shade : 0);
}

SettingId setting_for_fight(const View& view, const FloorNotes& notes, const FightCosts& fight,
                            SettingId usual) {
    const Pack& pack = *view.pack;
    Estimate estimate{view, notes, true};
    const auto cost_at = [&](SettingId setting) {
        estimate.set_lantern(setting);
        const Cost cost = fight.cost_of(estimate);
        const bool is_in_dark = is_dark(view, notes, estimate.lantern(), view.player.position);
        return cost.now + cost.later + (cost.turns * pack[setting].oil * worth_of_oil) +
               (is_in_dark ? cost_of_dark(view, cost.turns) + cost_of_fighting_blind : 0);
    };
    const bool would_wake = std::ranges::any_of(notes.sightings(), [&](const Sighting& each) {
        return each.is_asleep && steps_between(each.position, view.player.position) <= steps_to_keep_dark_for;
    });
    SettingId best = usual;
    double least = cost_at(usual) - least_gain_of_a_setting;
    for (const SettingId setting : pack.settings.ids()) {
        const double cost = cost_at(setting) + (would_wake && setting > usual ? cost_of_a_shade / 2 : 0);
        if (cost < least) {
            least = cost;
            best = setting;
        }
    }
    return best;
}

bool LanternChooser::can_hide(const View& view) {
    return view.player.dread + (turns_to_hide_in * view.pack->laws.dread.per_turn) < dread_limit(*view.pack);
}

bool LanternChooser::can_bear_dark(const View& view, bool is_needed, bool is_relief_near) {
    const int limit = dread_limit(*view.pack) - (2 * view.pack->laws.dread.per_turn);
    const int dread = view.player.dread;
    if (!is_needed && is_dread_a_debt(*view.pack)) {
        return dread < limit * (is_relief_near ? debt_that_relief_allows : debt_to_save_oil_with);
    }
    if (dread >= limit * (is_stealthy_ ? dread_for_a_sneak_to_light_at : dread_to_light_at)) {
        is_calming_ = true;
    } else if (dread <= limit * (is_stealthy_ ? dread_for_a_sneak_to_shutter_at : dread_to_shutter_at)) {
        is_calming_ = false;
    }
    return is_needed ? dread < limit : !is_calming_;
}

SettingId LanternChooser::choose(const View& view, const FloorNotes& notes, const GoalPlanner& goals,
                                 bool is_fighting) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    const SettingId brightest{static_cast<std::uint16_t>(pack.settings.entries.size() - 1)};
    const SettingId dim = std::min(SettingId{1}, brightest);

    if (view.goal_sealed_by && notes[player.position].role == Role::goal) {
        return brightest;
    }

    bool is_sleeper_near = false;
    bool is_sleeper_about = false;
    bool needs_light = false;
    bool is_unnoticed = false;
    bool is_watched = false;
    for (const Sighting& monster : notes.sightings()) {
        const Monster& kind = pack[monster.kind];
        const int distance = steps_between(monster.position, player.position);
        if (monster.is_asleep) {
            is_sleeper_near = is_sleeper_near || (kind.senses.sight && distance <= pack[dim].radius + 1);
            is_sleeper_about = is_sleeper_about || distance <= pack[brightest].radius + 1;
        } else if (distance <= pack[brightest].radius && depends_on(kind.traits, Circumstance::in_glare)) {
            return brightest;
        } else {
            needs_light = needs_light || (is_weaker_in_light(kind) && distance <= pack[brightest].radius);
            is_watched = is_watched || (kind.senses.sight && distance <= steps_to_keep_dark_for &&
                                        view.turn - monster.turn <= turns_to_keep_dark_for);
            const MonsterView* seen = view.monster_at(monster.position);
            is_unnoticed = is_unnoticed ||
                           (seen != nullptr && seen->mind == Mind::wandering && distance > 1) ||
                           kind.does<behaviour::SeekLight>() != nullptr;
        }
    }
    if (is_stealthy_ && !needs_light && !is_fighting && (is_watched || is_sleeper_near) &&
        can_bear_dark(view, true)) {
        return darkest;
    }
    if (is_fighting && player_depends_on(view, Circumstance::in_glare) && !is_sleeper_about &&
        player.oil > oil_to_flash_with) {
        return brightest;
    }
    if (needs_light) {
        return dim;
    }
    if ((is_sleeper_near || is_unnoticed) && can_bear_dark(view, true)) {
        return darkest;
    }
    if (is_fighting) {
        return dim;
    }

    const std::vector<Point>& route = goals.route();
    const Point ahead = route.empty() ? player.position : route.back();
    const bool is_new_ground =
        goals.purpose() == GoalPlanner::Goal::look && std::ssize(route) <= steps_lit_before_the_unknown;
    const bool can_see = player.traits.stats.night_sight >= night_sight_to_explore_by;
    const bool is_lit_for_free = player.lantern == darkest && !player.is(Circumstance::in_dark);
    if ((!is_new_ground || can_see || is_stealthy_) &&
        (is_lit_for_free || can_bear_dark(view, false, goals.purpose() == GoalPlanner::Goal::brazier))) {
        return darkest;
    }
    const bool is_worth_a_flash = !is_stealthy_ && is_new_ground && !is_sleeper_about &&
                                  player.oil > oil_to_flash_with &&
                                  notes.unknown_near(ahead, flash_radius) > unknown_worth_a_flash;
    return is_worth_a_flash ? brightest : dim;
}

}  // namespace wickdelve::bots
