#include "app/yard.hpp"
#include "run/playback/replay.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

Reloaded saved_map(std::string text) {
    LoadedMap loaded = load_map({"field.txt", std::move(text)});
    return {loaded.pack, std::make_shared<const Map>(std::move(loaded.map)), loaded.problems};
}

}  // namespace

TEST_CASE("an edit to the map underfoot shows at once, and the player keeps their place") {
    Disk disk;
    Yard yard;
    Desk desk{disk, yard.watched()};
    desk.press("KeyD", 3);
    Point expected{4, 1};
    SECTION("on new ground") {
        yard.rows[1] = "#@..,.#";
        desk.reload(yard.saved());
        CHECK(desk.shows("straw"));
    }
    SECTION("or beside a new wall") {
        yard.rows[1] = "#@.####";
        desk.reload(yard.saved());
        expected = {4, 2};
    }
    SECTION("or on what is left of the map") {
        yard.rows = {"&@."};
        desk.reload(yard.saved());
        expected = {2, 0};
    }
    CHECK(desk.shows("Reloaded."));
    const Run run = yard.run_on(desk, disk);
    CHECK(run.world().player.position == expected);
    CHECK(run.world().turn == 3);
    CHECK(run.origin().mode == RunMode::practice);
    CHECK(!desk.wake_at);
}

TEST_CASE("a monster in view takes its new glyph and health, under an open menu") {
    Disk disk;
    Yard yard;
    Desk desk{disk, yard.watched()};
    desk.type("console goose");
    desk.press("F4");
    yard.goose = R"("glyph": "Ж", "health": 40)";
    desk.reload(yard.saved());
    CHECK(desk.shows("Ж"));
    CHECK(yard.run_on(desk, disk).world().floor.monsters.at(0).health == 40);
}

TEST_CASE("new words for the ground underfoot leave the floor as it was") {
    Disk disk;
    Yard yard;
    Desk desk{disk, yard.watched()};
    desk.type("console goose");
    yard.ground = "crazy paving";
    desk.reload(yard.saved());
    CHECK(desk.shows("crazy paving"));
    CHECK(yard.run_on(desk, disk).world().floor.monsters.size() == 1);
}

TEST_CASE("a map that only the console leads to is redrawn too") {
    Disk disk;
    Yard yard;
    Desk desk{disk, yard.watched()};
    desk.type("console map shed");
    yard.shed = "#,@#";
    desk.reload(yard.saved());
    CHECK(desk.shows("straw"));
}

TEST_CASE("a broken save shows its errors over a game that goes on, until it is mended") {
    Disk disk;
    const Yard yard;
    Desk desk{disk, yard.watched()};
    desk.reload(Yard{.goose = R"("glyph": "g", "helth": 5)"}.saved());
    desk.press("KeyD");
    CHECK(desk.shows("yard/geese.json:1:45: error:"));
    CHECK(desk.news.contains("yard/geese.json:1:45: error:"));
    CHECK(desk.shows("@"));
    desk.reload(yard.saved());
    CHECK(!desk.shows("error"));
    CHECK(yard.run_on(desk, disk).world().player.position == Point{2, 1});
}

TEST_CASE("a save that changes nothing leaves the screen and the run alone") {
    Disk disk;
    const Yard yard;
    Desk desk{disk, yard.watched()};
    desk.press("Escape");
    desk.wait(2000);
    const int frames = desk.frames;
    desk.reload(yard.saved());
    CHECK(desk.frames == frames);
    CHECK(!desk.wake_at);
}

TEST_CASE("many edits leave a short log, whose last part replays and rewinds") {
    Disk disk;
    Yard yard;
    Desk desk{disk, yard.watched()};
    for (int health = 10; health < 30; ++health) {
        desk.press("KeyX");
        yard.goose = fmt::format(R"("glyph": "g", "health": {})", health);
        desk.reload(yard.saved());
    }
    desk.press("KeyD", 2);
    desk.press("Backspace");
    const Run run = yard.run_on(desk, disk);
    CHECK(run.world().player.position == Point{2, 1});
    CHECK(run.log().size() == 8);
    CHECK(Replay::open(run.view().pack, recording_of(run)).value().length() == 1);
}

TEST_CASE("under --watch, Continue plays a practice copy and leaves the real run alone") {
    Disk disk;
    const Yard yard;
    Desk{disk, {.pack = yard.saved().pack, .seed = "1", .calling = "gardener"}}.send(Leaving{});
    const std::string real = disk.names("runs/").front();
    const std::string before = disk.files[real];
    Desk desk{disk, {.pack = yard.saved().pack, .watched = "yard"}};
    CHECK(!desk.shows("Daily"));
    desk.choose("Continue");
    desk.press("KeyX");
    CHECK(yard.run_on(desk, disk).origin().mode == RunMode::practice);
    CHECK(disk.files[real] == before);
}

TEST_CASE("a save that comes while the title is being read waits for it") {
    Disk disk;
    Desk desk{disk, {.pack = Yard{}.saved().pack, .watched = "yard"}, {.answers_at_once = false}};
    desk.reload(Yard{.goose = "oops"}.saved());
    desk.answer();
    CHECK(desk.shows("geese.json:1:"));
    CHECK(desk.shows("Practice"));
}

TEST_CASE("a watched map is roamed on from the same place") {
    Disk disk;
    const Reloaded first = saved_map("@...\n....\n");
    Desk desk{disk,
              {.mode = Launch::Mode::roam, .pack = first.pack, .map = first.map, .watched = "field.txt"}};
    desk.press("KeyD", 2);
    desk.reload(saved_map("@.>.\n....\n"));
    CHECK(desk.shows("stairs"));
    desk.reload(saved_map("####\n"));
    CHECK(desk.shows("field.txt:1:"));
    CHECK(desk.shows("stairs"));
    CHECK(disk.files.empty());
}

TEST_CASE("a roam has the console only under --watch") {
    Disk disk;
    const Reloaded field = saved_map("@....\n");
    for (const std::string watched : {"", "field.txt"}) {
        Desk desk{disk,
                  {.mode = Launch::Mode::roam, .pack = field.pack, .map = field.map, .watched = watched}};
        desk.type("console monster pedant");
        CHECK(desk.shows("You call up a pedant.") == !watched.empty());
        desk.type("console map tallow");
        CHECK(desk.shows("Tallow") == !watched.empty());
    }
}

TEST_CASE("a finished real run is only looked at under --watch") {
    Disk disk{.files = {{"/run.json", winning_run()}}};
    {
        Desk desk{disk, loading("/run.json")};
        desk.press("Enter");
        desk.send(Leaving{});
    }
    REQUIRE(disk.run("/run.json").is_over());
    const std::string before = disk.files["/run.json"];
    Desk desk{disk, {.files = {{.name = "/run.json"}}, .watched = "core"}};
    desk.reload({.pack = steady_pack_with(R"({"player": {"health": 99}})")});
    desk.wait(1000);
    CHECK(disk.files["/run.json"] == before);
}

}  // namespace wickdelve::app
