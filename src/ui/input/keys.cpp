#include "ui/input/keys.hpp"

#include "screen/text.hpp"

namespace wickdelve::ui {
namespace {

struct KeyFor {
    std::string_view key;
    Action action;
};

/// These cannot be rebound, so that no settings file can lock a player out. Home, End and the page keys are
/// what a terminal's numpad sends without NumLock.
constexpr KeyFor fixed_keys[] = {
    {"ArrowUp", Action::north},
    {"ArrowRight", Action::east},
    {"ArrowDown", Action::south},
    {"ArrowLeft", Action::west},
    {"Shift+ArrowLeft", Action::north_west},
    {"Shift+ArrowRight", Action::north_east},
    {"Ctrl+ArrowLeft", Action::south_west},
    {"Ctrl+ArrowRight", Action::south_east},
    {"Numpad1", Action::south_west},
    {"Numpad2", Action::south},
    {"Numpad3", Action::south_east},
    {"Numpad4", Action::west},
    {"Numpad5", Action::wait},
    {"Numpad6", Action::east},
    {"Numpad7", Action::north_west},
    {"Numpad8", Action::north},
    {"Numpad9", Action::north_east},
    {"Home", Action::north_west},
    {"PageUp", Action::north_east},
    {"End", Action::south_west},
    {"PageDown", Action::south_east},
    {"Enter", Action::confirm},
    {"NumpadEnter", Action::confirm},
    {"Escape", Action::back},
};

constexpr KeyFor keys_of_every_preset[] = {
    {"KeyG", Action::use_here},     {"KeyF", Action::lantern},
    {"KeyI", Action::pack},         {"KeyT", Action::throw_item},
    {"KeyP", Action::throw_oil},    {"KeyR", Action::skill},
    {"Tab", Action::fight},         {"KeyO", Action::explore},
    {">", Action::stairs},          {"/", Action::search},
    {"KeyV", Action::look},         {"Shift+KeyM", Action::whole_floor},
    {"F2", Action::describe},       {"@", Action::character},
    {"KeyM", Action::messages},     {"?", Action::commands},
    {"F1", Action::help},           {"Backspace", Action::undo},
    {"F4", Action::console},        {"`", Action::console},
    {"Space", Action::new_dungeon}, {"+", Action::zoom_in},
    {"=", Action::zoom_in},         {"Ctrl++", Action::zoom_in},
    {"Ctrl+=", Action::zoom_in},    {"-", Action::zoom_out},
    {"Ctrl+-", Action::zoom_out},   {"Ctrl+Digit0", Action::zoom_reset},
    {"F3", Action::switch_look},    {"F11", Action::fullscreen},
};

/// A preset's letters: the directions in the order of `Action`, and then what fits around them.
struct PresetKeys {
    std::string_view moves;
    std::string_view wait;
    char flint;
    char shoot;
    char discoveries;
    char again;
    char brighten;
    char set_down;
    char equip;
};

constexpr PresetKeys preset_keys[] = {
    {"WDSAECZQ", "KeyX", 'K', 'H', 'N', 'J', 'B', 'L', 'U'},
    {"WDXAECZQ", "KeyS", 'K', 'H', 'N', 'J', 'B', 'L', 'U'},
    {"KLJHUNBY", ".", 'C', 'S', 'D', 'A', 'W', 'E', 'X'},
};

constexpr std::string_view shift_prefix = "Shift+";
constexpr std::string_view control_prefix = "Ctrl+";

std::string position_of_letter(char capital) {
    return std::string{"Key"} + capital;
}

std::optional<Action> fixed_action_on(std::string_view key) {
    const auto* found = std::ranges::find(fixed_keys, key, &KeyFor::key);
    return found == std::end(fixed_keys) ? std::nullopt : std::optional{found->action};
}

std::string_view without_modifier(std::string_view key) {
    for (const std::string_view prefix : {shift_prefix, control_prefix}) {
        if (key.starts_with(prefix)) {
            return key.substr(prefix.size());
        }
    }
    return key;
}

bool is_symbol(char32_t character) {
    const bool is_digit = character >= U'0' && character <= U'9';
    return character > U' ' && !is_digit && screen::lower_case(character) == screen::upper_case(character);
}

/// A terminal gives only characters, so each stands for the key that gives it on an American keyboard.
screen::KeyDown with_position(screen::KeyDown press) {
    if (!press.code.empty()) {
        return press;
    }
    const char32_t capital = screen::upper_case(press.character);
    if (capital >= U'A' && capital <= U'Z') {
        press.code = position_of_letter(static_cast<char>(capital));
        press.shift = capital == press.character;
    } else if (capital >= U'1' && capital <= U'9') {
        press.code = "Numpad" + screen::to_utf8(capital);
    } else if (capital == U' ') {
        press.code = "Space";
    }
    return press;
}

std::string spelt_by_position(const screen::KeyDown& press) {
    return std::string{press.control ? control_prefix : press.shift ? shift_prefix : ""} + press.code;
}

std::string spelt_by_character(const screen::KeyDown& press) {
    return std::string{press.control ? control_prefix : ""} + screen::to_utf8(press.character);
}

std::vector<std::string> bindable_positions() {
    constexpr int function_keys = 12;
    std::vector<std::string> codes{"Space",          "Tab",          "Backspace",    "Delete",
                                   "Insert",         "Backquote",    "Minus",        "Equal",
                                   "BracketLeft",    "BracketRight", "Backslash",    "IntlBackslash",
                                   "Semicolon",      "Quote",        "Comma",        "Period",
                                   "Slash",          "Numpad0",      "NumpadAdd",    "NumpadSubtract",
                                   "NumpadMultiply", "NumpadDivide", "NumpadDecimal"};
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        codes.push_back(position_of_letter(letter));
    }
    for (char digit = '0'; digit <= '9'; ++digit) {
        codes.push_back(std::string{"Digit"} + digit);
    }
    for (int number = 1; number <= function_keys; ++number) {
        codes.push_back("F" + std::to_string(number));
    }
    return codes;
}

}  // namespace

