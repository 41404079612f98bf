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

    // After a step away, the same stair is selected.
    desk.type("a>");
    desk.press("Enter");
    CHECK(desk.position() == dark.at);
    desk.type(">");
    CHECK(desk.view().route.back() == dark.to);
}

TEST_CASE("the sidebar lists both stairs when only one is in sight, with what each has promised") {
    std::vector<SourceFile> files = forks_files();
    files.back() = {"maps/porch.json", R"({"lighting": "daylight", "start": {"x": 3, "y": 1},
        "terrainRows": ["######", "#L...#", "####.#", "#D...#", "######"]})"};
    Game game = Game::begin(load_pack(files).pack, {.seed = 1});
    REQUIRE_FALSE(game.view().sees({1, 3}));
    const Desk desk{game};
    CHECK(desk.shows("dark stair"));
    CHECK(desk.shows("brute"));
}

TEST_CASE("a stair with no known way to it is listed so, and choosing it explores towards it") {
    std::vector<SourceFile> files = forks_files();
    files.back() = {"maps/porch.json", R"({"lighting": "daylight", "start": {"x": 3, "y": 1},
        "terrainRows": ["##########", "#L.......#", "########.#", "#D.......#", "##########"]})"};
    Game game = Game::begin(load_pack(files).pack, {.seed = 1});
    Desk desk{game, terminal};
    desk.type(GENERATE("/", ">"));
    CHECK(desk.shows("no way yet, 2 south-west"));
    desk.click(desk.find("no way yet"));
    desk.settle();
    CHECK(desk.position() == Point{1, 3});
}

TEST_CASE("the lit stair is listed first, wherever it lies") {
    std::vector<SourceFile> files = forks_files();
    files.back() = {"maps/porch.txt", GENERATE("#######\n#L.@.D#\n#######\n", "#######\n#D.@.L#\n#######\n")};
    Game game = Game::begin(load_pack(files).pack, {.seed = 1});
    Desk desk{game, terminal};
    desk.type(">");
    CHECK(desk.words.buttons.at(0).label.starts_with("Lit stair"));
}

}  // namespace
}  // namespace wickdelve::ui
