#include "rules/player/lantern.hpp"

#include <utility>

#include "content/own_words.hpp"
#include "mechanics/features.hpp"
#include "mechanics/tiles.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/fire.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/record/chronicle.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

constexpr SettingId dimmest{0};

SettingId brighter_of(SettingId setting, SettingId other) {
    return other && other > setting ? other : setting;
}

}  // namespace

const LanternSetting* shining_setting(const Play& play) {
    const Lantern& lantern = play.world.hero.lantern;
    if (!lantern.setting) {
        return nullptr;
    }
    const bool is_world_turn = play.world.phase == Phase::world_turn;
    return &play.pack[is_world_turn ? brighter_of(lantern.setting, lantern.brightest) : lantern.setting];
}

bool is_lantern_open(const Play& play) {
    const LanternSetting* setting = shining_setting(play);
    return setting != nullptr && setting->radius > 0;
}

Point lantern_position(const Play& play) {
    return play.world.hero.lantern.at.value_or(play.world.player.position);
}

SettingId carried_setting(const Play& play) {
    const Lantern& lantern = play.world.hero.lantern;
    return lantern.at ? dimmest : lantern.setting;
}

bool is_low_on_oil(const Play& play) {
    const Lantern& lantern = play.world.hero.lantern;
    return lantern.setting && lantern.oil < play.pack.laws.lantern->low_oil;
}

void set_lantern(Play& play, SettingId setting) {
    Lantern& lantern = play.world.hero.lantern;
    const bool was_open = is_lantern_open(play);
    lantern.setting = setting;
    lantern.put_out_from = {};
    lantern.brightest = brighter_of(setting, lantern.brightest);
    cast_light(play);
    sound(play, Cue::lantern);
    if (is_lantern_open(play) != was_open) {
        trigger(play, play.world.player, was_open ? Moment::shutter : Moment::unshutter);
    }
}

void snuff_lantern(Play& play, int turns, std::string_view news) {
    Lantern& lantern = play.world.hero.lantern;
    if (!lantern.setting) {
        return;
    }
    if (play.pack[lantern.setting].radius > 0) {
        lantern.put_out_from = lantern.setting;
        say(play, Tone::warning, std::string{news});
        sound(play, Cue::lantern);
    }
    lantern.setting = dimmest;
    lantern.snuffed_turns = std::max(lantern.snuffed_turns, turns);
}

void relight_lantern(Play& play) {
    Lantern& lantern = play.world.hero.lantern;
    const Tile tile = play.world.floor.tiles[lantern_position(play)];
    if (lantern.put_out_from && lantern.snuffed_turns == 0 && lantern.oil > 0 &&
        footing_of(play.pack, tile) != Footing::deep &&
        !reacts_to(play.pack, tile, play.pack.laws.lantern->flame)) {
        lantern.setting = std::exchange(lantern.put_out_from, {});
        say(play, Tone::good,
            line_of(play.pack, lantern.at ? &OwnLines::lantern_catches : &OwnLines::lantern_relit));
        sound(play, Cue::lantern);
    }
}

int change_oil(Play& play, int change, OilUse use) {
    Lantern& lantern = play.world.hero.lantern;
    if (!lantern.setting) {
        return 0;
    }
    const bool was_low = is_low_on_oil(play);
    const int before = lantern.oil;
    lantern.oil = std::clamp(before + change, 0, std::max(play.pack.laws.lantern->capacity.value, before));
    note_oil(play, lantern.oil - before, use);
    if (lantern.oil == 0) {
        snuff_lantern(play, 0,
                      line_of(play.pack, &OwnLines::oil_gone) +
                          (has_flint(play.pack) ? reworded(play.pack, " You still have your flint.") : ""));
    } else if (is_low_on_oil(play) && !was_low) {
        say(play, Tone::warning, line_of(play.pack, &OwnLines::oil_low));
    }
    return lantern.oil - before;
}

void burn_oil(Play& play) {
    Lantern& lantern = play.world.hero.lantern;
    lantern.snuffed_turns = std::max(lantern.snuffed_turns - 1, 0);
    const LanternSetting* setting = shining_setting(play);
    if (setting != nullptr && !is_in_haven(play, lantern_position(play))) {
        lantern.burnt_hundredths += scaled(setting->oil * 100, play.world.player.traits.stats.oil_percent);
        change_oil(play, -(lantern.burnt_hundredths / 100), OilUse::burnt);
        lantern.burnt_hundredths %= 100;
    }
}

void expose_flame(Play& play) {
    Lantern& lantern = play.world.hero.lantern;
    const Actor& player = play.world.player;
    const bool would_ignite =
        !lantern.at && is_lantern_open(play) && !player.has(Flag::cold_flame) &&
        reacts_to(play.pack, play.world.floor.tiles[player.position], play.pack.laws.lantern->flame);
    if (would_ignite && lantern.is_sputtering) {
        touch_terrain(play, player.position, play.pack.laws.lantern->flame);
        settle(play);
    } else if (would_ignite) {
        say(play, Tone::danger, line_of(play.pack, &OwnLines::lantern_sputters));
        play.events.emplace_back(event::Threatened{});
    }
    lantern.is_sputtering = would_ignite && !lantern.is_sputtering;
}

}  // namespace wickdelve
