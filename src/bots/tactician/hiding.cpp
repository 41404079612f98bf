#include "bots/tactician/hiding.hpp"

#include <utility>

#include "bots/tactician/lighting.hpp"

namespace wickdelve::bots {
namespace {

constexpr int steps_at_its_heels = 2;
constexpr int turns_to_lose_a_hunter = 4;
constexpr int turns_to_take_heart = 5;
constexpr int health_to_turn_its_back = 12;

}  // namespace

bool HidingPolicy::holds(const View& view, const FloorNotes& notes, const GoalPlanner& goals) {
    const PlayerView& player = view.player;
    const bool has_lost_health = player.health < std::exchange(health_, player.health);
    const bool is_hunted = std::ranges::any_of(view.monsters, [&](const MonsterView& monster) {
        return monster.mind == Mind::hunting &&
               steps_between(monster.position, player.position) <= steps_at_its_heels;
    });
    if (view.exits_barred_by) {
        return false;
    }
    if (view.turn - hunted_on_ > turns_to_take_heart) {
        turns_hunted_ = 0;
        was_struck_ = false;
        is_exposed_ = false;
        if (!is_hunted) {
            return true;
        }
    }
    if (is_hunted && hunted_on_ != view.turn) {
        hunted_on_ = view.turn;
        ++turns_hunted_;
        was_struck_ = was_struck_ || has_lost_health;
        is_exposed_ = is_exposed_ || notes[player.position].is_lit || player.health < health_to_turn_its_back;
    }
    // Whatever follows it to the stairs is left there.
    return !was_struck_ &&
           (goals.purpose() == GoalPlanner::Goal::stairs ||
            (!is_exposed_ && turns_hunted_ < turns_to_lose_a_hunter && LanternChooser::can_hide(view)));
}

}  // namespace wickdelve::bots
