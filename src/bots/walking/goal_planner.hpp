// Where a bot goes when nothing is pressing: to loot, the unknown, the brazier, and at last the stairs.
#pragma once

#include "bots/judgement/gear.hpp"
#include "bots/walking/exits.hpp"
#include <set>

namespace wickdelve::bots {

struct Habits {
    int wariness = 0;   ///< the cost of passing next to a monster
    double greed = 1;   ///< scales the way that it will go for loot
    int curiosity = 0;  ///< the steps that it will go to see more, once it knows the stairs and the brazier
    int wounds_for_brazier = 0;  ///< with fewer, it saves the brazier until it leaves
    bool stalks = false;         ///< it goes for sleepers that one blow would kill
    bool spares = false;         ///< it steps round whatever its weapon would strike in passing
    bool dives = false;          ///< it goes down the first way that it finds, a chasm too
};

class GoalPlanner {
public:
    enum class Goal : std::uint8_t { none, look, loot, gift, prey, lantern, brazier, stairs, wander };

    explicit GoalPlanner(Habits habits, StairChoice stairs = {}) : habits_{habits}, exits_{stairs} {}

    /// Keeps to the errand in hand while it is good, and otherwise chooses another. A bot that `is_leaving`
    /// wants only the brazier and the stairs.
    void plan(const View& view, const FloorNotes& notes, const GearChooser& kit, bool is_leaving);

    /// The next step, or what is to be done on arriving. The game will accept it.
    [[nodiscard]] Command step(const View& view, FloorNotes& notes);

    [[nodiscard]] Goal purpose() const { return purpose_; }

    /// The cells still to be walked, from the goal back to the next one.
    [[nodiscard]] const std::vector<Point>& route() const { return route_; }

    /// The way on, if one has been seen, and a cold brazier likewise.
    [[nodiscard]] std::optional<Point> stairs() const { return stairs_; }
    [[nodiscard]] std::optional<Point> brazier() const { return brazier_; }
    [[nodiscard]] bool has_seen_brazier() const { return has_seen_brazier_; }

    /// It keeps coming back to this floor, so running from it solves nothing.
    [[nodiscard]] bool is_going_in_circles() const;

    /// The goal stays sealed by something that will not come, so the bot goes to find it.
    [[nodiscard]] bool hunts_keeper(const View& view) const { return view.turn < hunts_keeper_until_; }

private:
    struct Choice {
        Goal purpose = Goal::none;
        Point goal;
        int cost = DistanceField::unreached;
    };

    [[nodiscard]] bool is_still_good(const View& view, const FloorNotes& notes) const;
    [[nodiscard]] Choice nearest_errand(const View& view, const FloorNotes& notes, const GearChooser& kit,
                                        bool is_leaving);
    [[nodiscard]] Choice nearest_lead(const View& view, const FloorNotes& notes, bool tries_levers) const;
    [[nodiscard]] Choice last_resort(const View& view, const FloorNotes& notes) const;
    [[nodiscard]] Choice best_outlook(const FloorNotes& notes, Point here, double most_steps) const;
    [[nodiscard]] Choice nearest_leap(const FloorNotes& notes) const;
    [[nodiscard]] std::optional<Point> harmless_sidestep(const View& view, const FloorNotes& notes) const;
    void find_landmarks(const View& view, const FloorNotes& notes);
    void offer(Choice& best, Goal purpose, Point goal, double most_steps) const;

    Habits habits_;
    Exits exits_;
    Goal purpose_ = Goal::none;
    Point goal_;
    std::vector<Point> route_;
    std::size_t things_known_ = 0;  ///< monsters and items, when the plan was made
    int planned_on_ = 0;
    int turns_barred_ = 0;
    int hunts_keeper_until_ = 0;
    int depth_ = -1;
    std::optional<Point> stairs_;
    std::optional<Point> brazier_;
    std::vector<Point> gifts_;
    std::vector<Point> ways_on_;
    std::vector<std::pair<Point, TerrainId>> done_;  ///< not worth a second visit, until the ground changes
    std::size_t story_ = 0;                          ///< how many counters have changed
    std::set<int> greeted_;                          ///< creatures that have been bumped since then
    std::set<int> prey_;                             ///< sleepers that one blow would kill
    bool has_seen_brazier_ = false;
    Costs costs_;
    DistanceField field_;
};

}  // namespace wickdelve::bots
