#include "scene/random_play.hpp"
#include "scene/scene.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

template <class Kind>
std::vector<Kind> events_of(const Events& events) {
    std::vector<Kind> found;
    for (const Event& each : events) {
        if (const auto* event = std::get_if<Kind>(&each)) {
            found.push_back(*event);
        }
    }
    return found;
}

TEST_CASE("what a preview promises is what happens") {
    int hits = 0;
    int flights = 0;
    play_at_random(number_from_environment("WICKDELVE_COMMANDS", 6'000),
                   [&](Game& game, const Command& command) {
                       const Preview promise = preview(game.view(), command);
                       const auto events = game.act(command);
                       REQUIRE(events);
                       if (!promise.is_certain) {
                           return;
                       }
                       if (!promise.path.empty()) {
                           REQUIRE(events_of<event::Flew>(*events).at(0).path == promise.path);
                           ++flights;
                       }
                       // The promised damage comes first; whatever it sets off comes after.
                       const std::vector<event::Hurt> wounds = events_of<event::Hurt>(*events);
                       for (const Preview::Hit& hit : promise.hits) {
                           const auto wound = std::ranges::find(wounds, hit.at, &event::Hurt::at);
                           REQUIRE(wound != wounds.end());
                           REQUIRE(wound->damage >= hit.damage.least);
                           REQUIRE(wound->damage <= hit.damage.most);
                           ++hits;
                       }
                   });
    CHECK(hits > 50);
    CHECK(flights > 50);
}

TEST_CASE("the preview of an unknown flask gives nothing away") {
    Scene scene{{.rows = {"@f..&"}, .legend = {{'f', "frostFlask"}}}};
    scene.move(east);
    const Preview promise = preview(scene.view(), command::Throw{0, {4, 0}});
    CHECK(promise.path.size() == 3);
    CHECK(promise.area.size() == 1);
    CHECK(promise.hits.empty());
}

TEST_CASE("a step into a known harm is named") {
    const auto harm_of = [](const char* terrain, const char* lantern) {
        const Scene scene{{.rows = {"@x"}, .legend = {{'x', terrain}}, .lantern = lantern}};
        return harm_in(scene.view(), command::Move{east}).value_or("none");
    };
    CHECK(harm_of("chasm", "low") == "a chasm");
    CHECK(harm_of("flames", "low") == "flames");
    CHECK(harm_of("marshGas", "low") == "marsh gas");
    CHECK(harm_of("marshGas", "shuttered") == "none");
    CHECK(harm_of("grass", "low") == "none");
}

TEST_CASE("legal commands are aimed only at visible monsters") {
    const Scene scene{{.rows = {"@.&....&"}, .items = {"dart"}}};
    int throws = 0;
    for (const Command& command : legal_commands(scene.view())) {
        if (const auto* toss = std::get_if<command::Throw>(&command)) {
            CHECK(toss->target == Point{2, 0});
            ++throws;
        }
    }
    CHECK(throws == 1);
    CHECK_FALSE(refusal(scene.view(), command::Throw{0, {5, 0}}));
}

}  // namespace
}  // namespace wickdelve
