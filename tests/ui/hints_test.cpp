// The hints for a newcomer.
#include <catch2/generators/catch_generators.hpp>

#include "scene/lantern_laws.hpp"
#include "ui/desk.hpp"
#include "ui/words/prompts.hpp"
#include "ui/words/tips.hpp"

namespace wickdelve::ui {

TEST_CASE("a hint is shown once") {
    Scene scene{hall()};
    Desk first{scene.game(), window, {}};
    CHECK(first.shows("Move with W A S D"));
    first.pass(4000);
    first.type("adadad");
    CHECK_FALSE(first.shows("Move with"));
    const Desk second{scene.game(), window, first.ui.settings()};
    CHECK_FALSE(second.shows("Move with"));
    for (const Tip& tip : all_tips()) {
        CHECK_FALSE(screen::plain(with_prompts(first.ui, tip.text)).contains('{'));
    }
}

TEST_CASE("a hint outlasts a held key") {
    Scene scene{hall()};
    Desk desk{scene.game(), window, {}};
    desk.send(screen::KeyDown{"KeyD"});
    desk.pass(1500);
    REQUIRE(desk.view().turn > 10);
    CHECK(desk.shows("Move with"));
}

TEST_CASE("a hint that is pushed aside before it could be read comes back") {
    Scene scene{Stage{.rows = {"#######", "#@....#", "#######"}}};
    Desk desk{scene.game(), window, {}};
    const bool was_read = GENERATE(false, true);
    desk.pass(was_read ? 4000 : 0);
    scene.edit([](World& world) { world.player.health = 1; });
    desk.press("KeyX");
    REQUIRE(desk.shows("Waiting heals nothing"));
    scene.edit([](World& world) { world.player.health = 30; });
    desk.press("KeyX");
    CHECK(desk.shows("Move with") == !was_read);
}

TEST_CASE("a hint comes back only once, however fast the player is") {
    Scene scene{Stage{.rows = {"#######", "#@....#", "#######"}}};
    Desk desk{scene.game(), window, {.hints_seen = {"moving"}}};
    for (int time = 1; time <= 3; ++time) {
        scene.edit([](World& world) { world.player.health = 1; });
        desk.press("KeyX");
        CHECK(desk.shows("Waiting heals nothing") == (time <= 2));
        scene.edit([](World& world) { world.player.health = 30; });
        desk.press("KeyX");
    }
}

TEST_CASE("the hint about bowling goes for good once the lantern has been bowled") {
    Scene scene{Stage{.rows = {"@.......x"},
                      .legend = {{'x', "lout"}},
                      .lantern = "bright",
                      .mod = std::string{lantern_laws}}};
    Desk desk{scene.game(), window, {}};
    desk.press("KeyX");
    desk.press("KeyX");
    REQUIRE(desk.shows("bowls your lantern"));
    desk.press("KeyL");
    desk.press("Enter");
    REQUIRE(desk.view().player.lantern_at);
    CHECK_FALSE(desk.shows("bowls your lantern"));
    CHECK(desk.ui.settings().hints_seen.contains("bowling"));
}

TEST_CASE("explore leads a newcomer to a brazier once, and the hint goes when it is lit") {
    Scene scene{Stage{.rows = {"#######", "#@..*.#", "#######"}, .legend = {{'*', "brazier"}}}};
    Desk desk{scene.game(), window, {.hints_seen = {"moving"}}};
    CHECK(desk.shows("O leads you to this one"));
    desk.press("KeyO");
    REQUIRE(desk.position() == scene.place('*'));
    CHECK(desk.shows("light it with G"));
    CHECK_FALSE(place_of_lesson(desk.ui, desk.view()));
    desk.press("KeyG");
    desk.press("Escape");
    CHECK_FALSE(desk.shows("light it with G"));
}

TEST_CASE("a brazier that is seen across the unknown is approached as far as the way is known") {
    Scene scene{Stage{.rows = {"#######", "#@..*.#", "#######"}, .legend = {{'*', "brazier"}}}};
    const Desk desk{scene.game(), window, {.hints_seen = {"moving"}}};
    View view = scene.view();
    view.cells[{3, 1}] = CellView{};
    CHECK(place_of_lesson(desk.ui, view) == Point{2, 1});
}

TEST_CASE("a hint that can wait is not spent during a fight") {
    Scene scene{corridor("@.r", {{'r', "rat"}})};
    Desk desk{scene.game(), window, {.hints_seen = {"fighting"}}};
    CHECK_FALSE(desk.shows("Move with"));
    for (int blow = 0; blow < 9 && !desk.view().monsters.empty(); ++blow) {
        desk.press("Tab");
    }
    CHECK(desk.shows("Move with"));
}

TEST_CASE("braces that name no action stay as they are") {
    const Ui ui;
    CHECK(screen::plain(with_prompts(ui, "} {look} {nothing} {")) == "} V {nothing} {");
}

}  // namespace wickdelve::ui
