#include "samples.hpp"

#include "bots/policy.hpp"
#include "loading/load.hpp"
#include "measure.hpp"

namespace wickdelve::bench {
namespace {

constexpr std::string_view sample_policy = "tactician";
constexpr int longest_run = 20'000;

/// Empty if the bot does not get through `last_depth`.
std::vector<FloorVisit> visits_in_run(std::uint64_t seed, int first_depth, int last_depth) {
    Game game = Game::begin(core_pack(), {.seed = seed});
    const auto bot = bots::make_policy(sample_policy, *core_pack(), seed);
    std::vector<FloorVisit> visits;
    while (game.view().depth <= last_depth) {
        if (game.view().outcome != RunState::playing || game.view().turn > longest_run) {
            return {};
        }
        const int depth = game.view().depth;
        const Command command = bot->decide(game.view());
        require(game.act(command).has_value(), "the bot's command was refused");
        if (game.view().depth != depth && game.view().depth >= first_depth &&
            game.view().depth <= last_depth) {
            visits.push_back({game.world(), {}});
        } else if (game.view().depth == depth && !visits.empty()) {
            visits.back().commands.push_back(command);
        }
    }
    return visits;
}

}  // namespace

std::vector<FloorVisit> visits_to(int first_depth, int last_depth, int runs) {
    constexpr std::uint64_t most_seeds = 200;
    std::vector<FloorVisit> visits;
    for (std::uint64_t seed = 1; runs > 0; ++seed) {
        require(seed <= most_seeds, "the bot seldom reaches the middle of the game");
        const std::vector<FloorVisit> more = visits_in_run(seed, first_depth, last_depth);
        visits.insert(visits.end(), more.begin(), more.end());
        runs -= more.empty() ? 0 : 1;
    }
    return visits;
}

Run long_run(int turns) {
    constexpr int floors_visited = 8;
    const Run first = Run::begin(core_pack(), {.seed = "1"}).value();
    const auto bot = bots::make_policy(sample_policy, *core_pack(), 1);
    Game game = Game::resume(core_pack(), first.world());
    Log log = first.log();
    while (game.world().turn < turns) {
        Command command = bot->decide(game.view());
        if (std::holds_alternative<command::Descend>(command) &&
            game.world().turn < game.view().depth * turns / floors_visited) {
            command = command::Wait{};
        }
        require(game.act(command) && game.view().outcome == RunState::playing, "the long run ended early");
        append_command(log.back().commands, *core_pack(), command);
        if (++log.back().count % commands_per_hash == 0) {
            log.back().hashes.push_back(hash_of(game.world()));
        }
        if (game.world().player.health < game.view().player.max_health ||
            game.world().hero.lantern.oil == 0) {
            World healed = game.world();
            healed.player.health = game.view().player.max_health;
            healed.hero.lantern.oil = first.world().hero.lantern.oil;
            game = Game::resume(core_pack(), std::move(healed));
        }
    }
    return {first.origin(), std::move(log), std::move(game)};
}

}  // namespace wickdelve::bench
