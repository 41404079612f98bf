// settings.json and progress.json, when they cannot be read and when two games share them.
#include <catch2/generators/catch_generators.hpp>

#include "app/desk.hpp"
#include "app/packs.hpp"
#include "app/storage/progress.hpp"
#include "app/storage/record.hpp"
#include "app/storage/settings_file.hpp"

namespace wickdelve::app {
namespace {

ui::Settings stored_settings(const Disk& disk) {
    return read_settings(disk.files.at("settings.json")).value();
}

Progress stored_progress(const Disk& disk) {
    return record_from<Progress>("", disk.files.at("progress.json")).value();
}

void choose_each(Desk& desk, std::initializer_list<const char*> labels) {
    for (const char* label : labels) {
        desk.choose(label);
    }
}

}  // namespace

TEST_CASE("damaged settings can be reset in the game, and the old file is kept") {
    const std::string broken = GENERATE("", "{\"zoom\": ", R"({"zoom": 9000})");
    Disk disk{.files = {{"settings.json", broken}}};
    Desk tab{disk, {}, {.kind = Host::Kind::web}};
    choose_each(tab, {"Reset the settings", "Settings", "Zoom"});
    CHECK(disk.files.at("settings.json.previous") == broken);
    CHECK(stored_settings(disk).zoom == 110);
    CHECK(!Desk{disk}.shows("could not be read"));
}

TEST_CASE("a reset that fails says so, and loses nothing") {
    Disk disk{.files = {{"settings.json", "{"}}};
    disk.fill_up();
    Desk desk{disk};
    desk.choose("Reset the settings");
    CHECK(desk.shows("could not be reset"));
    CHECK(disk.files.at("settings.json") == "{");
}

TEST_CASE("progress that cannot be read gets a message, and play leaves the file as it is") {
    const auto [bytes, cause] = GENERATE(
        table<std::string, std::string>({{"{\"version\":1,\n\"played\":[", "progress.json:2:"},
                                         {R"({"version":1,"played":7})", R"("played" is 7, not a list)"},
                                         {"[]", "no version number"},
                                         {R"({"version":2})", "from a newer version"}}));
    Disk disk{.files = {{"progress.json", bytes}}};
    Desk desk{disk, quick_start()};
    CHECK(desk.words.lines.front().contains(cause));
    CHECK(desk.shows("Reset the progress") == !cause.contains("newer"));
    desk.press("Enter");
    desk.press("KeyX");
    desk.send(Leaving{});
    CHECK(disk.only_run().view().turn == 1);
    CHECK(disk.files.at("progress.json") == bytes);
}

TEST_CASE("progress that is reset has what was played meanwhile, and the old file is kept") {
    Disk disk{.files = {{"progress.json", "oops"}}};
    Desk desk{disk, quick_start()};
    desk.choose("Reset the progress");
    CHECK(disk.files.at("progress.json.previous") == "oops");
    CHECK(stored_progress(disk).in("").last_run == disk.names("runs/").at(0));
}

TEST_CASE("an older tab writes only the setting that it changed") {
    Disk disk{.files = {{"settings.json", R"({"bindings": {"wait": "F2", "look": "F3"}})"}}};
    Desk older{disk};
    disk.files["settings.json"] = R"({"volume": 10, "bindings": {"wait": "F4", "explore": "F6"}})";
    choose_each(older, {"Settings", "Zoom"});
    CHECK(stored_settings(disk).zoom == 110);
    CHECK(stored_settings(disk).volume == 10);
    CHECK(stored_settings(disk).bindings == ui::Bindings{{"wait", {"F4"}}, {"explore", {"F6"}}});
}

TEST_CASE("each action's keys are merged apart from the others'") {
    ui::Settings theirs{.bindings = {{"wait", {"F2"}}, {"look", {"F3"}}, {"explore", {"F6"}}}};
    apply_changes(theirs, {.bindings = {{"wait", {"F2"}}, {"look", {"F3"}}}},
                  {.bindings = {{"look", {"F7"}}, {"throw", {}}}});
    CHECK(theirs.bindings == ui::Bindings{{"look", {"F7"}}, {"explore", {"F6"}}, {"throw", {}}});
}

TEST_CASE("changes that come faster than storage answers are all kept, and play does not wait for them") {
    Disk disk;
    Desk desk{disk, {}, {.answers_at_once = false}};
    desk.answer();
    choose_each(desk, {"Settings", "Zoom", "Volume", "Zoom"});
    CHECK(desk.shows("125%"));
    desk.send(Leaving{});
    desk.answer();
    CHECK(desk.has_quit);
    CHECK(stored_settings(disk).zoom == 125);
    CHECK(stored_settings(disk).volume == 70);
}

TEST_CASE("settings that are broken while the game is open are left alone until they are mended") {
    Disk disk;
    Desk desk{disk};
    disk.files["settings.json"] = "{";
    choose_each(desk, {"Settings", "Zoom"});
    CHECK(desk.shows("could not be saved"));
    CHECK(disk.files.at("settings.json") == "{");
    disk.files["settings.json"] = "{}";
    desk.press("Escape");
    desk.choose("Volume");
    CHECK(stored_settings(disk).zoom == 110);
}

TEST_CASE("an older tab adds to the progress of a newer one") {
    Disk disk;
    Desk older{disk, {.files = mod_files("salt")}};
    disk.files["progress.json"] = record_text(Progress{
        .played = {{.last_run = "runs/a.json"}}, .set_aside = {"runs/b.json"}, .hints_seen = {"theirs"}});
    choose_each(older, {"Descent", "Warden"});
    const Progress both = stored_progress(disk);
    CHECK(both.in("").last_run == "runs/a.json");
    CHECK(both.in("salt").last_run == disk.names("runs/").at(0));
    CHECK(both.set_aside.size() == 1);
    CHECK(std::ranges::count(both.hints_seen, "theirs") == 1);
}

}  // namespace wickdelve::app
