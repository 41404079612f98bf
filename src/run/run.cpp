#include "run/run.hpp"

#include <fmt/format.h>

#include "content/problem.hpp"
#include "content/seed.hpp"
#include "content/wording.hpp"
#include "mechanics/winters.hpp"

namespace wickdelve {

Run::Run(Origin origin, Log log, Game game)
    : origin_{std::move(origin)}, log_{std::move(log)}, game_{std::move(game)} {}

std::expected<Run, std::string> Run::begin(std::shared_ptr<const Pack> pack, Origin origin) {
    std::vector<std::string> callings;
    callings.reserve(pack->callings.entries.size());
    for (const Calling& calling : pack->callings.entries) {
        callings.push_back(calling.id);
    }
    if (origin.calling.empty() && !callings.empty()) {
        origin.calling = callings.front();
    }
    const CallingId calling = pack->callings.find(origin.calling);
    if (!calling && !origin.calling.empty()) {
        return std::unexpected{fmt::format("There is no calling {}{}", in_quotes(origin.calling),
                                           suggestion(origin.calling, callings))};
    }
    if (const auto winter = winter_named(*pack, std::to_string(origin.winter)); !winter) {
        return std::unexpected{capitalised(winter.error()) + "."};
    }
    const StartingLanternId lantern = pack->starting_lanterns.find(origin.lantern);
    if (!lantern && !origin.lantern.empty()) {
        return std::unexpected{fmt::format("There is no starting lantern {}.", in_quotes(origin.lantern))};
    }
    const LaterStartId start = pack->later_starts.find(origin.start);
    if (!origin.start.empty() && (!start || (*pack)[start].floor > pack->last_depth())) {
        return std::unexpected{fmt::format("There is no later start {}.", in_quotes(origin.start))};
    }
    origin.with_prologue = origin.with_prologue && pack->has_prologue && !start && origin.winter == 0;
    const int depth = start ? (*pack)[start].floor.value : (origin.with_prologue ? 0 : 1);
    if (!origin.region.empty() && pack->floor_of({depth, origin.region}).region_id != origin.region) {
        return std::unexpected{
            fmt::format("There is no region {} at depth {}.", in_quotes(origin.region), depth)};
    }
    origin.pack = pack->name;
    const Setup setup{seed_from_text(origin.seed),
                      calling,
                      origin.with_prologue,
                      origin.winter,
                      lantern,
                      start,
                      origin.region};
    Log log{Segment{.pack_hash = pack->hash, .rules = pack->edition}};
    return Run{std::move(origin), std::move(log), Game::begin(std::move(pack), setup)};
}

Run Run::take_up(Origin origin, Game game) {
    origin.pack = game.view().pack->name;
    Log log;
    start_segment(log, game);
    return Run{std::move(origin), std::move(log), std::move(game)};
}

Run Run::roam(std::shared_ptr<const Pack> pack, const Map& map) {
    return Run{Origin{.mode = RunMode::roam}, {}, Game::roam(std::move(pack), map)};
}

std::expected<Events, std::string> Run::act(const Command& command) {
    return play(command);
}

std::expected<Events, std::string> Run::use_console(ConsoleCommand order) {
    if (!is_practice() && origin_.mode != RunMode::roam) {
        return std::unexpected{"The console is only for practice."};
    }
    return play(order);
}

std::expected<Events, std::string> Run::play(const Logged& logged) {
    auto events = play_logged(game_, logged);
    if (events && !log_.empty()) {
        Segment& segment = log_.back();
        append_command(segment.commands, *view().pack, logged);
        if (++segment.count % commands_per_hash == 0) {
            segment.hashes.push_back(hash_of(world()));
        }
    }
    return events;
}

std::string pack_in_words(std::string_view name) {
    return name.empty() ? "the core game" : "the pack " + in_quotes(name);
}

}  // namespace wickdelve
