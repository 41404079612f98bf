#include "app/sounds.hpp"

#include <cmath>

#include "app/desk.hpp"

namespace wickdelve::app {
namespace {

float peak_of(const Samples& samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

}  // namespace

TEST_CASE("every cue has a short sound of its own, which neither clicks nor clips") {
    std::set<Samples> distinct;
    for (int cue = 0; cue <= static_cast<int>(Cue::victory); ++cue) {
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

TEST_CASE("a turn is heard in a window, and not in a terminal") {
    for (const Host::Kind kind : {Host::Kind::window, Host::Kind::terminal}) {
        Disk disk{.files = {{"/run.json", doomed_run()}}};
        Desk desk{disk, loading("/run.json"), {.kind = kind}};
        desk.press("KeyX");
        CHECK(desk.sounds.empty() == (kind == Host::Kind::terminal));
    }
}

}  // namespace wickdelve::app
