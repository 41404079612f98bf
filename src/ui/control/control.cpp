#include "ui/control/control.hpp"

#include <utility>

#include "describe/describe.hpp"
#include "forecast/question.hpp"
#include "mechanics/tiles.hpp"
#include "ui/control/question_box.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/counters.hpp"
#include "ui/words/gear.hpp"
#include "ui/words/prologue.hpp"
#include "ui/words/prompts.hpp"
#include "ui/words/scene.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

constexpr screen::Time walk_step_ms = 20;
constexpr screen::Time last_moment_ms = 900;

template <class Kind>
bool includes(const Events& events) {
    return std::ranges::any_of(events,
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

/// A wall or the map's edge explains itself. A lock, or being held, does not.
bool is_plainly_blocked(const View& view, const Command& command) {
    const auto* move = std::get_if<command::Move>(&command);
    if (move == nullptr) {
        return false;
    }
    const Point to = view.player.position + move->dir;
    if (!view.cells.contains(to) || !view.cells[to].tile.ground) {
        return true;
    }
    const Pack& pack = *view.pack;
    const TerrainId obstacle = obstacle_in(pack, view.cells[to].tile);
    return obstacle && pack[obstacle].role != Role::door && !pack[obstacle].key;
}

void ask_first(Ui& ui, std::string worry, Callback on_yes) {
    ui.halt_for_threat();
    ui.drop_stray_taps(true);
    ask_in_mid_stride(ui, {.title = "Are you sure?",
                           .text = std::move(worry),
                           .yes = "Do it",
                           .no = "Think again",
                           .on_yes = std::move(on_yes)});
}

}  // namespace

void Control::order(Ui& ui, const Command& command) {
    ui.pop_to(page);
    if (const auto reason = refusal(view(), command)) {
        refuse(ui, command, *reason);
        return;
    }
    if (const std::optional<std::string> worry = question_before(view(), command)) {
        ask_first(ui, *worry, [this, command](Ui& again) { carry_out_alone(again, command); });
    } else {
        carry_out_alone(ui, command);
    }
}

void Control::follow(Ui& ui, const Advice& advice) {
    if (advice) {
        order(ui, *advice);
    } else {
        remark(ui, advice.error());
    }
}

void Control::fight_nearest(Ui& ui) {
    const Advice advice = fight_key_.press(view());
    if (advice) {
        ui.pop_to(page);
        carry_out_alone(ui, *advice);
    } else {
        ui.stop_repeating();
        remark(ui, advice.error());
    }
}

void Control::refuse(Ui& ui, const Command& command, const std::string& reason) {
    ui.stop_repeating();
    if (is_plainly_blocked(view(), command)) {
        ui.say(reason);
    } else {
        remark(ui, reason);
    }
}

void Control::remark(Ui& ui, const std::string& text) {
    ui.pop_to(page);
    screen.log.age();
    screen.log.remark(text, view().turn);
    ui.say(text);
}

Control::Result Control::carry_out(Ui& ui, const Command& command) {
    const bool was_low = is_low_on_oil(view());
    const std::optional<LastUse> use = use_in(view(), letters, command);
    const Point from = view().player.position;
    const std::string farewell = farewell_to_prologue(view());
    auto events = game.act(command);
    if (!events) {
        refuse(ui, command, events.error());
        return {};
    }
    if (!farewell.empty() && !is_in_prologue(view())) {
        events->emplace_back(event::Message{farewell, Tone::story});
    }
    last_use = use ? use : last_use;
    if (std::holds_alternative<command::Choose>(command)) {
        question_shown_.reset();
    }
    follow_inventory();
    stragglers_.review(view());
    if (!walk_ || walk_->steps == 0) {
        screen.log.age();
    }
    screen.add_to_turn(ui, view(), *events);
    Result result{.is_done = true, .halts = calls_for_a_halt(*events, sightings_.note_foes(view()))};
    if (result.halts) {
        ui.halt_for_threat();
    }
    if (includes<event::Arrived>(*events)) {
        sightings_.start_floor(view());
    }
    if (const std::vector<std::string> seen = sightings_.take_new(view()); !seen.empty()) {
        const std::string news = "You see " + listed(seen) + ".";
        ui.say(news);
        if (walk_) {
            screen.log.add(news, Tone::plain, view().turn);
        }
        // Exploring goes on to whatever it has seen, but for what is the player's to decide on.
        const bool is_exploring = walk_ && walk_->purpose == Walk::Purpose::explore;
        result.halts = result.halts || !is_exploring || sightings_.are_worth_a_stop();
    }
    const bool is_first_visit = sightings_.note_visit(view());
    result.halts = result.halts || (is_first_visit && walk_ && walk_->purpose == Walk::Purpose::explore);
    const Point here = view().player.position;
    if (is_first_visit || (here != from && (!walk_ || here == walk_->goal))) {
        if (const Events news = news_of_gear(ui, view()); !news.empty()) {
            screen.add_to_turn(ui, view(), news);
        }
    }
    result.halts = result.halts || (is_low_on_oil(view()) && !was_low) ||
                   view().outcome != RunState::playing || has_new_question();
    return result;
}

void Control::carry_out_alone(Ui& ui, const Command& command) {
    const Point from = view().player.position;
    if (carry_out(ui, command).is_done) {
        if (view().player.position != from) {
            ui.say(sentence_here(view()));
        }
        await_orders(ui);
    }
}

void Control::start_walk(Ui& ui, Walk walk) {
    if (walk.purpose == Walk::Purpose::stairs &&
        is_way_out(*view().pack, view().cells[view().player.position].tile)) {
        order(ui, command::Descend{});
        return;
    }
    if (const Stair* stair = stair_at(view(), walk.goal)) {
        chosen_stair_ = stair->to;
    }
    ui.pop_to(page);
    if (const std::optional<std::string> worry = stragglers_.question_before(view(), walk)) {
        ask_first(ui, *worry, [this, walk](Ui& again) {
            stragglers_.leave(view());
            start_walk(again, walk);
        });
        return;
    }
    walk_ = std::move(walk);
    walk_on(ui);
}

void Control::walk_on(Ui& ui) {
    do {
        const Advice step = next_step(view(), *walk_, sightings_);
        if (!step && walk_->steps == 0) {
            const bool is_barred = walk_->purpose == Walk::Purpose::explore && !view().monsters.empty() &&
                                   !sightings_.was_warned_off(view());
            const bool can_fight = is_barred && FightKey{fight_key_}.press(view());
            const std::string_view advice =
                can_fight ? " Use {fight} to attack, or move by hand." : (is_barred ? " Move by hand." : "");
            remark(ui, step.error() + screen::plain(with_prompts(ui, advice)));
        } else if (!step) {
            screen.add_to_turn(ui, view(), {event::Message{step.error()}});
        }
        const Result result = step ? carry_out(ui, *step) : Result{};
        walk_->steps += result.is_done ? 1 : 0;
        if (!result.is_done || result.halts || is_over(view(), *walk_)) {
            end_walk(ui);
        }
    } while (walk_ && ui.reduces_motion());
    next_step_at_ = ui.now() + walk_step_ms;
}

void Control::end_walk(Ui& ui) {
    const int steps = walk_->steps;
    walk_.reset();
    hint_timer.note_walk(steps);
    if (steps > 0) {
        ui.say((steps > 1 ? "After " + counted(steps, "step") + ": " : "") + sentence_here(view()));
        await_orders(ui);
    }
}

void Control::await_orders(Ui& ui) {
    if (view().outcome != RunState::playing) {
        hint_timer.dismiss();
        ui.halt_for_threat();
        ui.drop_stray_taps(true);
        ends_at_ = std::max(ui.now() + last_moment_ms, screen.animation.motion.ends_at());
        if (ui.reduces_motion()) {
            end_run(ui);
        }
        return;
    }
    ends_at_.reset();
    if (view().is_roaming) {
        return;
    }
    // Oil falls with every step, which is no news: the rest of the condition is told when it changes.
    const PlayerView& player = view().player;
    std::string gist = std::to_string(player.health) + " " + std::to_string(player.lantern.index) + " " +
                       std::to_string(player.statuses.size()) + pace_note(view()) +
                       counters_line(view(), /*with_clocks=*/false);
    if (std::exchange(told_condition_, gist) != gist) {
        ui.say(condition_line(view()));
    }
    for (std::string& line : danger_lines(view())) {
        ui.say(std::move(line));
    }
    hint_timer.review(ui, view());
    if (has_new_question()) {
        question_shown_ = {view().question.value().id, view().question.value().turn};
        open_question(ui, *this);
    }
}

bool Control::has_new_question() const {
    const std::optional<QuestionView>& question = view().question;
    return question && question_shown_ != std::pair{question->id, question->turn};
}

void Control::witness(Ui& ui, const Events& events) {
    question_shown_.reset();
    walk_.reset();
    follow_inventory();
    screen.witness(ui, view(), events);
    sightings_.start_floor(view());
    await_orders(ui);
}

void Control::follow_inventory() {
    letters.follow(view().player.inventory);
    if (game.keep_item_letters) {
        game.keep_item_letters(letters.to_save());
    }
}

bool Control::interrupt(Ui& ui) {
    screen.animation.skip();
    const bool is_busy = walk_ || ends_at_;
    if (walk_) {
        end_walk(ui);
    } else if (ends_at_) {
        end_run(ui);
    }
    return is_busy;
}

std::optional<screen::Time> Control::wake_at(const Ui& ui) const {
    if (walk_) {
        return next_step_at_;
    }
    const std::optional<screen::Time> frame = screen.animation.wake_at(ui.now());
    return frame ? frame : ends_at_;
}

void Control::on_time(Ui& ui) {
    if (walk_) {
        walk_on(ui);
    } else if (ends_at_) {
        end_run(ui);
    }
}

void Control::end_run(Ui& ui) {
    ends_at_.reset();
    screen.animation.skip();
    if (game.on_end) {
        game.on_end();
    }
    ui.stop_repeating();
}

}  // namespace wickdelve::ui
