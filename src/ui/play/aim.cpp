#include "ui/play/aim.hpp"

#include <algorithm>
#include <map>

#include "content/own_words.hpp"
#include "forecast/forecast.hpp"
#include "ui/palette.hpp"
#include "ui/play/cursor.hpp"
#include "ui/play/targets.hpp"
#include "ui/ui.hpp"
#include "ui/words/examine.hpp"
#include "ui/words/outcomes.hpp"
#include "ui/words/places.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

struct Aimed {
    Command command;
    std::string title;
    Action again = Action::confirm;
    bool is_adjacent = false;  ///< a direction is then the whole answer

    [[nodiscard]] Command at(const View& view, Point target) const {
        return pointed_at(view, command, target);
    }
};

/// A command at one target, with its forecast or else the reason why it would come to nothing.
struct AimedShot {
    Command command;
    std::expected<Outcome, std::string> outcome;
};

AimedShot try_aim(const View& view, const Command& command) {
    if (std::optional<std::string> reason = refusal(view, command)) {
        return {command, std::unexpected{std::move(*reason)}};
    }
    Outcome outcome = forecast(view, command);
    if (outcome.finds_no_room && outcome.is_certain && !outcome.at_once.creatures.front().may_move() &&
        std::ranges::none_of(outcome.at_once.creatures,
                             [](const Fate& each) { return each.damage.most > 0; })) {
        return {command, std::unexpected{"There is no room to land there."}};
    }
    return {command, std::move(outcome)};
}

class AimPage : public CursorPage {
public:
    AimPage(Control& control, Aimed aimed, const std::vector<Point>& targets)
        : CursorPage{control, targets.empty() ? control.view().player.position : targets.front(), targets},
          aimed_{std::move(aimed)} {}

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        const View& view = control_.view();
        Overlays overlays{.hints = {hint_for(ui, Action::confirm, screen::lower_case(aimed_.title))},
                          .status = reading()};
        if (stops_.size() > 1) {
            overlays.hints.push_back(hint_for(ui, Action::fight, "next target"));
        }
        overlays.hints.push_back(hint_for(ui, Action::back, "cancel"));
        if (const auto& outcome = shot_at(cursor_).outcome) {
            overlays.highlights = {
                .path = outcome->path, .area = outcome->area, .aftermath = outcome->at_once};
            if (outcome->at_once.lantern) {
                overlays.highlights.path.insert(overlays.highlights.path.end(),
                                                outcome->at_once.lantern->lit.begin(),
                                                outcome->at_once.lantern->lit.end());
            }
        }
        if (aimed_.is_adjacent) {
            for (const Point direction : eight_directions) {
                if (!refusal(view, aimed_.at(view, view.player.position + direction))) {
                    overlays.highlights.path.push_back(view.player.position + direction);
                }
            }
        }
        draw_with_cursor(ui, canvas, std::move(overlays));
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        screen::Words words{.title = aimed_.title, .lines = {screen::plain(reading())}};
        words.lines.emplace_back(aimed_.is_adjacent
                                     ? "Give a direction."
                                     : "Pick a target, or give a bearing such as 3n 2e and then confirm.");
        for (int number = 1; const Point target : stops_) {
            words.buttons.push_back({std::to_string(number++), screen::plain(account_of(target))});
        }
        words.buttons.push_back({"confirm", "Confirm", true});
        if (stops_.size() > 1) {
            words.buttons.push_back({"fight", "Next", true});
        }
        words.buttons.push_back({"back", "Cancel", true});
        return words;
    }

    bool on_action(Ui& ui, Action action) override {
        if (const auto direction = direction_of(action); direction && aimed_.is_adjacent) {
            ui.stop_repeating();
            cursor_ = control_.view().player.position + *direction;
            action = Action::confirm;
        }
        return CursorPage::on_action(ui, action == aimed_.again ? Action::confirm : action);
    }

    bool on_button(Ui& ui, std::string_view id) override {
        for (int number = 1; const Point target : stops_) {
            if (id == std::to_string(number++)) {
                cursor_ = target;
                accept(ui);
                return true;
            }
        }
        return false;
    }

private:
    /// No turn passes while the page is open, so each target is forecast once.
    [[nodiscard]] const AimedShot& shot_at(Point target) const {
        if (!shots_.contains(target)) {
            shots_.emplace(target, try_aim(control_.view(), aimed_.at(control_.view(), target)));
        }
        return shots_.at(target);
    }

    [[nodiscard]] Point swiped_to(Point step) const override {
        return (aimed_.is_adjacent ? control_.view().player.position : cursor_) + step;
    }

    [[nodiscard]] screen::Text account_of(Point target) const {
        const View& view = control_.view();
        const std::string what = target == view.player.position ? "Your own cell"
                                                                : examine(view, target).title + ", " +
                                                                      bearing(view.player.position, target);
        const auto& [command, outcome] = shot_at(target);
        if (!outcome) {
            return {{what + ". ", palette::bright}, {outcome.error(), palette::faint}};
        }
        screen::Text text = ui::account_of(view, command, *outcome);
        text.insert(text.begin(), {what + ". ", palette::bright});
        return text;
    }

    [[nodiscard]] screen::Text reading() const override {
        screen::Text text{{aimed_.is_adjacent ? "which way?" : "move the cursor to aim.", palette::bright}};
        if (cursor_ != control_.view().player.position || has_a_use_here()) {
            text = account_of(cursor_);
        }
        text.insert(text.begin(), {aimed_.title + ": ", palette::gold, true});
        return text;
    }

    [[nodiscard]] bool has_a_use_here() const {
        const View& view = control_.view();
        return !refusal(view, aimed_.at(view, view.player.position));
    }

    [[nodiscard]] bool can_accept() const override { return shot_at(cursor_).outcome.has_value(); }

    void accept(Ui& ui) override {
        // A copy, since the order closes this page.
        const AimedShot shot = shot_at(cursor_);
        if (shot.outcome) {
            control_.order(ui, shot.command);
        } else {
            ui.say(shot.outcome.error());
        }
    }

    Aimed aimed_;
    mutable std::map<Point, AimedShot> shots_;
};

void open_aim(Ui& ui, Control& control, Aimed aimed) {
    const View& view = control.view();
    const std::vector<Point> targets = targets_for(view, aimed.command, aimed.is_adjacent);
    // If no cell nearby will do, the fault is not in the aim: say what it is at once.
    const auto refusal_towards = [&](Point step) {
        return refusal(view, aimed.at(view, view.player.position + step));
    };
    if (targets.empty() && std::ranges::all_of(eight_directions, [&](Point step) {
            return refusal_towards(step).has_value();
        })) {
        control.remark(ui, *refusal_towards(north));
        return;
    }
    ui.pop_to(control.page);
    ui.open<AimPage>(control, std::move(aimed), targets);
}

}  // namespace

void aim(Ui& ui, Control& control, const Command& command, std::string title, Action again) {
    const std::optional<Aiming> aiming = aiming_of(control.view(), command);
    if (!aiming || aiming->aim == Aim::self) {
        control.order(ui, command);
    } else {
        open_aim(ui, control, {command, std::move(title), again, aiming->aim == Aim::touch});
    }
}

void aim_flint(Ui& ui, Control& control) {
    open_aim(ui, control,
             {command::Flint{}, reworded(*control.view().pack, "Strike flint"), Action::flint, true});
}

}  // namespace wickdelve::ui
