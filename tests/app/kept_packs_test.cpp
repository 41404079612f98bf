// A pack that has been dropped once is there the next time.
#include <fstream>
#include <sstream>

#include "app/desk.hpp"
#include "app/packs.hpp"
#include "app/storage/pack_copy.hpp"

namespace wickdelve::app {
namespace {

const DeskOptions in_a_tab{.kind = Host::Kind::web};

/// From someone else's machine.
std::string run_of_salt() {
    Disk disk;
    Desk desk{disk, {.seed = "7", .calling = "warden", .files = mod_files("salt")}};
    desk.press("KeyX");
    desk.send(Leaving{});
    return disk.files.at(disk.names("runs/").at(0));
}

Disk disk_with_salt() {
    Disk disk;
    {
        Desk desk{disk};
        desk.send(FilesDropped{mod_files("salt")});
        desk.choose("Leave the pack");
    }
    return disk;
}

}  // namespace

TEST_CASE("a reloaded page is back in the dropped pack until that is left, and a command line is not") {
    Disk disk;
    {
        Desk tab{disk, {}, in_a_tab};
        tab.send(FilesDropped{mod_files("salt")});
        tab.choose("Descent");
        tab.choose("Warden");
    }
    CHECK(Desk{disk}.words.title == "Wickdelve");
    Desk tab{disk, {}, in_a_tab};
    CHECK(tab.words.title == "Salt Road");
    CHECK(tab.shows("Continue"));
    tab.choose("Leave the pack");
    CHECK(Desk{disk, {}, in_a_tab}.words.title == "Wickdelve");
}

TEST_CASE("a link or a run of a kept pack opens in that pack") {
    Disk disk = disk_with_salt();
    CHECK(Desk{disk, {.shared_replay = run_of_salt()}, in_a_tab}.shows("0/1"));
    Desk desk{disk};
    desk.send(FilesDropped{{{"run.json", run_of_salt()}}});
    CHECK(desk.words.game == "Salt Road");
    CHECK(desk.shows("You go on"));
}

TEST_CASE("a link waits for its pack to be dropped") {
    Disk disk;
    Desk tab{disk, {.shared_replay = run_of_salt()}, in_a_tab};
    CHECK(tab.news.contains("drop its folder"));
    tab.send(FilesDropped{mod_files("pepper", R"("title": "Pepper")")});
    CHECK(tab.words.title == "Pepper");
    tab.send(FilesDropped{mod_files("salt")});
    CHECK(tab.shows("0/1"));
}

TEST_CASE("the title lists kept packs, the latest of each name, to play or to forget") {
    Disk disk = disk_with_salt();
    Desk{disk}.send(FilesDropped{mod_files("salt", R"("title": "Long Road")")});
    Desk desk{disk};
    desk.choose("Packs");
    CHECK(!desk.shows("Salt Road"));
    desk.choose("Long Road");
    desk.choose("Play");
    CHECK(desk.words.title == "Long Road");
    for (const char* label : {"Packs", "Long Road", "Forget the pack", "Forget it"}) {
        desk.choose(label);
    }
    CHECK(desk.words.title == "Wickdelve");
    CHECK(!desk.shows("Packs"));
    CHECK(!disk.files.contains(pack_copy_file("salt")));
}

TEST_CASE("a pack that cannot be kept still plays, and a damaged copy is named") {
    Disk disk = disk_with_salt();
    disk.files.at(pack_copy_file("salt")).pop_back();
    disk.fill_up();
    Desk desk{disk};
    for (const char* label : {"Packs", "Salt Road", "Play"}) {
        desk.choose(label);
    }
    CHECK(desk.shows("Its copy is damaged"));
    desk.send(FilesDropped{mod_files("salt")});
    CHECK(desk.shows("No copy of the pack"));
    desk.press("Escape");
    CHECK(desk.words.title == "Salt Road");
}

TEST_CASE("a copy holds any bytes, and one that lies about its sizes is refused") {
    const std::vector<File> files{{"a b\n.xp", std::string{"\0\xFF\r\n1 1\n", 8}}, {"empty", ""}};
    const std::vector<File> again = read_pack_copy(write_pack_copy(files)).value();
    REQUIRE(again.size() == 2);
    CHECK(again[0].name == files[0].name);
    CHECK(again[0].bytes == files[0].bytes);
    for (const char* copy : {"", "wickdelve-pack 2\n", "wickdelve-pack 1\n1 18446744073709551615\nab",
                             "wickdelve-pack 1\n-1 1\nab", "wickdelve-pack 1\n1"}) {
        CHECK(!read_pack_copy(copy));
    }
}

TEST_CASE("a copy of version 1 opens, under the name that it was given") {
    std::ostringstream fixture;
    fixture << std::ifstream{"tests/fixtures/runs/pack-copy-1.pack"}.rdbuf();
    Disk disk{.files = {{"packs/097f5318bf97c581.pack", fixture.str()},
                        {"progress.json", R"({"version":1,"openPack":"salt"})"}}};
    CHECK(pack_copy_file("salt") == disk.files.begin()->first);
    CHECK(Desk{disk, {}, in_a_tab}.words.title == "Salt Road");
}

}  // namespace wickdelve::app
