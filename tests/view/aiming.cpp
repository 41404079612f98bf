#include "scene/scene.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

TEST_CASE("aiming at a foe finds a line past a corner, and goes straight where it can") {
    const Scene scene{
        {.rows = {"@..", "...", "...", "..#", "..&", "...", "..."}, .items = {"dart"}, .lantern = "bright"}};
    const Point foe = scene.place('&');
    REQUIRE_FALSE(reaches(scene.view(), command::Throw{0, foe}, foe));
    CHECK(reaches(scene.view(), aimed_to_reach(scene.view(), command::Throw{0}, foe), foe));
    CHECK(std::get<command::Throw>(aimed_to_reach(scene.view(), command::Throw{0}, {0, 3})).target ==
          Point{0, 3});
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
