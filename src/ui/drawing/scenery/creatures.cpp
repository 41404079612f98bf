// Items, the lantern, monsters and the player, each with its health, its state of mind and its statuses.
#include "content/model/art.hpp"
#include "ui/drawing/scenery/camera.hpp"
#include "ui/drawing/scenery/sprites.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

using screen::Spot;
using screen::Sprite;
using screen::Symbol;

constexpr float creature_size = 1.04F;
constexpr float guardian_size = 1.5F;
constexpr float item_size = 0.78F;
constexpr screen::Rgb hunter_ring{255, 84, 64};
constexpr screen::Rgb bar_back{14, 10, 14};

/// In its figure's own colour if it has one, and never so dark as to be lost in its outline.
Sprite thing_sprite(char32_t glyph, const Figure* figure, Color color, Spot at, float size) {
    const screen::Rgb own = rgb(figure != nullptr ? figure->color.value_or(color) : color);
    return {.shape = shape_of(glyph, figure),
            .at = at,
            .color = screen::readable(own, screen::background, 8),
            .size = size};
}

void add_shadow(const Staging& staging, Spot at, float size, float opacity) {
    staging.add({.shape = {.symbol = Symbol::shadow},
                 .at = at + Spot{0, 0.36F},
                 .size = size,
                 .opacity = 0.6F * opacity,
                 .is_outlined = false});
}

void add_items(const Staging& staging) {
    const View& view = staging.view;
    for (const FloorItemView& lying : view.items) {
        if (view.item_at(lying.position) != &lying ||
            !staging.scenery.places.contains(lying.position - staging.scenery.first)) {
            continue;
        }
        const Pack& pack = *view.pack;
        const Figure* figure = figure_of(pack, lying.item);
        Sprite sprite = thing_sprite(glyph_of(pack, lying.item), figure, color_of(pack, lying.item),
                                     spot_of(lying.position), staging.look == MapLook::tiles ? item_size : 1);
        if (!view.sees(lying.position)) {
            sprite.color = screen::mix(sprite.color, {60, 64, 90}, 0.35F);
        }
        add_shadow(staging, sprite.at - Spot{0, 0.06F}, item_size, 1);
        staging.add(std::move(sprite));
    }
}

/// In a hand, or at full size on the ground.
void add_lantern(const Staging& staging, Point cell, Spot at, bool is_held) {
    const View& view = staging.view;
    const bool is_alight = (*view.pack)[view.player.lantern].radius > 0 && view.player.oil > 0;
    const screen::Rgb light =
        rgb(view.sees(cell) && view.cells[cell].light != Color{} ? view.cells[cell].light
                                                                 : view.pack->laws.lantern->color);
    const Spot spot = is_held ? at + Spot{0.36F, 0.16F} : at;
    if (is_alight && view.sees(cell) && view.lighting == Lighting::dark &&
        !staging.scenery.is_high_contrast) {
        staging.scenery.halos.push_back({spot, light, 1.9F, 0.2F});
    }
    const Figure* figure = is_held ? nullptr : lantern_figure(*view.pack);
    if (!is_held || staging.look == MapLook::tiles) {
        staging.add(
            {.shape = figure != nullptr ? shape_of(0, figure) : screen::Shape{.symbol = Symbol::lantern},
             .at = spot,
             .color = is_alight ? screen::mix(light, palette::bright, 0.45F) : palette::faint,
             .size = is_held ? 0.48F : 0.86F});
    }
}

void add_health(const Staging& staging, const Fighter& fighter, Spot at, float width) {
    if (fighter.health >= fighter.max_health || fighter.health <= 0) {
        return;
    }
    const float share = static_cast<float>(fighter.health) / static_cast<float>(fighter.max_health);
    const float filled = std::max(width * share, 0.05F);
    const Spot middle = at + Spot{0, 0.47F};
    staging.add({.at = middle, .color = bar_back, .size = width + 0.06F, .height = 0.15F});
    staging.add({.at = middle - Spot{(width - filled) / 2, 0},
                 .color = fighter.kind || share < 0.35F ? screen::Rgb{244, 84, 72} : palette::good,
                 .size = filled,
                 .height = 0.09F});
}

/// Down its left side, the first few.
void add_statuses(const Staging& staging, const Fighter& fighter, Spot at) {
    constexpr std::size_t most_shown = 3;
    const Pack& pack = *staging.view.pack;
    Spot next = at + Spot{-0.4F, -0.36F};
    for (const ActiveStatus& active :
         std::span{fighter.statuses}.first(std::min(fighter.statuses.size(), most_shown))) {
        const Status& status = pack[active.status];
        const std::u32string name = screen::glyphs_of(status.name);
        staging.add({.shape = {.symbol = Symbol::disc},
                     .at = next,
                     .color = bar_back,
                     .size = 0.5F,
                     .opacity = 0.85F,
                     .is_outlined = false});
        staging.add(thing_sprite(name.empty() ? U'?' : name.front(), figure_of(pack, active.status),
                                 status.color, next, 0.38F));
        next.y += 0.32F;
    }
}

void add_mind(const Staging& staging, const MonsterView& monster, Spot at) {
    const screen::Phrase badge = badge_of(monster);
    const Spot corner = at + Spot{0.38F, -0.42F};
    if (monster.is_stirring) {
        staging.write("z?", corner, badge.color, 0.56F);
    } else if (monster.mind == Mind::asleep) {
        staging.write("z", corner + Spot{-0.06F, 0.06F}, badge.color, 0.42F);
        staging.write("z", corner + Spot{0.14F, -0.12F}, badge.color, 0.52F);
    } else {
        staging.write(badge.text, corner, badge.color, 0.62F);
    }
}

