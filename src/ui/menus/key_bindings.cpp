#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/menus/settings.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/commands.hpp"

namespace wickdelve::ui {
namespace {

std::string label_for(const Ui& ui, Action action) {
    return words_for(ui.pack.get(), action).label;
}

/// The labels of the other actions that a key asks for.
std::vector<std::string> rivals_on(const Ui& ui, const std::string& key, Action action) {
    std::vector<std::string> rivals;
    for (const Action other : ui.keys().actions_on(key)) {
        if (other != action) {
            rivals.push_back(fmt::format("“{}”", label_for(ui, other)));
        }
    }
    return rivals;
}

/// What becomes of the action that has the key now.
std::string fate_of_rival(const Ui& ui, Action action, const std::string& key) {
    Settings after = ui.settings();
    rebind(after, action, key);
    std::vector<Action> rivals = ui.keys().actions_on(key);
    std::erase(rivals, action);
    const std::vector<std::string> left = KeyMap{after}.keys_of(rivals.front());
    return left.empty() ? "lose it" : "be on " + ui.keys().label_of(left.front()) + " instead";
}

void bind_or_ask(Ui& ui, Action action, const std::string& key) {
    const auto bind = [action, key](Ui& on) {
        on.change_settings([&](Settings& settings) { rebind(settings, action, key); });
        on.say(fmt::format("{} is now on {}.", label_for(on, action), on.keys().label_of(key)));
    };
    const std::vector<std::string> rivals = rivals_on(ui, key, action);
    if (rivals.empty()) {
        bind(ui);
        return;
    }
    ask(ui, {.title = "That key is taken",
             .text = fmt::format("{} is the key for {}, which would {}.", ui.keys().label_of(key),
                                 listed(rivals), fate_of_rival(ui, action, key)),
             .yes = fmt::format("Give it to “{}”", label_for(ui, action)),
             .no = "Leave it",
             .on_yes = bind});
}

/// Waits for the next press.
class KeyCatcher : public MenuPage {
public:
    KeyCatcher(const Ui& ui, Action action)
        : MenuPage{Menu{
              .title = label_for(ui, action),
              .paragraphs = {{{ui.device.takes_words() ? "Type its new key, such as j, shift+j or f3."
                                                       : "Press its new key.",
                               palette::bright}},
                             {{"The arrows, the numpad, Enter and Esc are fixed.", palette::faint}}}}},
          action_{action} {}

    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        const std::optional<std::string> key = spelling_of(press);
        if (key) {
            ui.pop();
            bind_or_ask(ui, action_, *key);
        }
        return key.has_value();
    }

    /// The text interface has no presses, so there a key is named.
    bool on_line(Ui& ui, std::string_view line) override {
        const std::optional<std::string> key = ui.keys().key_named(line);
        if (!key) {
            return MenuPage::on_line(ui, line);
        }
        ui.pop();
        bind_or_ask(ui, action_, *key);
        return true;
    }

private:
    Action action_;
};

MenuItem binding_item(const Ui& ui, const ActionInfo& info) {
    const KeyMap& keys = ui.keys();
    const ActionWords words = words_for(ui.pack.get(), info.action);
    MenuItem item{
        .label = words.label,
        .choose = [action = info.action](Ui& ui) { ui.open<KeyCatcher>(ui, action); },
        .detail = {{words.about.empty() ? "Choose it, and press a key." : words.about, palette::faint}},
        .icon = {" "}};
    for (const std::string& key : keys.keys_of(info.action)) {
        item.value += (item.value.empty() ? "" : ", ") + keys.label_of(key);
        if (const auto rivals = rivals_on(ui, key, info.action); !rivals.empty()) {
            item.icon = {"!", palette::warning, true};
            item.detail = {
                {fmt::format("Conflict: {} is also the key for {}.", keys.label_of(key), listed(rivals)),
                 palette::warning}};
        }
    }
    if (item.value.empty()) {
        item.value = "no key";
    } else if (item.icon.bold) {
        item.value = "conflict: " + item.value;
    }
    return item;
}

Menu key_bindings_menu(const Ui& ui) {
    Menu menu{.title = "Rebind keys"};
    const auto restore = [](Ui& on) {
        ask(on, {.title = "Restore the preset's keys?",
                 .text = "Every key that you changed goes back.",
                 .on_yes = [](Ui& at) {
                     at.change_settings([](Settings& settings) { settings.bindings.clear(); });
                 }});
    };
    for (const ActionInfo& info : all_actions()) {
        if (info.action != Action::confirm && info.action != Action::back &&
            (!ui.pack || has_use_for(*ui.pack, info.action))) {
            menu.items.push_back(binding_item(ui, info));
        }
    }
    menu.items.push_back({.label = "Restore the preset's keys",
                          .choose = restore,
                          .icon = {" "},
                          .is_enabled = !ui.settings().bindings.empty()});
    return menu;
}

}  // namespace

void open_key_bindings(Ui& ui) {
    ui.open<MenuPage>(std::function{key_bindings_menu});
}

}  // namespace wickdelve::ui
