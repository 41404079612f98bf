// Sides and targets in saves and replays.
#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "scene/folk.hpp"
#include "view/legal.hpp"

namespace wickdelve {

TEST_CASE("sides: a crowd of every side survives a save after each random command, and replays", "[sides]") {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Scene scene = with_folk({"l.c..o.e", "d@..v...", ".nc._.zO"},
                                {.items = {"treat", "philtre", "gall", "compass"}, .seed = seed});
        const auto pack = scene.view().pack;
        Run run = Run::take_up({.seed = "1"}, Game::resume(pack, scene.world()));
        Random random{seed};
        for (int step = 0; step < 40 && run.view().outcome == RunState::playing; ++step) {
            const std::vector<Command> legal = legal_commands(run.view());
            const int pick = random.between(0, static_cast<int>(legal.size()) - 1);
            REQUIRE(run.act(legal[static_cast<std::size_t>(pick)]));
            const Run loaded = reloaded(run);
            REQUIRE(hash_of(loaded.world()) == hash_of(run.world()));
            REQUIRE((loaded.view() == run.view()));
        }
        CHECK(verify_run(pack, save_run(run).value()));
    }
}

}  // namespace wickdelve
