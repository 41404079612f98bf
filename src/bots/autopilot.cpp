// A player who leaves everything to the explore and fight keys. How far it gets shows how soon a game asks
// for thought.
#include "assist/assist.hpp"
#include "bots/players.hpp"
#include "bots/reflexes.hpp"
#include "bots/walking/goal_planner.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

/// When the keys have taken it to and fro over one cell, it walks on by hand for a while.
constexpr std::size_t steps_remembered = 10;
constexpr int visits_that_are_dithering = 3;
constexpr int turns_by_hand = 12;
constexpr int turns_of_waiting = 20;

class Autopilot final : public Policy {
public:
    Autopilot(const Pack& pack, std::uint64_t seed) : kit_{pack}, goals_{Habits{.greed = 0}, {seed}} {}

    Command decide(const View& view) override {
        notes_.update(view);
        const Command command = choose(view);
        return lantern_.tend(view, notes_, command).value_or(command);
    }

private:
    Command choose(const View& view) {
        if (const auto remedy = drink_when_low(view, kit_)) {
            return *remedy;
        }
        if (view.offer && !refusal(view, command::BuyBoon{0})) {
            return command::BuyBoon{0};
        }
        if (!is_getting_nowhere(view)) {
            const bool is_threatened = nearest_threat(view) != nullptr;
            if (const auto step = is_threatened ? std::nullopt : follow_lost_foe(view)) {
                return *step;
            }
            if (!is_threatened && !refusal(view, command::LightBrazier{})) {
                return command::LightBrazier{};
            }
            if (const Advice advice = explore_by_way_of(view, cold_braziers(view))) {
                return *advice;
            }
            if (const Advice advice = fight(view); advice && !view.monsters.empty()) {
                foe_seen_at_ = view.monsters[0].position;
                return *advice;
            }
            if (is_threatened) {
                return strike_regardless(view);
            }
            by_hand_until_ = view.turn + turns_by_hand;
        }
        goals_.plan(view, notes_, kit_, true);
        return goals_.step(view, notes_);
    }

    /// The explore key calls at these.
    [[nodiscard]] std::vector<Point> cold_braziers(const View& view) const {
        std::vector<Point> places;
        view.cells.bounds().for_each([&](Point at) {
            if (notes_[at].role == Role::brazier) {
                places.push_back(at);
            }
        });
        return places;
    }

    /// The way to a foe can lead out of sight of it, and exploring would then turn back.
    std::optional<Command> follow_lost_foe(const View& view) {
        if (foe_seen_at_ && view.cells.contains(*foe_seen_at_) && !view.sees(*foe_seen_at_)) {
            if (const Advice step = travel_to(view, *foe_seen_at_)) {
                return *step;
            }
        }
        foe_seen_at_.reset();
        return std::nullopt;
    }

    /// The fight key has stopped, as it does on a marked cell. This player reads no warnings.
    static Command strike_regardless(const View& view) {
        for (const MonsterView& monster : view.monsters) {
            const command::Move blow{monster.position - view.player.position};
            if (steps_between(monster.position, view.player.position) == 1 && !refusal(view, blow)) {
                return blow;
            }
        }
        return command::Wait{};
    }

    bool is_getting_nowhere(const View& view) {
        const Point here = view.player.position;
        if (trail_.empty() || trail_.back() != here) {
            trail_.push_back(here);
            moved_on_ = view.turn;
        }
        if (trail_.size() > steps_remembered) {
            trail_.erase(trail_.begin());
        }
        if (std::ranges::count(trail_, here) >= visits_that_are_dithering ||
            view.turn - moved_on_ > turns_of_waiting) {
            by_hand_until_ = view.turn + turns_by_hand;
            trail_.clear();
        }
        const bool is_beset = !view.monsters.empty() && steps_between(view.monsters[0].position, here) == 1;
        return (view.turn < by_hand_until_ && !is_beset) || notes_.overtime(view) > 0;
    }

    FloorNotes notes_;
    GearChooser kit_;
    GoalPlanner goals_;
    PlainLantern lantern_;
    std::optional<Point> foe_seen_at_;
    std::vector<Point> trail_;
    int moved_on_ = 0;
    int by_hand_until_ = 0;
};

}  // namespace

std::unique_ptr<Policy> make_autopilot(const Pack& pack, std::uint64_t seed) {
    return answering(std::make_unique<Autopilot>(pack, seed), pack);
}

}  // namespace wickdelve::bots
