// What travel and a bump blame for barring the way.
#include "assist/assist.hpp"
#include "scene/scene.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

View with_all_remembered(Stage stage) {
    Scene scene{stage};
    scene.edit([](World& world) { world.floor.memory = world.floor.tiles; });
    return scene.view();
}

// clang-format off
TEST_CASE("travel blames the red cell on a bridge, and not the chasm beside it") {
    Scene scene{{.rows = {"@._..",
                          ".._..",
                          "r.=.."}, .legend = {{'r', "ram"}, {'_', "chasm"}, {'=', "bridge"}}}};
    scene.edit([](World& world) { world.floor.memory = world.floor.tiles; });
    REQUIRE(travel_to(scene.view(), {4, 0}));
    scene.edit([](World& world) { world.floor.monsters.at(0).wind_up = WindUp{.direction = east, .marks = {{1, 2}, {2, 2}}}; });
    CHECK(travel_to(scene.view(), {4, 0}).error().starts_with("The only way on is through a red cell, where you would"));
}

TEST_CASE("travel blames a locked door before a chasm, and a chasm before the smoke over it") {
    const View locked = with_all_remembered({.rows = {"@._..",
                                                      ".._..",
                                                      "..K.."}, .legend = {{'_', "chasm"}, {'K', "lockedDoor"}}});
    CHECK(travel_to(locked, {4, 0}).error() == "The only way on is past the locked door.");
    const View smoky = with_all_remembered({.rows = {"@_.."}, .legend = {{'_', "chasm smoke"}}});
    CHECK(travel_to(smoky, {3, 0}).error() == "The only way on is past the chasm.");
}
// clang-format on

TEST_CASE("a bump meets the layer that blocks, and not the air above it") {
    const Scene scene{
        {.rows = {"@h."},
         .legend = {{'h', "hedge marshGas"}},
         .mod =
             R"({"terrainTypes": {"hedge": {"glyph": "h", "layer": "cover", "description": "a hedge", "isPassable": false}}})"}};
    CHECK(refusal(scene.view(), command::Move{east}) == "The way is blocked by a hedge.");
}

}  // namespace
}  // namespace wickdelve
