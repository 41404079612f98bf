// `wickdelve bot`: a game played in JSON Lines on standard input and output.
#include <cstdio>
#include <fmt/format.h>

#include "app/storage/run_editions.hpp"
#include "assist/assist.hpp"
#include "cli/bot_actions.hpp"
#include "cli/bot_reply.hpp"
#include "cli/bot_request.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/outputs.hpp"
#include "cli/run_files.hpp"
#include "view/legal.hpp"

namespace wickdelve::cli {
namespace {

/// A snapshot holds a whole world.
constexpr std::size_t most_snapshots = 1000;

struct BotGame {
    std::shared_ptr<const Pack> pack;
    std::optional<Map> map;  ///< if it is roamed
    Run run;
    request::Observe observed;

    struct Snapshot {
        Origin origin;
        Log log;
        World world;
    };
    std::map<std::int64_t, Snapshot> snapshots;
};

std::optional<BotGame> load_bot_game(const std::shared_ptr<const Pack>& pack, const std::string& path) {
    const auto file = read_run(path, *pack);
    if (!file) {
        return std::nullopt;
    }
    auto run = app::load_in_its_edition(pack, file->bytes);
    if (!run) {
        fail(path + " " + run.error().message);
        return std::nullopt;
    }
    const std::shared_ptr<const Pack> in_its_edition = run->view().pack;
    return BotGame{in_its_edition, std::nullopt, std::move(*run)};
}

/// A run that begins below the top is practice, since only the console can take it there.
std::expected<Run, std::string> begin_bot_run(const std::shared_ptr<const Pack>& pack,
                                              std::optional<std::uint64_t> seed, const std::string& calling,
                                              int winter, int depth = 1) {
    if (depth < 1 || depth > pack->last_depth()) {
        return std::unexpected{
            fmt::format("There is no floor {}: depths go from 1 to {}.", depth, pack->last_depth())};
    }
    auto run = Run::begin(pack, {.mode = depth > 1 ? RunMode::practice : RunMode::descent,
                                 .seed = std::to_string(choose_seed(seed)),
                                 .calling = calling,
                                 .winter = winter});
    if (run && depth > 1) {
        if (const auto arrival = run->use_console({ConsoleVerb::floor, depth}); !arrival) {
            return std::unexpected{arrival.error()};
        }
    }
    return run;
}

/// Prints why if it gives none.
std::optional<BotGame> open_bot_game(const BotOptions& options) {
    const std::shared_ptr<const Pack> pack = open_pack(options.packs, options.edition);
    const std::optional<int> winter = pack ? choose_winter(*pack, options.winter) : std::nullopt;
    if (!winter || !choose_calling(*pack, options.calling)) {
        return std::nullopt;
    }
    if (!options.load.empty()) {
        return load_bot_game(pack, options.load);
    }
    if (!options.map.empty()) {
        const bool names_a_game = !options.packs.empty() || !options.edition.empty();
        std::optional<LoadedMap> loaded = open_map(options.map, names_a_game ? pack : nullptr);
        if (!loaded) {
            return std::nullopt;
        }
        Run run = Run::roam(loaded->pack, loaded->map);
        return BotGame{loaded->pack, std::move(loaded->map), std::move(run)};
    }
    auto run =
        begin_bot_run(pack, options.seed, pack->callings[choose_calling(*pack, options.calling)].id, *winter);
    if (!run) {
        fail(run.error());
        return std::nullopt;
    }
    return BotGame{pack, std::nullopt, std::move(*run)};
}

Result save_bot_game(const BotGame& game, const Outputs& outputs, const std::string& path) {
    const auto bytes = save_run(game.run);
    if (!bytes) {
        return std::unexpected{bytes.error()};
    }
    if (const auto written = outputs.write(path, *bytes); !written) {
        return std::unexpected{
            fmt::format("The run cannot be saved as {}: {}.", in_quotes(path), written.error())};
    }
    return {};
}

Result reset_bot_game(BotGame& game, request::Reset reset) {
    auto run = game.map
                   ? Run::roam(game.pack, *game.map)
                   : begin_bot_run(game.pack, reset.seed,
                                   reset.calling ? (*game.pack)[reset.calling].id : game.run.origin().calling,
                                   reset.winter.value_or(game.run.view().winter), reset.depth.value_or(1));
    if (!run) {
        return std::unexpected{run.error()};
    }
    game.run = std::move(*run);
    return game.run.game().events();
}

std::int64_t take_snapshot(BotGame& game) {
    const std::int64_t id = game.snapshots.empty() ? 1 : game.snapshots.rbegin()->first + 1;
    game.snapshots[id] = {game.run.origin(), game.run.log(), game.run.world()};
    if (game.snapshots.size() > most_snapshots) {
        game.snapshots.erase(game.snapshots.begin());
    }
    return id;
}

Result restore_snapshot(BotGame& game, std::int64_t id) {
    const auto found = game.snapshots.find(id);
    if (found == game.snapshots.end()) {
        return std::unexpected{
            fmt::format("There is no snapshot {}. The last {} are kept.", id, most_snapshots)};
    }
    Origin origin = found->second.origin;
    origin.mode = game.map ? RunMode::roam : RunMode::practice;
    game.run = Run{std::move(origin), found->second.log, Game::resume(game.pack, found->second.world)};
    return {};
}

/// The command that a forecast is asked of, if the game would accept it.
Advice command_to_forecast(const View& view, const request::Forecast& request) {
    const auto if_accepted = [&](const Command& command) {
        std::optional<std::string> why = refusal(view, command);
        return why ? Advice{std::unexpected{std::move(*why)}} : command;
    };
    const Match choose{
        if_accepted,
        [&](request::Explore /*request*/) { return explore(view); },
        [&](request::Act act) { return command_for_action(view, act.action).and_then(if_accepted); },
    };
    return std::visit(choose, request.of);
}

Result answer_request(BotGame& game, const Outputs& outputs, std::string_view line, Extras& extras) {
    const auto act = [&](const Command& command) { return game.run.act(command); };
    const Match obey{
        act,
        [&](request::Explore /*request*/) { return explore(game.run.view()).and_then(act); },
        [&](request::Act request) {
            return command_for_action(game.run.view(), request.action).and_then(act);
        },
        [&](const request::Forecast& request) {
            return command_to_forecast(game.run.view(), request).transform([&](const Command& command) {
                extras.to_forecast = command;
                return Events{};
            });
        },
        [&](const request::Save& save) { return save_bot_game(game, outputs, save.path); },
        [&](request::Reset reset) { return reset_bot_game(game, reset); },
        [&](const request::Observe& observe) {
            game.observed = observe;
            return Result{};
        },
        [&](request::Snapshot /*request*/) {
            extras.snapshot = take_snapshot(game);
            return Result{};
        },
        [&](request::Restore restore) { return restore_snapshot(game, restore.id); },
    };
    return parse_request(*game.pack, line).and_then([&](const Request& request) {
        return std::visit(obey, request);
    });
}

/// The next line or, if that is too long, enough of it to tell. None at the end of input.
std::optional<std::string> read_request_line() {
    std::string line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF) {
            return line.empty() ? std::nullopt : std::optional{line};
        }
        line.push_back(static_cast<char>(byte));
        if (line.size() > max_request_bytes) {
            break;
        }
    }
    return line;
}

