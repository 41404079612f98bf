// How creatures that are no foes are shown.
#include <catch2/generators/catch_generators.hpp>

#include "scene/folk.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("sides: a friend is listed as one, and Tab leaves it and a crate alone", "[sides]") {
    for (const screen::Resized& size : {window, terminal}) {
        Scene scene = with_folk({"d@c."});
        Desk desk{scene.game(), size};
        CHECK(desk.shows("with you"));
        CHECK_FALSE(desk.shows("hunting"));
        desk.press("Tab");
        CHECK(desk.shows("No foe is in view."));
        CHECK(desk.view().turn == 0);
    }
}

TEST_CASE("sides: a walk asks once before it leaves a follower in the dark", "[sides]") {
    Scene scene = with_folk({"l@....>....."}, {.lantern = "shuttered"});
    REQUIRE(scene.view().others.at(0).is_frozen);
    Desk desk{scene.game(), terminal};
    desk.line("go 1e");
    CHECK(desk.is_on_map());
    const Point start = desk.position();
    desk.line(GENERATE("explore", "go 1e"));
    CHECK(desk.words.lines.at(0) == "You would walk off from the stray, who is frozen in the dark.");
    CHECK(desk.position() == start);
    desk.type("y");
    CHECK(desk.position() != start);
    desk.line("go 1e");
    CHECK(desk.is_on_map());
}

TEST_CASE("sides: the stairs key asks only if a follower is out of tow", "[sides]") {
    Scene scene = with_folk({"l@..>"});
    const bool is_dark = GENERATE(false, true);
    if (is_dark) {
        scene.set_lantern("shuttered");
    }
    Desk desk{scene.game(), terminal};
    desk.type(">");
    CHECK(desk.shows("Are you sure?") == is_dark);
}

}  // namespace wickdelve::ui
