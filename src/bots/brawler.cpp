#include <map>

#include "assist/assist.hpp"
#include "bots/players.hpp"
#include "bots/reflexes.hpp"
#include "bots/walking/goal_planner.hpp"
#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr Habits brawler_habits{.curiosity = 80};
constexpr int brawler_oil_reserve = 200;

/// A chase that has drawn no blood for this long is given up.
constexpr int brawler_patience = 12;

class Brawler final : public Policy {
public:
    Brawler(const Pack& pack, std::uint64_t seed) : kit_{pack}, goals_{brawler_habits, {seed}} {}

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
        goals_.plan(view, notes_, kit_, false);
        const bool can_win = goals_.purpose() == GoalPlanner::Goal::stairs &&
                             view.depth == view.pack->last_depth() && !refusal(view, command::Descend{});
        if (const auto blow = can_win ? std::nullopt : brawl(view)) {
            return *blow;
        }
        if (const auto chore =
                kit_.buy_boon(view, brawler_oil_reserve).or_else([&] { return kit_.tidy(view); })) {
            return *chore;
        }
        return goals_.step(view, notes_);
    }

    std::optional<Command> brawl(const View& view) {
        const MonsterView* foe = view.monsters.empty() ? nullptr : view.monsters.data();
        if (foe == nullptr) {
            return std::nullopt;
        }
        const bool is_adjacent = steps_between(foe->position, view.player.position) == 1;
        int& turns_chased = chases_[foe->id];
        // Something that summons can supply a fresh foe for ever, so in the end it presses on regardless.
        if (!is_adjacent && (++turns_chased > brawler_patience || notes_.overtime(view) > 0)) {
            return std::nullopt;
        }
        const auto hunters = std::ranges::count(view.monsters, Mind::hunting, &MonsterView::mind);
        if (hunters > 1 && !is_adjacent) {
            return hold_doorway(view, *foe);
        }
        const Advice advice = fight(view);
        return advice ? std::optional{*advice} : std::nullopt;
    }

    /// Waits for them, a step further back if it is narrower there.
    [[nodiscard]] Command hold_doorway(const View& view, const MonsterView& foe) const {
        const auto width = [&](Point at) {
            return std::ranges::count_if(eight_directions,
                                         [&](Point step) { return notes_.open()[at + step]; });
        };
        const Point here = view.player.position;
        Point best = here;
        for (const Point step : eight_directions) {
            const Point to = here + step;
            const bool is_back = steps_between(to, foe.position) >= steps_between(here, foe.position);
            if (is_back && notes_.open()[to] && notes_[to].harm == 0 && width(to) < width(best)) {
                best = to;
            }
        }
        return best == here ? Command{command::Wait{}} : command::Move{best - here};
    }

    FloorNotes notes_;
    GearChooser kit_;
    GoalPlanner goals_;
    std::map<int, int> chases_;  ///< turns spent on each monster
    PlainLantern lantern_;
};

}  // namespace

std::unique_ptr<Policy> make_brawler(const Pack& pack, std::uint64_t seed) {
    return answering(std::make_unique<Brawler>(pack, seed), pack);
}

}  // namespace wickdelve::bots
