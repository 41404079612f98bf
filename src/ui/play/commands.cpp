#include "ui/play/commands.hpp"

#include "ui/play/orders.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/commands.hpp"

namespace wickdelve::ui {
namespace {

struct CommandGroup {
    std::string_view title;
    Action first;
    Action last;
};

constexpr CommandGroup command_groups[] = {
    {"Act", Action::wait, Action::fight},        {"Go", Action::explore, Action::search},
    {"Know", Action::look, Action::help},        {"Game", Action::menu, Action::fullscreen},
    {"Step", Action::north, Action::north_west},
};

}  // namespace

void open_commands(Ui& ui, Control& control) {
    Menu menu{.title = "All commands", .is_searchable = true};
    for (const CommandGroup& group : command_groups) {
        menu.items.push_back({.label = std::string{group.title}, .is_heading = true});
        for (const ActionInfo& info : all_actions()) {
            if (info.action < group.first || info.action > group.last || info.action == Action::commands ||
                !is_offered(ui, control, info.action)) {
                continue;
            }
            const ActionWords words = words_for(control.view().pack.get(), info.action);
            const Action leaving = control.view().is_roaming ? Action::quit : Action::menu;
            const bool is_on_escape = info.action == leaving && ui.prompt_for(leaving).empty();
            MenuItem item{
                .label = words.label,
                .choose = closing([action = info.action](Ui& inner) { inner.act(action); }),
                .value = ui.device.is_touch ? "" : ui.prompt_for(is_on_escape ? Action::back : info.action)};
            if (ui.answers_in_words()) {
                // Each word works on the map as it is, so a list is all that is needed.
                ui.say(words.word + ": " + item.label + ". " + words.about);
            } else if (!words.about.empty()) {
                item.detail = {{words.about}};
            }
            menu.items.push_back(std::move(item));
        }
    }
    if (!ui.answers_in_words()) {
        ui.open<MenuPage>(std::move(menu));
    }
}

}  // namespace wickdelve::ui