KeyMap::KeyMap(const Settings& settings, screen::KeyLabels labels) : labels_{std::move(labels)} {
    for (const ActionInfo& info : all_actions()) {
        keys_[info.action] = {};
    }
    for (const auto& [key, action] : keys_of_every_preset) {
        keys_[action].emplace_back(key);
    }
    const PresetKeys& preset = preset_keys[static_cast<std::size_t>(settings.key_preset)];
    for (std::size_t index = 0; index < preset.moves.size(); ++index) {
        keys_[static_cast<Action>(index)] = {position_of_letter(preset.moves[index])};
    }
    keys_[Action::wait] = {std::string{preset.wait}};
    keys_[Action::flint] = {position_of_letter(preset.flint)};
    keys_[Action::shoot] = {position_of_letter(preset.shoot)};
    keys_[Action::discoveries] = {position_of_letter(preset.discoveries)};
    keys_[Action::again] = {position_of_letter(preset.again)};
    keys_[Action::brighten] = {position_of_letter(preset.brighten)};
    keys_[Action::set_down] = {position_of_letter(preset.set_down)};
    keys_[Action::equip] = {position_of_letter(preset.equip)};
    lay_over_preset(settings.bindings);
}

/// The player's own keys win. An action that so loses its only key gets one that they have left free, so that
/// no change of preset leaves a command without a key.
void KeyMap::lay_over_preset(const Bindings& bindings) {
    std::map<Action, std::vector<std::string>> own;
    std::vector<std::pair<Action, std::string>> left_free;  // with the action that left it
    for (const auto& [id, keys] : bindings) {
        if (const auto action = action_named(id)) {
            own[*action] = keys;
            for (const std::string& key : keys_[*action]) {
                left_free.emplace_back(*action, key);
            }
        }
    }
    const auto taker_of = [&](const std::string& key) {
        return std::ranges::find_if(
            own, [&](const auto& each) { return std::ranges::contains(each.second, key); });
    };
    const auto is_taken = [&](const std::string& key) { return taker_of(key) != own.end(); };
    std::erase_if(left_free, [&](const auto& each) { return is_taken(each.second); });
    for (auto& [action, keys] : keys_) {
        if (own.contains(action)) {
            keys = own.at(action);
        } else if (!keys.empty() && std::ranges::all_of(keys, is_taken) && !left_free.empty()) {
            auto swapped = std::ranges::find(left_free, taker_of(keys.front())->first,
                                             &std::pair<Action, std::string>::first);
            swapped = swapped == left_free.end() ? left_free.begin() : swapped;
            keys = {swapped->second};
            left_free.erase(swapped);
        } else {
            std::erase_if(keys, is_taken);
        }
    }
}

std::optional<Action> KeyMap::first_on(const std::string& key) const {
    const std::vector<Action> actions = actions_on(key);
    return actions.empty() ? std::nullopt : std::optional{actions.front()};
}

