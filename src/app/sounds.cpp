#include "app/sounds.hpp"

#include <cmath>
#include <numbers>
#include <ranges>

#include <wickdelve/grid/random.hpp>

namespace wickdelve::app {
namespace {

enum class Wave : std::uint8_t { sine, bell, reed, noise };

/// It slides between its two pitches as it dies away. Noise has no pitch, and is muffled above it instead.
struct Note {
    Wave wave = Wave::sine;
    float from_hz = 0;
    float to_hz = 0;
    int length_ms = 0;
    float loudness = 0;
    int start_ms = 0;
};

using Sound = std::array<Note, 4>;
using enum Wave;

constexpr std::size_t most_sounds_at_once = 3;

/// Low enough that the most that play at once cannot clip.
constexpr float full_volume = 1.0F / most_sounds_at_once;

constexpr Sound blow_sound{{{noise, 2400, 500, 70, 0.6F}, {sine, 190, 90, 90, 0.4F}}};
constexpr Sound wound_sound{{{noise, 1200, 200, 130, 0.5F}, {reed, 130, 60, 190, 0.5F}}};
constexpr Sound slaying_sound{{{reed, 260, 70, 200, 0.4F, 40}, {noise, 700, 150, 180, 0.4F, 40}}};
constexpr Sound flight_sound{{{noise, 900, 4000, 130, 0.3F}}};
constexpr Sound burst_sound{{{noise, 1400, 90, 380, 0.6F}, {sine, 90, 40, 320, 0.4F}}};
constexpr Sound arrival_sound{
    {{sine, 220, 200, 110, 0.5F}, {sine, 175, 160, 110, 0.5F, 130}, {sine, 131, 120, 260, 0.6F, 260}}};

/// In the order of `event::Guardian::Stage`.
constexpr std::array<Sound, 3> guardian_sounds{{
    {{{reed, 73, 69, 1300, 0.4F}, {reed, 104, 98, 1100, 0.3F, 180}, {noise, 500, 60, 700, 0.4F}}},
    {{{reed, 70, 190, 700, 0.45F}, {reed, 99, 268, 700, 0.3F}, {noise, 300, 2500, 600, 0.3F}}},
    {{{noise, 1800, 50, 900, 0.5F},
      {sine, 120, 35, 900, 0.45F},
      {bell, 294, 294, 800, 0.3F, 450},
      {bell, 440, 440, 800, 0.3F, 620}}},
}};

constexpr std::pair<Cue, Sound> cue_sounds[] = {
    {Cue::door, {{{reed, 110, 150, 110, 0.2F}, {noise, 500, 200, 60, 0.4F, 90}}}},
    {Cue::pick_up, {{{bell, 784, 784, 70, 0.3F}, {bell, 1175, 1175, 110, 0.3F, 55}}}},
    {Cue::lantern, {{{noise, 5000, 2500, 25, 0.4F}, {bell, 1500, 1400, 50, 0.15F, 15}}}},
    {Cue::set_down,
     {{{noise, 900, 300, 50, 0.5F}, {bell, 620, 600, 170, 0.25F, 10}, {bell, 930, 900, 90, 0.12F, 80}}}},
    {Cue::stirring, {{{reed, 150, 125, 180, 0.16F}, {reed, 135, 200, 200, 0.2F, 200}}}},
    {Cue::flint, {{{noise, 8000, 4000, 30, 0.5F}, {noise, 8000, 3000, 60, 0.5F, 70}}}},
    {Cue::fire, {{{noise, 300, 1800, 320, 0.6F}}}},
    {Cue::splash, {{{noise, 3000, 700, 160, 0.4F}, {sine, 350, 800, 70, 0.25F, 40}}}},
    {Cue::noticed, {{{reed, 330, 330, 60, 0.25F}, {reed, 466, 466, 110, 0.3F, 65}}}},
    {Cue::wind_up, {{{reed, 110, 260, 260, 0.45F}}}},
    {Cue::alarm,
     {{{bell, 988, 988, 200, 0.4F}, {bell, 988, 988, 200, 0.4F, 150}, {bell, 988, 988, 400, 0.4F, 300}}}},
    {Cue::shade, {{{sine, 116, 98, 700, 0.45F}, {sine, 123, 104, 700, 0.45F}}}},
    {Cue::heal, {{{sine, 523, 523, 180, 0.35F}, {sine, 659, 659, 260, 0.35F, 90}}}},
    {Cue::magic, {{{bell, 500, 1400, 260, 0.3F}, {sine, 750, 2100, 260, 0.15F, 40}}}},
    {Cue::brazier,
     {{{noise, 200, 1500, 450, 0.4F}, {bell, 262, 262, 600, 0.3F, 120}, {bell, 392, 392, 600, 0.25F, 200}}}},
    {Cue::boon,
     {{{bell, 523, 523, 260, 0.3F}, {bell, 784, 784, 260, 0.3F, 90}, {bell, 1047, 1047, 420, 0.3F, 180}}}},
    {Cue::fall, {{{sine, 600, 110, 420, 0.4F}, {noise, 500, 100, 160, 0.7F, 400}}}},
    {Cue::death,
     {{{bell, 220, 220, 500, 0.4F}, {bell, 175, 175, 500, 0.4F, 260}, {bell, 110, 110, 900, 0.5F, 520}}}},
    {Cue::victory,
     {{{bell, 392, 392, 500, 0.3F},
       {bell, 523, 523, 600, 0.3F, 160},
       {bell, 659, 659, 700, 0.3F, 320},
       {bell, 784, 784, 950, 0.35F, 480}}}},
};

const Sound* sound_of(const Event& event) {
    return std::visit(Match{
                          [](const event::Hurt& hurt) { return hurt.is_player ? &wound_sound : &blow_sound; },
                          [](const event::Slain&) { return &slaying_sound; },
                          [](const event::Flew&) { return &flight_sound; },
                          [](const event::Burst&) { return &burst_sound; },
                          [](const event::Arrived&) { return &arrival_sound; },
                          [](const event::Guardian& guardian) {
                              return &guardian_sounds.at(static_cast<std::size_t>(guardian.stage));
                          },
                          [](const event::Heard& heard) {
                              const auto* found =
                                  std::ranges::find(cue_sounds, heard.cue, &std::pair<Cue, Sound>::first);
                              return found == std::end(cue_sounds) ? nullptr : &found->second;
                          },
                          [](const auto&) -> const Sound* { return nullptr; },
                      },
                      event);
}

std::size_t samples_in(int milliseconds) {
    return static_cast<std::size_t>(milliseconds * sample_rate / 1000);
}

void add_note(Samples& samples, const Note& note, float gain) {
    constexpr float whole_turn = 2 * std::numbers::pi_v<float>;
    constexpr float attack_samples = 60;  // a note that starts at once clicks
    const std::size_t first = samples_in(note.start_ms);
    const std::size_t count = samples_in(note.length_ms);
    samples.resize(std::max(samples.size(), first + count));
    Random hiss{count};
    float phase = 0;
    float level = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const float age = static_cast<float>(index) / static_cast<float>(count);
        const float turn = whole_turn * std::lerp(note.from_hz, note.to_hz, age) / sample_rate;
        phase += turn;
        if (note.wave == noise) {
            level = std::lerp(level, hiss.chance(50) ? 1.0F : -1.0F, turn / (1 + turn));
        } else if (note.wave == bell) {
            constexpr float overtone = 2.76F;  // of a struck bar
            level = (0.75F * std::sin(phase)) + (0.25F * (1 - age) * std::sin(phase * overtone));
        } else if (note.wave == reed) {
            level = (0.7F * std::sin(phase)) + (0.3F * std::sin(phase * 3));
        } else {
            level = std::sin(phase);
        }
        const float envelope = std::min(static_cast<float>(index) / attack_samples, (1 - age) * (1 - age));
        samples[first + index] += level * envelope * note.loudness * gain;
    }
}

}  // namespace

std::vector<Samples> sounds_for(const Events& events, int volume) {
    // The last things to happen in a turn are what it came to: the wound, the death.
    std::vector<const Sound*> chosen;
    for (const Event& event : std::views::reverse(events)) {
        const Sound* sound = sound_of(event);
        if (volume > 0 && sound != nullptr && chosen.size() < most_sounds_at_once &&
            std::ranges::find(chosen, sound) == chosen.end()) {
            chosen.push_back(sound);
        }
    }
    const float share = static_cast<float>(volume) / 100;
    std::vector<Samples> sounds;
    for (const Sound* sound : chosen) {
        Samples& samples = sounds.emplace_back();
        for (const Note& note : *sound) {
            add_note(samples, note, full_volume * share);
        }
    }
    return sounds;
}

}  // namespace wickdelve::app
