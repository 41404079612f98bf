// What the pages of a run share: the game, its picture, and the one way in which a command is carried out.
#pragma once

#include "ui/control/game_access.hpp"
#include "ui/control/hint_timer.hpp"
#include "ui/control/item_letters.hpp"
#include "ui/control/last_use.hpp"
#include "ui/control/sightings.hpp"
#include "ui/control/stragglers.hpp"
#include "ui/control/walk.hpp"
#include "ui/drawing/play_screen.hpp"

namespace wickdelve::ui {

class Control {
public:
    Control(GameAccess lent, const Page& play_page) : game{std::move(lent)}, page{play_page} {}

    [[nodiscard]] const View& view() const { return game.view(); }

    /// Returns to the map and carries the command out. Before a known harm it asks first.
    void order(Ui& ui, const Command& command);

    /// Orders what is advised, or else says why there is no advice.
    void follow(Ui& ui, const Advice& advice);

    /// Attacks or approaches the nearest foe. Where there is something to decide, it says so instead.
    void fight_nearest(Ui& ui);

    /// Returns to the map and takes the first step. The rest come with `on_time`. Before it leaves a follower
    /// behind it asks first.
    void start_walk(Ui& ui, Walk walk);

    /// A word from the interface in the log, such as why something cannot be done.
    void remark(Ui& ui, const std::string& text);

    void witness(Ui& ui, const Events& events);

    /// As those of `Page`.
    bool interrupt(Ui& ui);
    [[nodiscard]] std::optional<screen::Time> wake_at(const Ui& ui) const;
    void on_time(Ui& ui);

    /// Where the stair that was last walked towards leads.
    [[nodiscard]] const Leg& chosen_stair() const { return chosen_stair_; }

    [[nodiscard]] bool knows_stairs() const { return sightings_.include_stairs(); }

    const GameAccess game;
    const Page& page;
    PlayScreen screen;
    HintTimer hint_timer;
    ItemLetters letters{view().player.inventory, game.item_letters};
    std::optional<LastUse> last_use;

private:
    struct Result {
        bool is_done = false;
        bool halts = false;
    };

    Result carry_out(Ui& ui, const Command& command);
    void carry_out_alone(Ui& ui, const Command& command);
    void refuse(Ui& ui, const Command& command, const std::string& reason);
    void follow_inventory();
    void walk_on(Ui& ui);
    void end_walk(Ui& ui);
    void await_orders(Ui& ui);
    [[nodiscard]] bool has_new_question() const;
    void end_run(Ui& ui);

    std::optional<Walk> walk_;
    Leg chosen_stair_;
    screen::Time next_step_at_ = 0;
    Sightings sightings_;
    Stragglers stragglers_;
    FightKey fight_key_;
    std::optional<screen::Time> ends_at_;
    std::string told_condition_;
    std::optional<std::pair<QuestionId, int>> question_shown_;  ///< with the turn on which it was asked
};

}  // namespace wickdelve::ui
