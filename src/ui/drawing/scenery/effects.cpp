// What each beat of a turn looks like: bolts, blasts, wounds and deaths, and the scenes of guardians and
// victory.
#include <cmath>
#include <numbers>

#include "content/wording.hpp"
#include "ui/drawing/scenery/camera.hpp"
#include "ui/drawing/scenery/sprites.hpp"
#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

using screen::Rgb;
using screen::Spot;
using screen::Sprite;
using GuardianStage = event::Guardian::Stage;

constexpr Rgb ember_gold{255, 190, 96};

/// Fast at first, and slowing.
float eased(float progress) {
    return 1 - ((1 - progress) * (1 - progress));
}

/// 0 at each end, and 1 for all but `edge` of the way from each.
float held(float progress, float edge) {
    return eased(std::min(std::min(progress, 1 - progress) / edge, 1.0F));
}

/// Specks thrown out from a tile, which fall as they fade.
void add_specks(const Staging& staging, Point from, Rgb color, int count, float reach, float progress) {
    for (int each = 0; each < count && progress < 1; ++each) {
        const float angle = 2 * std::numbers::pi_v<float> * grain(from, each);
        const float distance = reach * (0.35F + (0.65F * grain(from, each + count))) * eased(progress);
        const Spot at = spot_of(from) + (Spot{std::cos(angle), std::sin(angle)} * distance) +
                        Spot{0, 0.35F * progress * progress};
        staging.add(
            {.at = at, .color = color, .size = 0.08F, .height = 0.08F, .opacity = 1 - (progress * progress)});
    }
}

void add_wave(const Staging& staging, Point from, Rgb color, float radius, float progress) {
    if (progress > 0 && progress < 1) {
        staging.scenery.halos.push_back(
            {spot_of(from), color, 0.5F + (radius * eased(progress)), 0.55F * (1 - progress), true});
    }
}

void add_hurt(const Staging& staging, const event::Hurt& hurt, float progress, int earlier_here) {
    const Rgb color = hurt.is_player ? Rgb{255, 104, 92} : palette::bright;
    add_specks(staging, hurt.at, hurt.is_player ? Rgb{220, 40, 40} : ember_gold, 7, 0.8F, progress * 2.4F);
    const Spot rise{0.42F * static_cast<float>(((earlier_here + 1) % 3) - 1),
                    -0.5F - (0.55F * eased(progress))};
    staging.write(std::to_string(hurt.damage), spot_of(hurt.at) + rise, color, 0.7F,
                  std::min(3.5F * (1 - progress), 1.0F));
    if (hurt.is_player) {
        const float share =
            static_cast<float>(hurt.damage) / static_cast<float>(std::max(staging.view.player.max_health, 1));
        staging.scenery.wound =
            std::max(staging.scenery.wound, std::min(0.25F + (2 * share), 0.8F) * (1 - eased(progress)));
    }
}

void add_flight(const Staging& staging, const event::Flew& flight, float progress) {
    if (flight.path.empty()) {
        return;
    }
    const auto place = [&](float share) {
        const float along = std::max(share, 0.0F) * static_cast<float>(flight.path.size() - 1);
        const auto index = static_cast<std::size_t>(along);
        const Spot from = spot_of(flight.path[index]);
        return from + ((spot_of(flight.path[std::min(index + 1, flight.path.size() - 1)]) - from) *
                       (along - static_cast<float>(index)));
    };
    const Rgb color = screen::readable(rgb(flight.color), screen::background);
    for (const float behind : {0.8F, 0.55F, 0.3F}) {
        staging.add({.shape = {.symbol = screen::Symbol::disc},
                     .at = place(progress - (behind / static_cast<float>(flight.path.size()))),
                     .color = color,
                     .size = 0.24F,
                     .opacity = 1 - behind,
                     .is_outlined = false});
    }
    staging.scenery.halos.push_back({place(progress), color, 1.3F, 0.4F});
    staging.add({.shape = {.glyph = flight.glyph == 0 ? U'•' : flight.glyph},
                 .at = place(progress),
                 .color = color,
                 .size = 0.8F});
}

void add_blast(const Staging& staging, const event::Burst& blast, float progress) {
    constexpr float delay_a_cell = 0.07F;
    constexpr float most_delay = 0.4F;
    for (const Point at : blast.cells) {
        const float delay =
            std::min(delay_a_cell * static_cast<float>(steps_between(at, blast.cells.front())), most_delay);
        if (const float age = (progress - delay) / (1 - most_delay); age >= 0 && age < 1) {
            staging.scenery.halos.push_back({spot_of(at), rgb(blast.color), 1.35F, 0.75F * (1 - age)});
            add_specks(staging, at, rgb(blast.color), 2, 0.7F, age);
        }
    }
}

/// Bars close in from above and below, with a title on the one that is further from the player.
void add_title(const Staging& staging, const std::string& title, Rgb color, float progress) {
    const Spot size = staging.most - staging.least;
    const float middle = staging.least.x + (size.x / 2);
    const float full = std::min(size.y * 0.14F, 1.7F);
    const float height = full * held(progress, 0.12F);
    for (const float y : {staging.least.y + (height / 2) - 0.25F, staging.most.y - (height / 2) + 0.25F}) {
        staging.add({.at = {middle, y}, .size = size.x + 1, .height = height + 0.5F, .opacity = 0.9F});
    }
    const bool is_player_low =
        static_cast<float>(staging.view.player.position.y) > staging.most.y - (2 * full);
    const float letter =
        std::min(0.62F * full, 1.7F * size.x / static_cast<float>(std::max(screen::width_of(title), 1)));
    staging.write(title, {middle, is_player_low ? staging.least.y + (full / 2) : staging.most.y - (full / 2)},
                  color, letter, held(progress, 0.25F));
}

