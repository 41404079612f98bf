// What the screen says of the player's own state.
#include "scene/lantern_laws.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("the pack's title counts only what takes room") {
    Scene scene{{.rows = {"@."}, .items = {"spear", "healing"}, .mod = std::string{lantern_laws}}};
    Desk desk{scene.game(), terminal};
    desk.type("i");
    CHECK(desk.words.title == "Pack, 1 of 3");
}

}  // namespace wickdelve::ui
