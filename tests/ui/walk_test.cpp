// Explore, travel and the stairs key.
#include "ui/control/sightings.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("explore refuses with a threat in view, names it, and costs no turn") {
    Scene scene{corridor("......@..h", {{'h', "hound"}})};
    Desk desk{scene.game()};
    CHECK(desk.line("explore").contains("hound"));
    CHECK(desk.view().turn == 0);
}

TEST_CASE("a walk stops for what is new") {
    const std::string way(24, '.');
    SECTION("an item") {
        Scene scene{corridor("@" + way + "!" + way, {{'!', "spear"}})};
        Desk desk{scene.game()};
        desk.type("o");
        CHECK(desk.shows("You see a spear."));
        CHECK(desk.position() == scene.place('!'));
    }
    SECTION("a monster") {
        Scene scene{corridor("@" + way + "r" + way, {{'r', "rat asleep"}})};
        Desk desk{scene.game()};
        desk.type("o");
        CHECK(steps_between(desk.position(), scene.place('r')) == 3);
    }
    SECTION("low oil") {
        Scene scene{corridor("@" + way)};
        scene.edit([&](World& world) { world.hero.lantern.oil = scene.pack().laws.lantern->low_oil + 4; });
        Desk desk{scene.game()};
        desk.type("o");
        CHECK(desk.view().turn == 5);
    }
    SECTION("any key") {
        Scene scene{corridor("@" + way)};
        Desk desk{scene.game()};
        desk.send(screen::KeyDown{"KeyO"});
        desk.pass(50);
        const int turn = desk.view().turn;
        desk.press("Escape");
        CHECK((turn > 1 && turn < 9));
        CHECK(desk.view().turn == turn);
        CHECK(desk.app_actions.empty());
    }
}

TEST_CASE("explore stops short of a sleeper, and goes past it when asked again") {
    Scene scene{{.rows = {"################", "#@..r..........#", "#..............#", "################"},
                 .legend = {{'r', "rat asleep fungus"}},
                 .lantern = "shuttered"}};
    scene.edit([](World& world) {
        world.floor.memory = world.floor.tiles;
        world.floor.memory[{15, 1}] = {};
    });
    Desk desk{scene.game()};
    CHECK(desk.line("explore").contains("Explore again to go past."));
    CHECK(desk.view().turn == 0);
    desk.type("o");
    CHECK(desk.position().x > 1);
}

TEST_CASE("a sleeper is news only once") {
    Scene scene{{.rows = {"@..r"}, .legend = {{'r', "rat asleep"}}}};
    Sightings sightings;
    CHECK_FALSE(sightings.note_foes(scene.view()));
    CHECK(sightings.note_foes(scene.view()));
    scene.edit([](World& world) { world.floor.monsters.at(0).mind = Mind::searching; });
    CHECK_FALSE(sightings.note_foes(scene.view()));
}

TEST_CASE("explore stops once before a long way back, when the stairs are known") {
    Scene scene{corridor(std::string(30, '.') + "@>", {{'>', "stairs"}})};
    scene.edit([](World& world) {
        world.floor.memory = world.floor.tiles;
        world.floor.memory[{0, 1}] = {};
    });
    Desk desk{scene.game()};
    CHECK(desk.line("explore").contains("30 steps away"));
    CHECK(desk.view().turn == 0);
    desk.type("o");
    CHECK(desk.view().turn > 20);
}

TEST_CASE("explore goes up to somebody with something to say, once") {
    Stage stage = corridor("p...@" + std::string(24, '.'), {{'p', "pedlar"}});
    stage.mod = R"({"monsters": [{"id": "pedlar", "glyph": "p", "side": "neutral",
                                  "onBump": [{"effect": "heal", "amount": 1}]}]})";
    stage.lantern = "bright";
    Scene scene{stage};
    Desk desk{scene.game()};
    desk.type("o");
    CHECK(steps_between(desk.position(), scene.place('p')) == 1);
    desk.type("o");
    CHECK(steps_between(desk.position(), scene.place('p')) > 10);
}

TEST_CASE("the stairs key walks to them, and only a second press descends") {
    Scene scene{corridor("@..>", {{'>', "stairs"}})};
    Desk desk{scene.game()};
    desk.type(">");
    CHECK(desk.position() == scene.place('>'));
    CHECK(desk.shows("G descend"));
    desk.type(">");
    CHECK(desk.view().depth == 2);
}

TEST_CASE("remembered things can be searched for and travelled to") {
    Scene scene{corridor("*!@..........", {{'!', "spear"}, {'*', "brazier"}})};
    Desk desk{scene.game()};
    desk.type("dddddddd/BRAZ");
    CHECK(desk.words.buttons.size() == 2);
    desk.press("Enter");
    CHECK(desk.position() == scene.place('*'));
}

TEST_CASE("in the prologue, explore ends at the stairs and does not take them") {
    Scene scene{Stage{.rows = {"################", "#.>.@..........#", "################"},
                      .legend = {{'>', "stairs"}},
                      .depth = 0}};
    Desk desk{scene.game()};
    desk.type("oo");
    CHECK(desk.position() == scene.place('>'));
    CHECK(desk.shows("> takes the stairs."));
}

TEST_CASE("explore says what to do about a monster in its way") {
    Scene scene{"#######", "#@..r.#", "#######"};
    Desk desk{scene.game()};
    desk.press("KeyO");
    CHECK(desk.shows("Use Tab to attack"));
}

TEST_CASE("no step moves the cursor of a warning, and only its own key says yes") {
    Scene scene{corridor("@_.", {{'_', "chasm"}})};
    Desk desk{scene.game(), terminal};
    for (const char* step : {"KeyW", "KeyS", "ArrowUp", "ArrowDown", "Numpad8", "Home", "PageUp"}) {
        CAPTURE(step);
        desk.press("KeyD");
        REQUIRE(desk.words.title == "Are you sure?");
        desk.press(step);
        desk.press("Enter");
        REQUIRE(desk.commands.empty());
    }
    SECTION("keyboard") {
        desk.type("dy");
    }
    SECTION("gamepad") {
        using Name = screen::PadButton::Name;
        for (const Name name : {Name::right, Name::up, Name::south, Name::right, Name::north}) {
            REQUIRE(desk.commands.empty());
            desk.send(screen::PadButton{name});
            desk.send(screen::PadButton{name, false});
            desk.settle();
        }
    }
    CHECK(desk.commands.size() == 1);
}

}  // namespace wickdelve::ui
