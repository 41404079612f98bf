// How the bots answer questions, and what a forecast says of an answer.
#include "bots/policy.hpp"
#include "forecast/forecast.hpp"
#include "scene/market.hpp"

namespace wickdelve {
namespace {

void answer_all(Scene& scene, std::string_view policy) {
    const auto bot = bots::make_policy(policy, scene.pack(), 1);
    for (int answers = 0;; ++answers) {
        const Command command = bot->decide(scene.view());
        if (!std::holds_alternative<command::Choose>(command)) {
            return;
        }
        REQUIRE(answers < 10);
        scene.act(command);
    }
}

}  // namespace

TEST_CASE("a bot buys what is worth its price, hears the news once, and keeps its blood", "[questions]") {
    for (const std::string_view policy : {"autopilot", "brawler", "tactician"}) {
        Scene scene{market("..@P")};
        scene.move(east);
        answer_all(scene, policy);
        CHECK(scene.slot_of("tonic") >= 0);
        CHECK(counter_in(scene.view(), "told") == 1);
        CHECK(scene.wounds(scene.player()) == 0);
    }
}

TEST_CASE("a bot takes each level that it is owed", "[questions]") {
    Scene scene{market("..@S")};
    scene.move(east);
    answer_all(scene, "tactician");
    CHECK(counter_in(scene.view(), "might") == 2);
}

TEST_CASE("a bot refuses a bargain whose price is a foe on every floor", "[questions]") {
    Scene scene{{.rows = {"..@P"}, .legend = {{'P', "idol"}}, .mod = R"({
        "counters": [{ "id": "deals" }, { "id": "followed", "traits": {
            "triggers": [{ "on": "arrive", "effects": [{ "effect": "summon", "monster": "shade" }] }] } }],
        "questions": [{ "id": "deal", "options": [{ "text": "Agree",
            "effects": [{ "effect": "set", "counter": "followed" }, { "effect": "add", "counter": "deals" }] }] }],
        "terrainTypes": { "idol": { "glyph": "P", "isPassable": false, "onBump": [{ "effect": "ask", "question": "deal" }] } } })"}};
    scene.move(east);
    REQUIRE(scene.view().question);
    answer_all(scene, "tactician");
    CHECK(counter_in(scene.view(), "deals") == 0);
}

TEST_CASE("a forecast knows the price of an answer", "[questions]") {
    Scene scene{market("..@P")};
    scene.move(east);
    CHECK(forecast(scene.view(), command::Choose{2}).risk.health_lost == Amount{5, 5});
    CHECK(forecast(scene.view(), command::Choose{0}).risk.health_lost == Amount{});
}

}  // namespace wickdelve
