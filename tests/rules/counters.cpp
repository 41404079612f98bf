// Counters, and the effects that reach beyond a cell: `if`, tags, `take`, `goto`, `end` and sensors.
#include <fmt/format.h>

#include "loading/load.hpp"
#include "scene/market.hpp"

namespace wickdelve {
namespace {

/// `L` is a lever with these effects, and `G` a gate.
Stage with_lever(const std::string& row, std::string_view effects,
                 std::string_view counters = R"({ "id": "n" })") {
    return {.rows = {row},
            .legend = {{'L', "handle"}, {'G', "shutGate"}, {'_', "pad"}, {'o', "eye"}},
            .mod = fmt::format(
                R"({{ "counters": [{}], "endings": [{{ "id": "late", "title": "Too late", "wins": false }}],
                "terrainTypes": {{
                "handle": {{ "glyph": "L", "isPassable": false, "onBump": [{}] }},
                "shutGate": {{ "glyph": "G", "isPassable": false, "tags": ["portcullis"] }},
                "raisedGate": {{ "glyph": "'", "tags": ["portcullis"] }},
                "pad": {{ "glyph": "_", "sensors": [
                    {{ "when": [{{ "who": "other", "negate": true }}, {{ "is": "underLantern", "negate": true }}],
                       "effects": [{{ "effect": "terrain", "terrain": "shutGate", "onTag": "portcullis" }}] }},
                    {{ "effects": [{{ "effect": "terrain", "terrain": "raisedGate", "onTag": "portcullis" }}] }}] }},
                "eye": {{ "glyph": "o", "isPassable": false, "sensors": [{{ "when": [{{ "is": "inGlare" }}],
                    "effects": [{{ "effect": "terrain", "terrain": "raisedGate", "onTag": "portcullis" }}] }}] }} }} }})",
                counters, effects)};
}

Game two_rooms(bool keeps_floors) {
    const LoadedPack loaded = load_pack(std::array{SourceFile{"pack.json", fmt::format(R"({{
        "formatVersion": 2, "keepsFloors": {}, "callings": [{{ "id": "c" }}],
        "terrainTypes": {{ ".": {{}}, "m": {{ "tags": ["mat"] }}, "G": {{ "isPassable": false, "tags": ["gate"] }},
            "L": {{ "isPassable": false, "onBump": [{{ "effect": "terrain", "terrain": ".", "onTag": "gate", "map": "yard" }}] }},
            "T": {{ "onEnter": [{{ "effect": "goto", "map": "yard", "arrivesOn": "mat" }}] }},
            "U": {{ "onEnter": [{{ "effect": "goto", "floor": 1 }}] }} }},
        "maps": [{{ "id": "hall", "terrainRows": ["L@TG"] }}, {{ "id": "yard", "terrainRows": ["@.UmG"] }}],
        "regions": [{{ "id": "r", "floors": [{{ "map": "hall" }}, {{ "map": "yard" }}] }}] }})",
                                                                                       keeps_floors)}});
    REQUIRE(loaded.pack);
    return Game::begin(loaded.pack, {.seed = 1, .calling = CallingId{0}});
}

}  // namespace

TEST_CASE("a counter keeps to its limits, and its value is put into text", "[counters]") {
    Scene scene{with_lever(
        "@L",
        R"({ "effect": "add", "counter": "n", "amount": -4 }, { "effect": "say", "text": "{n} {{n}} {m} {} {n" })",
        R"({ "id": "n", "start": 3, "least": -2 })")};
    scene.move(east);
    CHECK(scene.said("-1 {-1} {m} {} {n"));
    scene.move(east);
    CHECK(counter_in(scene.view(), "n") == -2);
}

TEST_CASE("add can multiply by another counter, without overflow", "[counters]") {
    Scene scene{with_lever("@L", R"({ "effect": "add", "counter": "n", "amount": 1000000, "times": "by" })",
                           R"({ "id": "n" }, { "id": "by", "start": 1000000 })")};
    scene.move(east);
    CHECK(counter_in(scene.view(), "n") == 1'000'000);
}

TEST_CASE("if is tested once, so a lever toggles a gate that it cannot see", "[counters]") {
    Scene scene{with_lever("L@#..G", R"({ "effect": "if", "when": [{ "counter": "n" }],
        "then": [{ "effect": "set", "counter": "n", "to": 0 }, { "effect": "terrain", "terrain": "shutGate", "onTag": "portcullis" }],
        "else": [{ "effect": "set", "counter": "n" }, { "effect": "terrain", "terrain": "raisedGate", "onTag": "portcullis" }] })")};
    scene.move(west);
    CHECK(scene.is(scene.place('G'), "raisedGate"));
    scene.move(west);
    CHECK(scene.is(scene.place('G'), "shutGate"));
}

TEST_CASE("conditions count what is carried, and take takes it", "[counters]") {
    Stage stage = with_lever("@L", R"({ "effect": "if", "when": [{ "carries": "stone", "atLeast": 2 }],
        "then": [{ "effect": "take", "item": "stone", "count": 2 }, { "effect": "give", "item": "dart", "count": 3 }] })");
    stage.items = {"stone", "stone", "stone"};
    Scene scene{stage};
    scene.move(east, 2);
    CHECK(scene.view().player.holdings.count_of(scene.pack().items.find("stone")) == 1);
    CHECK(scene.view().player.holdings.count_of(scene.pack().items.find("dart")) == 3);
}

