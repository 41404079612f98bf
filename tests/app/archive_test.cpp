// Exporting everything, and importing it.
#include "app/storage/archive.hpp"

#include <fstream>
#include <sstream>

#include <fmt/ranges.h>

#include "app/village.hpp"
#include "loading/load.hpp"

namespace wickdelve::app {
namespace {

/// One run has ended and lit the inn, and one is under way.
Disk played_disk() {
    Disk disk{.files = {{"runs/a.json", village_death()}}};
    {
        Desk desk{disk, in_village()};
        kill_mouse_and_die(desk);
    }
    disk.files["runs/b.json"] = village_win(50);
    return disk;
}

File everything_on(Disk& disk) {
    Desk desk{disk, in_village()};
    desk.choose("History");
    desk.choose("Export everything");
    return {desk.downloads.at(0).name, desk.downloads.at(0).bytes};
}

/// What the game says of it.
std::string import_to(Disk& disk, const File& file) {
    Desk desk{disk, in_village()};
    desk.send(FilesDropped{{file}});
    return fmt::format("{}: {}", desk.words.title, fmt::join(desk.words.lines, " "));
}

}  // namespace

TEST_CASE("everything goes to another machine as one file, and a second import changes nothing") {
    Disk from = played_disk();
    const File file = everything_on(from);
    CHECK(file.name == "wickdelve-everything-2026-12-25.json");
    Disk to;
    CHECK(import_to(to, file) == "Imported: Added 2 runs and 1 lit window.");
    for (const char* name : {"runs/b.json", "history/a.json", "replays/a.json"}) {
        CHECK(to.files[name] == from.files.at(name));
    }
    CHECK(windows_on(to) == std::vector<std::string>{"inn"});

    const auto once = to.files;
    CHECK(import_to(to, file) == "Imported: Added 0 runs and 0 lit windows. 2 runs were here already.");
    CHECK(to.files == once);
}

TEST_CASE("an import takes nothing away, and brings no finished run back") {
    Disk from = played_disk();
    const File file = everything_on(from);
    Disk to{.files = {{"progress.json",
                       R"({"version":1,"played":[{"town":{"winters":2,"windows":[{"deed":"mill"}]}}]})"},
                      {"history/b.json", from.files.at("history/a.json")}}};
    import_to(to, file);
    CHECK(windows_on(to) == std::vector<std::string>{"inn", "mill"});
    CHECK(town_on(to).winters == 2);
    CHECK(to.names("runs/").empty());
}

TEST_CASE("a save that was played further elsewhere comes in beside the one here") {
    Disk from{.files = {{"runs/b.json", village_win(50)}, {"history/a.json", R"({"version":1})"}}};
    Disk to = from;
    {
        Desk desk{from, in_village()};
        desk.choose("Continue");
        desk.type("wait");
        desk.wait(2000);
    }
    const File further = everything_on(from);
    import_to(from, everything_on(to));
    CHECK(from.names("runs/").size() == 1);

    import_to(to, further);
    import_to(to, further);
    CHECK(to.names("runs/") == std::vector<std::string>{"runs/b-1.json", "runs/b.json"});
    CHECK(to.files["runs/b.json"] == village_win(50));
}

TEST_CASE("a bad archive is refused with its cause, and writes nothing") {
    const auto refusal = [](std::string_view fields) {
        Disk disk;
        const std::string said =
            import_to(disk, {"x.json", fmt::format(R"({{"format":"wickdelve-archive",{}}})", fields)});
        CHECK(disk.files.empty());
        return said;
    };
    CHECK(refusal(R"("version":2)").contains("x.json is from a newer version"));
    CHECK(refusal(R"("version":1,"runs":[{)").contains("x.json:1:"));
    CHECK(refusal(R"("version":1,"towns":3)").contains("towns"));
    CHECK(refusal(R"("version":1,"runs":[{"name":"../settings.json","save":"{}"}])")
              .contains(R"(run 1, "../settings.json", is not the name)"));
    CHECK(refusal(R"("version":1,"runs":[{"name":"a.json"}])").contains(R"(either "save" or "card")"));
}

TEST_CASE("a run that is damaged or cannot be written is named, and the rest come in") {
    Disk from = played_disk();
    Archive archive = read_archive("", everything_on(from).bytes).value();
    Disk to;
    SECTION("damaged") {
        archive.runs.at(0).save.resize(100);
        CHECK(import_to(to, {"x.json", record_text(archive)})
                  .contains("Added 1 run and 1 lit window. runs/b.json is damaged"));
    }
    SECTION("unwritten") {
        to.fails = [](const Storage& request) { return request.name == "runs/b.json"; };
        CHECK(import_to(to, {"x.json", record_text(archive)})
                  .contains("runs/b.json could not be written: the disk is full."));
    }
    CHECK(to.names("runs/").empty());
    CHECK(to.names("history/").size() == 1);
}

TEST_CASE("an archive that is too large loses its oldest replays first, and no card") {
    Archive archive;
    for (const char* name : {"3.json", "2.json", "1.json"}) {
        archive.runs.push_back({.name = name, .card = "{}", .replay = std::string(1000, 'x')});
    }
    CHECK(trim_archive(archive, 1500) == 2);
    CHECK(record_text(archive).size() <= 1500);
    CHECK(!archive.runs.at(0).replay.empty());
    CHECK(archive.runs.at(2).card == "{}");
}

TEST_CASE("the first version's archive opens") {
    Disk disk;
    Desk desk{disk, {.core = core_pack()}};
    std::ostringstream fixture;
    fixture << std::ifstream{"tests/fixtures/runs/archive-1.json"}.rdbuf();
    desk.send(FilesDropped{{{"archive.json", fixture.str()}}});
    CHECK(desk.words.title == "Imported");
    CHECK(disk.names("history/").size() == 1);
    CHECK(disk.names("runs/").size() == 1);
    CHECK_FALSE(windows_on(disk).empty());
}

}  // namespace wickdelve::app
