#include "app/flow/roaming.hpp"

#include <fmt/format.h>

#include "app/flow/console.hpp"
#include "app/flow/importing.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "app/flow/title.hpp"
#include "content/atlas/atlas.hpp"
#include "content/problem.hpp"
#include "content/seed.hpp"
#include "rules/floors/generate.hpp"
#include "ui/menus/title.hpp"
#include "ui/play/play.hpp"

namespace wickdelve::app {
namespace {

std::vector<std::string> map_ids(const Pack& pack) {
    std::vector<std::string> ids;
    for (const DrawnMap& map : pack.atlas->maps.entries) {
        ids.push_back(map.id);
    }
    return ids;
}

void open_roam(Session& session, Roaming roamed, std::string caption, const Then& on_quit,
               const Events& greeting) {
    const auto roaming = std::make_shared<Roaming>(std::move(roamed));
    const auto act = [&session, roaming](const Command& command) {
        auto events = roaming->run.act(command);
        session.speaker.play(events.value_or(Events{}), session.ui);
        return events;
    };
    const auto on_action = [&session, on_quit](ui::Action action) {
        if (action == ui::Action::new_dungeon) {
            roam_dungeon(session, random_seed(session.random), on_quit);
        } else if (action == ui::Action::quit) {
            on_quit();
        }
    };
    session.clear_screen();
    session.roaming = roaming;
    ui::PlayPage& page =
        ui::open_play(session.ui, {.view = [roaming]() -> const View& { return roaming->run.view(); },
                                   .act = act,
                                   .on_action = on_action,
                                   .on_end = on_quit,
                                   .console = session.watch.is_on ? console_for(session) : nullptr,
                                   .caption = std::move(caption),
                                   .can_make_dungeon = true});
    roaming->page = &page;
    Events events = roaming->run.game().events();
    events.insert(events.end(), greeting.begin(), greeting.end());
    page.witness(session.ui, events);
}

}  // namespace

void choose_roam(Session& session) {
    const Then to_title = [&session] { show_title(session); };
    ui::open_roam_choices(
        session.ui,
        {.dungeon = [&session,
                     to_title](ui::Ui&) { roam_dungeon(session, random_seed(session.random), to_title); },
         .map_ids = map_ids(*session.packs.current),
         .map = [&session, to_title](const std::string& id) { roam_named_map(session, id, to_title); },
         .file = [&session](ui::Ui&) { choose_files(session); }});
}

void roam_dungeon(Session& session, const std::string& seed, const Then& on_quit) {
    const Map map = generate_roam_dungeon(*session.packs.current, seed_from_text(seed));
    open_roam(session, {Run::roam(session.packs.current, map)}, "seed " + seed, on_quit, {});
}

void roam_named_map(Session& session, const std::string& id, const Then& on_quit) {
    const Table<DrawnMap>& maps = session.packs.current->atlas->maps;
    if (const auto found = maps.find(id)) {
        open_roam(session, {Run::roam(session.packs.current, maps[found].map), id}, "", on_quit, {});
        return;
    }
    const std::string why =
        fmt::format("There is no map {}{}", in_quotes(id), suggestion(id, map_ids(*session.packs.current)));
    show_title(session, [&session, why] { tell_lines(session.ui, "No such map", {why}); });
}

void roam_map(Session& session, std::shared_ptr<const Pack> pack, const Map& map, const Then& on_quit,
              const Events& greeting) {
    open_roam(session, {Run::roam(std::move(pack), map)}, "", on_quit, greeting);
}

}  // namespace wickdelve::app
