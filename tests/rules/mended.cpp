// Each mended rule, beside what the first edition still does.
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "loading/load.hpp"
#include "mechanics/mended_rules.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
constexpr std::string_view blind_mod = R"({"player": {"health": 1000}, "monsters": [{
    "id": "mole", "glyph": "x", "health": 1000, "attack": {"damage": 5}, "senses": {"sight": false, "hearing": 4}}]})";

TEST_CASE("a blind monster hits back, which in the first edition it never did") {
    const int edition = GENERATE(0, first_edition);
    Scene scene{{.rows = {".@x."}, .legend = {{'x', "mole"}}, .mod = std::string{blind_mod}, .edition = edition}};
    scene.move(east, 4);
    CHECK(scene.wounds(scene.player()) == (edition == first_edition ? 0 : 20));
}

TEST_CASE("a blind monster that is struck is not led off by the noise of the same swing") {
    Scene scene{{.rows = {".x.", ".@y", ".z."}, .legend = {{'x', "mole"}, {'y', "mole"}, {'z', "mole"}},
                 .items = {"axe"}, .mod = std::string{blind_mod}}};
    scene.move(east);
    REQUIRE(scene.wounds(scene.actor('x')) > 0);
    REQUIRE(scene.wounds(scene.actor('z')) > 0);
    CHECK(scene.wounds(scene.player()) == 15);
}

TEST_CASE("a blind monster that is not hit still follows a thrown noise") {
    Scene scene{{.rows = {"@.......", "...x...."}, .legend = {{'x', "mole"}}, .items = {"stone"}, .mod = std::string{blind_mod}}};
    scene.throw_at("stone", {6, 0});
    CHECK(scene.actor('x').goal == Point{6, 0});
}

/// The blows that a guardian lands in 24 turns, while something keeps giving it a status.
int blows_through(std::string_view source, std::string_view status, int speed, int edition, int distance = 1) {
    const std::string inflicts = fmt::format(R"([{{"effect": "status", "status": "{}", "turns": 2, "radius": 8, "affects": "{}"}}])",
                                             status, source == "boon" ? "foes" : "anyone");
    const std::string mod = fmt::format(R"({{"player": {{"health": 1000}},
        "boons": [{{"id": "lock", "traits": {{"immune": ["{0}"], "triggers": [{{"on": "wait", "effects": {1}}}]}}}}],
        "terrainTypes": {{"trap": {{"glyph": "^", "eachTurn": {2}}}}},
        "monsters": [{{"id": "keeper", "glyph": "x", "health": 50, "isGuardian": true, "attack": {{"damage": 1}},
                       "traits": {{"stats": {{"speed": {3}}}}}}}]}})",
        status, source == "boon" ? inflicts : "[]", source == "boon" ? "[]" : inflicts, speed);
    Scene scene{{.rows = {"@" + std::string(static_cast<std::size_t>(distance - 1), '.') + "x"},
                 .legend = {{'x', "keeper"}, {'@', "trap"}}, .boons = {"lock"}, .lantern = "bright", .mod = mod, .edition = edition}};
    scene.wait(24);
    return scene.wounds(scene.player());
}

TEST_CASE("no repeated stun or hold keeps a guardian from acting") {
    const std::string_view source = GENERATE("boon", "terrain");
    const int speed = GENERATE(-1, 0);
    CAPTURE(source, speed);
    CHECK(blows_through(source, "stunned", speed, first_edition) == 0);
    CHECK(blows_through(source, "webbed", speed, first_edition, 3) == 0);
    CHECK(blows_through(source, "stunned", speed, 0) >= (speed < 0 ? 8 : 13));
    CHECK(blows_through(source, "webbed", speed, 0, 3) >= (speed < 0 ? 7 : 16));
}

/// The wounds that a guardian deals in 40 turns to a player who pushes it each turn.
int wounds_through_pushes(int cells, std::string_view attack, int edition) {
    const std::string mod = fmt::format(R"({{"player": {{"health": 1000}},
        "boons": [{{"id": "lock", "traits": {{"triggers": [{{"on": "wait", "effects":
            [{{"effect": "push", "cells": {}, "radius": 3, "affects": "foes"}}]}}]}}}}],
        "monsters": [{{"id": "keeper", "glyph": "x", "health": 50, "isGuardian": true, {}}}]}})", cells, attack);
    Scene scene{{.rows = {"@x.........."}, .legend = {{'x', "keeper"}}, .boons = {"lock"}, .lantern = "bright", .mod = mod, .edition = edition}};
    scene.wait(40);
    return scene.wounds(scene.player());
}

TEST_CASE("no repeated push keeps a guardian from striking, or from landing what it has announced") {
    const int cells = GENERATE(1, 4);
    const std::string_view attack = GENERATE(R"("attack": {"damage": 1})",
        R"("behaviours": [{"behaviour": "cast", "cooldown": 1, "warning": "aims",
                           "ability": {"aim": "lob", "range": 3, "effects": [{"effect": "damage", "amount": 1}]}}])");
    CAPTURE(cells, attack);
    CHECK(wounds_through_pushes(cells, attack, first_edition) == 0);
    CHECK(wounds_through_pushes(cells, attack, 0) >= 5);
}

TEST_CASE("a guardian is stunned by Good Arm once, and again only after its free turns") {
    Scene scene{{.rows = {"@....C"},  .items = std::vector<std::string>(6, "stone"), .boons = {"goodArm"}, .lantern = "bright"}};
    const auto stuns = [&] {
        scene.throw_at("stone", scene.actor('C').position);
        return scene.has(scene.actor('C'), "stunned");
    };
    CHECK(stuns());
    CHECK_FALSE(stuns());
    CHECK(scene.said("will not be stunned again so soon"));
    for (int turn = 0; turn < mended::guardian_free_turns; ++turn) {
        CHECK_FALSE(stuns());
    }
    CHECK(stuns());
}

TEST_CASE("arrive fires on the first floor too, and can summon") {
    const int edition = GENERATE(first_edition, latest_edition);
    const std::string manifest = fmt::format(R"({{"formatVersion": {}, {}}})", edition, R"(
        "callings": [{"id": "c", "traits": {"triggers": [{"on": "arrive", "effects": [{"effect": "summon", "monster": "dog"}]}]}}],
        "terrainTypes": {".": {}, "#": {"isPassable": false}, "&": {"role": "goal"}, ">": {"role": "exit"}},
        "maps": [{"id": "a", "terrainRows": ["#....#", "#...@>"]}, {"id": "b", "terrainRows": ["#@..#", "#..&#"]}],
        "regions": [{"id": "r", "floors": [{"map": "a"}, {"map": "b"}]}],
        "monsters": [{"id": "dog", "glyph": "d", "health": 5, "behaviours": [{"behaviour": "guard", "radius": 0}]}])");
    const auto pack = load_pack(std::array{SourceFile{"pack.json", manifest}}).pack;
    REQUIRE(pack);
    const std::size_t dogs = edition == first_edition ? 0 : 1;
    Game game = Game::begin(pack, {.seed = 1, .calling = pack->callings.find("c")});
    CHECK(game.world().floor.monsters.size() == dogs);
    World at_exit = game.world();
    at_exit.floor.monsters.clear();
    at_exit.player.position = {5, 1};
    game = Game::resume(pack, std::move(at_exit));
    REQUIRE(game.act(command::Descend{}));
    CHECK(game.world().floor.depth == 2);
    CHECK(game.world().floor.monsters.size() == dogs);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
