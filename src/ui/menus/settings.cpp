#include "ui/menus/settings.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/model/pack.hpp"
#include "content/own_words.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {
namespace {

constexpr std::array repeat_delays{0, 100, 150, 200, 250, 300, 400, 500, 750};
constexpr std::array repeat_intervals{0, 30, 50, 75, 100, 125, 150, 200, 300};
constexpr std::array volume_steps{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};

MenuItem setting_item(std::string label, std::string value, std::string about,
                      std::function<void(Settings&, int)> change) {
    return {.label = std::move(label),
            .value = std::move(value),
            .detail = {{std::move(about), palette::faint}},
            .adjust = [change = std::move(change)](Ui& ui, int by) {
                ui.change_settings([&](Settings& settings) { change(settings, by); });
            }};
}

MenuItem switch_item(const Ui& ui, std::string label, bool Settings::* flag, std::string about) {
    return setting_item(std::move(label), ui.settings().*flag ? "on" : "off", std::move(about),
                        [flag](Settings& settings, int) { settings.*flag = !(settings.*flag); });
}

std::string milliseconds_or_off(int milliseconds) {
    return milliseconds == 0 ? "off" : fmt::format("{} ms", milliseconds);
}

std::string movement_keys(const KeyMap& keys) {
    const auto labels = [&](std::initializer_list<Action> actions) {
        std::string text;
        for (const Action action : actions) {
            text += " " + keys.label_of(action);
        }
        return text;
    };
    using enum Action;
    return fmt::format("Move{}, wait{}, diagonals{}. Arrows and the numpad always work.",
                       labels({north, west, south, east}), labels({wait}),
                       labels({north_west, north_east, south_west, south_east}));
}

void add_key_settings(const Ui& ui, std::vector<MenuItem>& items) {
    const Settings& now = ui.settings();
    items.push_back({.label = "Keys", .is_heading = true});
    items.push_back(setting_item("Preset", enum_name(now.key_preset), movement_keys(ui.keys()),
                                 [](Settings& settings, int by) {
                                     const auto count = static_cast<int>(names_of<KeyPreset>().size());
                                     const int index = static_cast<int>(settings.key_preset) + by + count;
                                     change_preset(settings, static_cast<KeyPreset>(index % count));
                                 }));
    items.push_back({.label = "Rebind keys",
                     .choose = open_key_bindings,
                     .value = now.bindings.empty() ? "" : fmt::format("{} changed", now.bindings.size()),
                     .detail = {{"Put any action on any key.", palette::faint}}});
    if (!ui.device.has_window()) {
        return;  // the terminal itself repeats keys
    }
    items.push_back(setting_item("Repeat after", milliseconds_or_off(now.repeat_delay_ms),
                                 "How long a key is held before it repeats.", [](Settings& settings, int by) {
                                     settings.repeat_delay_ms =
                                         step_among(repeat_delays, settings.repeat_delay_ms, by);
                                 }));
    items.push_back(setting_item("Repeat every", milliseconds_or_off(now.repeat_interval_ms),
                                 "The time between the steps of a held key.", [](Settings& settings, int by) {
                                     settings.repeat_interval_ms =
                                         step_among(repeat_intervals, settings.repeat_interval_ms, by);
                                 }));
}

void add_window_settings(const Ui& ui, std::vector<MenuItem>& items) {
    const Settings& now = ui.settings();
    items.push_back(setting_item("Look", enum_name(now.look),
                                 "Pictures on the map, or letters in the same light.",
                                 [](Settings& settings, int) { settings.look = other_than(settings.look); }));
    items.push_back(setting_item("Zoom", fmt::format("{}%", now.zoom.value), "The size of the map's tiles.",
                                 [](Settings& settings, int by) { step_size(settings.zoom, by); }));
    items.push_back(setting_item("Text size", fmt::format("{}%", now.text_size.value),
                                 "The size of all words.",
                                 [](Settings& settings, int by) { step_size(settings.text_size, by); }));
    items.push_back(switch_item(ui, "Fullscreen", &Settings::fullscreen, "Fill the whole display."));
    items.push_back(setting_item("Volume", now.volume == 0 ? "off" : fmt::format("{}%", now.volume.value),
                                 "Sound is never the only sign of anything.", [](Settings& settings, int by) {
                                     settings.volume = step_among(volume_steps, settings.volume, by);
                                 }));
}

MenuItem motion_item(const Ui& ui) {
    const std::optional<bool> reduced = ui.settings().reduced_motion;
    std::string value = ui.reduces_motion() ? "reduced" : "full";
    return setting_item(
        "Motion", reduced ? value : value + " (system)",
        "Reduced motion has no flicker, flying bolts or blasts.", [](Settings& settings, int by) {
            constexpr std::array<std::optional<bool>, 3> choices{std::nullopt, true, false};
            const auto index = std::ranges::find(choices, settings.reduced_motion) - choices.begin();
            settings.reduced_motion = choices.at(static_cast<std::size_t>(index + by + 3) % 3);
        });
}

Menu settings_menu(const Ui& ui) {
    Menu menu{.title = "Settings", .width = 52};
    add_key_settings(ui, menu.items);
    const bool has_window = ui.device.has_window();
    menu.items.push_back({.label = has_window ? "Display and sound" : "Display", .is_heading = true});
    if (has_window) {
        add_window_settings(ui, menu.items);
    }
    menu.items.push_back(
        switch_item(ui, "High contrast", &Settings::high_contrast, "Brighter words on plainer backgrounds."));
    menu.items.push_back(motion_item(ui));
    menu.items.push_back(setting_item(
        "Hints", ui.settings().show_hints ? "on" : "off",
        "Each shows until there has been time to read it. Turn them off and on to see them all again.",
        [](Settings& settings, int) {
            settings.show_hints = !settings.show_hints;
            settings.hints_seen.clear();
        }));
    if (ui.pack && (!ui.pack->deeds.entries.empty() || ui.pack->last_winter() > 0)) {
        menu.items.push_back({.label = "Game", .is_heading = true});
        menu.items.push_back(
            switch_item(ui, "Open everything", &Settings::opens_everything,
                        reworded(*ui.pack, "Every calling, lantern, start and winter, with no deed done. "
                                           "Windows are still lit only by deeds.")));
    }
    return menu;
}

}  // namespace

void open_settings(Ui& ui) {
    ui.open<MenuPage>(std::function{settings_menu});
}

}  // namespace wickdelve::ui
