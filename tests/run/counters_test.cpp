// Counters and open questions in saves, replays and packs that have been edited.
#include "run/carry_over.hpp"
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "scene/market.hpp"

namespace wickdelve {

TEST_CASE("counters, questions and an ending survive a save after each command, and replay", "[counters]") {
    Scene scene{market("SX@P")};
    const auto pack = scene.view().pack;
    Run run = Run::take_up({.seed = "1"}, Game::resume(pack, scene.world()));
    for (const Command& command :
         std::vector<Command>{command::Move{east}, command::Choose{2}, command::Choose{1}, command::Choose{0},
                              command::Choose{0}, command::Move{west}}) {
        REQUIRE(run.act(command));
        const Run loaded = reloaded(run);
        REQUIRE(hash_of(loaded.world()) == hash_of(run.world()));
        REQUIRE((loaded.view() == run.view()));
    }
    CHECK(counter_in(run.view(), "gold") == 7);
    CHECK(run.view().ending);
    CHECK(verify_run(pack, save_run(run).value()));
}

TEST_CASE("an edit may narrow a counter, or remove it and the question that is open", "[counters]") {
    Scene scene{market("@P")};
    scene.move(east);
    scene.act(command::Choose{2});
    scene.act(command::Choose{1});
    const Run run = Run::take_up({.seed = "1"}, Game::resume(scene.view().pack, scene.world()));
    const auto carried = carry_over(run, steady_pack_with(R"({ "counters": [{ "id": "gold", "most": 11 }],
        "terrainTypes": { "pedlar": { "glyph": "P", "isPassable": false } } })"));
    REQUIRE(carried);
    CHECK(counter_in(carried->view(), "gold") == 11);
    CHECK_FALSE(carried->view().question);
}

}  // namespace wickdelve
