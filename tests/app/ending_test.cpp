#include "app/desk.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

/// Continues the one run on the disk, and presses the key that ends it.
void finish(Desk& desk, const std::string& key) {
    desk.choose("Continue");
    desk.press(key);
    desk.wait(3000);
}

std::string three_waits() {
    Run run = Run::begin(steady_pack(), {.seed = "7"}).value();
    for (int count = 0; count < 3; ++count) {
        REQUIRE(run.act(command::Wait{}));
    }
    return save_run(run).value();
}

}  // namespace

TEST_CASE("a death shows its cause, its last turns and its seed, and goes into the history") {
    Disk disk{.files = {{"runs/a.json", doomed_run()}}};
    Desk desk{disk};
    finish(desk, "KeyX");
    CAPTURE(desk.text());
    CHECK(desk.shows("You have died"));
    CHECK(desk.shows("Killed by a hound."));
    CHECK(desk.shows("The hound"));
    CHECK(desk.shows("seed 9"));
    CHECK(!desk.shows("Undo"));
    CHECK(disk.names("runs/").empty());
    CHECK(!desk.wake_at);

    desk.choose("Title screen");
    CHECK(!desk.shows("Continue"));
    desk.choose("History");
    desk.choose("Killed by a hound");
    desk.choose("Watch the replay");
    CHECK(desk.shows("0/1"));
}

TEST_CASE("a victory shows the ending, and leads to a new run") {
    Disk disk{.files = {{"runs/a.json", winning_run()}}};
    Desk desk{disk};
    finish(desk, "Enter");
    CHECK(desk.words.title == "You have won");
    CHECK(desk.words.lines.front() == steady_pack()->laws.ending);
    desk.choose("New run");
    desk.choose("Warden");
    CHECK(disk.only_run().view().depth == 1);
    CHECK(disk.run("replays/a.json").view().outcome == RunState::won);
}

TEST_CASE("a death in practice can be undone, and is marked in the history") {
    Disk disk{.files = {{"runs/a.json", doomed_run(RunMode::practice)}}};
    Desk desk{disk};
    finish(desk, "KeyX");
    desk.choose("Undo");
    desk.wait(1000);
    CHECK(disk.only_run().view().outcome == RunState::playing);

    desk.press("KeyX");
    desk.wait(3000);
    desk.choose("Title screen");
    desk.choose("History");
    CHECK(desk.shows("(practice)"));
}

TEST_CASE("abandoning asks, and keeps the replay") {
    Disk disk;
    Desk desk{disk, quick_start()};
    desk.press("Escape");
    desk.choose("Abandon");
    desk.press("Enter");
    CHECK(disk.names("runs/").size() == 1);

    desk.choose("Abandon");
    desk.choose("Abandon it");
    CHECK(disk.names("runs/").empty());
    CHECK(disk.locks.empty());
    desk.choose("History");
    CHECK(desk.shows("Abandoned"));
}

TEST_CASE("two games that end at once are both in the history, and a damaged card hides neither") {
    Disk disk{.files = {{"/one.json", doomed_run()}, {"/two.json", doomed_run()}, {"history/x.json", "{"}}};
    Desk one{disk, loading("/one.json"), {.answers_at_once = false}};
    Desk two{disk, loading("/two.json"), {.answers_at_once = false}};
    for (Desk* desk : {&one, &two}) {
        desk->answer();
        desk->press("KeyX");
    }
    two.answer();
    one.answer();
    CHECK(disk.run("/one.json").view().outcome == RunState::dead);
    Desk third{disk};
    third.choose("History");
    CHECK(third.shows("2 runs, 0 won."));
    CHECK(third.shows("1 other run could not be read."));
}

TEST_CASE("a finished run is shared as a link, which opens as a replay and exports as the same file") {
    Disk disk{.files = {{"runs/a.json", doomed_run()}}};
    Desk tab{disk, {}, {.kind = Host::Kind::web}};
    finish(tab, "KeyX");
    tab.choose("Share a link");

    Disk elsewhere;
    Desk other{elsewhere, {.shared_replay = tab.link}, {.kind = Host::Kind::web}};
    CHECK(other.words.title == "Replay");
    other.choose("More");
    other.choose("Export");
    CHECK(other.downloads.at(0).bytes == disk.files["replays/a.json"]);
    CHECK(Desk{elsewhere, {.shared_replay = tab.link.substr(0, 90)}}.shows("The link is damaged"));
}

TEST_CASE("the viewer plays, pauses, changes speed, steps, scrubs and closes") {
    Disk disk;
    Desk desk{disk, {.mode = Launch::Mode::replay, .files = {{"/run.json", three_waits()}}}};
    CHECK(!desk.wake_at);
    desk.press("ArrowRight", 2);
    desk.press("ArrowLeft");
    CHECK(desk.shows("1/3"));

    desk.press("ArrowDown", 2);
    desk.press("Space");
    desk.wait(500);
    CHECK(desk.shows("2/3"));
    desk.press("Space");
    desk.wait(2000);
    CHECK(desk.shows("2/3"));
    desk.press("Enter");
    desk.wait(2000);
    CHECK(desk.shows("3/3"));
    CHECK(!desk.wake_at);

    desk.press("PageUp");
    CHECK(desk.shows("0/3"));
    desk.click("─ 0/3");
    CHECK(desk.shows("3/3"));
    desk.type("describe");
    CHECK(desk.news.contains("Health"));
    desk.type("floor 1");
    CHECK(desk.shows("0/3"));
    desk.press("Escape");
    CHECK(desk.has_quit);
    CHECK(disk.files.empty());
}

TEST_CASE("taking over starts a practice run whose turns can be undone") {
    Disk disk;
    Desk desk{disk, {.mode = Launch::Mode::replay, .files = {{"/run.json", three_waits()}}}};
    desk.type("go 2");
    desk.choose("Take over");
    CHECK(disk.only_run().origin().mode == RunMode::practice);
    CHECK(disk.only_run().view().turn == 2);
    desk.press("Backspace");
    desk.wait(1000);
    CHECK(disk.only_run().view().turn == 1);
}

}  // namespace wickdelve::app
