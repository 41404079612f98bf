#include "app/flow/starting.hpp"

#include "app/flow/closing.hpp"
#include "app/flow/notices.hpp"
#include "app/flow/playing.hpp"
#include "app/flow/session.hpp"
#include "app/flow/title.hpp"
#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/wording.hpp"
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

void begin_run(Session& session, Origin origin, bool tells_story) {
    if (origin.seed.find_first_not_of(' ') == std::string::npos) {
        origin.seed = next_seed(session);
    }
    auto run = Run::begin(session.packs.current, std::move(origin));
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

void choose_calling(Session& session, RunMode mode, std::optional<std::string> seed) {
    const bool with_prologue = starts_in_prologue(session, seed);
    // Another pack's opening may be all that says what the game is about.
    const bool tells_story = is_first_descent(session, seed) || !session.packs.current->name.empty();
    const auto begin = [&session, mode, tells_story](const ui::NewRun& chosen) {
        // The choice may have been left open overnight.
        const std::string begun_with = mode == RunMode::daily ? session.clock.today() : chosen.seed;
        const Origin origin{mode, begun_with, chosen.calling, chosen.with_prologue};
        leave_run(session, [&session, origin, tells_story] { begin_run(session, origin, tells_story); });
    };
    ui::open_callings(
        session.ui,
        {.pack = session.packs.current,
         .mode = mode == RunMode::descent ? ui::name_of_descent(*session.packs.current)
                                          : capitalised(enum_name(mode)),
         .preset = {.seed = std::move(seed).value_or(""),
                    .calling = session.profile.progress().in(session.packs.current->name).last_calling,
                    .with_prologue = with_prologue},
         .is_seed_fixed = mode == RunMode::daily,
         .begin = begin});
}

std::string random_seed(Random& random) {
    return std::to_string(random.between(least_random_seed, most_random_seed));
}

void begin_at_once(Session& session, RunMode mode, const std::optional<std::string>& seed,
                   const std::string& calling) {
    begin_run(session, {mode, seed.value_or(""), calling, starts_in_prologue(session, seed)}, false);
}

}  // namespace wickdelve::app