void add_guardian_scene(const Staging& staging, const event::Guardian& guardian, float progress) {
    const Pack& pack = *staging.view.pack;
    Sprite figure = sprite_of(pack, guardian.kind, spot_of(guardian.at) - Spot{0, 0.27F});
    const std::string name = capitalised(pack[guardian.kind].name);
    const Rgb color = guardian.stage == GuardianStage::second_phase ? Rgb{255, 80, 50} : figure.color;
    staging.scenery.halos.push_back({spot_of(guardian.at), color, 3.4F, 0.5F * held(progress, 0.3F)});
    add_wave(staging, guardian.at, color, 7, progress * 2.2F);
    add_wave(staging, guardian.at, color, 5, (progress * 2.2F) - 0.45F);
    if (guardian.stage == GuardianStage::death) {
        add_specks(staging, guardian.at, ember_gold, 60, 5, progress);
        figure.flash = std::min(progress * 4, 1.0F);
        figure.opacity = std::min(2 * (1 - progress), 1.0F) * (1 - progress);
        staging.add(std::move(figure));
        add_title(staging, name + " falls", palette::gold, progress);
    } else if (guardian.stage == GuardianStage::entrance) {
        add_title(staging, name, color, progress);
    }
}

void add_cue(const Staging& staging, Cue cue, float progress) {
    const Point at = staging.view.player.position;
    if (cue == Cue::victory) {
        staging.scenery.halos.push_back(
            {spot_of(at), ember_gold, 2 + (22 * progress), 0.95F * held(progress, 0.2F)});
        add_specks(staging, at, palette::gold, 120, 9, progress);
        for (const float lag : {0.0F, 0.4F, 0.8F}) {
            add_wave(staging, at, palette::gold, 12, (progress * 1.8F) - lag);
        }
    } else {
        const Rgb color = cue == Cue::heal ? palette::good : ember_gold;
        add_wave(staging, at, color, cue == Cue::brazier ? 5 : 1.5F, progress);
        add_specks(staging, at, color, 12, 1.4F, progress);
    }
}

}  // namespace

void add_low_effects(const Staging& staging) {
    for (const Beat& beat : staging.motion.beats()) {
        const float progress = beat.progress(staging.now);
        // Until its beat comes, what was slain is still standing.
        if (const auto* slain = std::get_if<event::Slain>(&beat.event); slain != nullptr && progress < 1) {
            const float fall = std::max(progress, 0.0F);
            Sprite sprite =
                sprite_of(*staging.view.pack, slain->kind, spot_of(slain->at) + Spot{0, 0.3F * fall * fall});
            sprite.opacity = 1 - fall;
            sprite.flash = std::max(0.8F - (3 * fall), 0.0F);
            add_specks(staging, slain->at, sprite.color, 12, 1, progress < 0 ? 1 : progress);
            staging.add(std::move(sprite));
        } else if (const auto* guardian = std::get_if<event::Guardian>(&beat.event);
                   guardian != nullptr && progress >= 0 && progress < 1) {
            add_guardian_scene(staging, *guardian, progress);
        }
    }
}

void add_high_effects(const Staging& staging) {
    std::map<Point, int> hurts;
    for (const Beat& beat : staging.motion.beats()) {
        const float progress = beat.progress(staging.now);
        const auto* wound = std::get_if<event::Hurt>(&beat.event);
        const int earlier_here = wound != nullptr ? hurts[wound->at]++ : 0;
        if (progress < 0 || progress >= 1) {
            continue;
        }
        std::visit(
            Match{[&](const event::Hurt& hurt) { add_hurt(staging, hurt, progress, earlier_here); },
                  [&](const event::Flew& flight) { add_flight(staging, flight, progress); },
                  [&](const event::Burst& blast) { add_blast(staging, blast, progress); },
                  [&](const event::Heard& heard) { add_cue(staging, heard.cue, progress); },
                  [&](const event::Arrived&) { staging.scenery.dimming = 0.85F * (1 - eased(progress)); },
                  [](const auto&) {}},
            beat.event);
    }
}

Spot shake_of(const Motion& motion, screen::Time now) {
    constexpr int heavy_blow = 6;
    constexpr float shake_ms = 260;
    float force = 0;
    for (const Beat& beat : motion.beats()) {
        const auto* hurt = std::get_if<event::Hurt>(&beat.event);
        const bool shakes = std::holds_alternative<event::Guardian>(beat.event) ||
                            (hurt != nullptr && hurt->is_player && hurt->damage >= heavy_blow);
        if (shakes && now >= beat.starts) {
            force = std::max(force, 1 - (static_cast<float>(now - beat.starts) / shake_ms));
        }
    }
    const auto phase = static_cast<float>(now % 10'000);
    return Spot{std::sin(phase * 0.09F), std::cos(phase * 0.13F)} * (0.1F * force);
}

}  // namespace wickdelve::ui
