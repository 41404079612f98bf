// Glasses, wicks and fuels, lamps and casks.
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
Scene fitted(const char* part, std::string row, const char* lantern = "low", const char* foe = "dummy") {
    return Scene{{.rows = {std::move(row)}, .legend = {{'x', foe}, {'~', "shallowWater"}}, .items = {part},
                  .lantern = lantern, .edition = latest_edition}};
}

TEST_CASE("a wick or a cage tells where the lantern stops") {
    const auto bowled = [](const char* part) {
        Scene scene = fitted(part, "@...x");
        scene.act(command::SetDown{Point{3, 0}});
        return scene;
    };
    CHECK(bowled("weepingWick").said("is burning"));
    CHECK(bowled("spittingWick").said("is stunned"));
    CHECK(bowled("ironCage").said("takes"));

    Scene singing = fitted("singingWick", "@..........x", "low", "listener wandering");
    singing.act(command::SetDown{});
    CHECK(singing.actor('x').mind == Mind::hunting);

    Scene trick = fitted("trickWick", "@x", "low", "moth");
    trick.wait(3);
    CHECK_FALSE(trick.said("goes out"));
}

TEST_CASE("a fuel tells on what the light falls on") {
    Scene rime = fitted("rimeOil", "@..~~");
    rime.wait();
    CHECK(rime.is({3, 0}, "ice"));
    CHECK_FALSE(rime.is({4, 0}, "ice"));

    Scene brandy = fitted("brandy", "@....x", "bright");
    brandy.wait(12);
    CHECK(brandy.said("is burning"));

    Scene wax = fitted("graveWax", "@..x", "low", "shade");
    Scene plain = fitted("weepingWick", "@..x", "low", "shade");
    wax.wait();
    plain.wait();
    CHECK(wax.wounds(wax.actor('x')) == plain.wounds(plain.actor('x')) + 4);

    Scene poppy = fitted("poppyOil", "@......x", "low", "gawper");
    poppy.act(command::SetDown{Point{5, 0}});
    poppy.wait();
    CHECK(poppy.actor('x').mind == Mind::asleep);

    Scene midnight = fitted("midnightOil", "@.....");
    midnight.act(command::SetDown{Point{5, 0}});
    midnight.wait(10);
    CHECK(midnight.view().player.dread <= 2);

    CHECK(fitted("marshOil", "@#x").view().monsters.size() == 1);
}

TEST_CASE("a lamp costs oil and clears dread, and the flint will not light it") {
    Scene scene{{.rows = {"@i"}, .legend = {{'i', "coldLamp"}}, .lantern = "shuttered", .edition = latest_edition}};
    scene.act(command::Flint{east});
    REQUIRE(scene.is({1, 0}, "coldLamp"));
    REQUIRE(scene.view().player.dread > 0);
    const int oil = scene.view().player.oil;
    scene.move(east);
    CHECK(scene.view().player.is(Circumstance::by_lamp));
    CHECK(scene.view().player.dread == 0);
    CHECK(scene.view().player.oil < oil);
}

TEST_CASE("a cask gives oil once, for noise and time") {
    Scene scene{{.rows = {"@0"}, .legend = {{'0', "cask"}}, .edition = latest_edition}};
    const int oil = scene.view().player.oil;
    scene.move(east);
    CHECK(scene.view().player.oil > oil);
    CHECK(scene.said("You are busy"));
    CHECK(scene.is({1, 0}, "emptyCask"));
}

}  // namespace
}  // namespace wickdelve
