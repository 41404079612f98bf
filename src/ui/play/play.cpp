#include "ui/play/play.hpp"

#include <utility>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/control/lantern_key.hpp"
#include "ui/drawing/in_view.hpp"
#include "ui/palette.hpp"
#include "ui/play/card_box.hpp"
#include "ui/play/inventory.hpp"
#include "ui/play/look.hpp"
#include "ui/play/orders.hpp"
#include "ui/ui.hpp"
#include "ui/words/commands.hpp"
#include "ui/words/gear.hpp"
#include "ui/words/prompts.hpp"
#include "ui/words/scene.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

struct Prompt {
    Action action;
    std::string label;
};

std::string shutter_label(const View& view) {
    return line_of(*view.pack, view.player.lantern.index == 0 ? &OwnLines::open : &OwnLines::shutter);
}

std::string bowl_label(const View& view) {
    return view.player.lantern_at ? "fetch" : line_of(*view.pack, &OwnLines::bowl);
}

std::string stairs_label(const View& view) {
    return view.pack->laws.is_descent ? reworded(*view.pack, "stairs") : "exit";
}

/// The name of the setting that the key would choose.
std::string brighten_label(const View& view) {
    const Advice advice = brighten_or_dim(view);
    return advice ? (*view.pack)[std::get<command::SetLantern>(*advice).setting].name : "";
}

bool is_allowed(const View& view, const Advice& advice) {
    return advice && !refusal(view, *advice);
}

class MapPage : public PlayPage {
public:
    explicit MapPage(GameAccess game) : control_{std::move(game), *this} {}

    void witness(Ui& ui, const Events& events) override {
        point_at({});
        control_.witness(ui, events);
    }

    PlayScreen& screen() override { return control_.screen; }

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        const View& view = control_.view();
        Overlays overlays{.caption = control_.game.caption};
        if (view.is_roaming && !ui.device.is_gamepad) {
            overlays.hints.push_back(
                {keys_for(ui, {Action::north, Action::west, Action::south, Action::east}), "move", "help"});
        }
        for (const auto& [action, label] : hint_prompts(ui)) {
            if (is_offered(ui, control_, action) && !ui.prompt_for(action).empty()) {
                overlays.hints.push_back(hint_for(ui, action, label));
            }
        }
        if (control_.hint_timer.tip() != nullptr && ui.top() == this) {
            overlays.tip = with_prompts(ui, text_of(*control_.hint_timer.tip(), *view.pack));
        }
        const Examined examined = hovered_ ? examine(view, *hovered_) : Examined{};
        if (hovered_) {
            overlays.highlights.path = route_;
            overlays.highlights.hovered = hovered_;
            overlays.status = {{examined.title, palette::bright}};
        }
        control_.screen.draw(ui, canvas, view, overlays);
        if (!examined.is_plain) {
            draw_card(canvas, control_.screen, *hovered_, examined);
        }
    }

    [[nodiscard]] screen::Words words(const Ui& ui) const override {
        screen::Words words = control_.screen.words(control_.view());
        const std::vector<Prompt> bar = touch_prompts();
        for (const auto& [action, label] : bar) {
            if (is_offered(ui, control_, action)) {
                words.buttons.push_back({std::string{info_of(action).id}, label, true});
            }
        }
        for (const ActionInfo& info : all_actions()) {
            if (info.action < Action::confirm && is_offered(ui, control_, info.action) &&
                std::ranges::count(bar, info.action, &Prompt::action) == 0) {
                words.buttons.push_back(
                    {std::string{info.id}, words_for(control_.view().pack.get(), info.action).label});
            }
        }
        return words;
    }

    /// The scene is told once. After that the player asks for it, and it is not repeated after every menu.
    std::vector<std::string> introduction(const Ui& /*ui*/) override {
        if (std::exchange(is_introduced_, true)) {
            return {"On the map."};
        }
        std::vector<std::string> lines = scene_lines(control_.view());
        lines.emplace_back("Type describe, commands or help.");
        return lines;
    }

    bool on_action(Ui& ui, Action action) override { return obey(ui, control_, action); }

    bool on_button(Ui& ui, std::string_view id) override {
        if (id == "tip") {
            control_.hint_timer.dismiss();
            return true;
        }
        return obey_line(ui, control_, id);
    }

    bool on_line(Ui& ui, std::string_view line) override {
        if (line.empty() || action_named(line)) {
            return false;
        }
        for (const ActionInfo& info : all_actions()) {
            if (words_for(control_.view().pack.get(), info.action).word == screen::lower_case(line)) {
                return obey(ui, control_, info.action);
            }
        }
        if (!obey_line(ui, control_, line)) {
            ui.say("That is no command. Type commands for a list of them.");
        }
        return true;
    }

    void on_gesture(Ui& ui, const Gesture& gesture) override {
        const std::optional<Point> tile = control_.screen.tile_meant(control_.view(), gesture);
        if (gesture.kind == Gesture::Kind::hover) {
            point_at(tile ? tile : tile_of_button(control_.view(), gesture.button));
        } else if (gesture.kind == Gesture::Kind::swipe) {
            obey(ui, control_, action_for(gesture.step));
        } else if (gesture.kind == Gesture::Kind::scroll && gesture.button == "messages") {
            obey(ui, control_, Action::messages);
        } else if (gesture.kind == Gesture::Kind::scroll && gesture.step.y != 0) {
            ui.act(gesture.step.y < 0 ? Action::zoom_in : Action::zoom_out);
        } else if (gesture.kind == Gesture::Kind::tap && tile) {
            obey_click(ui, control_, *tile);
        } else if (gesture.kind == Gesture::Kind::hold && tile) {
            look_at(ui, control_, *tile);
        }
    }

    bool interrupt(Ui& ui) override {
        point_at({});
        return control_.interrupt(ui);
    }

    [[nodiscard]] std::optional<screen::Time> wake_at(const Ui& ui) const override {
        return control_.wake_at(ui);
    }

    void on_time(Ui& ui) override {
        point_at({});
        control_.on_time(ui);
    }

