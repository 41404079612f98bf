#include "app/flow/launching.hpp"

#include "app/flow/closing.hpp"
#include "app/flow/importing.hpp"
#include "app/flow/kept_packs.hpp"
#include "app/flow/links.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/packs.hpp"
#include "app/flow/replays.hpp"
#include "app/flow/resuming.hpp"
#include "app/flow/roaming.hpp"
#include "app/flow/session.hpp"
#include "app/flow/starting.hpp"
#include "app/flow/title.hpp"
#include "content/wording.hpp"
#include "mechanics/winters.hpp"

namespace wickdelve::app {
namespace {

std::optional<std::string> fault_in_winter(const Pack& pack, const Launch& launch) {
    const auto winter = launch.winter ? winter_named(pack, *launch.winter) : 0;
    if (!winter) {
        return capitalised(winter.error()) + ".";
    }
    return launch.daily && *winter > 0
               ? std::optional<std::string>{"The daily has none, so that it is the same for everyone."}
               : std::nullopt;
}

void launch_play(Session& session, const Then& then) {
    const Launch& launch = session.launch;
    const RunMode real_mode = launch.daily ? RunMode::daily : RunMode::descent;
    const RunMode mode = session.watch.is_on ? RunMode::practice : real_mode;
    const std::optional<std::string> seed = launch.daily ? session.clock.today() : launch.seed;
    if (!launch.files.empty()) {
        resume_run(session, launch.files.front().name, then);
    } else if (launch.calling) {
        begin_at_once(session, mode, seed, *launch.calling);
        then();
    } else if (seed) {
        offer_seed(session, mode, *seed, then);
    } else if (const std::string& dropped = session.profile.progress().open_pack;
               session.host.is_web() && !launch.pack && !launch.edition && !dropped.empty()) {
        // A page is reloaded by accident, or by a phone. A command line says which pack it wants.
        open_kept_pack(session, dropped, then, [&session, then] { show_title(session, then); });
    } else {
        show_title(session, then);
    }
}

}  // namespace

void follow_launch(Session& session, const Then& then) {
    const Launch& launch = session.launch;
    const Then leave = [&session] { quit(session); };
    if (const std::optional<std::string> why = take_launch_edition(session.packs, launch)) {
        show_title(session, [&session, why = *why, then] {
            tell_lines(session.ui, "No such edition", {why});
            then();
        });
        return;
    }
    if (const std::vector<std::string> problems = take_launch_pack(session.packs, session.launch);
        !problems.empty()) {
        show_title(session, [&session, problems, then] {
            tell_lines(session.ui, "The pack will not load", problems);
            then();
        });
        return;
    }
    if (const std::optional<std::string> why = fault_in_winter(*session.packs.current, launch)) {
        session.launch.winter.reset();
        show_title(session, [&session, why = *why, then] {
            tell_lines(session.ui, "No such winter", {why});
            then();
        });
        return;
    }
    if (launch.shared_replay) {
        follow_link(session, then);
        return;
    }
    if (launch.mode == Launch::Mode::play) {
        launch_play(session, then);
        return;
    }
    if (launch.mode == Launch::Mode::replay && !launch.files.empty()) {
        watch_replay(session, launch.files.front(), leave);
    } else if (launch.map) {
        roam_map(session, session.packs.current, *launch.map, leave);
    } else if (!launch.files.empty()) {
        show_title(session, [&session] { open_dropped(session, {session.launch.files}); });
    } else if (launch.map_id) {
        roam_named_map(session, *launch.map_id, leave);
    } else {
        roam_dungeon(session, launch.seed ? *launch.seed : random_seed(session.random), leave);
    }
    then();
}

void quit(Session& session) {
    leave_run(session, [&session] {
        if (session.host.is_web()) {
            show_title(session);
        } else {
            session.is_quitting = true;
        }
    });
}

}  // namespace wickdelve::app
