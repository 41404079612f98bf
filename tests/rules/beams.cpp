// Beams, and the optics that make, turn, split and colour them.
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
constexpr const char* test_optics = R"({
  "terrainTypes": {
    "pale": { "glyph": "p", "layer": "air", "isBeam": true, "sky": "white" },
    "hot": { "glyph": "h", "layer": "air", "isBeam": true, "sky": "red", "isHarmful": true,
             "eachTurn": [{ "effect": "damage", "amount": 3 }] },
    "source": { "glyph": "S", "isPassable": false, "optic": { "shines": "pale" } },
    "up": { "glyph": "/", "isPassable": false, "isTransparent": true, "tags": ["turns"],
            "optic": { "bends": "rising", "catches": "pale" },
            "onBump": [{ "effect": "terrain", "terrain": "down", "onlyOn": "turns" }] },
    "down": { "glyph": "L", "isPassable": false, "isTransparent": true, "optic": { "bends": "falling" } },
    "fork": { "glyph": "Y", "isPassable": false, "isTransparent": true, "optic": { "bends": "split" } },
    "ruby": { "glyph": "R", "isPassable": false, "isTransparent": true, "optic": { "tints": "hot", "catches": "hot" } },
    "lock": { "glyph": "D", "isPassable": false, "tags": ["locked"],
              "optic": { "onBeam": [{ "effect": "terrain", "terrain": "floor", "onlyOn": "locked" }] } } },
  "monsters": [{ "id": "post", "name": "post", "glyph": "x", "health": 50,
                 "behaviours": [{ "behaviour": "guard", "radius": 0 }] }] })";

Scene among_optics(std::vector<std::string> rows, const char* lantern = "shuttered") {
    return Scene{{.rows = std::move(rows),
                  .legend = {{'S', "source"}, {'/', "up"}, {'L', "down"}, {'Y', "fork"}, {'R', "ruby"}, {'D', "lock"},
                             {'x', "post"}, {'s', "smoke"}, {'B', "bars"}},
                  .lantern = lantern, .mod = test_optics}};
}

/// A pale beam is `-`, a hot one `=`, and all else is `.`.
std::vector<std::string> beams_in(const Scene& scene) {
    const Grid<Tile>& tiles = scene.world().floor.tiles;
    std::vector<std::string> rows(static_cast<std::size_t>(tiles.height()));
    tiles.bounds().for_each([&](Point at) {
        rows[static_cast<std::size_t>(at.y)] += scene.is(at, "pale") ? '-' : scene.is(at, "hot") ? '=' : '.';
    });
    return rows;
}

using BeamRows = std::vector<std::string>;

TEST_CASE("a beam is turned by mirrors, split by a prism and coloured by a pane") {
    Scene scene = among_optics({"#./..R..",
                                "#.......",
                                "S.Y..L..",
                                "#.......",
                                "#......@"});
    scene.wait();
    CHECK(beams_in(scene) == BeamRows{"...--.==",
                                      "..-.....",
                                      ".-.--...",
                                      "..-..-..",
                                      "..-..-.."});
}

TEST_CASE("a beam stops at smoke and at an obstacle, and goes on when the smoke has gone") {
    Scene scene = among_optics({"..B.S.s..#@"});
    scene.edit([&](World& world) { world.floor.patches = {{scene.place('s'), Layer::air, 2}}; });
    scene.wait();
    CHECK(beams_in(scene) == BeamRows{"...-.-....."});
    scene.wait();
    CHECK(beams_in(scene) == BeamRows{"...-.----.."});
}

TEST_CASE("an optic far off sends out its beam when the player comes near") {
    Scene scene = among_optics({"@" + std::string(100, '.'), std::string(100, '.') + "S"});
    scene.wait();
    CHECK_FALSE(scene.is({99, 1}, "pale"));
    scene.move(east, 70);
    CHECK(scene.is({99, 1}, "pale"));
}

TEST_CASE("a harmless beam lights its cells and the optic that it meets, and is not remembered") {
    Scene scene = among_optics({"S..L....@",
                                "########."});
    scene.wait();
    CHECK(scene.view().sees({2, 0}));
    CHECK(scene.view().sees({3, 0}));
    CHECK_FALSE(scene.view().sees({4, 0}));
    scene.move(south);
    CHECK_FALSE(scene.view().sees({1, 0}));
    CHECK_FALSE(scene.view().cells[{1, 0}].tile.air);
}

TEST_CASE("a harmful beam is remembered, so that walks go round it") {
    Scene scene = among_optics({"SR.B....@",
                                "########."});
    scene.wait();
    scene.move(south);
    CHECK_FALSE(scene.view().sees({2, 0}));
    CHECK(scene.view().cells[{2, 0}].tile.air == scene.pack().terrain.find("hot"));
}

TEST_CASE("the lantern makes a beam only while it lights an optic from its row or column") {
    Scene scene = among_optics({"@.R...",
                                "......"}, "low");
    scene.wait();
    CHECK(beams_in(scene).front() == "...===");
    scene.move(south);
    CHECK(beams_in(scene).front() == "......");
    scene.move(north);
    CHECK(beams_in(scene).front() == "...===");
    scene.set_lantern("shuttered");
    scene.wait();
    CHECK(beams_in(scene).front() == "......");
}

TEST_CASE("a beam that swings onto a monster hurts it at once, and the player has a turn to step out") {
    Scene scene = among_optics({"####",
                                "SR/@",
                                "##x#"});
    scene.move(west);
    CHECK(scene.wounds(scene.actor('x')) == 6);

    Scene own = among_optics({"SR/",
                              "##@"});
    own.move(north);
    CHECK(own.wounds(own.player()) == 0);
    own.wait();
    CHECK(own.wounds(own.player()) == 3);
}

TEST_CASE("a beam sets off what it falls on, and a ring of mirrors is gone round once") {
    Scene scene = among_optics({"S.D.@"});
    scene.wait();
    CHECK(scene.is({2, 0}, "floor"));

    Scene ring = among_optics({"#/.L#",
                               "SY./@"});
    ring.wait();
    CHECK(beams_in(ring) == BeamRows{"..-..",
                                     "..-.."});
}

}  // namespace
}  // namespace wickdelve
