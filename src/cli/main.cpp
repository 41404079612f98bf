// Reads the command line, and hands over to one of the commands.
#include <charconv>
#include <cstdio>
#include <limits>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "content/field_names.hpp"
#include "content/model/route.hpp"
#include "content/seed.hpp"

namespace wickdelve::cli {
namespace {

constexpr int most_jobs = 1024;

/// Adds a command that, when chosen, leaves its exit status in `status`.
template <class Options, int (&Run)(const Options&)>
std::pair<CLI::App*, Options*> add_command(CLI::App& app, const std::string& name, const std::string& summary,
                                           int& status) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand(name, summary);
    command->callback([options, &status] { status = Run(*options); });
    return {command, options.get()};
}

/// An empty value is more often an unset shell variable than a wish for the default.
std::string refuse_empty(const std::string& value) {
    return value.empty() ? "it cannot be empty" : "";
}

CLI::Option* add_text(CLI::App* command, const std::string& name, const std::string& type, std::string& text,
                      const std::string& help) {
    return command->add_option(name, text, help)->type_name(type)->check(refuse_empty);
}

template <class Seed>
CLI::Option* add_seed(CLI::App* command, Seed& seed) {
    const auto keep = [&seed](const std::string& text) { seed = seed_from_text(text); };
    return command->add_option_function<std::string>("--seed", keep, "A number, or any text")->type_name("S");
}

CLI::Option* add_calling(CLI::App* command, std::string& calling) {
    return add_text(command, "--calling", "ID", calling, "Who you are");
}

CLI::Option* add_paths(CLI::App* command, const std::string& name, const std::string& type,
                       std::vector<std::string>& paths, const std::string& help) {
    return command->add_option(name, paths, help)->type_name(type)->check(refuse_empty);
}

CLI::Option* add_pack(CLI::App* command, std::vector<std::string>& packs) {
    return add_paths(command, "--pack", "DIR", packs, "Use the pack in this folder; repeat it to stack mods")
        ->allow_extra_args(false);
}

void add_edition(CLI::App* command, std::string& edition) {
    add_text(command, "--edition", "N", edition, "Use this edition of the core game, and not the latest");
}

CLI::Option* add_winter(CLI::App* command, std::string& winter) {
    return add_text(command, "--winter", "N", winter, "Add the rules of the first N winters");
}

void add_interface(CLI::App* command, Interface& ui) {
    const auto keep = [&ui](const std::string& name) {
        ui = name == "window"     ? Interface::window
             : name == "terminal" ? Interface::terminal
                                  : Interface::text;
    };
    command->add_option_function<std::string>("--ui", keep, "Without it, a window if there is a display")
        ->type_name("")
        ->check(CLI::IsMember({"window", "terminal", "text"}));
}

/// CLI11 would read 010 as eight, and -1 as a very large unsigned number.
template <class Number>
Number decimal(const std::string& flag, std::string_view text, Number least, Number most) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
        throw CLI::ValidationError{
            flag, fmt::format("{} is not a number from {} to {}", in_quotes(text), least, most)};
    }
    return number;
}

CLI::Option* add_number(CLI::App* command, const std::string& name, int& number, std::pair<int, int> range,
                        const std::string& help) {
    const auto keep = [=, &number](const std::string& text) {
        number = decimal(name, text, range.first, range.second);
    };
    return command->add_option_function<std::string>(name, keep, help)->type_name("N");
}

void add_play(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<PlayOptions, run_play>(app, "play", "Play the game (the default)", status);
    CLI::Option* seed = add_seed(command, options->seed);
    CLI::Option* daily = command->add_flag("--daily", options->daily, "Play today's seed")->excludes(seed);
    CLI::Option* calling = add_calling(command, options->calling);
    CLI::Option* winter = add_winter(command, options->winter)->excludes(daily);
    add_text(command, "--load", "FILE", options->load, "Continue the run in this file, and save to it")
        ->excludes(seed, daily, calling, winter);
    CLI::Option* pack = add_pack(command, options->packs);
    add_edition(command, options->edition);
    command->add_flag("--watch", options->watch, "Reload the pack whenever it is saved, as practice")
        ->needs(pack);
    add_interface(command, options->ui);
}

