#include "app/flow/last_screen.hpp"

#include <ranges>

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/exporting.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "app/flow/title.hpp"
#include "app/flow/town.hpp"
#include "content/model/art.hpp"
#include "content/own_words.hpp"
#include "rules/floors/generate.hpp"
#include "rules/record/deeds.hpp"
#include "rules/record/score.hpp"
#include "ui/drawing/play_screen.hpp"
#include "ui/menus/ending.hpp"
#include "ui/menus/report/next_to_try.hpp"
#include "ui/menus/town/finale.hpp"
#include "ui/palette.hpp"
#include "ui/play/play.hpp"
#include "ui/words/counters.hpp"

namespace wickdelve::app {
namespace {

constexpr std::ptrdiff_t messages_at_the_end = 8;

// Past these the finale leaves a floor out, since it would be slow to build and too small to see.
constexpr std::size_t most_floors_climbed = 24;
constexpr int widest_floor_climbed = 160;

/// Each is built again from the seed, as it was when the player came.
std::vector<ui::ClimbedFloor> floors_to_climb(const Run& run) {
    const Pack& pack = *run.view().pack;
    const World& world = run.world();
    std::vector<ui::ClimbedFloor> floors;
    int above = INT32_MAX;
    for (const Chapter& chapter : world.chronicle | std::views::reverse) {
        if (chapter.depth >= above || floors.size() == most_floors_climbed) {
            continue;
        }
        above = chapter.depth;
        const FloorHeading& floor = pack.floor_on(world.route, chapter.depth);
        const Map map = generate_floor(pack, world.seed, chapter.depth, world.route);
        if (std::max(map.tiles.width(), map.tiles.height()) <= widest_floor_climbed) {
            floors.emplace_back(pack, map,
                                hue_at(pack, floor).transform(ui::rgb).value_or(ui::palette::story),
                                pack.laws.is_descent ? worded(pack, "Floor {}: {}", floor.depth, floor.region)
                                                     : floor.region);
        }
    }
    return floors;
}

/// It is noted, so that the next run gets another.
std::string suggest(Session& session, const ui::Report& report, const Run& run,
                    std::vector<ui::RunCard> runs) {
    const std::string& pack = report.view.pack->name;
    runs.push_back(card_of(run));
    const ui::Suggestion next =
        ui::next_to_try(report, run.world().deeds, runs, session.profile.progress().in(pack).suggested);
    session.profile.edit_progress([pack, id = next.id](Progress& progress) {
        std::vector<std::string>& suggested = progress.entry_for(pack).suggested;
        std::erase(suggested, id);
        suggested.push_back(id);
    });
    return next.text;
}

ui::Report report_of(Session& session, const OpenRun& playing, std::span<const StoredRun> history) {
    const Run& run = playing.save->run;
    const Pack& pack = *run.view().pack;
    ui::Report report{
        .view = run.view(), .chronicle = run.world().chronicle, .score = score_parts(pack, run.world())};
    if (run.is_practice()) {
        return report;
    }
    const ui::Town& town = report.town.emplace(town_of(session));
    for (const DeedId deed : deeds_done(pack, run.world())) {
        if (const auto* window = town.window_of(pack[deed].id);
            window != nullptr && window->run == playing.name) {
            report.newly_lit.push_back(deed);
        }
    }
    const std::string calling = card_of(run).calling;
    std::vector<ui::RunCard> earlier;
    for (const StoredRun& past : history) {
        if (past.card && past.pack == pack.name && past.file != replay_file(playing.name) &&
            !past.card->is_practice()) {
            earlier.push_back(*past.card);
        }
    }
    for (const ui::RunCard& card : earlier) {
        if (card.calling == calling && card.score > 0) {
            report.best_before = std::max(report.best_before.value_or(0), card.score);
        }
    }
    if (!pack.deeds.entries.empty()) {
        report.to_try = suggest(session, report, run, std::move(earlier));
    }
    return report;
}

/// What the screen says, and where it leads, whether or not the run is told back.
ui::LastScreen plain_last_screen(Session& session, const SharedRun& playing) {
    const Run& run = playing->save->run;
    const View& view = run.view();
    const auto& log = playing->page->screen().log.entries();
    const RunMode next_mode = run.is_practice() ? RunMode::practice : RunMode::descent;
    const bool climbs_a_rung = view.outcome == RunState::won && view.winter + 1 == town_of(session).winters;
    const Preference next{.winter = climbs_a_rung ? std::optional{view.winter + 1} : std::nullopt};
    const auto replay = [&session, playing](ui::Ui&) {
        watch_replay(session, {"The run", replay_text(playing->save->run)});
    };
    const auto share = [&session, playing](ui::Ui&) {
        share_link(session.requests, session.ui, recording_of(playing->save->run));
    };
    return {.card = card_of(run),
            .victory_text = run.is_over()
                                ? fill_in(*view.pack, view.player.holdings.counters, view.pack->laws.ending)
                                : "",
            .own = ui::own_ending(view),
            .counted_score = ui::counted_score_line(view),
            .last_messages = {log.end() - std::min(messages_at_the_end, std::ssize(log)), log.end()},
            .new_run = [&session, next_mode, next](ui::Ui&) { choose_calling(session, next_mode, {}, next); },
            .replay = replay,
            .share = session.host.is_web() ? share : ui::Callback{},
            .export_run = exporting(session.requests, playing),
            .to_title = [&session](ui::Ui&) { leave_run(session, [&session] { show_title(session); }); }};
}

void tell_run_back(Session& session, const SharedRun& playing, ui::LastScreen last,
                   std::span<const StoredRun> history) {
    const Run& run = playing->save->run;
    const std::shared_ptr<const Pack> pack = run.view().pack;
    last.report = report_of(session, *playing, history);
    if (!run.is_practice()) {
        last.copy_result = [&session, card = last.card](ui::Ui&) { copy_result(session, card); };
    }
    if (!run.is_practice() && !session.packs.current->deeds.entries.empty()) {
        last.town = [&session](ui::Ui&) { show_town(session); };
    }
    const bool has_finale = run.view().outcome == RunState::won && !last.own && pack->laws.finale;
    std::string told_first = has_finale ? std::exchange(last.victory_text, {}) : "";
    ui::open_ending(session.ui, std::move(last));
    if (has_finale) {
        ui::open_finale(session.ui, {.pack = pack,
                                     .text = std::move(told_first),
                                     .oil = run.view().player.oil,
                                     .deeds = deeds_done(*pack, run.world()),
                                     .town = town_of(session),
                                     .floors = session.ui.reduces_motion() ? std::vector<ui::ClimbedFloor>{}
                                                                           : floors_to_climb(run)});
    }
}

}  // namespace

void show_last_screen(Session& session, const SharedRun& playing, const ui::Callback& undo) {
    ui::LastScreen last = plain_last_screen(session, playing);
    last.undo = undo;
    if (playing->save->run.world().chronicle.empty()) {
        ui::open_ending(session.ui, std::move(last));
        return;
    }
    list_history(session.requests, [&session, playing, last](const RunList& history) {
        tell_run_back(session, playing, last, history.runs);
    });
}

}  // namespace wickdelve::app
