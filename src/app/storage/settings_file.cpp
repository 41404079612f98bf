#include "app/storage/settings_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/field_names.hpp"
#include "content/json.hpp"
#include "screen/text.hpp"
#include "ui/input/keys.hpp"

namespace wickdelve::app {
namespace {

using SettingsVersion = Bounded<1, 1>;

/// The one list of what the file holds. `settings` may be const.
void for_each_setting(auto& settings, auto visit) {
    SettingsVersion version;
    visit("version", version);
    visit("keyPreset", settings.key_preset);
    visit("repeatDelayMs", settings.repeat_delay_ms);
    visit("repeatIntervalMs", settings.repeat_interval_ms);
    visit("look", settings.look);
    visit("zoom", settings.zoom);
    visit("textSize", settings.text_size);
    visit("fullscreen", settings.fullscreen);
    visit("volume", settings.volume);
    visit("highContrast", settings.high_contrast);
    visit("reducedMotion", settings.reduced_motion);
    visit("showHints", settings.show_hints);
    visit("opensEverything", settings.opens_everything);
    visit("bindings", settings.bindings);
}

class SettingsReader {
public:
    Problems problems;

    void complain(Position at, std::string message) {
        problems.push_back({std::string{settings_file}, at.line, at.column, std::move(message)});
    }

    void read(const JsonMember& member, bool& flag) {
        if (const bool* found = member.value.boolean()) {
            flag = *found;
        } else {
            expected(member, "true or false");
        }
    }

    void read(const JsonMember& member, std::optional<bool>& flag) {
        if (!member.value.is_null()) {
            read(member, flag.emplace());
        }
    }

    template <int Least, int Most>
    void read(const JsonMember& member, Bounded<Least, Most>& number) {
        const std::int64_t* found = member.value.integer();
        if (found != nullptr && *found >= Least && *found <= Most) {
            number = static_cast<int>(*found);
        } else if (Least == Most) {
            expected(member, fmt::format("{} for this version of the game", Most));
        } else {
            expected(member, fmt::format("a whole number from {} to {}", Least, Most));
        }
    }

    template <class Choice>
        requires std::is_enum_v<Choice>
    void read(const JsonMember& member, Choice& choice) {
        const std::string* name = member.value.string();
        if (const auto named = enum_named<Choice>(name != nullptr ? screen::lower_case(*name) : "")) {
            choice = *named;
        } else {
            expected(member, fmt::format("one of {}", fmt::join(names_of<Choice>(), ", ")));
        }
    }

    void read(const JsonMember& member, ui::Bindings& bindings) {
        if (member.value.object() == nullptr) {
            expected(member, "an object of actions and their keys");
            return;
        }
        std::vector<std::string> ids;
        for (const ui::ActionInfo& info : ui::all_actions()) {
            ids.emplace_back(info.id);
        }
        for (const JsonMember& binding : *member.value.object()) {
            if (const auto action = ui::action_named(binding.key)) {
                bindings[std::string{ui::info_of(*action).id}] = keys_in(binding.value);
            } else {
                complain(binding.at, fmt::format("there is no action {}{}", in_quotes(binding.key),
                                                 suggestion(binding.key, ids)));
            }
        }
    }

private:
    void expected(const JsonMember& member, std::string_view wanted) {
        complain(member.value.at,
                 fmt::format("{} must be {}, not {}", in_quotes(member.key), wanted, member.value.summary()));
    }

    /// One key, or a list of them.
    std::vector<std::string> keys_in(const Json& json) {
        std::vector<std::string> keys;
        for (const Json& key : json.array() != nullptr ? std::span{*json.array()} : std::span{&json, 1}) {
            if (key.string() != nullptr && ui::is_key_spelling(*key.string())) {
                keys.push_back(*key.string());
            } else {
                complain(
                    key.at,
                    fmt::format(R"({} is not a key that can be bound, as "KeyF", "Shift+Tab" and "?" are)",
                                key.summary()));
            }
        }
        return keys;
    }
};

std::string bindings_text(const ui::Bindings& bindings) {
    std::vector<std::string> lines;
    for (const auto& [id, keys] : bindings) {
        std::vector<std::string> quoted(keys.size());
        std::ranges::transform(keys, quoted.begin(), json_string);
        lines.push_back(fmt::format("\n    {}: [{}]", json_string(id), fmt::join(quoted, ", ")));
    }
    return fmt::format("{{{}{}}}", fmt::join(lines, ","), lines.empty() ? "" : "\n  ");
}

template <class T>
T setting_named(const ui::Settings& settings, std::string_view name) {
    T found{};
    for_each_setting(settings, [&]<class Each>(std::string_view each, const Each& value) {
        if constexpr (std::same_as<Each, T>) {
            found = each == name ? value : found;
        }
    });
    return found;
}

template <class T>
void apply_change(T& value, const T& before, const T& after) {
    if (after != before) {
        value = after;
    }
}

void apply_change(ui::Bindings& bindings, const ui::Bindings& before, const ui::Bindings& after) {
    std::erase_if(bindings, [&](const auto& each) {
        return before.contains(each.first) && !after.contains(each.first);
    });
    for (const auto& [action, keys] : after) {
        if (!before.contains(action) || before.at(action) != keys) {
            bindings[action] = keys;
        }
    }
}

}  // namespace

std::expected<ui::Settings, Problems> read_settings(std::string_view bytes) {
    SettingsReader reader;
    ui::Settings settings;
    const std::optional<Json> json = parse_json(settings_file, bytes, reader.problems);
    if (json && json->object() == nullptr) {
        reader.complain(json->at, "the file must be an object, not " + json->summary());
    } else if (json) {
        for (const JsonMember& member : *json->object()) {
            std::vector<std::string> names;
            for_each_setting(settings, [&](std::string_view name, auto& value) {
                names.emplace_back(name);
                if (name == member.key) {
                    reader.read(member, value);
                }
            });
            if (member.key != "$schema" && std::ranges::find(names, member.key) == names.end()) {
                reader.complain(member.at, fmt::format("there is no setting {}{}", in_quotes(member.key),
                                                       suggestion(member.key, names)));
            }
        }
        // A file with no text size was written when the zoom sized the text as well as the map.
        if (std::ranges::count(*json->object(), "textSize", &JsonMember::key) == 0) {
            settings.text_size = settings.zoom;
        }
    }
    if (has_errors(reader.problems)) {
        return std::unexpected{std::move(reader.problems)};
    }
    return settings;
}

std::string write_settings(const ui::Settings& settings) {
    const Match text_of{
        [](bool flag) { return fmt::format("{}", flag); },
        [](std::optional<bool> flag) { return flag ? fmt::format("{}", *flag) : "null"; },
        []<int Least, int Most>(Bounded<Least, Most> number) { return std::to_string(number.value); },
        [](ui::KeyPreset preset) { return json_string(enum_name(preset)); },
        [](ui::MapLook look) { return json_string(enum_name(look)); },
        [](const ui::Bindings& bindings) { return bindings_text(bindings); },
    };
    std::vector<std::string> lines;
    for_each_setting(settings, [&](std::string_view name, const auto& value) {
        lines.push_back(fmt::format("  \"{}\": {}", name, text_of(value)));
    });
    return fmt::format("{{\n{}\n}}\n", fmt::join(lines, ",\n"));
}

void apply_changes(ui::Settings& settings, const ui::Settings& before, const ui::Settings& after) {
    for_each_setting(settings, [&]<class T>(std::string_view name, T& value) {
        apply_change(value, setting_named<T>(before, name), setting_named<T>(after, name));
    });
}

}  // namespace wickdelve::app
