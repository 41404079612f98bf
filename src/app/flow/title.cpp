#include "app/flow/title.hpp"

#include "ui/menus/title.hpp"

#include "app/flow/demo.hpp"
#include "app/flow/history.hpp"
#include "app/flow/importing.hpp"
#include "app/flow/launching.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/resuming.hpp"
#include "app/flow/roaming.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "app/flow/town.hpp"
#include "content/field_names.hpp"
#include "content/seed.hpp"
#include "content/wording.hpp"

namespace wickdelve::app {
namespace {

/// The one played last comes first, and those that were set aside are left out.
void put_in_order(const Session& session, std::vector<StoredRun>& runs) {
    const Progress& progress = session.profile.progress();
    std::erase_if(runs, [&](const StoredRun& run) {
        return !run.card && std::ranges::find(progress.set_aside, run.file) != progress.set_aside.end();
    });
    const auto last =
        std::ranges::find(runs, progress.in(session.packs.current->name).last_run, &StoredRun::file);
    if (last != runs.end()) {
        std::rotate(runs.begin(), last, std::next(last));
    }
}

std::vector<StoredRun>::iterator find_run(std::vector<StoredRun>& runs, int edition, RunMode mode,
                                          const std::string& seed, int winter) {
    return std::ranges::find_if(runs, [&](const StoredRun& run) {
        return run.card && run.edition == edition && run.card->winter == winter &&
               run.card->mode == enum_name(mode) && seed_from_text(run.card->seed) == seed_from_text(seed);
    });
}

/// Those that the pack does without. Its maker, who is watching its files, keeps Practice.
void hide_entries(ui::Title& title, bool is_watched) {
    constexpr std::pair<MenuEntry, ui::Callback ui::Title::*> entries[] = {
        {MenuEntry::daily, &ui::Title::daily},     {MenuEntry::practice, &ui::Title::practice},
        {MenuEntry::roam, &ui::Title::roam},       {MenuEntry::demo, &ui::Title::demo},
        {MenuEntry::history, &ui::Title::history}, {MenuEntry::import, &ui::Title::import_file}};
    for (const auto& [entry, callback] : entries) {
        if (title.pack->laws.words.is_hidden(entry) && !(is_watched && entry == MenuEntry::practice)) {
            title.*callback = {};
        }
    }
}

void open_title_with(Session& session, std::vector<StoredRun> runs) {
    const std::optional<std::string> seed =
        session.launch.mode == Launch::Mode::play ? session.launch.seed : std::nullopt;
    ui::Title title{
        .pack = session.packs.current,
        .today = [&session] { return session.clock.today(); },
        .seed = seed,
        .winter = launch_winter(session).value_or(0),
        .descent = [&session, seed](ui::Ui&) { choose_calling(session, RunMode::descent, seed); },
        .daily = [&session](ui::Ui&) { choose_calling(session, RunMode::daily, session.clock.today()); },
        .practice = [&session, seed](ui::Ui&) { choose_calling(session, RunMode::practice, seed); },
        .roam = [&session](ui::Ui&) { choose_roam(session); },
        .demo = [&session](ui::Ui&) { show_demo(session); },
        .history = [&session](ui::Ui&) { show_history(session); },
        .town_now = [&session] { return town_of(session); },
        .import_file = [&session](ui::Ui&) { choose_files(session); },
        .about_packs = pack_items(session, sort_out_other_packs(*session.packs.current, runs)),
    };
    if (!session.packs.current->deeds.entries.empty()) {
        title.town = [&session](ui::Ui&) { show_town(session); };
    }
    hide_entries(title, session.watch.is_on);
    if (session.watch.is_on) {
        title.descent = title.daily = {};
    }
    if (!session.host.is_web()) {
        title.quit = [&session](ui::Ui&) { quit(session); };
    }
    for (const StoredRun& run : runs) {
        title.saved_runs.push_back(
            {.card = run.card ? std::optional{*run.card} : std::nullopt,
             .problem = run.card.error_or(""),
             .resume = [&session, file = run.file](ui::Ui&) { resume_run(session, file); }});
    }
    session.clear_screen();
    ui::open_title(session.ui, std::move(title));
}

/// A browser that blocks storage has no runs to miss, and its first save says so.
void tell_if_unlisted(Session& session, const RunList& list) {
    if (list.failure && !(session.host.is_web() && session.profile.progress().played.empty())) {
        tell_lines(session.ui, "The saved runs cannot be listed", {capitalised(*list.failure) + "."});
    }
}

}  // namespace

void show_title(Session& session, const Then& then) {
    list_runs(session.requests, session.packs.current, [&session, then](RunList list) {
        put_in_order(session, list.runs);
        open_title_with(session, list.runs);
        tell_if_unlisted(session, list);
        if (then) {
            then();
        }
    });
}

void offer_seed(Session& session, RunMode mode, const std::string& seed, const Then& then) {
    list_runs(session.requests, session.packs.current, [=, &session](RunList list) {
        std::vector<StoredRun>& runs = list.runs;
        put_in_order(session, runs);
        const auto same =
            find_run(runs, session.packs.current->edition, mode, seed, launch_winter(session).value_or(0));
        const bool is_under_way = same != runs.end();
        if (is_under_way) {
            std::rotate(runs.begin(), same, std::next(same));
        }
        open_title_with(session, runs);
        if (!is_under_way) {
            choose_calling(session, mode, seed);
        }
        tell_if_unlisted(session, list);
        then();
    });
}

}  // namespace wickdelve::app
