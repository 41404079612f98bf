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
TEST_CASE("travel blames the marks on a bridge, and not the chasm beside it") {
    View view = with_all_remembered({.rows = {"@._..",
                                              ".._..",
                                              "r.=.."}, .legend = {{'r', "rat"}, {'_', "chasm"}, {'=', "bridge"}}});
    REQUIRE(travel_to(view, {4, 0}));
    view.monsters.at(0).threat = Threat{.cells = {{2, 2}}};
    CHECK(travel_to(view, {4, 0}).error() == "The only way on is through the path of the rat.");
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
