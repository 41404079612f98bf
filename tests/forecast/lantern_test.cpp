// Forecasts and walks, with a lantern that can leave the player's hand.
#include <catch2/catch_test_macros.hpp>

#include "assist/assist.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

Scene with_loose_lantern(const std::string& row) {
    return Scene{{.rows = {row},
                  .legend = {{'i', "ice"}, {'o', "oilSlick"}, {'>', "stairs"}, {'r', "rat asleep"}},
                  .mod = R"({"lantern": {"setDown": {"range": 6, "flame": "spark", "leftBehind": 50}}})"}};
}

TEST_CASE("a bowled lantern's forecast says where it stops, what it lights and what catches") {
    Scene ice = with_loose_lantern("@.iiiiio..");
    const Outcome slide = forecast(ice.view(), command::SetDown{Point{2, 0}});
    ice.edit([](World& world) { world.floor.memory = world.floor.tiles; });
    const Outcome known = forecast(ice.view(), command::SetDown{Point{2, 0}});
    CHECK(slide.at_once.changes.empty());
    CHECK(known.at_once.lantern.value().at == Point{7, 0});
    CHECK(known.at_once.lantern->leaves_player_unlit);
    CHECK(std::ranges::contains(known.at_once.lantern->lit, Point{9, 0}));
    CHECK(known.at_once.changes.at(0).at == Point{7, 0});
    ice.act(command::SetDown{Point{2, 0}});
    CHECK(ice.view().player.lantern_at == Point{7, 0});

    const Scene blocked = with_loose_lantern("@..r..");
    const Outcome stopped = forecast(blocked.view(), command::SetDown{Point{5, 0}});
    CHECK(stopped.at_once.lantern.value().at == Point{2, 0});
    CHECK(stopped.path.size() == 2);
    CHECK_FALSE(stopped.at_once.lantern->leaves_player_unlit);
}

TEST_CASE("explore and the way to the stairs go back for the lantern, and leaving without it asks") {
    Scene scene = with_loose_lantern("....@>.........");
    scene.act(command::SetDown{Point{1, 0}});
    CHECK(std::get<command::Move>(explore(scene.view()).value()).dir == west);
    scene.move(east);
    CHECK(question_before(scene.view(), command::Descend{})
              .value()
              .contains(std::to_string(scene.view().player.oil / 2) + " oil"));
    for (int step = 0; step < 8; ++step) {
        scene.act(take_stairs(scene.view()).value());
    }
    CHECK_FALSE(scene.view().player.lantern_at);
    CHECK(std::holds_alternative<command::Descend>(take_stairs(scene.view()).value()));
    CHECK_FALSE(question_before(scene.view(), command::Descend{}));
}

TEST_CASE("no walk stays in the flames to take up the lantern") {
    Scene scene = with_loose_lantern(".@...>");
    scene.act(command::SetDown{});
    scene.edit([&](World& world) {
        world.floor.tiles[scene.place('@')].cover = scene.pack().terrain.find("flames");
    });
    CHECK(explore(scene.view()).error().contains("damage from flames"));
    CHECK_FALSE(take_stairs(scene.view()));
}

}  // namespace
}  // namespace wickdelve
