// What the tactician does with a lantern that can be set down, and with a foe that mends.
#include "bots/measures.hpp"
#include "bots/policy.hpp"
#include "scene/lantern_laws.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

bots::Measures play_to_the_stairs(Scene& scene, std::string_view name, int most_turns) {
    const auto policy = bots::make_policy(name, scene.pack(), 1);
    bots::Measurer measurer;
    while (scene.view().depth == 1 && scene.view().turn < most_turns &&
           scene.view().outcome == RunState::playing) {
        measurer.observe(scene.view());
        scene.act(policy->decide(scene.view()));
    }
    CHECK(scene.view().depth == 2);
    return measurer.measures();
}

Stage hall_with(const std::string& legend) {
    return {.rows = {"###############", "#.............#", "#.............#", "#.............#",
                     "#......x.....s#", "#...@.........#", "#.............#", "#.............#",
                     "###############"},
            .legend = {{'x', legend}, {'s', "stairs"}},
            .items = {"spear"},
            .mod = std::string{lantern_laws}};
}

TEST_CASE("the tactician bowls the lantern to fight from the dark, and fetches it back") {
    Scene bowled{hall_with("foreman")};
    CHECK(play_to_the_stairs(bowled, "tactician", 100).times_set_down > 0);
    CHECK_FALSE(bowled.said("You leave your lantern"));

    Scene held{hall_with("foreman")};
    CHECK(play_to_the_stairs(held, "tactician-holds-lantern", 100).times_set_down == 0);
    CHECK(bowled.wounds(bowled.player()) < held.wounds(held.player()));
}

TEST_CASE("the tactician bowls the lantern into the straw that sleepers lie on") {
    Scene scene{{.rows = {"#########", "#...,r,.#", "#@.,,r,.#", "#...,r,s#", "#########"},
                 .legend = {{',', "straw"}, {'r', "rat asleep straw"}, {'s', "stairs"}},
                 .lantern = "bright",
                 .mod = std::string{lantern_laws}}};
    play_to_the_stairs(scene, "tactician", 100);
    CHECK(scene.said("Fire runs along the ground"));
}

TEST_CASE("the tactician gets past a foe in a doorway that a healer mends") {
    for (const std::string calling : {"prowler", "lamplighter"}) {
        CAPTURE(calling);
        Scene scene{
            {.rows = {"###############", "#........#....#", "#.......@M.n.s#", "#........#....#",
                      "###############"},
             .legend = {{'M', "mourner"}, {'n', "nurse"}, {'s', "stairs"}},
             .calling = calling,
             .mod = R"({"player": {"health": 300}, "monsters": [{"id": "nurse", "glyph": "n", "behaviours": [
                         {"behaviour": "cast", "at": "hurtAlly", "cooldown": 1,
                          "ability": {"aim": "lob", "range": 4, "effects": [{"effect": "heal", "amount": 20}]}},
                         {"behaviour": "guard", "radius": 0}]}]})"}};
        play_to_the_stairs(scene, "tactician", 300);
    }
}

TEST_CASE("a bot that has idled at a brazier still forces the hedge round it") {
    Scene scene{{.rows = {"#####", "#@bs#", "#####"},
                 .legend = {{'@', "litBrazier"}, {'b', "sunbriar"}, {'s', "stairs"}},
                 .edition = latest_edition}};
    play_to_the_stairs(scene, "tactician-idle", 250);
}

TEST_CASE("only steps back over seen and empty ground count as cleared") {
    Scene scene{"@..........."};
    bots::Measurer measurer;
    const auto walk = [&](Point direction) {
        for (int step = 0; step < 8; ++step) {
            scene.move(direction);
            measurer.observe(scene.view());
        }
        return measurer.measures().cleared_steps;
    };
    measurer.observe(scene.view());
    CHECK(walk(east) == 0);
    CHECK(walk(west) == 7);
}

}  // namespace
}  // namespace wickdelve
