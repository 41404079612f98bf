// Whatever is written as a save opens again, however large the pack.
#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "loading/load.hpp"
#include "run/run.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

/// Each floor is the same square field, with the way down beside the start.
std::shared_ptr<const Pack> pack_of_fields(int floors, std::size_t side) {
    std::vector<std::string> rows(side, std::string(side, '.'));
    rows.front().replace(0, 3, "@>&");
    const std::vector<std::string> recipes(static_cast<std::size_t>(floors), R"({"map": "field"})");
    const std::vector<SourceFile> files{
        {"pack.json", fmt::format(R"({{"formatVersion": 1, "title": "Fields", "keepsFloors": true,
            "player": {{"health": 10, "unarmed": {{"damage": 1}}}},
            "terrainTypes": {{"#": {{"description": "hedge", "isPassable": false}}, ".": {{"description": "grass"}},
                ">": {{"description": "a stile", "role": "exit"}}, "&": {{"description": "home", "role": "goal"}}}},
            "callings": [{{"id": "walker"}}],
            "descent": {{"roam": {{"wall": "#", "floor": ".", "exit": ">"}}}},
            "regions": [{{"id": "fields", "materials": {{"wall": "#", "floor": ".", "exit": ">"}}, "floors": [{}]}}]}})",
                                  fmt::join(recipes, ","))},
        {"maps/field.json", fmt::format(R"({{"terrainRows": ["{}"]}})", fmt::join(rows, R"(",")"))}};
    const LoadedPack loaded = load_pack(files);
    if (!loaded.pack) {
        FAIL(format_problem(loaded.problems.front()));
    }
    return loaded.pack;
}

}  // namespace

TEST_CASE("a run that has kept twenty floors of 1000×1000 opens") {
    const auto pack = pack_of_fields(20, 1000);
    World world = Run::begin(pack, {.seed = "1"}).value().world();
    while (world.floor.depth < 20) {
        world.other_floors.push_back(world.floor);
        ++world.floor.depth;
    }
    const Run run = Run::take_up({.seed = "1"}, Game::resume(pack, std::move(world)));
    const auto opened = load_run(pack, save_run(run).value());
    INFO((opened ? "" : opened.error().message));
    REQUIRE(opened);
    CHECK(opened->world().other_floors.size() == 19);
}

TEST_CASE("a file gets no more room for floors than its pack can fill") {
    const auto pack = pack_of_fields(3, 200);
    const Json json =
        parse_json("", write_world(*pack, Run::begin(pack, {.seed = "1"}).value().world())).value();
    ReadLimits allowance{.cells = 0};
    for (int floor = 1; floor <= 4; ++floor) {
        CHECK(read_world(*pack, json, PackIs::the_same, allowance).has_value() == (floor <= 3));
    }
}

TEST_CASE("a run that would not open is not written") {
    const Run run = Run::begin(pack_of_fields(1, 10), {.seed = "1"}).value();
    CHECK(save_run(run, std::string(max_file_bytes, ' ') + "[]").error_or("").contains("64 MiB"));
}

}  // namespace wickdelve