std::optional<screen::Rgb> ring_of(const Pack& pack, const MonsterView& monster) {
    if (monster.side == Side::friend_) {
        return palette::good;
    }
    return is_on_the_hunt(pack, monster) ? std::optional{hunter_ring} : std::nullopt;
}

void add_creature(const Staging& staging, Sprite sprite, const Pose& pose, std::optional<screen::Rgb> ring) {
    add_shadow(staging, pose.at, sprite.size, pose.opacity);
    if (ring) {
        staging.add({.shape = {.symbol = Symbol::ring},
                     .at = pose.at + Spot{0, 0.32F},
                     .color = *ring,
                     .size = sprite.size,
                     .opacity = 0.85F * pose.opacity,
                     .is_outlined = false});
    }
    sprite.at.y -= 0.04F + ((sprite.size - creature_size) / 2);  // its feet stay on its own tile
    sprite.opacity *= pose.opacity;
    sprite.flash = pose.flash;
    staging.add(std::move(sprite));
}

}  // namespace

Sprite sprite_of(const Pack& pack, MonsterId kind, Spot at) {
    const Monster& monster = pack[kind];
    return thing_sprite(monster.glyph, figure_of(pack, kind), monster.color, at,
                        monster.is_guardian ? guardian_size : creature_size);
}

void add_things(const Staging& staging) {
    const View& view = staging.view;
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    add_items(staging);
    const bool is_stolen = std::ranges::any_of(view.monsters, &MonsterView::holds_lantern);
    const bool is_underfoot = player.lantern_at && (player.lantern_at == player.position ||
                                                    view.monster_at(*player.lantern_at) != nullptr);
    if (player.lantern_at && !is_stolen && !is_underfoot) {
        add_shadow(staging, spot_of(*player.lantern_at), item_size, 1);
        add_lantern(staging, *player.lantern_at, spot_of(*player.lantern_at), false);
    }
    const auto pose_of = [&](const MonsterView& monster) {
        return staging.motion.pose_of(monster.id, monster.position, staging.now);
    };
    // Guardians first, since they reach over their neighbours' tiles.
    for (const bool is_guardian : {true, false}) {
        for (const MonsterView& monster : view.creatures()) {
            if (pack[monster.kind].is_guardian == is_guardian) {
                Sprite sprite = sprite_of(pack, monster.kind, pose_of(monster).at);
                sprite.opacity = monster.is_in_line && !monster.is_remembered ? 1 : 0.6F;
                add_creature(staging, std::move(sprite), pose_of(monster), ring_of(pack, monster));
            }
        }
    }
    const Pose pose = staging.motion.pose_of(Motion::player_id, player.position, staging.now);
    add_creature(staging,
                 thing_sprite(pack.laws.player.glyph, figure_of(pack, player.calling), pack.laws.player.color,
                              pose.at, creature_size),
                 pose, std::nullopt);
    if (player.lantern && !view.is_roaming && !player.lantern_at) {
        add_lantern(staging, player.position, pose.at, true);
    } else if (player.lantern_at && (is_stolen || is_underfoot)) {
        add_lantern(staging, *player.lantern_at, spot_of(*player.lantern_at) + Spot{0, is_stolen ? 0 : 0.14F},
                    true);
    }
    for (const MonsterView& monster : view.creatures()) {
        const Spot at = pose_of(monster).at;
        add_health(staging, monster, at, pack[monster.kind].is_guardian ? 1.1F : 0.74F);
        add_statuses(staging, monster, at);
        add_mind(staging, monster, at);
    }
    add_health(staging, player, pose.at, 0.74F);
    add_statuses(staging, player, pose.at);
}

void add_edge_signs(const Staging& staging) {
    const auto add_sign = [&](Sprite sprite, screen::Rgb ring) {
        const Spot at = sprite.at;
        const Point way{at.x < staging.least.x  ? -1
                        : at.x > staging.most.x ? 1
                                                : 0,
                        at.y < staging.least.y  ? -1
                        : at.y > staging.most.y ? 1
                                                : 0};
        if (way == Point{}) {
            return;
        }
        constexpr float inset = 0.62F;
        sprite.at = {std::min(std::max(at.x, staging.least.x + inset), staging.most.x - inset),
                     std::min(std::max(at.y, staging.least.y + inset), staging.most.y - inset)};
        sprite.size = 0.56F;
        staging.add({.shape = {.symbol = Symbol::disc}, .at = sprite.at, .color = ring, .size = 1.06F});
        staging.add({.shape = {.symbol = Symbol::disc},
                     .at = sprite.at,
                     .color = bar_back,
                     .size = 0.94F,
                     .is_outlined = false});
        staging.add({.shape = arrow_towards(way),
                     .at = sprite.at + (spot_of(way) * (way.x != 0 && way.y != 0 ? 0.35F : 0.47F)),
                     .color = ring,
                     .size = 0.42F});
        staging.add(std::move(sprite));
    };
    const View& view = staging.view;
    if (view.player.lantern_at) {
        add_sign({.shape = {.symbol = Symbol::lantern},
                  .at = spot_of(*view.player.lantern_at),
                  .color = palette::gold},
                 palette::gold);
    }
    for (const MonsterView& other : view.others) {
        if (other.side == Side::friend_) {
            add_sign(sprite_of(*view.pack, other.kind, spot_of(other.position)), palette::good);
        }
    }
    for (const MonsterView& monster : view.monsters) {
        if (!is_far_off(view, monster.position) || monster.mind == Mind::hunting) {
            add_sign(sprite_of(*view.pack, monster.kind, spot_of(monster.position)),
                     is_on_the_hunt(*view.pack, monster) ? hunter_ring : palette::faint);
        }
    }
}

}  // namespace wickdelve::ui
