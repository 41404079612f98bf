#include "ui/play/aim.hpp"

#include "content/model/effect.hpp"
#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "ui/palette.hpp"
#include "ui/play/cursor.hpp"
#include "ui/ui.hpp"
#include "ui/words/examine.hpp"
#include "ui/words/places.hpp"
#include "ui/words/things.hpp"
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
        if (std::holds_alternative<command::Flint>(command)) {
            return command::Flint{step_towards(view.player.position, target)};
        }
        return aimed_at(command, target);
    }
};

bool takes_in(const Preview& outcome, Point at) {
    return std::ranges::count(outcome.area, at) > 0 ||
           std::ranges::count(outcome.hits, at, &Preview::Hit::at) > 0;
}

/// The monsters that it could be aimed at, those that it would reach first.
std::vector<Point> targets_for(const View& view, const Aimed& aimed) {
    std::vector<Point> reached;
    std::vector<Point> others;
    for (const MonsterView& monster : view.monsters) {
        const Command command = aimed.at(view, monster.position);
        if (!refusal(view, command) &&
            (!aimed.is_adjacent || steps_between(view.player.position, monster.position) == 1)) {
            (takes_in(preview(view, command), monster.position) ? reached : others)
                .push_back(monster.position);
        }
    }
    reached.insert(reached.end(), others.begin(), others.end());
    return reached;
}

screen::Text flint_forecast(const View& view, Point at) {
    const Pack& pack = *view.pack;
    const bool catches = std::ranges::any_of(pack.laws.lantern->flint, [&](const Effect& each) {
        const auto* touch = std::get_if<effect::Touch>(&each.kind);
        return touch != nullptr && reacts_to(pack, view.cells[at].tile, touch->element);
    });
    if (catches) {
        return {{"The spark would take.", palette::warning}};
    }
    return {{view.monster_at(at) != nullptr ? "The spark would land on it." : "Nothing there would catch."}};
}

/// "Hits the rat for 2–3 and you."
screen::Text forecast(const View& view, const Command& command) {
    if (const auto reason = refusal(view, command)) {
        return {{*reason, palette::faint}};
    }
    if (const auto* flint = std::get_if<command::Flint>(&command)) {
        return flint_forecast(view, view.player.position + flint->dir);
    }
    const Preview outcome = preview(view, command);
    std::vector<std::string> victims;
    const auto add = [&](Point at, std::string name) {
        const auto hit = std::ranges::find(outcome.hits, at, &Preview::Hit::at);
        if (hit != outcome.hits.end() && hit->damage.most > 0) {
            name += " for " + range_text(hit->damage);
        }
        if (takes_in(outcome, at)) {
            victims.push_back(std::move(name));
        }
    };
    for (const MonsterView& monster : view.monsters) {
        add(monster.position, the_name((*view.pack)[monster.kind]));
    }
    add(view.player.position, "you");
    const screen::Rgb color = takes_in(outcome, view.player.position) ? palette::danger : palette::good;
    screen::Text text{victims.empty() ? screen::Phrase{"Hits nobody."}
                                      : screen::Phrase{"Hits " + listed(victims) + ".", color}};
    if (!outcome.is_certain) {
        text.push_back({" You cannot see all of its way.", palette::warning});
    }
    return text;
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
        if (const Command command = aimed_.at(view, cursor_); !refusal(view, command)) {
            Preview outcome = preview(view, command);
            overlays.highlights = {.path = std::move(outcome.path), .area = std::move(outcome.area)};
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
    [[nodiscard]] Point swiped_to(Point step) const override {
        return (aimed_.is_adjacent ? control_.view().player.position : cursor_) + step;
    }

    [[nodiscard]] screen::Text account_of(Point target) const {
        const View& view = control_.view();
        const std::string what = target == view.player.position ? "Your own cell"
                                                                : examine(view, target).title + ", " +
                                                                      bearing(view.player.position, target);
        screen::Text text = forecast(view, aimed_.at(view, target));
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

    void accept(Ui& ui) override {
        const Command command = aimed_.at(control_.view(), cursor_);
        if (const auto reason = refusal(control_.view(), command)) {
            ui.say(*reason);
        } else {
            control_.order(ui, command);
        }
    }

    Aimed aimed_;
};

void open_aim(Ui& ui, Control& control, Aimed aimed) {
    const View& view = control.view();
    const std::vector<Point> targets = targets_for(view, aimed);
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
    open_aim(ui, control, {command::Flint{}, "Strike flint", Action::flint, true});
}

}  // namespace wickdelve::ui
