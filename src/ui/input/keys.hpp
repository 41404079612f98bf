// Which key asks for which action. A key is spelt as its position ("KeyW", "Tab", "Shift+KeyF", "Ctrl+KeyZ")
// or, for a symbol, as the character itself ("?").
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "screen/input.hpp"
#include "ui/input/action.hpp"
#include "ui/settings.hpp"

namespace wickdelve::ui {

class KeyMap {
public:
    explicit KeyMap(const Settings& settings, screen::KeyLabels labels = {});

    [[nodiscard]] std::optional<Action> action_of(const screen::KeyDown& given) const;

    /// As bound now, without the arrows, the numpad, Enter and Esc, which always work.
    [[nodiscard]] const std::vector<std::string>& keys_of(Action action) const;

    /// Every action that the key asks for. More than one is a conflict, and the first wins.
    [[nodiscard]] std::vector<Action> actions_on(const std::string& key) const;

    /// What is printed on the key, or on the action's first key: "Z", "Tab", "Shift+F". Empty if it has none.
    [[nodiscard]] std::string label_of(const std::string& key) const;
    [[nodiscard]] std::string label_of(Action action) const;

    /// The key that someone means by typing "j", "shift+j", "space" or "KeyJ".
    [[nodiscard]] std::optional<std::string> key_named(std::string_view name) const;

private:
    void lay_over_preset(const Bindings& bindings);
    [[nodiscard]] std::optional<Action> first_on(const std::string& key) const;

    std::map<Action, std::vector<std::string>> keys_;
    screen::KeyLabels labels_;
};

/// How a press would be spelt as a binding. None for a modifier alone, or a key that always means one thing.
std::optional<std::string> spelling_of(const screen::KeyDown& given);

bool is_key_spelling(const std::string& key);

/// Makes `key` the action's only key, and takes it from any other action.
void rebind(Settings& settings, Action action, const std::string& key);

/// The player's own keys stay, and an action that had none gets the preset's.
void change_preset(Settings& settings, KeyPreset preset);

}  // namespace wickdelve::ui
