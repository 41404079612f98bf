#include "app/desk.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

/// Plays a few turns of a new run and closes the game. Gives the run's file.
std::string leave_a_run(Disk& disk, Launch launch = quick_start()) {
    Desk desk{disk, std::move(launch)};
    desk.press("KeyX", 2);
    desk.wait(1000);
    desk.press("KeyX");
    desk.send(Leaving{});
    REQUIRE(desk.has_quit);
    return disk.names("runs/").back();
}

}  // namespace

TEST_CASE("every turn is on disk within a second, and then nothing more is written") {
    Disk disk;
    Desk desk{disk, quick_start()};
    for (int turn = 1; turn <= 8; ++turn) {
        desk.press("KeyX");
        desk.wait(300);
        CHECK(disk.only_run().view().turn >= turn - 2);
    }
    desk.wait(700);
    CHECK(disk.only_run().view().turn == 8);
    CHECK(!desk.wake_at);
    const int writes = disk.writes;
    desk.send(Leaving{false});
    CHECK(disk.writes == writes);
}

TEST_CASE("a new floor is saved at once") {
    Disk disk{.files = {{"/run.json", run_on_stairs()}}};
    Desk desk{disk, loading("/run.json")};
    desk.press("Enter");
    CHECK(disk.run("/run.json").view().depth == 2);
    CHECK(disk.names("runs/").empty());
}

TEST_CASE("the game does not quit until the last write is answered") {
    Disk disk;
    Desk desk{disk, quick_start(), {.answers_at_once = false}};
    desk.answer();
    desk.press("KeyX");
    disk.fails = [&](const Storage&) {
        CHECK(!desk.has_quit);
        return false;
    };
    desk.send(Leaving{});
    desk.press("KeyX");
    desk.answer();
    CHECK(desk.has_quit);
    CHECK(disk.only_run().view().turn == 1);
}

TEST_CASE("a new run keeps the one in progress, and Continue opens the one played last") {
    Disk disk;
    const std::string first = leave_a_run(disk);
    const std::string second = leave_a_run(disk, {.seed = "8", .calling = "prowler"});
    REQUIRE(disk.names("runs/").size() == 2);
    {
        Desk desk{disk};
        CHECK(desk.shows("Prowler, floor 1"));
        desk.choose("All runs");
        desk.choose("Warden");
    }
    Desk desk{disk};
    desk.press("Enter");
    desk.press("KeyX");
    desk.wait(1000);
    CHECK(disk.run(first).view().turn == 4);
    CHECK(disk.run(second).view().turn == 3);
}

TEST_CASE("a second window cannot open a run until the first lets go, and then gets its latest turn") {
    Disk disk;
    Desk first{disk, quick_start()};
    Desk second{disk};
    second.choose("Continue");
    CHECK(second.shows("open elsewhere"));
    second.press("Escape");

    first.press("KeyX", 2);
    first.press("Escape");
    first.choose("Save and go to the title");
    second.choose("Continue");
    second.press("KeyX");
    second.wait(1000);
    CHECK(disk.only_run().view().turn == 3);
}

TEST_CASE("a save that will not open is left untouched, and the one before it is offered") {
    Disk disk;
    const std::string file = leave_a_run(disk);
    std::string& bytes = disk.files[file];
    std::string cause;
    SECTION("damaged") {
        bytes.resize(bytes.size() / 2);
        cause = "is damaged";
    }
    SECTION("newer") {
        bytes.replace(bytes.find("\"version\":1"), 11, "\"version\":2");
        cause = "is from a newer version";
    }
    const std::string before = bytes;
    Desk desk{disk};
    desk.choose("Continue");
    CHECK(desk.words.lines.front().contains(cause));
    desk.choose("Go on from the previous save");
    desk.press("KeyX");
    desk.send(Leaving{});
    CHECK(disk.files[file] == before);
    CHECK(disk.run(disk.names("runs/").back()).view().turn == 3);
    CHECK(!Desk{disk}.shows("All runs"));
}

TEST_CASE("Continue asks before it opens a run with another pack") {
    Disk disk;
    Launch modded = quick_start();
    modded.pack = steady_pack_with(R"({"player": {"health": 99}})");
    const std::string file = leave_a_run(disk, modded);
    const std::string before = disk.files[file];
    Desk desk{disk};
    desk.choose("Continue");
    CHECK(desk.shows("The pack has changed"));
    CHECK(disk.files[file] == before);
    desk.choose("Go on with this pack");
    desk.press("KeyX");
    desk.wait(1000);
    CHECK(disk.only_run().log().size() == 2);
}

