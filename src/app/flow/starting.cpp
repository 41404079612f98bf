#include "app/flow/starting.hpp"

#include <fmt/format.h>

#include "app/flow/closing.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "app/flow/town.hpp"
#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/wording.hpp"
#include "loading/load.hpp"
#include "mechanics/winters.hpp"
#include "ui/menus/new_run.hpp"
#include "ui/menus/title.hpp"

namespace wickdelve::app {
namespace {

/// Eight digits are easy to pass on, and nobody will meet one twice.
constexpr int least_random_seed = 10'000'000;
constexpr int most_random_seed = 99'999'999;

/// A seed that was asked for is to be compared with other people's, so it starts on floor 1.
bool is_first_descent(const Session& session, const std::optional<std::string>& seed) {
    return session.profile.progress().in(session.packs.current->name).is_newcomer && !seed;
}

bool starts_in_prologue(const Session& session, const std::optional<std::string>& seed) {
    return session.packs.current->has_prologue && is_first_descent(session, seed);
}

/// A random seed, but with the turn after the last one's in the pack's rotation of first floors.
std::string next_seed(Session& session) {
    const std::string& pack = session.packs.current->name;
    const int turns = session.packs.current->atlas->descent.rotation;
    const int last = session.profile.progress().in(pack).last_drawn_seed;
    int seed = session.random.between(least_random_seed, most_random_seed - turns + 1);
    while (last > 0 && seed % turns != (last + 1) % turns) {
        ++seed;
    }
    session.profile.edit_progress(
        [pack, seed](Progress& progress) { progress.entry_for(pack).last_drawn_seed = seed; });
    return std::to_string(seed);
}

std::shared_ptr<const Pack> pack_preferred(const Session& session, const Preference& preference) {
    const std::shared_ptr<const Pack>& current = session.packs.current;
    const auto other = preference.edition ? pack_in_edition(current, *preference.edition) : nullptr;
    return other ? other : current;
}

/// A seed that was asked for begins plainly, as it would for anyone else.
ui::NewRun preset_for(const Session& session, const std::optional<std::string>& seed,
                      const Preference& preference) {
    const Pack& pack = *session.packs.current;
    const Progress::Played played = session.profile.progress().in(pack.name);
    const Reward& option = preference.option;
    return {.seed = seed.value_or(""),
            .calling = option.calling ? pack[option.calling].id : played.last_calling,
            .with_prologue = starts_in_prologue(session, seed),
            .winter =
                preference.winter.value_or(launch_winter(session).value_or(seed ? 0 : played.last_winter)),
            .lantern = option.lantern ? pack[option.lantern].id
                       : seed         ? ""
                                      : played.last_lantern,
            .start = option.start ? pack[option.start].id
                     : seed       ? ""
                                  : played.last_start,
            .region = seed ? "" : played.last_region};
}

/// The rows of a seed that was asked for began plain, so leaving one so is no choice.
void remember_choices(Session& session, const ui::NewRun& chosen, bool began_plain) {
    session.profile.edit_progress(
        [name = session.packs.current->name, chosen, began_plain](Progress& progress) {
            const auto remember = [began_plain](std::string& last, const std::string& choice) {
                last = choice.empty() && began_plain ? last : choice;
            };
            Progress::Played& played = progress.entry_for(name);
            remember(played.last_lantern, chosen.lantern);
            remember(played.last_start, chosen.start);
            remember(played.last_region, chosen.region);
        });
}

void begin_run(Session& session, const std::shared_ptr<const Pack>& pack, Origin origin, bool tells_story) {
    if (origin.seed.find_first_not_of(' ') == std::string::npos) {
        session.profile.edit_progress([name = pack->name, origin](Progress& progress) {
            progress.entry_for(name).last_winter = origin.winter;
        });
        origin.seed = next_seed(session);
    }
    auto run = Run::begin(pack, std::move(origin));
    if (!run) {
        show_title(session,
                   [&session, why = run.error()] { tell_lines(session.ui, "No such calling", {why}); });
        return;
    }
    const Events opening = run->game().events();
    start_run(session, std::move(*run), {.news = opening});
    session.profile.edit_progress([pack = session.packs.current->name](Progress& progress) {
        progress.entry_for(pack).is_newcomer = false;
    });
    if (tells_story && !session.packs.current->laws.opening.empty()) {
        ui::open_opening(session.ui, session.packs.current->laws);
    }
}

}  // namespace

void choose_calling(Session& session, RunMode mode, std::optional<std::string> seed,
                    const Preference& preference) {
    const std::shared_ptr<const Pack> pack = pack_preferred(session, preference);
    // Another pack's opening may be all that says what the game is about.
    const bool tells_story = is_first_descent(session, seed) || !pack->name.empty();
    const auto begin = [&session, pack, mode, tells_story,
                        has_seed = seed.has_value()](const ui::NewRun& chosen) {
        remember_choices(session, chosen, has_seed);
        // The choice may have been left open overnight.
        const Origin origin{.mode = mode,
                            .seed = mode == RunMode::daily ? session.clock.today() : chosen.seed,
                            .calling = chosen.calling,
                            .with_prologue = chosen.with_prologue,
                            .winter = chosen.winter,
                            .lantern = chosen.lantern,
                            .start = chosen.start,
                            .region = chosen.region};
        leave_run(session,
                  [&session, pack, origin, tells_story] { begin_run(session, pack, origin, tells_story); });
    };
    const std::string edition =
        pack == session.packs.current ? "" : fmt::format(", edition {}", pack->edition);
    ui::Town town = town_of(session);
    town.winters = std::max(town.winters, launch_winter(session).value_or(0));
    ui::open_callings(session.ui, {.pack = pack,
                                   .mode = (mode == RunMode::descent ? ui::name_of_descent(*pack)
                                                                     : capitalised(enum_name(mode))) +
                                           edition,
                                   .preset = preset_for(session, seed, preference),
                                   .town = std::move(town),
                                   .is_seed_fixed = mode == RunMode::daily,
                                   .begin = begin});
}

std::optional<int> launch_winter(const Session& session) {
    const auto winter = winter_named(*session.packs.current, session.launch.winter.value_or(""));
    return winter ? std::optional{*winter} : std::nullopt;
}

std::string random_seed(Random& random) {
    return std::to_string(random.between(least_random_seed, most_random_seed));
}

void begin_at_once(Session& session, RunMode mode, const std::optional<std::string>& seed,
                   const std::string& calling) {
    begin_run(session, session.packs.current,
              {.mode = mode,
               .seed = seed.value_or(""),
               .calling = calling,
               .with_prologue = starts_in_prologue(session, seed),
               .winter = launch_winter(session).value_or(0)},
              false);
}

}  // namespace wickdelve::app
