#include "app/flow/reloading.hpp"

#include "app/flow/notices.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "content/atlas/atlas.hpp"
#include "loading/load.hpp"
#include "run/carry_over.hpp"
#include "ui/play/play.hpp"
#include "ui/widgets/banner.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view not_reloaded = "Not reloaded: mend this and save again";

void show_errors(Watch& watch, ui::Ui& ui, std::vector<std::string> lines) {
    if (lines == watch.errors) {
        return;
    }
    watch.errors = std::move(lines);
    ui.say(std::string{not_reloaded} + ".");
    for (const std::string& line : watch.errors) {
        ui.say(line);
    }
    ui.draw_over = [&watch](screen::Canvas& canvas) {
        if (!watch.errors.empty()) {
            ui::draw_banner(canvas, std::string{not_reloaded}, watch.errors);
        }
    };
}

std::vector<std::string> error_lines(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::error) {
            lines.push_back(format_problem(problem));
        }
    }
    return lines;
}

bool is_as_before(const Session& session, const Reloaded& saved) {
    if (saved.map && session.watch.map) {
        return map_as_json(*saved.pack, *saved.map) ==
               map_as_json(*session.packs.current, *session.watch.map);
    }
    return saved.pack->text_hash == session.packs.current->text_hash &&
           saved.pack->hash == session.packs.current->hash;
}

/// Null if what is being roamed is no drawn map, or has gone.
const Map* map_to_roam(const Roaming& roaming, const Reloaded& saved) {
    const Table<DrawnMap>& maps = saved.pack->atlas->maps;
    const Id<DrawnMap> named = maps.find(roaming.map_id);
    return saved.map ? saved.map.get() : named ? &maps[named].map : nullptr;
}

void reload_roam(Session& session, Roaming& roaming, const Reloaded& saved, const Events& news) {
    if (const Map* map = map_to_roam(roaming, saved)) {
        Game game = Game::roam(saved.pack, *map);
        game.catch_up_with_edit(roaming.run.game());
        session.ui.pop_to(*roaming.page);
        roaming.run = Run{roaming.run.origin(), {}, std::move(game)};
        roaming.page->witness(session.ui, news);
    }
}

}  // namespace

void reload(Session& session, const Reloaded& saved) {
    if (!session.watch.is_on) {
        return;
    }
    if (!saved.pack) {
        show_errors(session.watch, session.ui, error_lines(saved.problems));
        return;
    }
    if (is_as_before(session, saved)) {
        if (!std::exchange(session.watch.errors, {}).empty()) {
            session.ui.say("Reloaded.");
        }
        return;
    }
    Events news = warnings_for_log(saved.problems);
    if (!session.watch.is_quiet) {
        news.insert(news.begin(), event::Message{"Reloaded.", Tone::good});
    }
    if (session.roaming) {
        reload_roam(session, *session.roaming, saved, news);
    } else if (session.playing && session.playing->save->run.is_practice() && !saved.map) {
        auto run = carry_over(session.playing->save->run, saved.pack);
        if (!run) {
            show_errors(session.watch, session.ui,
                        {"The run cannot go on in this pack: " + run.error() + "."});
            return;
        }
        session.packs.current = saved.pack;
        replace_run(session, std::move(*run), news);
    } else if (!session.playing) {
        session.packs.current = saved.pack;
        session.ui.say("Reloaded.");
        show_title(session);
    }
    session.packs.current = saved.pack;
    session.watch.map = saved.map;
    session.watch.errors.clear();
}

}  // namespace wickdelve::app
