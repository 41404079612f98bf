// The numbers and names in pack.json that tune the rules themselves.
#pragma once

#include <map>

#include "content/model/town.hpp"
#include "content/model/traits.hpp"
#include "content/model/words.hpp"

namespace wickdelve {

/// A pack lists its settings from the dimmest, which is the shuttered one, to the brightest.
struct LanternSetting {
    std::string id;
    std::string name;
    Radius radius;
    Bounded<0, 100> oil;    ///< a turn
    Percent wakes;          ///< the chance each turn, for a sleeper that it falls on
    Bounded<0, 100> calms;  ///< dread drained a turn
    bool glares = false;
    Bounded<0, 60> muffles;  ///< each of the player's steps is this much quieter
    Radius hears;            ///< within this, the player makes out unlit monsters that are not hunting
    WICKDELVE_FIELDS(id, name, radius, oil, wakes, calms, glares, muffles, hears)
};

/// A lantern that can leave the player's hand. It burns on where it comes to rest.
struct SetDownLaws {
    Reach range = 5;       ///< that it can be bowled
    ElementId flame;       ///< what it brings to the cell that it rests on, while it is open
    Bounded<0, 60> noise;  ///< where it stops rolling
    Count lures;           ///< turns that a monster stares at it. Each is fooled only once
    Percent left_behind;   ///< of the oil, lost by taking the stairs without it
    Traits traits;         ///< the player's, while it is out of hand
    WICKDELVE_FIELDS(range, flame, noise, lures, left_behind, traits)
};

struct LanternLaws {
    SettingId starts;
    Color color = white;
    Count capacity;
    Count low_oil;    ///< the player is warned below this
    ElementId flame;  ///< what an open lantern brings to its own cell
    Effects flint;    ///< on the adjacent cell that is struck
    ItemId spilt_as;  ///< how stolen oil lies on the floor
    Count slick_cost;
    Ability slick;  ///< throwing or pouring oil
    std::optional<SetDownLaws> set_down;
    WICKDELVE_FIELDS(starts, color, capacity, low_oil, flame, flint, spilt_as, slick_cost, slick, set_down)
};

struct DreadLevel {
    Count at;
    std::string name;
    MonsterId calls;  ///< appears at a distance when dread rises to here
    std::string warning;
    Effects effects;  ///< aimed at the player, on reaching it
    WICKDELVE_FIELDS(at, name, calls, warning, effects)
};

struct DreadLaws {
    Count per_turn = 1;
    std::vector<DreadLevel> levels;  ///< rising, from 0. Reaching the last falls back to the one before
    Bounded<2, 24> distance = 7;
    bool needs_steady_light = false;  ///< flashes and the glow of creatures do not halt it
    bool needs_lantern = true;
    WICKDELVE_FIELDS(per_turn, levels, distance, needs_steady_light, needs_lantern)
};

struct BrazierLaws {
    Effects on_light;  ///< aimed at the player
    Count boon_cost;
    Count boon_cost_step;  ///< more for each boon held
    Bounded<0, 5> boons_offered = 3;
    CounterId paid_in;          ///< in place of oil
    bool needs_lantern = true;  ///< to offer boons, unless they are `paid_in` a counter
    WICKDELVE_FIELDS(on_light, boon_cost, boon_cost_step, boons_offered, paid_in, needs_lantern)
};

struct PlayerLaws {
    char32_t glyph = U'@';
    Color color = white;
    Bounded<1, 10'000> health = 1;
    Attack unarmed;
    Bounded<1, 26> slots = 12;
    Reach throw_range = 6;
    Bounded<0, 60> throw_noise = 6;
    bool wears_freely = false;           ///< what is equipped takes no slot
    std::vector<std::string> equipment;  ///< more slots. One that is named twice holds two items
    WICKDELVE_FIELDS(glyph, color, health, unarmed, slots, throw_range, throw_noise, wears_freely, equipment)
};

/// A picture of square dots, one for each character. A character with no colour is clear.
struct Artwork {
    std::vector<std::string> rows;
    std::map<char32_t, Color> colors;
    WICKDELVE_FIELDS(rows, colors)
};

/// What the first and last screens show.
struct Pictures {
    Artwork title;
    Artwork won;
    Artwork died;
    std::optional<Color> light;  ///< of the glow behind them
    Artwork logo;                ///< in place of the title's picture and its heading
    bool is_plain = false;       ///< no candle and no cavern, although there is a lantern
    WICKDELVE_FIELDS(title, won, died, light, logo, is_plain)
};

/// How monsters move, and other numbers that few games need to change.
struct Tuning {
    Percent dawdle_chance = 40;  ///< wanderers dawdle, so that a quiet player can come up behind one
    Bounded<1, 30> wander_radius = 8;
    Bounded<1, 30> search_radius = 3;
    Bounded<1, 60> wandering_range = 12;
    Bounded<1, 60> hunting_range = 30;
    Bounded<1, 60> fleeing_range = 14;
    Bounded<1, 60> flanking_range = 20;
    Bounded<1, 30> light_seeking_range = 12;
    Bounded<2, 12> lurking_distance = 3;
    Percent stagger_chance = 50;
    Bounded<1, 60> mind_sense_radius = 8;
    Bounded<1, 10> lunge_multiplier = 2;
    WICKDELVE_FIELDS(dawdle_chance, wander_radius, search_radius, wandering_range, hunting_range,
                     fleeing_range, flanking_range, light_seeking_range, lurking_distance, stagger_chance,
                     mind_sense_radius, lunge_multiplier)
};

struct Laws {
    std::string id;  ///< see `Pack::name`
    std::string title;
    std::string tagline;
    std::string opening;
    std::string ending;
    std::string quest;  ///< what the player is here to do, in a sentence, for the help
    Pictures pictures;
    std::string town;                ///< the name of the place whose windows the deeds light
    std::optional<Scoring> scoring;  ///< with it, a run is told back when it ends
    std::optional<Finale> finale;
    PlayerLaws player;
    std::optional<LanternLaws> lantern;
    DreadLaws dread;
    BrazierLaws brazier;
    Bounded<1, 10> sneak_multiplier = 3;
    Amount fall_damage;              ///< never the last point of health
    Effects on_slam;                 ///< to a creature that is pushed into something
    Bounded<0, 20> sleep_depth = 2;  ///< a sleeper hears each noise as this much quieter
    Count search_turns = 12;
    Count flee_turns = 10;
    Count flee_stamina;  ///< steps after which a fleeing monster goes at half speed; at 0 it never tires
    bool light_wakes = false;  ///< any light that comes to a sleeper stirs it, and wakes it if it stays
    Bounded<0, 200> scent_turns = 30;
    Bounded<1, 60> sight_limit = 20;
    bool keeps_floors = false;  ///< floors that the player has left stay as they were
    bool is_descent = true;  ///< floors are numbered and exits lead down; or else they are places with names
    Bounded<0, 60> sight_radius;   ///< in daylight; at 0, any distance
    std::optional<bool> darkness;  ///< floors need light; with none, they do if there is a lantern
    Tuning tuning;
    OwnWords words;
    WICKDELVE_FIELDS(id, title, tagline, opening, ending, quest, pictures, town, scoring, finale, player,
                     lantern, dread, brazier, sneak_multiplier, fall_damage, on_slam, sleep_depth,
                     search_turns, flee_turns, flee_stamina, light_wakes, scent_turns, sight_limit,
                     keeps_floors, is_descent, sight_radius, darkness, tuning, words)
};

}  // namespace wickdelve
