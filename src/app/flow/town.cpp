#include "app/flow/town.hpp"

#include <fmt/format.h>

#include "app/flow/archives.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "ui/menus/town/town_page.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::app {
namespace {

/// A card of another edition lists no deeds, but how far it came is enough for some.
ui::Town town_earned_by(const Pack& pack, const ui::RunCard& card, const std::string& run) {
    ui::Town town;
    if (card.is_practice()) {
        return town;
    }
    const bool has_won = card.outcome == RunState::won;
    for (const Deed& deed : pack.deeds.entries) {
        const bool is_plain =
            !deed.on && deed.when.empty() && deed.times == 1 && card.edition != pack.edition;
        if (std::ranges::contains(card.deeds, deed.id) ||
            (is_plain && deed.is_reached(card.depth, card.winter, has_won))) {
            town.windows.push_back({.deed = deed.id, .run = run, .is_new = true});
        }
    }
    town.winters = has_won && pack.last_winter() > 0 ? card.winter + 1 : 0;
    return town;
}

void add_to_town(Session& session, const ui::Town& earned) {
    if (town_of(session).add(earned)) {
        session.profile.edit_progress([pack = session.packs.current->name, earned](Progress& progress) {
            progress.entry_for(pack).town.add(earned);
        });
    }
}

void open_town_page(Session& session) {
    const ui::Town town = town_of(session);
    ui::open_town(session.ui, {.pack = session.packs.current,
                               .town = town,
                               .begin_with =
                                   [&session](Reward option) {
                                       choose_calling(session, RunMode::descent, {}, {.option = option});
                                   },
                               .export_all = [&session](ui::Ui&) { export_archive(session); }});
    if (std::ranges::any_of(town.windows, &ui::Town::Window::is_new)) {
        session.profile.edit_progress([pack = session.packs.current->name, town](Progress& progress) {
            for (ui::Town::Window& window : progress.entry_for(pack).town.windows) {
                window.is_new = window.is_new && town.window_of(window.deed) == nullptr;
            }
        });
    }
}

}  // namespace

ui::Town town_of(const Session& session) {
    return session.profile.progress().in(session.packs.current->name).town;
}

Events light_windows(Session& session, const OpenRun& playing) {
    const Run& run = playing.save->run;
    const Pack& pack = run.view().pack->deeds.entries.empty() ? *session.packs.current : *run.view().pack;
    const ui::Town before = town_of(session);
    const ui::Town earned = town_earned_by(pack, card_of(run), playing.name);
    add_to_town(session, earned);
    Events news;
    // The last screen tells of them, and its last messages should be of the death.
    if (run.view().outcome == RunState::dead) {
        return news;
    }
    for (const ui::Town::Window& window : earned.windows) {
        if (before.window_of(window.deed) == nullptr) {
            news.emplace_back(
                event::Message{fmt::format("Up in {}, a window lights: {}.", ui::town_name(pack),
                                           pack[pack.deeds.find(window.deed)].name),
                               Tone::story});
        }
    }
    return news;
}

void credit_runs(Session& session, std::span<const StoredRun> history) {
    const Pack& pack = *session.packs.current;
    ui::Town earned;
    for (const StoredRun& run : history) {
        if (run.card && run.pack == pack.name) {
            earned.add(town_earned_by(pack, *run.card, {}));
        }
    }
    add_to_town(session, earned);
}

void credit_history(Session& session, const Then& then) {
    if (session.packs.current->deeds.entries.empty() || !town_of(session).windows.empty()) {
        then();
        return;
    }
    list_history(session.requests, [&session, then](const RunList& list) {
        credit_runs(session, list.runs);
        then();
    });
}

void show_town(Session& session) {
    list_history(session.requests, [&session](const RunList& list) {
        credit_runs(session, list.runs);
        open_town_page(session);
    });
}

}  // namespace wickdelve::app
