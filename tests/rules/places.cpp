// Games of linked places: exits that lead back, and people who want things.
#include <catch2/catch_test_macros.hpp>

#include "scene/hamlet.hpp"

namespace wickdelve {
namespace {

void walk_through(Game& game, std::initializer_list<Point> steps) {
    for (const Point step : steps) {
        REQUIRE(game.act(command::Move{step}));
    }
}

void leave_by(Game& game, std::initializer_list<Point> steps) {
    walk_through(game, steps);
    REQUIRE(game.act(command::Descend{}));
}

TEST_CASE("an exit leads where its terrain says, and arrives on the exit that leads back") {
    Game game = begin_in_hamlet();
    leave_by(game, {east});
    CHECK(game.view().depth == 2);
    CHECK(game.view().player.position == Point{0, 0});
    leave_by(game, {});
    CHECK(game.view().depth == 1);
    CHECK(game.view().player.position == Point{3, 0});

    leave_by(game, {west, west, west});
    CHECK(game.view().depth == 3);
    CHECK(game.view().player.position == game.world().floor.start);
    leave_by(game, {east, east});
    CHECK(game.view().outcome == RunState::won);
}

TEST_CASE("a person asks for their key, trades it once, and stays content") {
    Game game = begin_in_hamlet();
    leave_by(game, {east});
    walk_through(game, {south_east});
    CHECK(game.act(command::Move{north_east}).error() == "Pay first.");

    walk_through(game, {north, east});
    CHECK(std::ranges::any_of(game.events(), [](const Event& event) {
        const auto* message = std::get_if<event::Message>(&event);
        return message != nullptr && message->text == "Your health!";
    }));
    REQUIRE(game.view().player.inventory.size() == 1);
    CHECK(game.view().player.inventory[0].kind == game.view().pack->items.find("mug"));

    leave_by(game, {west});
    leave_by(game, {});
    walk_through(game, {east});
    CHECK(game.view().items.empty());
    CHECK(game.act(command::Move{east}).error().starts_with("The way is blocked"));
}

TEST_CASE("where floors are not one under another, a fall leads to no other") {
    Game game = begin_in_hamlet();
    walk_through(game, {south});
    CHECK(game.view().depth == 1);
    CHECK(game.view().player.position == game.world().floor.start);
}

TEST_CASE("a drawn floor keeps the colours of its cells in play, and the next floor has its own") {
    Game game = begin_in_hamlet();
    REQUIRE(game.view().cell_colors);
    CHECK((*game.view().cell_colors)[{1, 0}] == CellColors{{255, 0, 0}, {}});
    leave_by(game, {east});
    CHECK_FALSE(game.view().cell_colors);
}

}  // namespace
}  // namespace wickdelve
