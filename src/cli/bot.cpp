// `wickdelve bot`: a game played in JSON Lines on standard input and output.
#include <cstdio>
#include <fmt/format.h>

#include "app/storage/run_editions.hpp"
#include "assist/assist.hpp"
#include "cli/bot_reply.hpp"
#include "cli/bot_request.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/outputs.hpp"
#include "cli/run_files.hpp"
#include "view/legal.hpp"

namespace wickdelve::cli {
namespace {

struct BotGame {
    std::shared_ptr<const Pack> pack;
    std::optional<Map> map;  ///< if it is roamed
    Run run;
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

std::expected<Run, std::string> begin_bot_run(const std::shared_ptr<const Pack>& pack,
                                              std::optional<std::uint64_t> seed, const std::string& calling,
                                              int winter) {
    return Run::begin(pack,
                      {.seed = std::to_string(choose_seed(seed)), .calling = calling, .winter = winter});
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
    auto run = game.map ? Run::roam(game.pack, *game.map)
                        : begin_bot_run(game.pack, reset.seed, game.run.origin().calling,
                                        reset.winter.value_or(game.run.view().winter));
    if (!run) {
        return std::unexpected{run.error()};
    }
    game.run = std::move(*run);
    return game.run.game().events();
}

/// The command that a forecast is asked of, if the game would accept it.
Advice command_to_forecast(const View& view, const request::Forecast& request) {
    const Command* command = std::get_if<Command>(&request.of);
    if (command == nullptr) {
        return explore(view);
    }
    std::optional<std::string> why = refusal(view, *command);
    return why ? Advice{std::unexpected{std::move(*why)}} : *command;
}

/// Sets `to_forecast` if the request is for a forecast.
Result answer_request(BotGame& game, const Outputs& outputs, std::string_view line,
                      std::optional<Command>& to_forecast) {
    const auto act = [&](const Command& command) { return game.run.act(command); };
    const Match obey{
        act,
        [&](request::Explore /*request*/) { return explore(game.run.view()).and_then(act); },
        [&](const request::Forecast& request) {
            return command_to_forecast(game.run.view(), request).transform([&](const Command& command) {
                to_forecast = command;
                return Events{};
            });
        },
        [&](const request::Save& save) { return save_bot_game(game, outputs, save.path); },
        [&](request::Reset reset) { return reset_bot_game(game, reset); },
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

bool send_reply(const Run& run, const Result& result, const std::optional<Command>& to_forecast = {}) {
    return std::puts(reply_text(run, result, to_forecast).c_str()) != EOF && std::fflush(stdout) == 0;
}

}  // namespace

int run_bot(const BotOptions& options) {
    std::optional<BotGame> game = open_bot_game(options);
    if (!game) {
        return exit_bad_input;
    }
    std::vector<std::string> inputs = options.packs;
    inputs.push_back(options.map);
    const Outputs outputs{inputs};  // the run that was loaded may be saved again
    for (bool is_heard = send_reply(game->run, game->run.game().events()); is_heard;) {
        const std::optional<std::string> line = read_request_line();
        if (!line) {
            return exit_done;
        }
        if (line->size() > max_request_bytes) {
            const auto limit =
                fmt::format("The request is longer than the limit of {} MiB.", max_request_bytes / mebibyte);
            is_heard = send_reply(game->run, std::unexpected{limit});
            skip_rest_of_line();
        } else if (line->find_first_not_of(" \t\r") != std::string::npos) {
            std::optional<Command> to_forecast;
            const Result result = answer_request(*game, outputs, *line, to_forecast);
            is_heard = send_reply(game->run, result, to_forecast);
        }
    }
    return fail("a reply could not be written to standard output");
}

}  // namespace wickdelve::cli
