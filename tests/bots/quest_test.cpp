// Games of linked maps, in which the way on must be looked for, fetched and come back to.
#include <catch2/catch_test_macros.hpp>

#include "bots/record.hpp"
#include "loading/load.hpp"
#include "rules/game.hpp"

using namespace wickdelve;

namespace {

/// The goal is behind a gate on the first map. A miller gives a coin for nothing, a smith in another house
/// trades it for the key of a den, and what sleeps in the den has the key of the gate.
std::shared_ptr<const Pack> village(bool can_be_won) {
    const std::string spoils = can_be_won ? "gateKey" : "coin";
    const LoadedPack loaded = load_pack(std::array{SourceFile{"pack.json", R"({
        "formatVersion": 1, "title": "Village", "keepsFloors": true,
        "player": { "health": 10, "unarmed": { "damage": 1 } },
        "callings": [{ "id": "visitor", "skill": { "name": "Hum", "charges": 1, "ability": { "effects": [{ "effect": "heal", "amount": 1 }] } } }],
        "items": [{ "id": "coin", "glyph": "$" }, { "id": "denKey", "glyph": "k" }, { "id": "gateKey", "glyph": "k" }],
        "monsters": [{ "id": "bear", "glyph": "B", "health": 5, "sleeps": 100, "traits": { "triggers": [
            { "on": "death", "effects": [{ "effect": "item", "item": ")" + spoils +
                                                                               R"(" }] }] } }],
        "terrainTypes": {
            ".": { "description": "grass" },
            "#": { "description": "a wall", "isPassable": false },
            "2": { "name": "smithy", "role": "exit", "leadsTo": 2 },
            "3": { "name": "den", "role": "exit", "leadsTo": 3 },
            "4": { "name": "mill", "role": "exit", "leadsTo": 4 },
            "<": { "name": "way out", "role": "exit", "leadsTo": 1 },
            "&": { "name": "bell", "role": "goal" },
            "G": { "name": "gate", "isPassable": false, "isTransparent": true, "key": "gateKey", "opensTo": "." },
            "D": { "name": "door", "isPassable": false, "key": "denKey", "opensTo": "." },
            "M": { "name": "miller", "isPassable": false, "onBump": [{ "effect": "item", "item": "coin", "at": "self" }] },
            "S": { "name": "smith", "isPassable": false, "key": "coin", "opensTo": "#",
                   "onBump": [{ "effect": "item", "item": "denKey", "at": "self" }] }
        },
        "maps": [
            { "id": "green", "terrainRows": ["&G.@2.3.....4"] },
            { "id": "smithy", "terrainRows": ["<@..S"] },
            { "id": "den", "terrainRows": ["<@D...B"] },
            { "id": "mill", "terrainRows": ["<@..M"] }
        ],
        "regions": [{ "id": "village", "floors": [{ "map": "green" }, { "map": "smithy" }, { "map": "den" }, { "map": "mill" }] }]
    })"}});
    if (!loaded.pack) {
        FAIL(format_problem(loaded.problems.front()));
    }
    return loaded.pack;
}

bots::Record play_village(std::string_view policy, bool can_be_won) {
    const std::shared_ptr<const Pack> pack = village(can_be_won);
    Game game = Game::begin(pack, {.seed = 1});
    return bots::play_out(game, *bots::make_policy(policy, *pack, 1));
}

}  // namespace

TEST_CASE("bots follow a chain of keys to and fro between linked maps") {
    for (const std::string name : {"tactician", "sneak", "brawler"}) {
        CAPTURE(name);
        const bots::Record record = play_village(name, true);
        CHECK(record.status == bots::RunResult::won);
        CHECK(record.turns < 400);
    }
}

TEST_CASE("a chain of keys with a link missing is reported as stuck") {
    CHECK(play_village("tactician", false).status == bots::RunResult::stuck);
}
