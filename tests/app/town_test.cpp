// Windows, what they open, and winters.
#include "app/village.hpp"
#include "loading/load.hpp"
#include "run/recording.hpp"

namespace wickdelve::app {
namespace {

using Deeds = std::vector<std::string>;

Origin origin_of_only_run(const Disk& disk) {
    REQUIRE(disk.names("runs/").size() == 1);
    return read_recording(disk.files.at(disk.names("runs/").front())).value().origin;
}

/// As the first edition wrote them.
std::string old_card(std::string_view outcome, int depth, std::string_view mode = "descent") {
    return fmt::format(
        R"({{"version":1,"outcome":"{}","cause":"killed by a rat","mode":"{}","seed":"3","calling":"Warden",)"
        R"("region":"The Cellars","depth":{},"turns":900,"kills":9,"day":"2026-12-20"}})",
        outcome, mode, depth);
}

}  // namespace

TEST_CASE("a deed lights its window at once, and opens its calling") {
    Disk disk{.files = {{"runs/a.json", village_death()}}};
    Desk desk{disk, in_village()};
    desk.choose("Descent");
    CHECK(offers(desk, "Prowler, locked (unavailable)"));
    desk.choose("Prowler");
    CHECK(desk.news.contains("To open it: Kill something."));
    CHECK(disk.names("runs/").size() == 1);
    desk.choose("Back");

    desk.choose("Continue");
    desk.press("ArrowLeft");
    CHECK(desk.shows("a window lights: the inn."));
    CHECK(windows_on(disk) == Deeds{"inn"});

    Desk later{disk, in_village()};
    later.choose("Ember, 1 new");
    CHECK(says(later, "1 of 4 windows lit."));
    CHECK(offers(later, "The mill. Reach floor 3. It opens the dim lamp."));
    later.choose("The inn");
    later.choose("Begin a run with it");
    later.press("Enter");
    CHECK(disk.names("runs/").size() == 2);
    CHECK(record_from<Progress>("", disk.files["progress.json"])->in("").last_calling == "prowler");
    CHECK(offers(Desk{disk, in_village()}, "Ember, 1 of 4 lit"));
}

TEST_CASE("practice lights nothing") {
    Disk disk{.files = {{"runs/a.json", village_death(RunMode::practice)}}};
    Desk desk{disk, in_village()};
    kill_mouse_and_die(desk);
    desk.choose("Title screen");
    desk.choose("History");
    CHECK(windows_on(disk).empty());
}

TEST_CASE("locks hold only for a random seed chosen in the menu") {
    Disk disk;
    SECTION("which has no lantern, later start or winter at first") {
        Desk desk{disk, in_village()};
        desk.choose("Descent");
        CHECK(!offers(desk, "Lantern"));
        CHECK(!offers(desk, "Winter"));
    }
    SECTION("the daily has every calling, and nothing else, whatever was asked for or played last") {
        disk.files["progress.json"] =
            R"({"version":1,"played":[{"lastWinter":1,"lastLantern":"dim","town":{"winters":2}}]})";
        Desk desk{disk, in_village({.winter = "2"})};
        desk.choose("Daily");
        desk.choose("Prowler");
        CHECK(origin_of_only_run(disk) ==
              Origin{.mode = RunMode::daily, .seed = "2026-12-25", .calling = "prowler"});
    }
    SECTION("a typed seed has everything, and the choices are in the origin") {
        Desk desk{disk, in_village({.seed = "5"})};
        for (const char* label : {"Lantern", "Winter", "Winter", "Start", "Prowler"}) {
            desk.choose(label);
        }
        CHECK(origin_of_only_run(disk) ==
              Origin{.seed = "5", .calling = "prowler", .winter = 2, .lantern = "dim", .start = "deep"});
    }
    SECTION("what was chosen for a typed seed goes with it") {
        Desk desk{disk, in_village({.seed = "5"})};
        for (const char* label : {"Lantern", "Winter", "Seed"}) {
            desk.choose(label);
        }
        desk.press("Backspace");
        desk.press("Enter");
        desk.choose("Warden");
        CHECK(origin_of_only_run(disk).winter == 0);
        CHECK(origin_of_only_run(disk).lantern.empty());
    }
    SECTION("flags name what they like") {
        Desk desk{disk, in_village({.seed = "5", .calling = "prowler", .winter = "2"})};
        CHECK(origin_of_only_run(disk) == Origin{.seed = "5", .calling = "prowler", .winter = 2});
        desk.press("Escape");
        desk.choose("This run's rules");
        CHECK(desk.words.lines ==
              std::vector<std::string>{"Winter 1, Sleet. It sleets.", "Winter 2, Hail. It hails."});
    }
    SECTION("a setting opens everything, and lights no window") {
        Desk desk{disk, in_village()};
        for (const char* label : {"Settings", "Open everything", "Back", "Descent", "Lantern", "Prowler"}) {
            desk.choose(label);
        }
        CHECK(origin_of_only_run(disk).lantern == "dim");
        CHECK(disk.files["settings.json"].contains(R"("opensEverything": true)"));
        CHECK(windows_on(disk).empty());
    }
}

TEST_CASE("the menu of a new run opens as it was left, even by a run with a seed") {
    Disk disk{.files = {{"settings.json", R"({"version":1,"opensEverything":true})"}}};
    {
        Desk desk{disk, in_village({.seed = "5"})};
        for (const char* label : {"Lantern", "Start", "Warden"}) {
            desk.choose(label);
        }
    }
    {
        const Desk plain{disk, in_village({.calling = "warden"})};
    }
    Desk desk{disk, in_village()};
    desk.choose("Descent");
    CHECK(offers(desk, "Lantern, dim lamp"));
    CHECK(offers(desk, "Start, on floor 4"));
}

TEST_CASE("a link's winter is chosen at first, and a bad one is refused") {
    Disk disk;
    CHECK(says(Desk{disk, in_village({.winter = "3"})}, R"(There is no winter "3": they go from 0 to 2.)"));
    CHECK(says(Desk{disk, in_village({.winter = "1", .daily = true})}, "The daily has none"));
    Desk desk{disk, in_village({.winter = "2"})};
    desk.choose("Descent, winter 2");
    desk.choose("Warden");
    CHECK(origin_of_only_run(disk).winter == 2);
    CHECK(!origin_of_only_run(disk).with_prologue);
}

TEST_CASE("a win opens the next winter and no more, and the next run begins there") {
    Disk disk{.files = {{"runs/a.json", village_win(50)}}};
    Desk desk{disk, in_village(), {.kind = Host::Kind::text}};
    desk.choose("Continue");
    desk.press("Enter");
    desk.wait(3000);
    desk.choose("Go on");
    CHECK(says(desk, "Now open: Winter 1, Sleet."));
    desk.choose("New run");
    desk.choose("Winter, 1 of 2");
    desk.choose("Winter, none");
    desk.choose("Warden");
    CHECK(origin_of_only_run(disk).winter == 1);
}

TEST_CASE("a first edition's profile is credited with what its history shows, and keeps its cards") {
    Disk disk{.files = {{"history/1.json", old_card("dead", 2)},
                        {"history/2.json", old_card("won", 12, "practice")}}};
    CHECK(offers(Desk{disk, in_village()}, "Ember, 0 of 4 lit"));

    disk.files["history/3.json"] = old_card("dead", 3);
    CHECK(offers(Desk{disk, in_village()}, "Ember, 1 new"));
    CHECK(windows_on(disk) == Deeds{"mill"});
    CHECK(town_on(disk).winters == 0);

    disk.files["history/4.json"] = old_card("won", 12);
    Desk desk{disk, in_village()};
    desk.choose("History");
    CHECK(windows_on(disk) == Deeds{"hall", "mill"});
    CHECK(town_on(disk).winters == 1);
    CHECK(offers(desk, "Won (edition 1)"));
    CHECK(disk.files["history/4.json"] == old_card("won", 12));

    for (const char* label : {"Delete all", "Delete them"}) {
        desk.choose(label);
    }
    CHECK(windows_on(disk) == Deeds{"hall", "mill"});
}

TEST_CASE("an old card's seed is played again in its own edition") {
    Disk disk{.files = {{"history/1.json", old_card("dead", 2)}}};
    Desk desk{disk, {.core = core_pack()}};
    for (const char* label : {"History", "Killed by a rat", "Play this seed again", "Warden"}) {
        desk.choose(label);
    }
    CHECK(read_recording(disk.files.at(disk.names("runs/").at(0)))->log.back().rules == first_edition);
}

TEST_CASE("on the smallest phone, upright or sideways, the whole title shows at once") {
    for (const screen::Resized size :
         {screen::Resized{.columns = 45, .rows = 40, .is_touch = true, .cell_pixels = 7},
          screen::Resized{.columns = 45, .rows = 34, .is_touch = true, .cell_pixels = 7},
          screen::Resized{.columns = 81, .rows = 22, .is_touch = true, .cell_pixels = 7}}) {
        Disk disk{.files = {{"runs/a.json", village_death()}, {"runs/b.json", village_death()}}};
        Desk desk{disk, in_village(), {.kind = Host::Kind::web, .size = size}};
        INFO(desk.text());
        CHECK(desk.words.buttons.size() == 12);
        for (const screen::Button& button : desk.words.buttons) {
            CHECK(desk.shows(button.label.substr(0, button.label.find(','))));
        }
        CHECK(!desk.shows("│"));
        desk.click("Help", screen::Pointer::Kind::finger);
        CHECK(desk.words.title != "Wickdelve");
    }
}

}  // namespace wickdelve::app
