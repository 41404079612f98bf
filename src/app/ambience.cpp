#include "app/ambience.hpp"

#include <cmath>
#include <complex>
#include <numbers>

#include <wickdelve/grid/random.hpp>

#include "ui/drawing/gauges.hpp"

namespace wickdelve::app {
namespace {

constexpr screen::Time swell_ms = 3000;
constexpr screen::Time swell_gap_ms = 1500;
constexpr float bed_loudness = 0.05F;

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

/// Each region has a note and a draught of its own, which follow from its name.
std::uint64_t voice_of(const View& view) {
    std::uint64_t voice = 0;
    for (const char letter : floor_of(view).region) {
        voice = (voice * 31) + static_cast<unsigned char>(letter);
    }
    return voice;
}

}  // namespace

std::optional<Samples> Ambience::after_turn(const View& view, screen::Time now, int volume) {
    if (volume == 0 || now < next_at_ || view.is_roaming || view.lighting != Lighting::dark ||
        view.outcome != RunState::playing) {
        return {};
    }
    next_at_ = now + swell_gap_ms;
    const std::uint64_t voice = voice_of(view);
    const float root_hz = 82 * std::exp2(static_cast<float>(voice % 11) / 12);
    const float draught_width = 0.01F + (0.012F * static_cast<float>(voice / 11 % 5));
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
    return samples;
}

}  // namespace wickdelve::app
