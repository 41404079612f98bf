// How creatures that are no foes are shown.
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

}  // namespace wickdelve::ui
