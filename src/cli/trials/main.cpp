// A developer's tool that plays the runs behind docs/balance.md, for scripts/balance.mjs. It is `wickdelve
// simulate` with more measures, and with variations of the tactician that are not promised to last.
#include <deque>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bots/measures.hpp"
#include "bots/players.hpp"
#include "cli/simulate_records.hpp"
#include "platform/native/sources.hpp"
#include "rules/game.hpp"

namespace wickdelve::trials {
namespace {

struct Options {
    std::string pack;
    std::string policy = "tactician";
    std::string calling;
    std::vector<std::uint64_t> seeds;
    int winter = 0;
    int rhythm = 0;
    bool walks_by_flint = false;
    std::string build;
    std::size_t lines = 0;
};

/// A game that is measured as it is played, and keeps the end of its log.
class Trial {
public:
    Trial(Game game, std::size_t lines) : game_{std::move(game)}, lines_{lines} { measurer_.observe(view()); }

    [[nodiscard]] const View& view() const { return game_.view(); }

    std::expected<Events, std::string> act(const Command& command) {
        auto events = game_.act(command);
        if (events) {
            measurer_.observe(view());
            add_to_log(command, *events);
        }
        return events;
    }

    [[nodiscard]] nlohmann::json report(const bots::Record& record) const {
        nlohmann::json json = nlohmann::json::parse(cli::record_text(record));
        json["clearedSteps"] = measurer_.measures().cleared_steps;
        json["weaponsChanged"] = measurer_.measures().weapons_changed;
        json["timesSetDown"] = measurer_.measures().times_set_down;
        json["healthLost"] = measurer_.measures().health_lost;
        json["wasWarned"] = measurer_.measures().was_warned;
        json["log"] = log_;
        return json;
    }

private:
    void add_to_log(const Command& command, const Events& events) {
        if (lines_ == 0) {
            return;
        }
        const PlayerView& player = view().player;
        std::string line =
            fmt::format("{} floor {} at {},{} health {} oil {} dread {} cleared {} {}:", view().turn,
                        view().depth, player.position.x, player.position.y, player.health, player.oil,
                        player.dread, measurer_.measures().cleared_steps,
                        std::visit([](const auto& each) { return each.name; }, command));
        for (const Event& event : events) {
            if (const auto* message = std::get_if<event::Message>(&event)) {
                line += " " + message->text;
            }
        }
        for (const MonsterView& monster : view().monsters) {
            line += fmt::format(" [{} {},{}]", (*view().pack)[monster.kind].id, monster.position.x,
                                monster.position.y);
        }
        log_.push_back(std::move(line));
        if (log_.size() > lines_) {
            log_.pop_front();
        }
    }

    Game game_;
    std::size_t lines_;
    bots::Measurer measurer_;
    std::deque<std::string> log_;
};

std::unique_ptr<bots::Policy> policy_for(const Options& options, const Pack& pack, std::uint64_t seed) {
    std::optional<bots::Style> style = bots::style_named(options.policy, pack);
    if (!style) {
        return bots::make_policy(options.policy, pack, seed);
    }
    style->rhythm = options.rhythm;
    style->walks_by_flint = options.walks_by_flint;
    style->tastes.favoured_build = pack.tags.find(options.build);
    if (!options.build.empty() && !style->tastes.favoured_build) {
        throw std::runtime_error{"there is no build " + options.build};
    }
    return bots::make_tactician(pack, *style, seed);
}

/// The first floor's sights also go round with the seed, so each round of the callings starts one further on.
std::size_t calling_turn(std::uint64_t seed, std::size_t callings) {
    return static_cast<std::size_t>((seed + (seed / callings)) % callings);
}

void play(const Options& options) {
    const auto pack = options.pack.empty() ? core_pack() : platform::read_pack({options.pack}).pack;
    if (!pack) {
        throw std::runtime_error{"the pack does not load; `wickdelve check` says why"};
    }
    if (options.winter > std::ssize(pack->winters.entries)) {
        throw std::runtime_error{"there is no such winter"};
    }
    const std::vector<CallingId> callings = pack->callings.ids();
    for (const std::uint64_t seed : options.seeds) {
        const CallingId calling = options.calling.empty() ? callings.at(calling_turn(seed, callings.size()))
                                                          : pack->callings.find(options.calling);
        const auto policy = policy_for(options, *pack, seed);
        if (!policy || !calling) {
            throw std::runtime_error{"there is no such policy or calling"};
        }
        Trial trial{Game::begin(pack, {.seed = seed, .calling = calling, .winter = options.winter}),
                    options.lines};
        bots::Record record = bots::play_out(trial, *policy);
        record.seed = std::to_string(seed);
        record.winter = options.winter;
        record.policy = options.policy;
        fmt::print("{}\n", trial.report(record).dump());
    }
}

}  // namespace
}  // namespace wickdelve::trials

int main(int argc, char** argv) try {
    wickdelve::trials::Options options;
    CLI::App app{"Plays seeds with a bot, and prints a line of JSON for each."};
    app.add_option("--pack", options.pack, "A folder, in place of the core pack");
    app.add_option("--policy", options.policy, "As for wickdelve simulate");
    app.add_option("--calling", options.calling, "By its id. With none, the callings take turns");
    app.add_option("--winter", options.winter, "The ladder's rung")->check(CLI::NonNegativeNumber);
    app.add_option("seeds", options.seeds, "Whole numbers")->required();
    app.add_option("--rhythm", options.rhythm, "When alone, open and shut the lantern every so many turns");
    app.add_flag("--flint", options.walks_by_flint, "When alone, keep it shut and strike the flint to see");
    app.add_option("--build", options.build, "A tag: its boons are taken whenever they are offered");
    app.add_option("--lines", options.lines, "How many of the last commands to log");
    CLI11_PARSE(app, argc, argv);
    wickdelve::trials::play(options);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputs("\n", stderr);
    return 2;
}
