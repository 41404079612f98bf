// A long history, and deleting from it.
#include "app/desk.hpp"
#include "app/storage/record.hpp"
#include "ui/menus/run_card.hpp"

namespace wickdelve::app {
namespace {

/// The newest is "Fate 1.".
Disk disk_with_history(int runs) {
    Disk disk;
    for (int number = 1; number <= runs; ++number) {
        const std::string name = fmt::format("{}.json", 9000 - number);
        disk.files["history/" + name] = record_text(ui::RunCard{
            .outcome = RunState::dead, .cause = fmt::format("fate {}.", number), .mode = "descent"});
        disk.files["replays/" + name] = "";
    }
    return disk;
}

}  // namespace

TEST_CASE("a long history is shown a page at a time, and counted whole") {
    Disk disk = disk_with_history(201);
    Desk desk{disk};
    desk.choose("History");
    CHECK(desk.shows("201 runs"));
    CHECK(desk.words.buttons.size() < 110);
    desk.choose("Older runs, 101 to 200");
    CHECK(desk.shows("Fate 101."));
    desk.choose("Older runs, 201 to 201");
    for (const char* label : {"Fate 201.", "Delete the run", "Delete it"}) {
        desk.choose(label);
    }
    CHECK(desk.shows("Fate 101."));
    desk.choose("Newer runs, 1 to 100");
    CHECK(desk.shows("Fate 1."));
    desk.press("Escape");
    CHECK(desk.shows("Daily"));
}

TEST_CASE("a run is deleted, with its replay, only after asking") {
    Disk disk = disk_with_history(3);
    Desk desk{disk};
    for (const char* label : {"History", "Fate 2.", "Delete the run"}) {
        desk.choose(label);
    }
    desk.press("Enter");
    CHECK(disk.files.size() == 6);
    desk.choose("Delete the run");
    desk.choose("Delete it");
    CHECK(disk.names("history/") == std::vector<std::string>{"history/8997.json", "history/8999.json"});
    CHECK(disk.names("replays/") == std::vector<std::string>{"replays/8997.json", "replays/8999.json"});
    CHECK(desk.shows("2 runs"));
    CHECK(!desk.shows("Fate 2."));
}

TEST_CASE("deleting the whole history leaves runs in progress and other packs' runs") {
    Disk disk = disk_with_history(3);
    disk.files["runs/a.json"] = doomed_run();
    disk.files["history/salt.json"] = record_text(ui::RunCard{.pack = "salt"});
    Desk desk{disk};
    for (const char* label : {"History", "Delete all", "Delete them"}) {
        desk.choose(label);
    }
    CHECK(disk.names("") == std::vector<std::string>{"history/salt.json", "runs/a.json"});
    CHECK(desk.shows("No run has ended"));
}

TEST_CASE("a run that cannot be deleted stays in the history, and the player is told") {
    Disk disk = disk_with_history(3);
    disk.fails = [](const Storage& request) { return request.name == "replays/8998.json"; };
    Desk desk{disk};
    for (const char* label : {"History", "Delete all", "Delete them"}) {
        desk.choose(label);
    }
    CHECK(desk.shows("could not be deleted"));
    desk.press("Escape");
    CHECK(desk.shows("Fate 2."));
    CHECK(disk.names("") == std::vector<std::string>{"history/8998.json", "replays/8998.json"});
}

}  // namespace wickdelve::app
