// What one action would do to a fight, on average. It follows the pack's effects and reactions over the floor
// as the bot remembers it, and leaves out whatever seldom changes a choice.
#pragma once

#include "bots/tactician/light_guess.hpp"
#include "content/model/effect.hpp"
#include "view/command.hpp"

namespace wickdelve::bots {

struct Body {
    const Fighter* fighter = nullptr;
    Point at;
    double health = 0;
    double bleeding = 0;   ///< damage still to come, from fire or poison
    double idle = 0;       ///< turns of attacks that it will lose
    double held = 0;       ///< turns that it cannot step
    double primed = 0;     ///< what a spark would now do to it
    bool is_firm = false;  ///< a guardian that cannot be moved just now
    bool is_stunned = false;
    bool is_provoked = false;
    bool is_gone = false;
};

class Estimate {
public:
    /// Things as they stand.
    Estimate(const View& view, const FloorNotes& notes, bool uses_terrain);

    /// Goes back to things as they stand, and foresees the command. An unknown item is taken to be `guess`.
    void foresee(const Command& command, const Item* guess = nullptr);

    [[nodiscard]] const Body& player() const { return bodies_.back(); }

    /// As the View lists them.
    [[nodiscard]] const Body& monster(std::size_t index) const { return bodies_[index]; }

    [[nodiscard]] const LanternPlace& lantern() const { return lantern_; }

    /// Until the next `foresee`.
    void set_lantern(SettingId setting) { lantern_.setting = setting; }

    /// The armour that the player gains, for the rest of the fight.
    [[nodiscard]] int shield() const { return shield_; }
    [[nodiscard]] bool escapes() const { return escapes_; }

private:
    [[nodiscard]] Body body_of(const Fighter& fighter, Point at) const;
    [[nodiscard]] Body* body_at(Point at);
    [[nodiscard]] double priming_by(StatusId status, const Fighter& fighter) const;
    [[nodiscard]] double backfire_of(const Body& foe) const;
    [[nodiscard]] bool quenches(Tile tile) const;

    void move(Point step);
    void strike(Point at, bool lunging);
    void use(const Ability& ability, std::optional<Point> target);
    void toss(const Effects& impact, Point target);
    void set_down(Point target);
    void take_up();
    void trigger(Moment moment, Point at, ElementId element = {});

    void apply(const Effects& effects, Point target, double odds);
    void apply_to_body(const Effect& effect, Body& body, Point centre, double odds);
    void inflict(Body& body, StatusId id, int turns, double odds);
    void push(Body& body, Point origin, int cells, double odds);
    void teleport(Journey journey, Point target);
    void touch(ElementId element, Point at, double odds);
    void place(const effect::Terrain& placing, Point at, double odds);
    void lie_in_wait(const Terrain& terrain, Point at, double odds);
    void fall(Body& body, double odds) const;

    const View& view_;
    const Pack& pack_;
    const FloorNotes& notes_;
    bool uses_terrain_;
    std::vector<Body> before_;
    std::vector<Body> bodies_;  ///< the monsters, then the player
    std::vector<std::pair<Point, ElementId>> touched_;
    LanternPlace lantern_;
    int depth_ = 0;
    int shield_ = 0;
    bool escapes_ = false;
};

}  // namespace wickdelve::bots
