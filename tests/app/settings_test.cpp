#include <fstream>
#include <sstream>

#include "app/desk.hpp"
#include "app/storage/settings_file.hpp"

namespace wickdelve::app {
namespace {

ui::Settings settings_on(const Disk& disk) {
    return read_settings(disk.files.at("settings.json")).value();
}

std::string fixture(const std::string& name) {
    std::ostringstream file;
    file << std::ifstream{"tests/fixtures/runs/" + name}.rdbuf();
    return file.str();
}

}  // namespace

TEST_CASE("each setting is changed in the game, kept, and in force at the next start") {
    Disk disk;
    Desk desk{disk};
    desk.choose("Settings");
    for (const char* label : {"Preset", "Repeat after", "Repeat every", "Look", "Zoom", "Text size",
                              "Fullscreen", "Volume", "High contrast", "Motion", "Hints"}) {
        desk.choose(label);
    }
    const ui::Settings kept = settings_on(disk);
    CHECK(kept.key_preset == ui::KeyPreset::qweasd);
    CHECK(kept.repeat_delay_ms == 300);
    CHECK(kept.repeat_interval_ms == 125);
    CHECK(kept.look == ui::MapLook::glyphs);
    CHECK(kept.zoom == 110);
    CHECK(kept.volume == 70);
    CHECK(kept.high_contrast);
    CHECK(kept.reduced_motion == true);
    CHECK(!kept.show_hints);
    const Desk next{disk};
    for (const Display& display : {desk.display, next.display}) {
        CHECK(display.text_percent == 110);
        CHECK(display.fullscreen);
    }
}

TEST_CASE("rebinding to a key that is taken asks, and then the key does its new job") {
    Disk disk;
    Desk desk{disk};
    for (const char* label : {"Settings", "Rebind keys", "Wait a turn"}) {
        desk.choose(label);
    }
    desk.press("KeyO");
    CHECK(desk.words.lines.front().contains("“Explore”, which would be on X"));
    desk.choose("Give it");
    CHECK(settings_on(disk).bindings == ui::Bindings{{"wait", {"KeyO"}}});

    Desk next{disk, quick_start()};
    next.press("KeyO");
    next.wait(1000);
    CHECK(disk.only_run().log().back().commands == "5");
}

TEST_CASE("a conflict in the file is shown on both of its actions") {
    Disk disk{.files = {{"settings.json", R"({"bindings": {"wait": "KeyW", "n": "KeyW"}})"}}};
    Desk desk{disk};
    desk.choose("Settings");
    desk.choose("Rebind keys");
    const auto in_conflict = [](const screen::Button& button) {
        return button.label.contains("conflict: W");
    };
    CHECK(std::ranges::count_if(desk.words.buttons, in_conflict) == 2);
}

TEST_CASE("a broken settings file gets a message and the defaults, and is not overwritten") {
    const std::string broken = "{\n  \"zoom\": 200,\n  \"keyPreset\": \"emacs\"\n}";
    Disk disk{.files = {{"settings.json", broken}}};
    Desk desk{disk};
    CHECK(desk.shows("settings.json:3:16"));
    CHECK(desk.display.text_percent == 100);
    desk.press("Enter");
    desk.choose("Settings");
    desk.choose("Text size");
    CHECK(desk.display.text_percent == 110);
    CHECK(disk.files["settings.json"] == broken);
}

TEST_CASE("playing does not rewrite a settings file that was written by hand") {
    const std::string by_hand = "\xEF\xBB\xBF// mine\r\n{ \"keyPreset\": \"QWEASD\" }\r\n";
    Disk disk{.files = {{"settings.json", by_hand}}};
    Desk desk{disk, quick_start()};
    desk.press("KeyS");
    desk.send(Leaving{});
    CHECK(disk.only_run().log().back().commands == "5");
    CHECK(disk.files["settings.json"] == by_hand);
}

TEST_CASE("settings that cannot be saved are reported once, and still hold") {
    Disk disk;
    disk.fill_up();
    Desk desk{disk};
    desk.choose("Settings");
    desk.choose("Zoom");
    CHECK(desk.shows("could not be saved"));
    desk.press("Escape");
    desk.choose("Zoom");
    CHECK(desk.shows("125%"));
}

TEST_CASE("a file from when the zoom sized everything keeps both the map and the text at that size") {
    const ui::Settings old = read_settings(fixture("settings-1.json")).value();
    CHECK(old.zoom == 110);
    CHECK(old.text_size == 110);
    CHECK(read_settings(R"({"zoom": 200, "textSize": 90})").value().text_size == 90);
}

TEST_CASE("each mistake in a settings file is named") {
    const std::pair<const char*, const char*> cases[] = {
        {"[]", "must be an object"},
        {R"({"keypreset": "vi"})", "did you mean \"keyPreset\""},
        {R"({"repeatDelayMs": -1})", "from 0 to 5000"},
        {R"({"volume": "loud"})", "from 0 to 100"},
        {R"({"fullscreen": 1})", "true or false"},
        {R"({"version": 2})", "this version of the game"},
        {R"({"bindings": {"explor": []}})", "did you mean \"explore\""},
        {R"({"bindings": {"wait": ["Enter"]}})", "not a key that can be bound"},
        {R"({"zoom": 100, "zoom": 200})", "zoom"},
    };
    for (const auto& [text, cause] : cases) {
        CAPTURE(text);
        const auto settings = read_settings(text);
        REQUIRE(!settings);
        CHECK(settings.error().front().message.contains(cause));
    }
}

TEST_CASE("settings, progress and a history card of version 1 are read") {
    Disk disk{.files = {{"settings.json", fixture("settings-1.json")},
                        {"progress.json", fixture("progress-1.json")},
                        {"history/a.json", fixture("card-1.json")}}};
    CHECK(settings_on(disk).key_preset == ui::KeyPreset::vi);
    Desk desk{disk};
    desk.choose("History");
    CHECK(desk.shows("Killed by"));
    desk.press("Escape");
    desk.choose("Descent");
    desk.choose("Warden");
    CHECK(disk.only_run().view().depth == 1);
}

}  // namespace wickdelve::app
