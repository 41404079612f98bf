#include "app/flow/previewing.hpp"

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/console.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "content/atlas/atlas.hpp"
#include "making/making.hpp"
#include "making/trace.hpp"
#include "run/carry_over.hpp"

namespace wickdelve::app {
namespace {

constexpr std::size_t most_moments = 1000;
/// In all moments, so that a vast map has fewer.
constexpr std::size_t most_moment_cells = 10'000'000;

Preview::Moment moment_of(const Run& run, std::optional<Command> command = {}) {
    return {run.view().pack, run.origin(), run.world(), command};
}

void note_moment(Preview& preview, Preview::Moment moment) {
    std::size_t cells = moment.world.floor.tiles.cells().size();
    for (const Floor& floor : moment.world.other_floors) {
        cells += floor.tiles.cells().size();
    }
    preview.moments.resize(preview.now);
    while (!preview.moments.empty() &&
           preview.moments.size() >= std::min(most_moments, most_moment_cells / cells)) {
        preview.moments.pop_front();
    }
    preview.moments.push_back(std::move(moment));
    preview.now = preview.moments.size();
    preview.trace.reset();
}

void show_run(Session& session, Run run, const Events& news) {
    if (session.playing) {
        replace_run(session, std::move(run), news);
    } else {
        start_run(session, std::move(run), {.news = news});
    }
}

Run new_preview_run(const std::shared_ptr<const Pack>& pack, int seed) {
    return Run::begin(pack, {.mode = RunMode::practice, .seed = std::to_string(seed)}).value();
}

void restart_preview(Session& session, Preview& preview, const steer::Restart& order) {
    const Pack& pack = *order.pack;
    Run run = new_preview_run(order.pack, order.seed);
    if (order.floor >= 0 && order.floor < std::ssize(pack.floors)) {
        const FloorHeading& floor = pack.floors[static_cast<std::size_t>(order.floor)];
        Game game = Game::resume(order.pack, run.world());
        game.go_by(making::route_to(pack, run.world().seed, floor), floor.depth);
        run = Run::take_up(run.origin(), std::move(game));
    }
    leave_run(session, [&session, &preview, shared = std::make_shared<Run>(std::move(run))] {
        preview = {};
        session.packs.current = shared->view().pack;
        session.watch.errors.clear();
        const Events opening = shared->game().events();
        start_run(session, std::move(*shared), {.news = opening});
    });
}

/// With what the player has now, unless the run is over.
void play_preview_from(Session& session, Preview& preview, const steer::PlayFrom& order) {
    const std::shared_ptr<const Pack> pack = session.packs.current;
    const Run fresh = new_preview_run(pack, 1);
    const Run& run =
        session.playing && !session.playing->save->run.is_over() ? session.playing->save->run : fresh;
    Game game = Game::resume(pack, run.world());
    const auto events = game.use_console(
        order.is_vault ? ConsoleCommand{ConsoleVerb::vault, pack->atlas->vaults.find(order.id).index}
                       : ConsoleCommand{ConsoleVerb::map, pack->atlas->maps.find(order.id).index});
    if (events && !order.is_vault) {
        game.stand_near(order.at);
    }
    if (session.playing) {
        note_moment(preview, moment_of(session.playing->save->run));
    }
    show_run(session, Run::take_up(run.origin(), std::move(game)), console_news(events));
}

void rewind_preview(Session& session, Preview& preview, steer::Rewind order) {
    const auto wanted = static_cast<std::size_t>(order.moment);
    if (wanted >= preview.moments.size()) {
        return;
    }
    const Preview::Moment& moment = preview.moments[wanted];
    std::expected<Run, std::string> run =
        Run::take_up(moment.origin, Game::resume(moment.pack, moment.world));
    if (moment.pack != session.packs.current) {
        run = carry_over(*run, session.packs.current);
    }
    if (!run) {
        return;
    }
    if (session.playing && preview.now == preview.moments.size()) {
        preview.moments.push_back(moment_of(session.playing->save->run));
    }
    preview.now = wanted;
    preview.trace.reset();
    show_run(session, std::move(*run), {});
}

}  // namespace

void steer_preview(Session& session, Preview& preview, const Steering& order) {
    session.watch.is_on = true;
    session.watch.is_quiet = true;
    session.watch.before_turn = [&preview](const Run& run, const Command& command) {
        note_moment(preview, moment_of(run, command));
    };
    std::visit(Match{[&](const steer::Restart& each) { restart_preview(session, preview, each); },
                     [&](const steer::PlayFrom& each) { play_preview_from(session, preview, each); },
                     [&](steer::Rewind each) { rewind_preview(session, preview, each); }},
               order);
}

std::string position_json(const Session& session, Preview& preview) {
    if (!preview.trace) {
        const Preview::Moment* last = preview.now > 0 ? &preview.moments[preview.now - 1] : nullptr;
        preview.trace = last != nullptr && last->command
                            ? making::trace_json(Game::resume(last->pack, last->world), *last->command)
                            : "[]";
    }
    const bool is_rewound = preview.now < preview.moments.size();
    return fmt::format(R"({{"turn":{},"moment":{},"lastMoment":{},"trace":{}}})",
                       session.playing ? session.playing->save->run.view().turn : 0, preview.now,
                       preview.moments.size() - (is_rewound ? 1 : 0), *preview.trace);
}

}  // namespace wickdelve::app