private:
    void point_at(std::optional<Point> tile) {
        const View& view = control_.view();
        if (tile && (!view.cells.contains(*tile) || (view.cells[*tile].knowledge == Knowledge::unknown &&
                                                     view.monster_at(*tile) == nullptr))) {
            tile.reset();
        }
        if (std::exchange(hovered_, tile) != tile) {
            // On a vast map a far route is worth finding for a click, but not for every twitch of the mouse.
            constexpr int most_cells_to_search = 256 * 256;
            const bool is_cheap = std::ssize(view.cells.cells()) <= most_cells_to_search;
            route_ = tile && is_cheap ? route_to(view, *tile) : std::vector<Point>{};
        }
    }

    /// The most useful first, since a narrow screen drops those before the last.
    [[nodiscard]] std::vector<Prompt> hint_prompts(const Ui& ui) const {
        const View& view = control_.view();
        if (view.is_roaming) {
            return {{Action::console, "console"},
                    {Action::new_dungeon, "new dungeon"},
                    {Action::back, "quit"},
                    {Action::look, "look"},
                    {Action::commands, "all commands"}};
        }
        std::vector<Prompt> prompts;
        if (std::string equip = equip_label(view); !equip.empty()) {
            prompts.push_back({Action::equip, std::move(equip)});
        }
        if (std::string here = use_here_label(view); !here.empty()) {
            prompts.push_back({Action::use_here, std::move(here)});
        } else if (control_.knows_stairs() && view.monsters.empty()) {
            prompts.push_back({Action::stairs, stairs_label(view)});
        }
        if (const std::string again = repeat_label(control_); !again.empty() && !view.monsters.empty()) {
            prompts.push_back({Action::again, screen::lower_case(again)});
        }
        const std::string skill =
            view.player.calling ? screen::lower_case((*view.pack)[view.player.calling].skill.name) : "";
        prompts.insert(prompts.end(), {{Action::console, "console"}, {Action::set_down, bowl_label(view)}});
        if (is_allowed(view, shutter_or_open(view))) {
            prompts.push_back({Action::lantern, shutter_label(view)});
        }
        if (is_allowed(view, brighten_or_dim(view))) {
            prompts.push_back({Action::brighten, brighten_label(view)});
        }
        prompts.insert(prompts.end(),
                       {{Action::explore, "explore"},
                        {Action::fight, "fight"},
                        {Action::pack, "pack"},
                        {Action::skill, skill},
                        {Action::look, "look"},
                        {Action::throw_item, "throw"},
                        {Action::undo, "undo"},
                        {Action::commands, ui.device.columns >= 100 ? "all commands" : "more"}});
        return prompts;
    }

    /// Exploring is refused in a fight, which frees its button. It goes only to what must be aimed, so that
    /// one tap too many spends nothing.
    [[nodiscard]] Prompt explore_or_again() const {
        const View& view = control_.view();
        const std::optional<Command> command = command_to_repeat(control_);
        const std::optional<Aiming> aiming = command ? aiming_of(view, *command) : std::nullopt;
        return aiming && aiming->aim != Aim::self && nearest_threat(view) != nullptr
                   ? Prompt{Action::again, repeat_label(control_)}
                   : Prompt{Action::explore, "Explore"};
    }

    [[nodiscard]] std::vector<Prompt> touch_prompts() const {
        const View& view = control_.view();
        if (view.is_roaming) {
            return {{Action::new_dungeon, "New"}, {Action::commands, "More"}, {Action::quit, "Leave"}};
        }
        const std::string here = use_here_label(view);
        const std::string skill = view.player.calling ? (*view.pack)[view.player.calling].skill.name : "";
        const std::string equip = view.monsters.empty() ? equip_label(view) : "";
        return {explore_or_again(),
                equip.empty() ? Prompt{Action::fight, "Fight"} : Prompt{Action::equip, capitalised(equip)},
                here.empty() ? Prompt{Action::stairs, capitalised(stairs_label(view))}
                             : Prompt{Action::use_here, capitalised(here)},
                {Action::wait, "Wait"},
                {Action::lantern, capitalised(shutter_label(view))},
                {Action::brighten, capitalised(brighten_label(view))},
                {Action::set_down, capitalised(bowl_label(view))},
                {Action::skill, skill},
                {Action::throw_item, "Throw"},
                {Action::pack, "Pack"},
                {Action::commands, "More"},
                {Action::menu, "Menu"}};
    }

    Control control_;
    std::optional<Point> hovered_;
    std::vector<Point> route_;
    bool is_introduced_ = false;
};

}  // namespace

PlayPage& open_play(Ui& ui, GameAccess game) {
    return ui.open<MapPage>(std::move(game));
}

}  // namespace wickdelve::ui
