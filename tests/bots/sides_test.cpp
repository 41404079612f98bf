// What fight, explore, travel, forecasts and the bots make of creatures that are no foes.
#include "assist/assist.hpp"
#include "bots/policy.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "scene/folk.hpp"

namespace wickdelve {
namespace {

TEST_CASE("sides: fight finds no foe in a friend, a neutral or an object, and explore goes on") {
    Scene scene = with_folk({"nc.......", "d@......."});
    CHECK(fight(scene.view()).error() == "No foe is in view.");
    CHECK(explore(scene.view()).has_value());
}

TEST_CASE("sides: travel passes through a friend and round an object, and names what bars the way") {
    Scene through = with_folk({"@d."});
    CHECK(route_to(through.view(), {2, 0}).size() == 2);
    CHECK(travel_to(through.view(), {2, 0}).has_value());

    Scene round = with_folk({"@c.", "#.#"});
    CHECK(route_to(round.view(), {2, 0}) == std::vector<Point>{{1, 1}, {2, 0}});

    Scene barred = with_folk({"@c.."});
    CHECK(travel_to(barred.view(), {3, 0}).error() == "The only way on is past the crate.");
}

TEST_CASE("sides: the player is asked before hurting a friend, or leaving one behind") {
    Scene blast = with_folk({"@..o", "..d."}, {.items = {"grenade"}});
    CHECK(question_before(blast.view(), command::Throw{blast.slot_of("grenade"), {3, 0}}) ==
          "It could hurt the dog.");
    CHECK_FALSE(question_before(blast.view(), command::Move{east}));

    Scene stairs = with_folk({"@>.......#d"});
    stairs.move(east);
    CHECK(question_before(stairs.view(), command::Descend{}) == "You would leave the dog behind.");
}

TEST_CASE("sides: a forecast knows of a push and of a change of side") {
    Scene push = with_folk({"@c."});
    CHECK(forecast(push.view(), command::Move{east}).at_once.creatures.at(1).ends ==
          std::vector<Point>{{2, 0}});
    Scene gift = with_folk({"@.o"}, {.items = {"treat"}});
    const Outcome outcome = forecast(gift.view(), command::Throw{gift.slot_of("treat"), {2, 0}});
    CHECK(outcome.at_once.creatures.at(1).turns_to == Side::friend_);
}

TEST_CASE("reveal: the way out can be walked at once, and the rest of the floor stays unknown") {
    Scene scene = with_folk({"........@.........>"}, {.items = {"compass"}});
    REQUIRE_FALSE(take_stairs(scene.view()).has_value());
    scene.use("compass");
    CHECK(route_to(scene.view(), scene.place('>')).size() == 10);
    CHECK(scene.view().cells[{0, 0}].knowledge == Knowledge::unknown);
}

TEST_CASE("sides: no bot is stuck behind a crate, a passer-by or somebody who stands") {
    for (const std::string name : {"tactician", "sneak", "brawler", "autopilot"}) {
        CAPTURE(name);
        Scene scene = with_folk({"#########.#######", "d@.c..v..n..c...>", "#################"});
        const auto policy = bots::make_policy(name, scene.pack(), 1);
        while (scene.view().depth == 1 && scene.view().turn < 80) {
            scene.act(policy->decide(scene.view()));
        }
        CHECK(scene.view().depth == 2);
    }
}

}  // namespace
}  // namespace wickdelve
