// Under --watch: what a saved pack or map does to whatever is on the screen. No browser gets here.
#include "app/flow/session.hpp"
#include "content/atlas/atlas.hpp"
#include "loading/load.hpp"
#include "run/carry_over.hpp"
#include "ui/play/play.hpp"
#include "ui/widgets/banner.hpp"

namespace wickdelve::app {
namespace {

constexpr std::string_view not_reloaded = "Not reloaded: mend this and save again";

void show_errors(Session& session, std::vector<std::string> lines) {
    if (lines == session.reload_errors) {
        return;
    }
    session.reload_errors = std::move(lines);
    session.ui.say(std::string{not_reloaded} + ".");
    for (const std::string& line : session.reload_errors) {
        session.ui.say(line);
    }
    session.ui.draw_over = [&session](screen::Canvas& canvas) {
        if (!session.reload_errors.empty()) {
            ui::draw_banner(canvas, std::string{not_reloaded}, session.reload_errors);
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
    if (saved.map && session.launch.map) {
        return map_as_json(*saved.pack, *saved.map) == map_as_json(*session.pack, *session.launch.map);
    }
    return saved.pack->hash == session.pack->hash;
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
    if (!session.is_watching()) {
        return;
    }
    if (!saved.pack) {
        show_errors(session, error_lines(saved.problems));
        return;
    }
    if (is_as_before(session, saved)) {
        if (!std::exchange(session.reload_errors, {}).empty()) {
            session.ui.say("Reloaded.");
        }
        return;
    }
    Events news = warnings_for_log(saved.problems);
    news.insert(news.begin(), event::Message{"Reloaded.", Tone::good});
    if (session.roaming) {
        reload_roam(session, *session.roaming, saved, news);
    } else if (session.playing && session.playing->save->run.is_practice() && !saved.map) {
        auto run = carry_over(session.playing->save->run, saved.pack);
        if (!run) {
            show_errors(session, {"The run cannot go on in this pack: " + run.error() + "."});
            return;
        }
        session.pack = saved.pack;
        replace_run(session, std::move(*run), news);
    } else if (!session.playing) {
        session.pack = saved.pack;
        session.ui.say("Reloaded.");
        show_title(session);
    }
    session.pack = saved.pack;
    session.launch.map = saved.map;
    session.reload_errors.clear();
}

}  // namespace wickdelve::app