void add_roam(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<RoamOptions, run_roam>(app, "roam", "Walk a map, or an empty dungeon", status);
    CLI::Option* map =
        add_text(command, "MAP", "", options->map, "A map's file, or the id of a map in the pack");
    add_seed(command, options->seed);
    command->add_flag("--watch", options->watch, "Reload the map whenever it is saved")->needs(map);
    add_interface(command, options->ui);
}

void add_generate(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<GenerateOptions, run_generate>(app, "generate", "Print generated floors", status);
    constexpr int most = std::numeric_limits<int>::max();
    add_seed(command, options->seed)->required();
    add_number(command, "--depth", options->depth, {-most, most}, "Which floor, from 1")->required();
    add_number(command, "--count", options->count, {1, most}, "How many seeds, counting up from S");
    add_text(command, "--generator", "NAME", options->generator, "Use this generator, such as bsp or caves");
    add_text(command, "--region", "ID", options->region, "Of this region, where the depth has several");
    command->add_option("--stair", options->stair, "Reached by always taking this stair; without it, lit")
        ->type_name("")
        ->check(CLI::IsMember(std::vector(names_of<StairKind>().begin(), names_of<StairKind>().end())));
    add_text(command, "--prospect", "ID", options->prospect, "As it is when its stair has promised this");
    add_pack(command, options->packs);
    add_edition(command, options->edition);
    add_winter(command, options->winter);
    command->add_flag("--json", options->json, "Print a line of JSON for each floor");
}

void add_convert(CLI::App& app, int& status) {
    const auto [command, options] = add_command<ConvertOptions, run_convert>(
        app, "convert", "Print a map as one self-contained JSON file", status);
    add_text(command, "MAP", "", options->map, "A map's file, or the id of a map in the pack")->required();
}

void add_check(CLI::App& app, int& status) {
    const auto [command, options] = add_command<CheckOptions, run_check>(
        app, "check", "Report what is wrong with a map or a pack", status);
    add_paths(command, "PATH", "", options->paths, "A map file, a pack's folder, or those of a stack");
    add_pack(command, options->packs);
    command->parse_complete_callback([options] {
        if (options->paths.empty() && options->packs.empty()) {
            throw CLI::RequiredError{"PATH"};
        }
    });
    command->add_flag("--json", options->json, "Print the result as JSON");
}

void add_new(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<NewOptions, run_new>(app, "new", "Start a pack of your own", status);
    add_text(command, "DIR", "", options->folder, "A new or empty folder")->required();
    command->add_flag("--standalone", options->standalone, "A game of its own, with nothing of Wickdelve");
}

void add_export(CLI::App& app, int& status) {
    const auto [command, options] = add_command<ExportOptions, run_export>(
        app, "export", "Write a pack or a map as one web page", status);
    add_text(command, "PATH", "", options->path, "A pack's folder, or a map")->required();
    add_text(command, "-o,--output", "FILE", options->output, "The HTML file to write")->required();
}

void add_replay(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<ReplayOptions, run_replay>(app, "replay", "Watch or verify a saved run", status);
    add_text(command, "FILE", "", options->file, "A saved run")->required();
    command->add_flag("--verify", options->verify, "Play it unseen, and check every recorded hash");
    add_pack(command, options->packs);
    add_interface(command, options->ui);
}

void add_bot(CLI::App& app, int& status) {
    const auto [command, options] = add_command<BotOptions, run_bot>(
        app, "bot", "Play through JSON Lines on standard input and output", status);
    CLI::Option* seed = add_seed(command, options->seed);
    CLI::Option* calling = add_calling(command, options->calling);
    CLI::Option* map = add_text(command, "--map", "MAP", options->map, "Roam this map");
    CLI::Option* winter = add_winter(command, options->winter)->excludes(map);
    add_text(command, "--load", "FILE", options->load, "Continue the run in this file")
        ->excludes(seed, calling, map, winter);
    add_pack(command, options->packs);
    add_edition(command, options->edition);
}

