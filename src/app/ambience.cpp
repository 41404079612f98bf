#include "app/ambience.hpp"

#include <cmath>
#include <complex>
#include <numbers>

#include <wickdelve/grid/random.hpp>

#include "content/model/art.hpp"
#include "ui/drawing/gauges.hpp"

namespace wickdelve::app {
namespace {

constexpr screen::Time swell_ms = 3000;
constexpr screen::Time swell_gap_ms = 1500;
constexpr float bed_loudness = 0.05F;
constexpr float inaudible = 1e-6F;
constexpr int note_percent = 60;

/// A sine wave, as a point that goes round a circle: one multiplication a sample.
class Drone {
public:
    explicit Drone(float hz) : turn_{std::polar(1.0F, 2 * std::numbers::pi_v<float> * hz / sample_rate)} {}

    float next() {
        at_ = {(at_.real() * turn_.real()) - (at_.imag() * turn_.imag()),
               (at_.real() * turn_.imag()) + (at_.imag() * turn_.real())};
        return at_.imag();
    }

private:
    std::complex<float> turn_;
    std::complex<float> at_{1, 0};
};

/// Where the pack gives none, a hum and a draught follow from the region's name.
Soundscape soundscape_of(const View& view) {
    if (const Soundscape* given = soundscape_at(*view.pack, floor_of(view))) {
        return *given;
    }
    std::uint64_t voice = 0;
    for (const char letter : floor_of(view).region) {
        voice = (voice * 31) + static_cast<unsigned char>(letter);
    }
    return {.hum = static_cast<int>(82 * std::exp2(static_cast<float>(voice % 11) / 12)),
            .draught = 25 * static_cast<int>(voice / 11 % 5)};
}

/// Perhaps adds one of the notes, somewhere in the first half of the swell.
void add_note(Samples& samples, const Soundscape& sound, Random& random, float gain) {
    if (sound.notes.empty() || !random.chance(note_percent)) {
        return;
    }
    Drone note{static_cast<float>(random.pick(sound.notes))};
    const auto start = static_cast<std::size_t>(random.below(static_cast<int>(samples.size() / 2)));
    const float fading = std::exp(-1000.0F / static_cast<float>(sound.rings * sample_rate));
    const auto length = static_cast<float>(samples.size() - start);
    for (std::size_t index = start; index < samples.size() && gain > inaudible; ++index) {
        samples[index] += note.next() * gain * static_cast<float>(samples.size() - index) / length;
        gain *= fading;
    }
}

}  // namespace

std::optional<Samples> Ambience::after_turn(const View& view, screen::Time now, int volume) {
    if (volume == 0 || now < next_at_ || view.is_roaming || view.lighting != Lighting::dark ||
        view.outcome != RunState::playing) {
        return {};
    }
    next_at_ = now + swell_gap_ms;
    const Soundscape sound = soundscape_of(view);
    const auto root_hz = static_cast<float>(sound.hum);
    const float draught_width = 0.01F + (0.00048F * static_cast<float>(sound.draught));
    const float dread = ui::dread_share(view);
    Drone root{root_hz};
    Drone fifth{root_hz * 1.498F};
    Drone sour{root_hz * 2.12F};  // a semitone above the octave
    Drone pulse{1 + (2 * dread)};
    Drone swell{500.0F / swell_ms};
    Random gusts{static_cast<std::uint64_t>(view.turn)};
    const float gain = bed_loudness * (0.6F + (0.4F * dread)) * static_cast<float>(volume) / 100;
    float gust = 0;
    float draught = 0;
    Samples samples(swell_ms * sample_rate / 1000);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        gust = index % 4 == 0 ? (gusts.chance(50) ? 1.0F : -1.0F) : gust;
        draught += (gust - draught) * draught_width;
        const float chord = (0.4F * root.next()) + (0.25F * (1 - dread) * fifth.next()) +
                            (0.35F * dread * sour.next() * pulse.next());
        const float envelope = swell.next();
        samples[index] = (chord + (0.3F * draught)) * envelope * envelope * gain;
    }
    add_note(samples, sound, gusts, 0.3F * gain);
    return samples;
}

}  // namespace wickdelve::app
