// Explore, travel and fight take no harm that could be seen coming, and do not go round in circles.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "assist/assist.hpp"
#include "forecast/danger.hpp"
#include "forecast/question.hpp"
#include "mechanics/tiles.hpp"
#include "scene/random_play.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

/// Goes on for as long as there is advice, and gives the reason why there is no more.
std::string keep_on(Scene& scene, const std::function<Advice(const View&)>& assist) {
    for (int step = 0; step < 40 && scene.view().depth == 1; ++step) {
        const Advice advice = assist(scene.view());
        if (!advice) {
            return advice.error();
        }
        scene.act(*advice);
    }
    REQUIRE(scene.view().depth == 2);
    return "descended";
}

void know_the_floor(Scene& scene) {
    scene.edit([](World& world) { world.floor.memory = world.floor.tiles; });
}

// clang-format off
TEST_CASE("travel keeps out of a petard's blast") {
    Scene scene{{.rows = {"@........>",
                          "..........",
                          ".........."}, .legend = {{'>', "stairs"}}, .items = {"petard"}}};
    know_the_floor(scene);
    scene.throw_at("petard", {3, 1});
    CHECK(keep_on(scene, take_stairs).contains("red cell"));
    scene.wait(2);
    CHECK(keep_on(scene, take_stairs) == "descended");
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("travel keeps an oiled player away from fire") {
    Scene scene{{.rows = {"@O..F...>",
                          ".........",
                          ".........",
                          "........."}, .legend = {{'O', "oilSlick"}, {'F', "burningTimber"}, {'>', "stairs"}}}};
    know_the_floor(scene);
    scene.move(east);
    CHECK(keep_on(scene, take_stairs) == "descended");
    CHECK(scene.wounds(scene.player()) == 0);
}

TEST_CASE("explore does not go on while the player burns") {
    Scene scene{"@..........."};
    scene.edit([&](World& world) { world.player.statuses = {{scene.pack().statuses.find("burning"), 4}}; });
    CHECK(explore(scene.view()).error() == "Not while you are burning.");
}

TEST_CASE("explore does not call deep water the only way on while the stairs are in reach") {
    Scene scene{{.rows = {">@.wwwwww....."}, .legend = {{'w', "deepWater"}, {'>', "stairs"}}}};
    CHECK(keep_on(scene, explore) == "Nothing safe is left to explore, and the way down is open. The rest lies past the deep water.");
}

TEST_CASE("the fight key gives up on a foe that keeps out of reach") {
    Scene scene{{.rows = {"@..m" + std::string(40, '.')}, .legend = {{'m', "rat fleeing"}}, .lantern = "bright"}};
    scene.edit([](World& world) { world.floor.monsters.at(0).patience = 99; });
    FightKey key;
    CHECK(keep_on(scene, [&](const View& view) { return key.press(view); }).starts_with("The rat keeps out of reach."));
    CHECK(scene.view().turn <= 6);
    CHECK_FALSE(key.press(scene.view()));
}

TEST_CASE("the fight key does not pick up the lantern that its foe is staring at") {
    const auto press_in = [](std::vector<std::string> rows) {
        Scene scene{{.rows = std::move(rows),
                     .legend = {{'r', "rat asleep"}},
                     .mod = R"({"lantern": {"setDown": {"range": 6, "flame": "spark", "leftBehind": 50}}})"}};
        scene.act(command::SetDown{scene.player().position + east});
        scene.edit([](World& world) {
            world.floor.monsters.at(0).mind = Mind::searching;
            world.floor.monsters.at(0).is_lured = true;
        });
        return FightKey{}.press(scene.view());
    };
    CHECK(std::get<command::Move>(press_in({"@..r", "...."}).value()).dir == south_east);
    CHECK(press_in({"@..r"}).error().contains("over your lantern"));
}

TEST_CASE("the fight key starts no fire, and strikes from a red cell only to end the danger") {
    const Scene on_straw{{.rows = {"@x"}, .legend = {{'x', "sot straw"}}, .items = {"poker"}, .edition = latest_edition}};
    CHECK(FightKey{}.press(on_straw.view()).error().contains("would leave flames"));

    for (const int health : {1, 7}) {
        Scene scene{{.rows = {"@.x"}, .legend = {{'x', "arbalist"}}, .items = {"spear"}, .edition = latest_edition}};
        scene.wait();
        REQUIRE(scene.actor('x').wind_up);
        scene.edit([&](World& world) { world.floor.monsters.at(0).health = health; });
        CHECK(FightKey{}.press(scene.view()).has_value() == (health == 1));
    }
}

TEST_CASE("the fight key strikes a runaway beside the player before it walks to a threat") {
    const Scene scene{{.rows = {"r@..d"}, .legend = {{'r', "sot fleeing"}, {'d', "hound"}}, .edition = latest_edition}};
    CHECK(std::get<command::Move>(fight(scene.view()).value()).dir == west);
}

TEST_CASE("a foe that cannot act or cannot come is no threat") {
    const auto is_threat = [](std::string row, const char* foe, const char* lantern) {
        Scene scene{{.rows = {std::move(row)}, .legend = {{'x', foe}, {'l', "lamp"}}, .lantern = lantern, .edition = latest_edition}};
        REQUIRE(scene.view().monsters.size() == 1);
        return nearest_threat(scene.view()) != nullptr;
    };
    CHECK(is_threat("@...x", "toad", "bright"));
    CHECK_FALSE(is_threat("@......x", "toad", "bright"));
    CHECK(is_threat("@..x", "mourner", "low"));
    CHECK_FALSE(is_threat("@......xl", "mourner", "low"));
}

TEST_CASE("the warning before a fall says when it is no way down") {
    for (const int depth : {2, 3}) {
        const Scene scene{{.rows = {"@_"}, .legend = {{'_', "chasm"}}, .depth = depth, .edition = latest_edition}};
        CHECK(question_before(scene.view(), command::Move{east}).value().contains("climb back") == (depth == 3));
    }
}

TEST_CASE("explore fetches a near find before it goes on") {
    Scene scene{{.rows = {"!......@..........."}, .legend = {{'!', "bandage"}}}};
    scene.edit([](World& world) {
        Rect{0, 0, 8, 1}.for_each([&](Point at) { world.floor.memory[at] = world.floor.tiles[at]; });
        world.floor.remembered_items = world.floor.items;
    });
    CHECK(std::get<command::Move>(explore(scene.view()).value()).dir == west);
}

TEST_CASE("the fight key stops at low health") {
    const Scene scene{{.rows = {"@r"}, .legend = {{'r', "rat"}}, .health = 6}};
    REQUIRE(fight(scene.view()));
    CHECK(FightKey{}.press(scene.view()).error().contains("down to 6 health"));
}
// clang-format on

/// Whether a wound in the coming turn could only be from something that the player can see under way: no
/// monster is free to strike, the player has no ailment already, and nothing burns or ticks out of sight
/// nearby.
bool is_only_foreseeable_harm_left(const Game& game) {
    const View& view = game.view();
    const Floor& floor = game.world().floor;
    const auto is_near = [&](Point at, int steps) {
        return steps_between(at, view.player.position) <= steps;
    };
    const auto may_act = [&](const Actor& monster) {
        const bool has_announced = monster.wind_up && view.monster_at(monster.position) != nullptr;
        return !has_announced &&
               (monster.mind == Mind::asleep ? is_near(monster.position, 2) : is_near(monster.position, 10));
    };
    const auto is_hidden = [&](const Patch& patch) { return !view.sees(patch.at) && is_near(patch.at, 3); };
    const auto ticks = [&](const ActiveStatus& each) {
        return !(*view.pack)[each.status].traits.triggers.empty();
    };
    return std::ranges::none_of(floor.monsters, may_act) && std::ranges::none_of(floor.patches, is_hidden) &&
           std::ranges::none_of(view.player.statuses, ticks);
}

/// A slow or wading step gives monsters a second round, in which one that has struck is free to choose again.
bool gives_a_free_round(const View& view, const Command& command) {
    const auto* move = std::get_if<command::Move>(&command);
    const Tile tile = view.cells[view.player.position + (move != nullptr ? move->dir : Point{})].tile;
    const Footing footing = footing_of(*view.pack, tile);
    return !view.monsters.empty() &&
           (view.player.traits.stats.speed < 0 || footing == Footing::wading || footing == Footing::deep);
}

TEST_CASE("automatic walking loses no health to anything that was in view") {
    const int edition = GENERATE(first_edition, latest_edition);
    const int commands = number_from_environment("WICKDELVE_COMMANDS", 1'500);
    CAPTURE(edition);
    int steps = 0;
    int steps_among_dangers = 0;
    const auto try_walking = [&](const Game& game) {
        const View& view = game.view();
        // Monsters that have announced nothing are taken away, so that what is left can be walked through.
        World world = game.world();
        std::erase_if(world.floor.monsters, [](const Actor& monster) { return !monster.wind_up; });
        Game calm = Game::resume(view.pack, std::move(world));
        Random random{game.world().random.state()};
        const Point goal = view.player.position + (random.pick(eight_directions) * 3);
        const Advice step = random.chance(50) ? explore(calm.view()) : travel_to(calm.view(), goal);
        if (!step || !is_only_foreseeable_harm_left(calm) || gives_a_free_round(calm.view(), *step)) {
            return;
        }
        ++steps;
        steps_among_dangers += dangers(calm.view()).empty() ? 0 : 1;
        const auto events = calm.act(*step);
        REQUIRE(events);
        CAPTURE(view.turn);
        INFO(circumstances_of(view, *events));
        CHECK(calm.view().player.health >= view.player.health);
        CHECK(calm.view().depth == view.depth);
    };
    play_at_random(
        commands,
        [&](Game& game, const Command& command) {
            if (game.view().turn % 8 == 0 || !dangers_under_way(game.view()).empty()) {
                try_walking(game);
            }
            REQUIRE(game.act(command));
        },
        edition);
    CAPTURE(steps, steps_among_dangers);
    CHECK(steps > commands / 20);
    CHECK(steps_among_dangers > commands / 200);
    if (commands > 2'000) {
        WARN(steps << " steps, " << steps_among_dangers << " of them among dangers");
    }
}

}  // namespace
}  // namespace wickdelve
