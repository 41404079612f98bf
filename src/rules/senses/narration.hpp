// Turns what happens into events, leaving out what the player could not perceive.
#pragma once

#include "rules/play.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {

/// Whether the player can tell what the creature is and what it does.
bool is_seen(const Play& play, const Actor& actor);

/// "you", "the rat" or "something".
std::string name_in_log(const Play& play, const Actor& actor);

/// "You split in two." or "The slime splits in two.", from "split" and "in two".
std::string sentence_about(const Play& play, const Actor& actor, std::string_view verb,
                           std::string_view rest);

void say(Play& play, Tone tone, std::string text);

/// Says that sentence, if the creature is seen.
void narrate(Play& play, const Actor& actor, Tone tone, std::string_view verb, std::string_view rest = {});

/// Says a monster's name and a ready phrase, such as "takes aim", if it is seen.
void report(Play& play, const Actor& monster, Tone tone, std::string_view phrase);

void sound(Play& play, Cue cue);
void show_flight(Play& play, std::vector<Point> path, char32_t glyph, Color color);
void show_burst(Play& play, std::vector<Point> cells, Color color);

}  // namespace wickdelve