TEST_CASE("a full disk is reported once, the game goes on, and saving resumes") {
    Disk disk;
    Desk desk{disk, quick_start()};
    disk.fill_up();
    for (int turn = 0; turn < 3; ++turn) {
        desk.press("KeyX");
        desk.wait(1000);
    }
    const std::string warning = "could not be saved: the disk is full";
    REQUIRE(desk.news.contains(warning));
    CHECK(desk.news.find(warning) == desk.news.rfind(warning));
    CHECK(!desk.wake_at);

    disk.mend();
    desk.press("KeyX");
    desk.wait(1000);
    CHECK(desk.news.contains("being saved again"));
    CHECK(disk.only_run().view().turn == 4);
}

TEST_CASE("leaving a run that cannot be saved asks first, and offers the export") {
    Disk disk;
    Desk desk{disk, quick_start()};
    disk.fill_up();
    desk.press("KeyX");
    desk.send(Leaving{});
    REQUIRE(!desk.has_quit);
    SECTION("exported, and then left") {
        desk.choose("Export");
        CHECK(load_run(steady_pack(), desk.downloads.at(0).bytes).value().view().turn == 1);
        desk.press("Escape");
        desk.choose("Leave anyway");
    }
    SECTION("tried again") {
        disk.mend();
        desk.choose("Try again");
        CHECK(disk.only_run().view().turn == 1);
    }
    SECTION("closed a second time") {
        desk.send(Leaving{});
    }
    CHECK(desk.has_quit);
}

TEST_CASE("with storage blocked altogether, a run can still be played and exported") {
    Disk disk{.fails = [](const Storage&) { return true; }};
    Desk tab{disk, quick_start(), {.kind = Host::Kind::web}};
    CHECK(tab.news.contains("could not be saved"));
    tab.press("KeyX");
    tab.press("Escape");
    tab.choose("Export");
    CHECK(load_run(steady_pack(), tab.downloads.at(0).bytes).value().view().turn == 1);
}

TEST_CASE("an exported run is imported elsewhere, beside the run that was open") {
    Disk laptop;
    Desk here{laptop, {.seed = "../a b", .calling = "prowler"}};
    here.press("KeyX", 2);
    here.press("Escape");
    here.choose("Export");
    const Download& file = here.downloads.at(0);
    CHECK(file.name == "wickdelve----a-b.json");

    Disk phone;
    Desk there{phone, quick_start()};
    there.press("KeyX");
    there.wait(1000);
    there.send(FilesDropped{{{file.name, file.bytes}}});
    REQUIRE(phone.names("runs/").size() == 2);
    CHECK(phone.run(phone.names("runs/").front()).view().turn == 1);
    CHECK(save_run(phone.run(phone.names("runs/").back())) ==
          save_run(load_run(steady_pack(), file.bytes).value()));
}

TEST_CASE("Import opens the chooser in a window, and asks for a path in a terminal") {
    Disk disk{.files = {{"/tmp/run.json", winning_run()}}};
    Desk window{disk};
    window.choose("Import");
    CHECK(window.is_choosing_files);

    Desk terminal{disk, {}, {.kind = Host::Kind::terminal}};
    terminal.choose("Import");
    terminal.type("/tmp/run.json");
    CHECK(disk.only_run().view().depth == 12);
}

TEST_CASE("items keep their letters when a run is saved and opened again") {
    Disk disk;
    const auto letters_in_pack = [](Desk& desk) {
        desk.type("pack");
        std::string letters;
        for (const screen::Button& button : desk.words.buttons) {
            letters += button.id;
        }
        desk.type("back");
        return letters;
    };
    std::string before;
    {
        Desk desk{disk, quick_start()};
        for (const char* line : {"pack", "a", "d"}) {
            desk.type(line);
        }
        before = letters_in_pack(desk);
        desk.send(Leaving{});
    }
    REQUIRE_FALSE(before.starts_with('a'));
    REQUIRE(before != "back");
    Desk next{disk};
    next.choose("Continue");
    CHECK(letters_in_pack(next) == before);
}

}  // namespace wickdelve::app
