// What the workshop is told about a pack.
#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "making/making.hpp"
#include "making/trace.hpp"
#include "run/playback/verify.hpp"
#include "run/run.hpp"

namespace wickdelve::making {
namespace {

using Answer = nlohmann::json;

std::vector<SourceFile> shed(const std::string& rows, const std::string& more = "{}") {
    return {{"pack.json", R"({"formatVersion": 2, "id": "shed", "callings": [{"id": "gardener"}],
        "player": {"health": 9, "unarmed": {"damage": 1}},
        "terrainTypes": {".": {}, "#": {"isPassable": false}, "&": {"role": "goal"},
                         "mist": {"glyph": "#", "layer": "air"}},
        "monsters": [{"id": "gong", "glyph": "g", "health": 50, "sleeps": 100, "traits": {"triggers": [
            {"on": "hurt", "effects": [{"effect": "say", "text": "Bong."},
                                       {"effect": "heal", "amount": 1, "when": [{"is": "unhurt"}]}]},
            {"on": "hurt", "when": [{"carries": "mallet"}], "effects": [{"effect": "say", "text": "BONG."}]}]}}],
        "items": [{"id": "mallet", "glyph": "/"}],
        "regions": [{"id": "garden", "floors": [{"map": "yard"}]}]})"},
            {"maps/yard.txt", rows},
            {"more.json", more}};
}

std::shared_ptr<const Pack> loaded_shed(const std::string& rows) {
    const LoadedPack loaded = load_pack(shed(rows));
    INFO((loaded.problems.empty() ? "" : format_problem(loaded.problems.front())));
    REQUIRE(loaded.pack != nullptr);
    return loaded.pack;
}

Answer key_to(const std::vector<SourceFile>& files, std::string_view drawing) {
    return Answer::parse(inspection_json(inspect_pack(files, drawing)))["key"];
}

}  // namespace

TEST_CASE("a map's key says what each character would stand for, drawn or not") {
    CHECK(
        key_to(shed("@&", R"({"maps": [{"id": "yard", "legend": {"M": "mist", "g": "#"}}]})"), "maps/yard") ==
        Answer::parse(R"({".": {"terrain": ["."]}, "#": {"terrain": ["#"]}, "&": {"terrain": ["&"]},
                            "M": {"terrain": [".", "mist"]}, "g": {"terrain": ["#"]}, "/": {"item": "mallet"}})"));
    CHECK(key_to(shed("@&"), "maps/yard")["g"] == Answer{{"monster", "gong"}});
    CHECK(key_to(shed("@&"), "maps/other").is_null());
}

TEST_CASE("a vault's key has its own legend before the shared one") {
    const std::vector<SourceFile> files{{"pack.json", R"({"formatVersion": 2, "extends": "core", "vaults": [
        {"id": "listed", "depths": 1, "rows": ["..."], "legend": {"+": {"item": "oil"}}}]})"},
                                        {"vaults/drawn.txt", "..."}};
    CHECK(key_to(files, "vaults/listed")["+"] == Answer{{"item", "oil"}});
    CHECK(key_to(files, "vaults/listed")["#"] == Answer{{"part", "wall"}});
    CHECK(key_to(files, "vaults/drawn")["#"] == Answer{{"part", "wall"}});
}

TEST_CASE("a pack with an error still lists its things, and has its key") {
    const Inspection inspection =
        inspect_pack(shed("@g&", R"({"items": [{"id": "rake", "glyf": "r"}]})"), "maps/yard");
    const Answer answer = Answer::parse(inspection_json(inspection));
    CHECK(answer["ok"] == false);
    CHECK(answer["problems"][0]["file"] == "more.json");
    CHECK(answer["key"].contains("g"));
    const Answer things = Answer::parse(things_json(inspection));
    CHECK(std::ranges::count(things, "rake", [](const Answer& thing) { return thing["id"]; }) == 1);
}

TEST_CASE("a map's cells are given with what stands on them") {
    CHECK(Answer::parse(map_json(*loaded_shed("@g\n#/"), "yard")) ==
          Answer::parse(
              R"({"width": 2, "tiles": [["."], ["#"]], "cells": [0, 0, 1, 0], "start": {"x": 0, "y": 0},
                            "mobs": [{"key": "gong", "x": 1, "y": 0}], "items": [{"key": "mallet", "x": 1, "y": 1}],
                            "signs": []})"));
}

TEST_CASE("the floor on the sheet is the floor that a run meets") {
    const Run run = Run::begin(core_pack(), {.seed = "5"}).value();
    const Answer floor = Answer::parse(
        floor_json(*core_pack(), static_cast<int>(core_pack()->index_of(floor_of(run.view()))), 5));
    CHECK(floor["start"] == Answer{{"x", run.view().player.position.x}, {"y", run.view().player.position.y}});
    CHECK(floor["cells"].size() == run.world().floor.tiles.cells().size());
    CHECK(floor_json(*core_pack(), 999, 5) == "null");
}

TEST_CASE("a bot's win comes with its replay, and a failure with where it stopped") {
    const auto open = loaded_shed("@..&");
    const Trial win = let_bot_play(open, 1);
    CHECK(Answer::parse(win.json)["status"] == "won");
    CHECK(verify_run(open, win.run).has_value());
    const Answer stuck = Answer::parse(let_bot_play(loaded_shed("#@.#&"), 1).json);
    CHECK(stuck["status"] == "stuck");
    CHECK(stuck["at"]["x"] <= 2);
}

TEST_CASE("a trace names what ran, and the condition that stopped the rest") {
    const auto pack = loaded_shed("@g&");
    std::vector<std::string> lines;
    for (const Answer& line : Answer::parse(trace_json(Game::begin(pack, {}), command::Move{east}))) {
        lines.push_back(line["owner"].get<std::string>() + " | " + line["what"].get<std::string>() + " | " +
                        line["stoppedBy"].get<std::string>());
    }
    CHECK(
        lines ==
        std::vector<std::string>{
            R"(gong | "on": "hurt" | )",
            R"(gong | "on": "hurt" | This did not hold: { "carries": "mallet" })",
            R"(gong | { "effect": "say", "text": "Bong." } | )",
            R"(gong | { "effect": "heal", "amount": 1, "when": [{ "is": "unhurt" }] } | This did not hold: { "is": "unhurt" })"});
}

}  // namespace wickdelve::making
