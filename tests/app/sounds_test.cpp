#include "app/sounds.hpp"

#include <cmath>

#include "app/ambience.hpp"
#include "app/desk.hpp"
#include "scene/scene.hpp"

namespace wickdelve::app {
namespace {

float peak_of(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

}  // namespace

TEST_CASE("every cue has a short sound of its own, which neither clicks nor clips") {
    std::set<Samples> distinct;
    for (int cue = 0; cue <= static_cast<int>(Cue::stirring); ++cue) {
        CAPTURE(cue);
        const Samples sound = sounds_for({event::Heard{static_cast<Cue>(cue)}}, 100).at(0);
        CHECK(sound.size() < sample_rate * 3 / 2);
        CHECK(peak_of(sound) > 0.03F);
        CHECK(peak_of(sound) <= 1.0F / 3);
        CHECK(std::abs(sound.front()) + std::abs(sound.back()) < 0.001F);
        CHECK(distinct.insert(sound).second);
    }
}

TEST_CASE("a busy turn makes at most three sounds, and the volume scales them") {
    const Events events{event::Hurt{}, event::Hurt{}, event::Slain{}, event::Burst{}, event::Flew{}};
    CHECK(sounds_for(events, 100).size() == 3);
    CHECK(sounds_for({event::Hurt{}, event::Hurt{}}, 100).size() == 1);
    CHECK(peak_of(sounds_for(events, 50).at(0)) < 0.6F * peak_of(sounds_for(events, 100).at(0)));
    CHECK(sounds_for(events, 0).empty());
}

TEST_CASE("the bed of sound is quiet, follows the region and dread, and swells only as the last one fades") {
    const auto swell_of = [](const View& view) { return Ambience{}.after_turn(view, 0, 100).value(); };
    const Scene scene{"@."};
    const Samples calm = swell_of(scene.view());
    CHECK(peak_of(calm) > 0.005F);
    CHECK(peak_of(calm) < 0.06F);
    CHECK(std::abs(calm.front()) + std::abs(calm.back()) < 0.001F);
    View other = scene.view();
    other.depth = scene.pack().last_depth();
    CHECK(swell_of(other) != calm);
    other = scene.view();
    other.player.dread = scene.pack().laws.dread.levels.back().at;
    CHECK(swell_of(other) != calm);

    Ambience ambience;
    CHECK(!ambience.after_turn(scene.view(), 0, 0));
    CHECK(ambience.after_turn(scene.view(), 0, 100));
    CHECK(!ambience.after_turn(scene.view(), 500, 100));
    CHECK(ambience.after_turn(scene.view(), 2000, 100));
}

TEST_CASE("each region has a bed of sound of its own, which with its notes is still quiet") {
    const Scene scene{{.rows = {"@."}, .edition = latest_edition}};
    std::set<Samples> beds;
    std::set<std::string> regions;
    for (const FloorHeading& floor : scene.pack().floors) {
        View view = scene.view();
        view.depth = floor.depth;
        view.route = {{floor.depth, floor.region_id}};
        Samples swells;
        for (view.turn = 0; view.turn < 3; ++view.turn) {
            const Samples swell = Ambience{}.after_turn(view, 0, 100).value();
            CHECK(peak_of(swell) < 0.06F);
            CHECK(std::abs(swell.front()) + std::abs(swell.back()) < 0.001F);
            swells.insert(swells.end(), swell.begin(), swell.end());
        }
        beds.insert(swells);
        regions.insert(floor.region_id);
    }
    CHECK(beds.size() == regions.size());
}

TEST_CASE("a turn is heard in a window, and not in a terminal") {
    for (const Host::Kind kind : {Host::Kind::window, Host::Kind::terminal}) {
        Disk disk{.files = {{"/run.json", doomed_run()}}};
        Desk desk{disk, loading("/run.json"), {.kind = kind}};
        desk.press("KeyX");
        CHECK(desk.sounds.empty() == (kind == Host::Kind::terminal));
    }
}

}  // namespace wickdelve::app