std::optional<Action> KeyMap::action_of(const screen::KeyDown& given) const {
    const screen::KeyDown press = with_position(given);
    const auto by_character =
        is_symbol(press.character) || press.code.empty() ? first_on(spelt_by_character(press)) : std::nullopt;
    // On a French keyboard `?` is Shift and the key that opens the messages. What took a modifier was meant.
    const auto label = labels_.by_code.find(press.code);
    const bool is_modified =
        press.shift || (label != labels_.by_code.end() && label->second != press.character);
    if (by_character && is_modified) {
        return by_character;
    }
    if (const auto exact = first_on(spelt_by_position(press))) {
        return exact;
    }
    if (by_character || press.control) {
        return by_character;
    }
    // Shift is forgiven, since a terminal cannot tell it from Caps Lock.
    return first_on(press.code);
}

const std::vector<std::string>& KeyMap::keys_of(Action action) const {
    return keys_.at(action);
}

std::vector<Action> KeyMap::actions_on(const std::string& key) const {
    std::vector<Action> actions;
    if (const auto fixed = fixed_action_on(key)) {
        actions.push_back(*fixed);
    }
    for (const auto& [action, keys] : keys_) {
        if (std::ranges::find(keys, key) != keys.end()) {
            actions.push_back(action);
        }
    }
    return actions;
}

std::string KeyMap::label_of(const std::string& key) const {
    const std::string bare{without_modifier(key)};
    const std::string modifier = key.substr(0, key.size() - bare.size());
    const auto label = labels_.by_code.find(bare);
    if (label != labels_.by_code.end() && label->second > U' ' && !bare.starts_with("Numpad")) {
        return modifier + screen::to_utf8(screen::upper_case(label->second));
    }
    for (const std::string_view family : {"Key", "Digit", "Arrow"}) {
        if (bare.starts_with(family)) {
            return modifier + bare.substr(family.size());
        }
    }
    return bare == "Escape" ? "Esc" : key;
}

std::string KeyMap::label_of(Action action) const {
    for (const std::string& key : keys_of(action)) {
        if (first_on(key) == action) {
            return label_of(key);
        }
    }
    const auto* fixed = std::ranges::find(fixed_keys, action, &KeyFor::action);
    return fixed == std::end(fixed_keys) ? "" : label_of(std::string{fixed->key});
}

std::optional<std::string> KeyMap::key_named(std::string_view name) const {
    std::string bare = screen::lower_case(name);
    std::string modifier;
    for (const std::string_view prefix : {shift_prefix, control_prefix}) {
        if (modifier.empty() && bare.starts_with(screen::lower_case(prefix))) {
            modifier = prefix;
            bare.erase(0, prefix.size());
        }
    }
    std::vector<std::string> keys = bindable_positions();
    keys.insert(keys.begin(), bare);  // a symbol
    for (const std::string& key : keys) {
        const bool is_named = bare == screen::lower_case(key) || bare == screen::lower_case(label_of(key));
        if (is_named && is_key_spelling(modifier + key) &&
            (key != bare || is_symbol(screen::glyphs_of(key).front()))) {
            return modifier + key;
        }
    }
    return {};
}

std::optional<std::string> spelling_of(const screen::KeyDown& given) {
    const screen::KeyDown press = with_position(given);
    if (is_symbol(press.character) || (press.code.empty() && press.character > U' ')) {
        return spelt_by_character(press);
    }
    std::string key = spelt_by_position(press);
    return is_key_spelling(key) && !fixed_action_on(press.code) ? std::optional{std::move(key)}
                                                                : std::nullopt;
}

bool is_key_spelling(const std::string& key) {
    const std::string_view bare = without_modifier(key);
    const std::u32string glyphs = screen::glyphs_of(bare);
    if (glyphs.size() == 1) {
        // A press is matched by its character only where it has no position of its own.
        const screen::KeyDown typed = with_position({.character = glyphs[0]});
        return typed.code.empty() && !key.starts_with(shift_prefix);
    }
    return std::ranges::contains(bindable_positions(), bare);
}

void rebind(Settings& settings, Action action, const std::string& key) {
    for (auto binding = settings.bindings.begin(); binding != settings.bindings.end();) {
        const bool loses_its_last = std::erase(binding->second, key) > 0 && binding->second.empty();
        binding = loses_its_last ? settings.bindings.erase(binding) : std::next(binding);
    }
    settings.bindings[std::string{info_of(action).id}] = {key};
}

void change_preset(Settings& settings, KeyPreset preset) {
    settings.key_preset = preset;
    std::erase_if(settings.bindings, [](const auto& binding) { return binding.second.empty(); });
}

}  // namespace wickdelve::ui
