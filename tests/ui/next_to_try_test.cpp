// What the last screen suggests.
#include "ui/menus/report/next_to_try.hpp"

#include "scene/forks.hpp"
#include "scene/scene.hpp"

namespace wickdelve::ui {
namespace {

TEST_CASE("what was nearly done is suggested first, and then the region that was passed by") {
    std::vector<SourceFile> files = forks_files();
    files.push_back({"deeds.json", R"({"deeds": [{"id": "win", "how": "Win.", "wins": true},
        {"id": "cull", "how": "Kill three.", "on": "kill", "times": 3}]})"});
    const auto pack = load_pack(files).pack;
    REQUIRE(pack);
    Report report{.view = Game::begin(pack, {.seed = 1}).view(), .town = Town{}};
    report.view.route.push_back({.depth = 2, .region = "mill"});
    const std::vector<DeedTally> tallies{{pack->deeds.find("cull"), 2}};
    std::vector<std::string> suggested;
    for (const char* text :
         {"Kill three. You managed 2 of 3.", "Go by The Marsh in place of The Mill.", "Win."}) {
        const Suggestion next = next_to_try(report, tallies, {}, suggested);
        CHECK(next.text == text);
        suggested.push_back(next.id);
    }
    CHECK(next_to_try(report, {}, std::vector<RunCard>{{.region = "The Marsh"}}, {}).text == "Win.");
}

}  // namespace
}  // namespace wickdelve::ui
