#include "rules/senses/noise.hpp"

#include "mechanics/tiles.hpp"
#include "rules/minds/mind.hpp"
#include "rules/player/lantern.hpp"

namespace wickdelve {
namespace {

constexpr int scent_radius = 2;

int earshot_of(const Play& play, const Actor& monster, int loudness) {
    const int muffled =
        monster.mind == Mind::asleep || monster.is_lured ? play.pack.laws.sleep_depth.value : 0;
    return loudness + play.pack[monster.kind].senses.hearing - muffled;
}

/// The brightest setting of the turn counts, or it would pay to shutter for each step and look between them.
int muffling(const Play& play) {
    const Lantern& lantern = play.world.hero.lantern;
    const SettingId setting = lantern.brightest && !lantern.at ? lantern.brightest : carried_setting(play);
    return setting ? play.pack[setting].muffles.value : 0;
}

}  // namespace

void make_noise(Play& play, const Noise& noise) {
    if (noise.loudness <= 0) {
        return;
    }
    std::vector<Actor*> hearers;
    int reach = 0;
    for (Actor& monster : play.world.floor.monsters) {
        const int earshot = earshot_of(play, monster, noise.loudness);
        if (monster.health > 0 && monster.id != noise.maker &&
            steps_between(monster.position, noise.at) <= earshot) {
            hearers.push_back(&monster);
            reach = std::max(reach, earshot);
        }
    }
    if (hearers.empty()) {
        return;
    }
    play.spare_field.compute(play.tile_index.passable, std::array{noise.at}, reach);
    std::erase_if(hearers, [&](const Actor* monster) {
        return play.spare_field.at(monster->position) > earshot_of(play, *monster, noise.loudness);
    });
    for (Actor* monster : hearers) {
        hear(play, *monster, noise.points_to.value_or(noise.at));
    }
}

void make_footfall(Play& play) {
    const Actor& player = play.world.player;
    const Tile tile = play.world.floor.tiles[player.position];
    const int ground = play.pack[tile.cover ? tile.cover : tile.ground].noise;
    if (ground > 0 && !player.has(Flag::silent)) {
        const int loudness = ground + player.traits.stats.noise - muffling(play);
        make_noise(play, {.at = player.position, .loudness = loudness});
    }
}

void leave_scent(Play& play) {
    const Actor& player = play.world.player;
    std::vector<Point>& trail = play.world.floor.scent;
    const Footing footing = footing_of(play.pack, play.world.floor.tiles[player.position]);
    if (player.has(Flag::scentless) || footing == Footing::wading || footing == Footing::deep) {
        trail.clear();
        return;
    }
    trail.push_back(player.position);
    if (std::ssize(trail) > play.pack.laws.scent_turns) {
        trail.erase(trail.begin());
    }
}

std::optional<Point> follow_scent(const Play& play, Point nose) {
    const std::vector<Point>& trail = play.world.floor.scent;
    for (std::size_t index = trail.size(); index-- > 0;) {
        // The middle cell must be open, or it would smell through walls.
        if (steps_between(trail[index], nose) <= scent_radius &&
            play.tile_index.passable[nose + step_towards(nose, trail[index])]) {
            return trail[std::min(index + scent_radius, trail.size() - 1)];
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve
