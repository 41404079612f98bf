#include "rules/senses/narration.hpp"

#include <fmt/format.h>

#include "describe/describe.hpp"
#include "mechanics/tiles.hpp"
#include "rules/player/lantern.hpp"

namespace wickdelve {
namespace {

/// Sleepers snore and wanderers shuffle, but a hunter goes quietly.
bool is_overheard(const Play& play, const Actor& monster) {
    const SettingId setting = carried_setting(play);
    return setting && monster.mind != Mind::hunting &&
           within_radius(play.world.player.position, monster.position, play.pack[setting].hears);
}

bool bars_goal_underfoot(const Play& play, const Actor& monster) {
    return play.pack[monster.kind].seals_goal &&
           role_of(play.pack, play.world.floor.tiles[play.world.player.position]) == Role::goal;
}

}  // namespace

bool is_seen(const Play& play, const Actor& actor) {
    if (actor.is_player()) {
        return true;
    }
    // Whoever has marked cells, or stayed the player's hand, from across the dark has shown where it stands.
    const bool shows_itself = actor.is_revealed || actor.wind_up.has_value() || is_overheard(play, actor) ||
                              bars_goal_underfoot(play, actor) || play.pack[actor.kind].guards_exits;
    return !actor.is_disguised &&
           (player_sees(play, actor.position) || (shows_itself && has_line(play, actor.position)));
}

std::string name_in_log(const Play& play, const Actor& actor) {
    if (actor.is_player()) {
        return "you";
    }
    return is_seen(play, actor) ? the_name(play.pack[actor.kind]) : "something";
}

std::string sentence_about(const Play& play, const Actor& actor, std::string_view verb,
                           std::string_view rest) {
    return fmt::format("{} {}{}{}.", capitalised(name_in_log(play, actor)),
                       actor.is_player() ? std::string{verb} : third_person(verb), rest.empty() ? "" : " ",
                       rest);
}

void say(Play& play, Tone tone, std::string text) {
    if (!text.empty()) {
        play.events.emplace_back(
            event::Message{fill_in(play.pack, play.world.hero.counters, std::move(text)), tone});
    }
}

void narrate(Play& play, const Actor& actor, Tone tone, std::string_view verb, std::string_view rest) {
    if (!play.has_loaded_dice() && is_seen(play, actor)) {
        say(play, tone, sentence_about(play, actor, verb, rest));
    }
}

void report(Play& play, const Actor& monster, Tone tone, std::string_view phrase) {
    if (!play.has_loaded_dice() && !phrase.empty() && is_seen(play, monster)) {
        say(play, tone, fmt::format("{} {}.", capitalised(name_in_log(play, monster)), phrase));
    }
}

void sound(Play& play, Cue cue) {
    play.events.emplace_back(event::Heard{cue});
}

void show_flight(Play& play, std::vector<Point> path, char32_t glyph, Color color) {
    std::erase_if(path, [&](Point at) { return !player_sees(play, at); });
    if (!path.empty()) {
        play.events.emplace_back(event::Flew{std::move(path), glyph, color});
    }
}

void show_burst(Play& play, std::vector<Point> cells, Color color) {
    std::erase_if(cells, [&](Point at) { return !player_sees(play, at); });
    if (!cells.empty()) {
        play.events.emplace_back(event::Burst{std::move(cells), color});
    }
}

}  // namespace wickdelve