void read_seed_range(std::string_view text, SimulateOptions& options) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    const std::size_t dash = text.find('-');
    options.first_seed = decimal<std::uint64_t>("--seeds", text.substr(0, dash), 0, most);
    options.last_seed = dash == std::string_view::npos
                            ? options.first_seed
                            : decimal("--seeds", text.substr(dash + 1), options.first_seed, most);
}

void add_simulate(CLI::App& app, int& status) {
    const auto [command, options] =
        add_command<SimulateOptions, run_simulate>(app, "simulate", "Let a bot play many runs", status);
    CLI::Option* policy = add_text(command, "--policy", "NAME", options->policy, "Which bot plays");
    const auto keep_seeds = [options](const std::string& text) { read_seed_range(text, *options); };
    CLI::Option* seeds =
        command->add_option_function<std::string>("--seeds", keep_seeds, "From seed A to seed B")
            ->type_name("A-B");
    add_calling(command, options->calling);
    add_number(command, "--jobs", options->jobs, {1, most_jobs}, "How many runs to play at once");
    add_pack(command, options->packs);
    add_edition(command, options->edition);
    add_winter(command, options->winter);
    command->add_flag("--json", options->json, "Print a line of JSON for each run");
    add_text(command, "--report", "FILE", options->report, "Write a balance report");
    command->add_option("--from", options->from, "Read earlier --json output instead of playing")
        ->type_name("FILE")
        ->excludes(seeds);
    add_text(command, "--keep", "DIR", options->keep, "Save runs to this folder");
    command->parse_complete_callback([=] {
        if (options->from.empty() && seeds->empty()) {
            throw CLI::RequiredError{"--seeds"};
        }
        if (options->from.empty() && options->report.empty() && policy->empty()) {
            throw CLI::RequiredError{"--policy"};
        }
    });
}

int wrong_usage(std::string_view message, std::string_view command) {
    fail(message);
    fmt::print(stderr, "See wickdelve {}{}--help\n", command, command.empty() ? "" : " ");
    return exit_wrong_usage;
}

int run_command_line(std::vector<std::string> words) {
    CLI::App app{"Wickdelve, a roguelike about a lantern and the dark.", "wickdelve"};
    app.set_version_flag("--version", "wickdelve " WICKDELVE_VERSION);
    app.require_subcommand(0, 1);
    int status = exit_done;
    for (const auto add : {add_play, add_roam, add_generate, add_convert, add_check, add_new, add_export,
                           add_replay, add_bot, add_simulate}) {
        add(app, status);
    }

    const bool is_for_program =
        !words.empty() && (words[0] == "--help" || words[0] == "-h" || words[0] == "--version");
    if (words.empty() || (words[0].starts_with('-') && !is_for_program)) {
        words.insert(words.begin(), "play");
    }
    const std::string command = is_for_program ? "" : words[0];
    std::vector<std::string> commands;
    for (const CLI::App* each : app.get_subcommands({})) {
        commands.push_back(each->get_name());
    }
    if (!is_for_program && std::ranges::count(commands, command) == 0) {
        return wrong_usage(
            fmt::format("there is no command {}{}", in_quotes(command), suggestion(command, commands)), "");
    }
    try {
        std::ranges::reverse(words);  // the order that CLI11 takes them in
        app.parse(words);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        return wrong_usage(error.what(), command);
    }
    return status;
}

}  // namespace
}  // namespace wickdelve::cli

int main(int argc, char** argv) {
    namespace cli = wickdelve::cli;
    try {
        const int status = cli::run_command_line({argv + std::min(argc, 1), argv + argc});
        const bool is_written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
        return is_written || status != cli::exit_done ? status : cli::fail("the output could not be written");
    } catch (const std::exception& error) {
        return cli::fail(error.what());
    }
}
