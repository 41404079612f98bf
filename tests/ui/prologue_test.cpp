// What Tallow tells a newcomer.
#include "loading/load.hpp"
#include "mechanics/carrying.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {
namespace {

Game in_tallow() {
    return Game::begin(core_pack(),
                       {.seed = 1, .calling = core_pack()->callings.find("warden"), .with_prologue = true});
}

TEST_CASE("wherever the sign about straw is read, the lantern reaches straw with a cell to spare") {
    const Game game = in_tallow();
    const Floor& floor = game.world().floor;
    const auto sign =
        std::ranges::find_if(floor.signs, [](const Sign& each) { return each.text.contains("straw"); });
    REQUIRE(sign != floor.signs.end());
    const TerrainId straw = core_pack()->terrain.find("straw");
    floor.tiles.bounds().for_each([&](Point from) {
        if (!within_radius(sign->at, from, sign->radius)) {
            return;
        }
        int steps = 0;
        while (!std::ranges::contains(floor.tiles[from + (east * steps)].layers(), straw)) {
            ++steps;
        }
        CHECK(steps < bowling_range(*core_pack(), game.view().player.traits));
    });
}

TEST_CASE("a boon bought in the prologue is said to be practice, before and after") {
    Stage stage = corridor("@>", {{'@', "brazier"}, {'>', "stairs"}});
    stage.calling = "warden";
    stage.depth = 0;
    stage.edition = latest_edition;
    Scene scene{stage};
    Desk desk{scene.game(), terminal};
    desk.type("g");
    CHECK(desk.shows("This is practice"));
    desk.type("1");
    const std::string boon = scene.pack()[desk.view().player.boons.at(0)].name;
    desk.type("dg");
    CHECK(desk.view().player.boons.empty());
    CHECK(desk.said.contains("Tallow was practice. You begin afresh, without " + boon + "."));
}

}  // namespace
}  // namespace wickdelve::ui
