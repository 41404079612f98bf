#include "app/packs.hpp"

#include "app/desk.hpp"
#include "loading/load.hpp"
#include "run/playback/verify.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

/// Plays one turn of a new run of a pack, and closes the game. Gives the run's file.
std::string leave_a_run_of(Disk& disk, std::vector<File> files) {
    Desk desk{disk, {.seed = "7", .calling = "warden", .files = std::move(files)}};
    desk.press("KeyX");
    desk.send(Leaving{});
    return disk.names("runs/").back();
}

std::string name_of_pack(const std::vector<File>& files) {
    return load_pack(files).pack->name;
}

}  // namespace

TEST_CASE("a pack is known by its id, or else its folder, or else its title") {
    CHECK(name_of_pack(mod_files("/home/ann/salt-main", R"("id": "salt")")) == "salt");
    CHECK(name_of_pack(mod_files("/home/ann/salt-main")) == "salt-main");
    CHECK(name_of_pack(mod_files("salt/.")) == "salt");
    CHECK(name_of_pack(mod_files(".")) == "Salt Road");
    CHECK(steady_pack()->name.empty());
}

TEST_CASE("a pack that is launched as files is the game, with no way out of it") {
    Disk disk;
    Desk tab{disk, {.files = mod_files("salt")}, {.kind = Host::Kind::web}};
    CHECK(tab.words.title == "Salt Road");
    CHECK(tab.words.game == "Salt Road");
    CHECK(!tab.shows("Leave the pack"));
    CHECK(Desk{disk, {.files = mod_files("salt", "oops")}}.shows("salt/pack.json:1:"));
}

TEST_CASE("a dropped pack saves the open run and takes its place, until it is left") {
    Disk disk;
    Desk desk{disk, quick_start()};
    desk.press("KeyX");
    desk.send(FilesDropped{mod_files("salt")});
    CHECK(disk.only_run().view().turn == 1);
    CHECK(disk.locks.empty());
    CHECK(desk.words.title == "Salt Road");
    CHECK(!desk.shows("Continue"));
    desk.choose("Leave the pack");
    CHECK(desk.words.title == "Wickdelve");
    CHECK(desk.shows("Continue"));
}

TEST_CASE("a dropped pack that will not load lists its problems, and the run goes on") {
    Disk disk;
    Desk desk{disk, quick_start()};
    desk.send(FilesDropped{mod_files("salt", R"("title": "Salt")", R"({"id": "rat", "helth": 7})")});
    CHECK(desk.shows("salt/beasts/all.json:1:29"));
    desk.press("Escape");
    desk.press("KeyX");
    desk.wait(1000);
    CHECK(disk.only_run().view().turn == 1);
}

TEST_CASE("every way of opening a pack's run in another game names the pack, and changes nothing") {
    Disk disk;
    const std::string bytes = disk.files[leave_a_run_of(disk, mod_files("salt"))];
    disk.files["/tmp/run.json"] = bytes;
    const auto before = disk.files;
    const std::string_view needs = R"(the pack "salt")";

    CHECK(verify_run(steady_pack(), bytes).error_or("").contains(needs));
    CHECK(Desk{disk, loading("/tmp/run.json")}.news.contains(needs));
    CHECK(Desk{disk, {.shared_replay = bytes}}.news.contains(needs));
    CHECK(Desk{disk, {.mode = Launch::Mode::replay, .files = {{"run.json", bytes}}}}.news.contains(needs));
    Desk desk{disk, {.files = mod_files("pepper", R"("title": "Pepper")")}};
    CHECK(!desk.shows("Continue"));
    SECTION("the title screen") {
        desk.choose("Other games");
    }
    SECTION("a drop") {
        desk.send(FilesDropped{{{"run.json", bytes}}});
    }
    CHECK(desk.news.contains(needs));
    CHECK(disk.files == before);
}

TEST_CASE("a run of the core game is not adapted to a pack") {
    Disk disk;
    const std::string file = leave_a_run_of(disk, {});
    CHECK(load_run(load_pack(mod_files("salt")).pack, disk.files[file]).error().message ==
          R"(needs the core game, and this is the pack "salt")");
}

TEST_CASE("a run goes on when its pack is edited, or only moved") {
    Disk disk;
    const std::string file = leave_a_run_of(disk, mod_files("salt"));
    CHECK(verify_run(load_pack(mod_files("salt-copy")).pack, disk.files[file]));
    Desk desk{disk, {.files = mod_files("salt", R"("title": "The Long Salt Road")")}};
    desk.choose("Continue");
    desk.choose("Go on with this pack");
    CHECK(desk.shows("@"));
}

TEST_CASE("each pack has its own history and its own first run") {
    Disk disk;
    {
        Desk desk{disk, {.seed = "7", .calling = "warden", .files = mod_files("salt")}};
        desk.press("Escape");
        desk.choose("Abandon");
        desk.choose("Abandon it");
        desk.choose("History");
        CHECK(desk.shows("Abandoned"));
    }
    Desk desk{disk};
    desk.choose("History");
    CHECK(!desk.shows("Abandoned"));
    CHECK(desk.shows(R"(1 other run needs the pack "salt".)"));
    desk.press("Escape");
    desk.choose("Descent");
    desk.choose("Warden");
    CHECK(disk.only_run().view().depth == 0);
}

}  // namespace wickdelve::app
