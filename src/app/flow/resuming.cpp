#include "app/flow/resuming.hpp"

#include <fmt/format.h>

#include "app/flow/notices.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/storage/run_editions.hpp"
#include "app/storage/saved_messages.hpp"
#include "run/recording.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

bool has_pack_changed(const std::shared_ptr<const Pack>& offered, const std::string& bytes) {
    const auto recording = read_recording(bytes);
    return recording && recording->log.back().pack_hash != pack_for_run(offered, *recording)->hash;
}

/// The save that failed stays where it is, so the run goes on under a new name.
ui::MenuItem previous_save_item(Session& session, const std::string& file, const Run& previous,
                                std::string bytes) {
    const auto go_on = [&session, file, bytes = std::move(bytes)](ui::Ui&) {
        session.profile.set_aside(file);
        start_run(session, load_in_its_edition(session.packs.current, bytes).value(),
                  welcome_back(session.packs.current, bytes));
    };
    const ui::RunCard card = card_of(previous);
    return {
        .label = "Go on from the previous save",
        .choose = go_on,
        .detail = {{fmt::format("{}. {}", ui::headline_of(card), ui::figures_of(card)), ui::palette::faint}}};
}

void offer_previous(Session& session, const std::string& file, const LoadFailure& failure,
                    const Stored& previous) {
    const bool is_newer = failure.kind == LoadFailure::Kind::newer;
    ui::Menu menu{.title = is_newer ? "The save is from a newer version" : "The save will not open",
                  .paragraphs = {{{fmt::format("{} {}.", file, failure.message), ui::palette::warning}},
                                 {},
                                 {{"The file has been left as it is."}}},
                  .width = 64};
    if (const auto run = run_from(session.packs.current, previous)) {
        menu.items.push_back(previous_save_item(session, file, *run, previous.bytes));
    }
    menu.items.push_back({.label = "Leave it", .choose = ui::closing()});
    if (!is_newer) {
        const auto set_aside = [&session, file](ui::Ui&) {
            session.profile.set_aside(file);
            show_title(session);
        };
        menu.items.push_back({.label = "Stop listing it", .choose = set_aside});
    }
    session.ui.open<ui::MenuPage>(std::move(menu));
}

void ask_about_pack(ui::Ui& ui, ui::Callback go_on) {
    ui::ask(ui, {.title = "The pack has changed",
                 .text = "This run was last played with other monsters, items or floors. Whatever is "
                         "not in this pack will be left out of it.",
                 .yes = "Go on with this pack",
                 .no = "Leave the run as it is",
                 .on_yes = std::move(go_on)});
}

struct Resuming {
    std::string file;
    Then then;
    bool accepts_changes = false;
};

void resume(Session& session, const Resuming& what);

void open_saved(Session& session, const Resuming& what, bool is_locked, const std::vector<Stored>& files) {
    const auto give_up = [&](const Then& explain) {
        session.requests.store(Storage::Verb::unlock, what.file);
        show_title(session, [explain, then = what.then] {
            explain();
            then();
        });
    };
    auto run = run_from(session.packs.current, files[0]);
    if (is_locked) {
        give_up([&session] {
            tell_lines(
                session.ui, "That run is open elsewhere",
                {"It is being played in another window or tab. Close it there, or start another run here."});
        });
    } else if (!run && run.error().kind == LoadFailure::Kind::other_pack) {
        give_up([&session, why = fmt::format("{} {}.", what.file, run.error().message)] {
            tell_lines(session.ui, "That run is of another game", {why});
        });
    } else if (!run) {
        give_up([&session, file = what.file, failure = run.error(), previous = files[1]] {
            offer_previous(session, file, failure, previous);
        });
    } else if (session.watch.is_on && name_in_runs(what.file) && !run->is_practice()) {
        session.requests.store(Storage::Verb::unlock, what.file);
        start_run(session, std::move(*run),
                  {.news = {event::Message{"This is a copy, for practice. The run itself is left as it was.",
                                           Tone::story}},
                   .earlier = messages_in(files[0].bytes)});
        what.then();
    } else if (!what.accepts_changes && !session.watch.is_on &&
               has_pack_changed(session.packs.current, files[0].bytes)) {
        give_up([&session, file = what.file] {
            ask_about_pack(session.ui, [&session, file](ui::Ui&) { resume(session, {file, [] {}, true}); });
        });
    } else {
        play_run(session, std::move(*run), what.file, welcome_back(session.packs.current, files[0].bytes));
        what.then();
    }
}

/// The file is read after the lock is taken, since another game may have gone on with it until then.
void resume(Session& session, const Resuming& what) {
    const auto is_locked = std::make_shared<bool>(false);
    session.requests.store(Storage::Verb::lock, what.file, [is_locked](const Stored& lock) {
        *is_locked = lock.result == Stored::Result::locked;
    });
    session.requests.read_all({what.file, what.file + std::string{previous_ending}},
                              [&session, what, is_locked](const std::vector<Stored>& files) {
                                  open_saved(session, what, *is_locked, files);
                              });
}

}  // namespace

void resume_run(Session& session, const std::string& file, const Then& then) {
    // Whoever names a file and a pack together means them to be used together.
    resume(session, {file, then ? then : [] {}, !name_in_runs(file)});
}

Greeting welcome_back(const std::shared_ptr<const Pack>& offered, const std::string& bytes) {
    const event::Message news =
        has_pack_changed(offered, bytes)
            ? event::Message{"The pack has changed since this run was saved. What has gone is left out.",
                             Tone::warning}
            : event::Message{"You go on from where you left off.", Tone::faint};
    Greeting greeting{.news = {news}, .earlier = messages_in(bytes)};
    if (const int edition = pack_for_run(offered, bytes)->edition; edition != offered->edition) {
        greeting.news.emplace_back(event::Message{
            fmt::format("This run stays in edition {}, where it began.", edition), Tone::faint});
    }
    return greeting;
}

}  // namespace wickdelve::app
