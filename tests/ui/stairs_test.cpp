// Choosing between two stairs.
#include <catch2/generators/catch_generators.hpp>

#include "scene/forks.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {
namespace {

TEST_CASE("the stairs key says what is below each, walks to the chosen one, and then takes it") {
    Game game = Game::begin(forks_pack(), {.seed = 1});
    const Stair dark = game.view().stairs.at(1);
    Desk desk{game, GENERATE(window, terminal, phone)};
    desk.type(">");
    CHECK(desk.shows("Flour."));
    CHECK(desk.shows("Frogs."));
    CHECK(desk.shows("An ogre."));
    desk.click(desk.find("Dark stair"));
    desk.settle();
    CHECK(desk.position() == dark.at);
    CHECK(desk.view().depth == 1);
    desk.type(">");
    CHECK(desk.view().route.back() == dark.to);
}

}  // namespace
}  // namespace wickdelve::ui
