// Runs for tests to save and replay.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "assist/assist.hpp"
#include "loading/load.hpp"
#include "run/run.hpp"
#include "scene/random_play.hpp"
#include "scene/steady_pack.hpp"
#include "view/legal.hpp"

namespace wickdelve {

inline int seed_count(int usual) {
    return number_from_environment("WICKDELVE_SEEDS", usual);
}

inline Run new_run(std::string seed, RunMode mode = RunMode::descent,
                   std::shared_ptr<const Pack> pack = steady_pack()) {
    return Run::begin(std::move(pack), {.mode = mode, .seed = std::move(seed)}).value();
}

/// The steady pack with a player who outlasts any test, and so sees many floors.
inline const std::shared_ptr<const Pack>& sturdy_pack() {
    static const auto pack = steady_pack_with(R"({"player": {"health": 10000}})");
    return pack;
}

/// Fights, explores and descends, and now and then does anything at all, so that every kind of command gets
/// into a log.
class Dabbler {
public:
    explicit Dabbler(const Run& run) : random_{run.world().seed} {}

    Command decide(const View& view) {
        constexpr int whim_percent = 12;
        if (!random_.chance(whim_percent)) {
            for (const auto advise : {fight, take_stairs, explore}) {
                if (const Advice advice = advise(view); advice && !refusal(view, *advice)) {
                    return *advice;
                }
            }
        }
        return random_.pick(legal_commands(view));
    }

private:
    Random random_;
};

/// Gives the hash before the first command and after each.
inline std::vector<std::uint64_t> play_on(Run& run, int commands) {
    Dabbler dabbler{run};
    std::vector hashes{hash_of(run.world())};
    for (int count = 0; count < commands && run.view().outcome == RunState::playing; ++count) {
        REQUIRE(run.act(dabbler.decide(run.view())));
        hashes.push_back(hash_of(run.world()));
    }
    return hashes;
}

inline Run reloaded(const Run& run, std::shared_ptr<const Pack> pack = {}) {
    auto loaded = load_run(pack ? pack : run.view().pack, save_run(run).value());
    if (!loaded) {
        FAIL("on turn " << run.view().turn << " the save " << loaded.error().message);
    }
    return std::move(*loaded);
}

}  // namespace wickdelve
