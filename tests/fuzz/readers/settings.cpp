// settings.json.
#include "app/storage/settings_file.hpp"
#include "fuzz/readers/readers.hpp"
#include "ui/input/keys.hpp"

namespace wickdelve::fuzz {

bool read_settings(std::string_view bytes) {
    const auto settings = app::read_settings(bytes);
    if (!settings) {
        promise(!format_problem(settings.error().at(0)).empty(), "a refusal has no cause");
        return false;
    }
    const ui::KeyMap keys{*settings};
    for (const ui::ActionInfo& info : ui::all_actions()) {
        for (const std::string& key : keys.keys_of(*ui::action_named(info.id))) {
            promise(!keys.label_of(key).empty() && !keys.actions_on(key).empty(), "a bound key is lost");
        }
    }
    const std::string text = app::write_settings(*settings);
    promise(app::read_settings(text).transform(app::write_settings) == text, "settings change when saved");
    return true;
}

Inputs settings_seeds() {
    return {bytes_of("tests/fixtures/runs/settings-1.json"),
            R"({"$schema": "", "reducedMotion": true, "opensEverything": true, // as typed
                "bindings": {"explore": ["KeyB", "Shift+Tab"], "help": "?", "look": ["Ctrl+KeyZ"]}})"};
}

}  // namespace wickdelve::fuzz