void skip_rest_of_line() {
    for (int byte = 0; byte != '\n' && byte != EOF;) {
        byte = std::getchar();
    }
}

bool send_reply(const BotGame& game, const Result& result, const Extras& extras = {}) {
    const std::string line = reply_text(game.run, result, game.observed, extras) + '\n';
    return std::fwrite(line.data(), 1, line.size(), stdout) == line.size() && std::fflush(stdout) == 0;
}

}  // namespace

int run_bot(const BotOptions& options) {
    std::optional<BotGame> game = open_bot_game(options);
    if (!game) {
        return exit_bad_input;
    }
    // Room for a whole reply, so that the reader is woken once for each.
    static std::array<char, 65'536> reply_buffer;
    std::setvbuf(stdout, reply_buffer.data(), _IOFBF, reply_buffer.size());
    std::vector<std::string> inputs = options.packs;
    inputs.push_back(options.map);
    const Outputs outputs{inputs};  // the run that was loaded may be saved again
    for (bool is_heard = send_reply(*game, game->run.game().events()); is_heard;) {
        const std::optional<std::string> line = read_request_line();
        if (!line) {
            return exit_done;
        }
        if (line->size() > max_request_bytes) {
            const auto limit =
                fmt::format("The request is longer than the limit of {} MiB.", max_request_bytes / mebibyte);
            is_heard = send_reply(*game, std::unexpected{limit});
            skip_rest_of_line();
        } else if (line->find_first_not_of(" \t\r") != std::string::npos) {
            Extras extras;
            const Result result = answer_request(*game, outputs, *line, extras);
            is_heard = send_reply(*game, result, extras);
        }
    }
    return fail("a reply could not be written to standard output");
}

}  // namespace wickdelve::cli
