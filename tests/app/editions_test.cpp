// Runs that the first edition's release wrote, in the game as it is now.
#include <fstream>
#include <sstream>

#include "app/desk.hpp"
#include "app/packs.hpp"
#include "app/storage/run_editions.hpp"
#include "content/model/effect.hpp"
#include "loading/load.hpp"
#include "run/playback/verify.hpp"

namespace wickdelve::app {
namespace {

std::string first_edition_run(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream{"tests/fixtures/editions/1/runs/" + name + ".json"}.rdbuf();
    return bytes.str();
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

Launch latest_game() {
    return {.core = core_pack()};
}

void check_is_whole_in_first_edition(const Disk& disk, const std::shared_ptr<const Pack>& pack, int turn) {
    const std::string& saved = disk.files.at(disk.names("runs/").at(0));
    const Run run = load_run(pack, saved).value();
    CHECK(run.view().turn == turn);
    REQUIRE(run.log().size() == 1);
    CHECK(run.log().front().rules == first_edition);
    CHECK(verify_run(pack, saved).error_or("whole") == "whole");
}

TEST_CASE("a run of the first edition goes on in it with no question, from Continue or an import") {
    const std::string bytes = first_edition_run("under-way-2");
    const int turn = load_run(core_pack(first_edition), bytes).value().view().turn;
    for (const bool is_imported : {false, true}) {
        Disk disk;
        if (!is_imported) {
            disk.files["runs/a.json"] = bytes;
        }
        Desk desk{disk, latest_game()};
        if (is_imported) {
            desk.send(FilesDropped{{{"a.json", bytes}}});
        } else {
            desk.type("continue");
        }
        CHECK(desk.shows("edition 1"));
        desk.type("wait");
        desk.send(Leaving{});
        check_is_whole_in_first_edition(disk, core_pack(first_edition), turn + 1);
    }
}

TEST_CASE("of two runs that are dropped together, the player is told which was opened") {
    Disk disk;
    Desk desk{disk, latest_game()};
    desk.send(FilesDropped{{{"a.json", first_edition_run("under-way-2")}, {"b.json", run_on_stairs()}}});
    CHECK(desk.shows("One file was opened"));
    CHECK(desk.shows("This is a.json."));
}

TEST_CASE("a link of the first edition replays, seeks and can be taken over") {
    Launch launch = latest_game();
    launch.shared_replay = write_recording(read_recording(first_edition_run("under-way-2")).value());
    Disk disk;
    Desk desk{disk, launch};
    desk.type("go 1");
    desk.type("take over");
    const int turn = load_in_its_edition(core_pack(), disk.files.at(disk.names("runs/").at(0)))->view().turn;
    CHECK(turn <= 1);
    desk.type("wait");
    desk.send(Leaving{});
    check_is_whole_in_first_edition(disk, core_pack(first_edition), turn + 1);
}

TEST_CASE("a link names its edition, and is told of one that does not exist") {
    Disk disk;
    {
        Desk desk{disk, {.edition = "1", .seed = "1", .calling = "warden"}};
        desk.send(Leaving{});
    }
    check_is_whole_in_first_edition(disk, core_pack(first_edition), 0);
    for (const char* edition : {"99", "0", "one"}) {
        Desk desk{disk, {.edition = edition, .seed = "1", .calling = "warden"}};
        CHECK(desk.shows("no edition"));
        CHECK(disk.names("runs/").size() == 1);
    }
}

TEST_CASE("a run of a later edition is refused, and left as it is") {
    const std::string bytes =
        with_replaced(first_edition_run("under-way-2"), R"("rules":1)", R"("rules":99)");
    Disk disk;
    disk.files["runs/a.json"] = bytes;
    Desk desk{disk, latest_game()};
    desk.type("continue");
    CHECK(desk.shows("newer version"));
    desk.send(Leaving{});
    CHECK(disk.files.at("runs/a.json") == bytes);
}

TEST_CASE("a run stays in its edition when its pack is moved up, for as long as the pack loads there") {
    const auto moved_up = [](std::string_view monster) {
        std::vector<File> files = mod_files("salt", R"("title": "Salt Road")", monster);
        files.back().bytes = with_replaced(files.back().bytes, ": 1,", ": 2,");
        return load_pack(files).pack;
    };
    const std::string_view crab = R"({"id": "saltCrab", "glyph": "c", "health": 7})";
    const auto old = load_pack(mod_files("salt", R"("title": "Salt Road")", crab)).pack;
    Disk disk;
    disk.files["runs/a.json"] = save_run(Run::begin(old, {.seed = "1"}).value()).value();
    Desk desk{disk, {.pack = moved_up(crab)}};
    desk.type("continue");
    desk.type("wait");
    desk.send(Leaving{});
    check_is_whole_in_first_edition(disk, old, 1);

    Pack cannot_go_back = *moved_up(crab);
    cannot_go_back.files = std::make_shared<PackStack>(1, mod_files("salt", R"("title": 7)"));
    Desk later{disk, {.pack = std::make_shared<Pack>(cannot_go_back)}};
    later.type("continue");
    CHECK(later.shows("The pack has changed"));
}

}  // namespace
}  // namespace wickdelve::app
