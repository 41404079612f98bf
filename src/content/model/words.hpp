// What a pack says in place of the game's own words. No rule reads it, and it is outside the pack's hash.
#pragma once

#include "content/model/values.hpp"

namespace wickdelve {

/// Each takes the place of the word that it is named for, in every sentence of the game's own.
struct Nouns {
    std::string lantern;
    std::string oil;
    std::string flint;
    std::string brazier;
    std::string boon;
    std::string dread;
    std::string calling;
    std::string floor;
    std::string stairs;
    std::string health;
    std::string armour;
    WICKDELVE_FIELDS(lantern, oil, flint, brazier, boon, dread, calling, floor, stairs, health, armour)
};

/// The sentences and labels that a change of nouns alone would not mend. `{}` stands for a name or a number.
struct OwnLines {
    std::string brazier_lit = "The brazier catches, and the warmth goes right through you.";
    std::string boon_offered = "Feed it {} for one boon.";
    std::string boon_gained = "The flame stands up tall. You gain {}.";
    std::string oil_gained = "You pour {} oil into your lantern.";
    std::string oil_low = "Your oil is running low.";
    std::string oil_gone = "The last of your oil is gone.";
    std::string oil_poured = "You pour out a slick of oil.";
    std::string oil_thrown = "You fling a slick of oil.";
    std::string flint_struck = "You strike your flint.";
    std::string lantern_snuffed = "Your lantern goes out.";
    std::string lantern_stuck = "The wick will not take for {}.";
    std::string lantern_relit = "You get the lantern going again.";
    std::string lantern_catches = "Your lantern catches again.";
    std::string lantern_swum = "You shutter the lantern to swim.";
    std::string lantern_sputters = "Your flame sputters. Shutter it, or get clear!";
    std::string lantern_set_down = "You set the lantern down.";
    std::string lantern_bowled = "You bowl the lantern.";
    std::string lantern_taken_up = "You take up the lantern.";
    std::string shutter = "shutter";
    std::string open = "open";
    std::string bowl = "bowl";
    std::string goal_used = "It is done.";
    std::string descent = "Descent";
    std::string won = "You have won";
    std::string died = "You have died";
    WICKDELVE_FIELDS(brazier_lit, boon_offered, boon_gained, oil_gained, oil_low, oil_gone, oil_poured,
                     oil_thrown, flint_struck, lantern_snuffed, lantern_stuck, lantern_relit, lantern_catches,
                     lantern_swum, lantern_sputters, lantern_set_down, lantern_bowled, lantern_taken_up,
                     shutter, open, bowl, goal_used, descent, won, died)
};

/// By the ids in ui/words/tips.cpp.
struct OwnTips {
    OwnText moving, fighting, marks, wounded, sleeper, unknown, stairs, exits;
    OwnText lantern, low_oil, sneaking, stirring, gas, fire, dread, brazier, cold_brazier;
    OwnText bowling, staring, arson, fetching;
    WICKDELVE_FIELDS(moving, fighting, marks, wounded, sleeper, unknown, stairs, exits, lantern, low_oil,
                     sneaking, stirring, gas, fire, dread, brazier, cold_brazier, bowling, staring, arson,
                     fetching)
};

struct HelpPart {
    std::string heading;
    std::string text;
    WICKDELVE_FIELDS(heading, text)
};

struct OwnHelp {
    OwnText aim, moving, light, fighting, things, map;
    std::vector<HelpPart> more;
    WICKDELVE_FIELDS(aim, moving, light, fighting, things, map, more)
};

struct CommandLabel {
    std::string label;
    std::string about;
    WICKDELVE_FIELDS(label, about)
};

/// By the ids in ui/input/action.cpp.
struct CommandLabels {
    CommandLabel use, lantern, brighten, bowl, oil, flint, skill, stairs;
    WICKDELVE_FIELDS(use, lantern, brighten, bowl, oil, flint, skill, stairs)
};

WICKDELVE_ENUM(MenuEntry, daily, practice, roam, demo, history, import)

struct OwnWords {
    std::optional<Nouns> nouns;
    OwnLines lines;
    OwnTips tips;
    OwnHelp help;
    CommandLabels commands;
    std::vector<MenuEntry> hides;
    WICKDELVE_FIELDS(nouns, lines, tips, help, commands, hides)

    [[nodiscard]] bool is_hidden(MenuEntry entry) const { return std::ranges::contains(hides, entry); }
};

}  // namespace wickdelve
