// The idea about light that the Chandlery, the Pale Garden and the Glassworks each have.
#include "assist/assist.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
Scene in_a_region(std::vector<std::string> rows, std::map<char, std::string> legend, const char* lantern = "low") {
    return Scene{{.rows = std::move(rows), .legend = std::move(legend), .lantern = lantern, .edition = latest_edition}};
}

TEST_CASE("a wick burns a cell a turn, and sets off the saltpetre at its end") {
    Scene scene = in_a_region({"@-----^&"}, {{'-', "floorWick"}, {'^', "saltpetre"}});
    scene.act(command::Flint{east});
    scene.wait(2);
    CHECK(scene.is({4, 0}, "burningWick"));
    CHECK(scene.is({5, 0}, "floorWick"));
    scene.wait(5);
    CHECK(scene.wounds(scene.actor('&')) >= 8);
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("a lantern on cold wax melts it, and it sets round whoever is in it") {
    Scene scene = in_a_region({"@..,,&"}, {{',', "waxSheet"}, {'&', "dummy waxSheet"}});
    scene.act(command::SetDown{Point{3, 0}});
    CHECK(scene.is({5, 0}, "meltedWax"));
    scene.wait(3);
    CHECK_FALSE(scene.has(scene.actor('&'), "waxed"));
    scene.wait();
    CHECK(scene.has(scene.actor('&'), "waxed"));
}

TEST_CASE("a bank of wax slumps in bright light, and stands in low") {
    Scene bright = in_a_region({"@.X."}, {{'X', "waxPlug"}}, "bright");
    Scene low = in_a_region({"@.X."}, {{'X', "waxPlug"}});
    bright.wait(60);
    low.wait(60);
    CHECK(bright.is({2, 0}, "waxSheet"));
    CHECK(low.is({2, 0}, "waxPlug"));
}

TEST_CASE("sunbriar closes the way in light and shyleaf in the dark") {
    Scene scene = in_a_region({"b.@.c"}, {{'b', "briarBed"}, {'c', "curledShyleaf"}});
    scene.wait(3);
    CHECK(scene.is({0, 0}, "sunbriar"));
    CHECK(scene.is({4, 0}, "curledShyleaf"));
    scene.set_lantern("shuttered");
    scene.wait();
    CHECK(scene.is({0, 0}, "briarBed"));
    CHECK(scene.is({4, 0}, "shyleaf"));
}

TEST_CASE("gas that a hedge has grown through explodes once") {
    Scene scene = in_a_region({"@...gb"}, {{'g', "marshGas"}, {'b', "sunbriar marshGas"}}, "bright");
    scene.act(command::SetDown{Point{4, 0}});
    CHECK_FALSE(scene.is({5, 0}, "marshGas"));
}

TEST_CASE("either plant can be forced, so that neither shuts the player in") {
    for (const auto& [plant, lantern] : {std::pair{"sunbriar", "low"}, std::pair{"shyleaf", "shuttered"}}) {
        Scene scene = in_a_region({"@p."}, {{'p', plant}}, lantern);
        scene.move(east, 3);
        CHECK(scene.player().position == Point{2, 0});
    }
}

TEST_CASE("exploring names the plant that bars the way") {
    const Scene scene = in_a_region({"@b....."}, {{'b', "sunbriar"}});
    CHECK(explore(scene.view()).error().ends_with("past the sunbriar."));
}

TEST_CASE("lampwort keeps the lantern's light for a while, and does not feed on its own") {
    Scene scene = in_a_region({"@.LL"}, {{'L', "lampwort"}});
    scene.wait();
    scene.set_lantern("shuttered");
    scene.wait(5);
    CHECK(scene.view().sees({3, 0}));
    scene.wait(15);
    CHECK_FALSE(scene.view().sees({3, 0}));
}

TEST_CASE("a lantern behind a ruby pane lights wood wool from across a room") {
    Scene scene = in_a_region({"..R......t",
                               "@........."}, {{'R', "rubyPane"}, {'t', "woodWool"}});
    scene.wait();
    CHECK(scene.is({9, 0}, "woodWool"));
    scene.act(command::SetDown{Point{1, 0}});
    CHECK(scene.is({9, 0}, "flames"));
}

TEST_CASE("a smoked door opens to the beam of a mirror that has been turned to it") {
    Scene scene = in_a_region({"./..D",
                               ".@..."}, {{'/', "fallingMirror"}, {'D', "smokedDoor"}});
    scene.wait();
    CHECK(scene.is({4, 0}, "smokedDoor"));
    scene.move(north);
    CHECK(scene.is({4, 0}, "glassGrit"));
}

}  // namespace
}  // namespace wickdelve
