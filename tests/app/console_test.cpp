#include "app/desk.hpp"
#include "app/packs.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

Launch quick_practice() {
    return {.seed = "7", .calling = "warden", .watched = "core"};
}

Run run_after_saving(Desk& desk, const Disk& disk) {
    desk.wait(1000);
    return disk.only_run();
}

}  // namespace

TEST_CASE("the console filters as one types, and what it does can be undone") {
    Disk disk;
    Desk desk{disk, quick_practice()};
    SECTION("by its key") {
        desk.send(screen::Input{screen::KeyDown{.code = "Backquote", .character = U'`'}});
    }
    SECTION("from the menu") {
        desk.press("Escape");
        desk.choose("Console");
    }
    CHECK(desk.shows("Heal and refill"));
    desk.send(screen::Input{screen::TextTyped{"floor 9"}});
    CHECK(!desk.shows("Heal and refill"));
    desk.press("Enter");
    CHECK(run_after_saving(desk, disk).view().depth == 9);
    desk.press("Backspace");
    CHECK(run_after_saving(desk, disk).view().depth == 1);
}

TEST_CASE("the console takes words, and lists what they might mean") {
    Disk disk;
    Desk desk{disk, quick_practice(), {.kind = Host::Kind::text}};
    desk.type("console clear");
    desk.type("Console Rat");
    desk.type("console item oil");
    desk.type("console boon");
    desk.type("1");
    const Run run = run_after_saving(desk, disk);
    REQUIRE(run.view().monsters.size() == 1);
    CHECK(run.view().monsters.front().kind == steady_pack()->monsters.find("rat"));
    CHECK(run.world().floor.items.back().stack.kind == steady_pack()->items.find("oil"));
    CHECK(run.world().hero.boons.size() == 1);
    desk.type("console xyzzy");
    CHECK(desk.news.contains("nothing of that name"));
    desk.type("console");
    desk.type("floors");
    desk.type("floor 12");
    CHECK(run_after_saving(desk, disk).view().depth == 12);
}

TEST_CASE("healing refills, and revealing shows the stairs") {
    Disk disk{.files = {{"runs/a.json", doomed_run(RunMode::practice)}}};
    Desk desk{disk};
    desk.choose("Continue");
    desk.type("console heal");
    const Run healed = run_after_saving(desk, disk);
    CHECK(healed.view().player.health == healed.view().player.max_health);
    CHECK(healed.world().hero.lantern.oil == steady_pack()->laws.lantern->capacity);
    desk.type("console floor 2");
    desk.type("console clear");
    CHECK(!desk.shows("> stairs"));
    desk.type("console reveal");
    CHECK(desk.shows("> stairs"));
}

TEST_CASE("what a pack adds is first in the console") {
    Disk disk;
    Launch launch = quick_practice();
    launch.files = mod_files("salt", R"("title": "Salt")", R"({"id": "camel", "glyph": "c", "health": 9})");
    Desk desk{disk, launch};
    desk.press("F4");
    CHECK(desk.words.buttons.at(3).label.starts_with("camel"));
}

TEST_CASE("a real run has no console") {
    Disk disk;
    Desk desk{disk, quick_start()};
    desk.press("F4");
    desk.type("console");
    desk.type("console floor 9");
    desk.send(screen::Input{screen::ButtonPressed{"console"}});
    CHECK(!desk.shows("Heal and refill"));
    desk.press("Escape");
    CHECK(!desk.shows("onsole"));
    CHECK(run_after_saving(desk, disk).log().back().count == 0);
}

}  // namespace wickdelve::app
