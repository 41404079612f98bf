// Each of the app's storage requests fails in turn. tests/e2e/storage-faults.test.mjs does so to system
// calls.
#include <catch2/generators/catch_generators.hpp>

#include "app/desk.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

/// Continues `run`, presses `key` and closes the game. `is_kept` says if all of that is on the disk.
void fail_each_request(const std::string& run, const std::string& key,
                       const std::function<bool(const Disk&)>& is_kept) {
    const bool is_for_good = GENERATE(false, true);
    for (int failing = 0, requests = 0; failing <= requests; ++failing) {
        CAPTURE(failing, is_for_good);
        Disk disk{.files = {{"runs/a.json", run}}};
        requests = 0;
        disk.fails = [&](const Storage&) {
            return is_for_good ? requests++ >= failing : requests++ == failing;
        };
        Desk desk{disk};
        desk.press("Enter");
        desk.press(key);
        desk.wait(1000);
        desk.send(Leaving{});

        CAPTURE(desk.news);
        const bool is_in_history = disk.files.contains("history/a.json");
        CHECK(load_run(steady_pack(), disk.files.at(is_in_history ? "replays/a.json" : "runs/a.json")));
        const bool was_told = failing < requests && desk.news.contains("he disk is full");
        CHECK((is_kept(disk) || was_told));
    }
}

}  // namespace

TEST_CASE("whichever request fails, a turn is saved, or the last save stays and the player is told") {
    fail_each_request(run_on_stairs(), "Enter",
                      [](const Disk& disk) { return disk.run("runs/a.json").view().depth == 2; });
}

TEST_CASE("whichever request fails, a death is in the history, or the run stays and the player is told") {
    fail_each_request(doomed_run(), "KeyX",
                      [](const Disk& disk) { return disk.files.contains("history/a.json"); });
}

TEST_CASE("a save that is found cut short at any length stays as it is, and the one before goes on") {
    const std::string whole = run_on_stairs();
    for (std::size_t length = 0; length < whole.size() - 1; length += 211) {
        CAPTURE(length);
        Disk disk{.files = {{"runs/a.json", whole.substr(0, length)}, {"runs/a.json.previous", whole}}};
        Desk desk{disk};
        desk.choose("Continue");
        CHECK(desk.news.contains("is damaged"));
        desk.choose("Go on from the previous save");
        CHECK(disk.files.at("runs/a.json").size() == length);
        CHECK(save_run(disk.run(disk.names("runs/").front())) == whole);
    }
}

TEST_CASE("a history that cannot be listed is not shown as empty") {
    Disk disk{.fails = [](const Storage& request) { return request.name == "history"; }};
    Desk desk{disk};
    desk.choose("History");
    CHECK(desk.shows("cannot be listed"));
}

}  // namespace wickdelve::app