TEST_CASE("a threshold fires once for each value crossed", "[counters]") {
    Scene scene{with_lever("@L", R"({ "effect": "add", "counter": "n", "amount": 25 })", R"({ "id": "level" },
        { "id": "n", "thresholds": [{ "every": 10, "effects": [{ "effect": "add", "counter": "level" }] }] })")};
    scene.move(east);
    CHECK(counter_in(scene.view(), "level") == 2);
    scene.move(east);
    CHECK(counter_in(scene.view(), "level") == 5);
}

TEST_CASE("a countdown waits to be started, and can end the run without a win", "[counters]") {
    Scene scene{with_lever(
        "@L", R"({ "effect": "set", "counter": "n", "to": 3 })",
        R"({ "id": "n", "perTurn": -1, "thresholds": [{ "fallsTo": [0], "effects": [{ "effect": "end", "ending": "late" }] }] })")};
    scene.wait(5);
    scene.move(east);
    scene.wait();
    REQUIRE(scene.view().outcome == RunState::playing);
    scene.wait();
    CHECK(scene.view().outcome == RunState::dead);
    CHECK(scene.view().cause == "Too late");
}

TEST_CASE("thresholds that set each other off do not hang a turn", "[counters]") {
    Scene scene{with_lever("@L", R"({ "effect": "add", "counter": "n", "amount": 1000000 })",
                           R"({ "id": "n", "thresholds": [
        { "every": 1, "effects": [{ "effect": "set", "counter": "n", "to": 0 }, { "effect": "add", "counter": "n", "amount": 999999 }] }] })")};
    scene.move(east);
    CHECK(scene.view().turn == 1);
}

TEST_CASE("an item with onPickUp is never carried", "[counters]") {
    Scene scene{market("@$")};
    scene.move(east);
    CHECK(counter_in(scene.view(), "gold") == 14);
    CHECK(scene.view().player.inventory.empty());
    CHECK(scene.world().floor.items.empty());
}

TEST_CASE("an ending is for the player's foot, and not a monster's", "[counters]") {
    Stage stage = market("@.Xr");
    stage.legend['r'] = "rat";
    Scene scene{stage};
    scene.wait(2);
    REQUIRE(scene.actor('r').position.x < scene.place('X').x);
    CHECK(scene.view().outcome == RunState::playing);

    Scene alone{market("@X")};
    alone.move(east);
    CHECK(alone.view().outcome == RunState::won);
    CHECK(alone.view().ending == alone.pack().endings.find("retired"));
}

TEST_CASE("a sensor feels weight, and the lack of it", "[counters]") {
    Scene scene{with_lever("@_.G", "")};
    scene.move(east);
    CHECK(scene.is(scene.place('G'), "raisedGate"));
    scene.move(east);
    CHECK(scene.is(scene.place('G'), "shutGate"));
}

TEST_CASE("a sensor feels the light on its own cell", "[counters]") {
    Stage stage = with_lever("o....@G", "");
    stage.lantern = "low";
    Scene scene{stage};
    scene.wait();
    CHECK(scene.is(scene.place('G'), "shutGate"));
    scene.set_lantern("bright");
    scene.wait();
    CHECK(scene.is(scene.place('G'), "raisedGate"));
}

TEST_CASE("a lever opens a gate on another map, visited or not, and goto leads there", "[counters]") {
    for (const bool keeps_floors : {false, true}) {
        for (const bool has_been_there : {false, true}) {
            CAPTURE(keeps_floors, has_been_there);
            Game game = two_rooms(keeps_floors);
            const auto step = [&](Point way) { REQUIRE(game.act(command::Move{way})); };
            const auto is_open = [&](Point at) {
                return (*game.view().pack)[game.world().floor.tiles[at].ground].is_passable;
            };
            if (has_been_there) {
                step(east);
                CHECK_FALSE(is_open({4, 0}));
                step(west);
            }
            step(west);
            CHECK_FALSE(is_open({3, 0}));
            step(east);
            CHECK(game.view().depth == 2);
            CHECK(game.view().player.position == Point{3, 0});
            CHECK(is_open({4, 0}));
        }
    }
}

}  // namespace wickdelve
