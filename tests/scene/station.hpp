// A space station that has every mechanic of the lantern, and none of its words.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "loading/load.hpp"
#include "rules/game.hpp"

namespace wickdelve {

inline constexpr std::string_view station_words = R"("words": {
    "nouns": { "lantern": "arc lamp", "oil": "power", "flint": "igniter", "brazier": "outlet", "boon": "upgrade",
               "dread": "panic", "calling": "rank", "floor": "deck", "stairs": "lifts", "health": "hull", "armour": "plating" },
    "lines": { "brazierLit": "The outlet hums.", "boonGained": "Installed: {}.", "oilLow": "" },
    "tips": { "moving": "Find the bridge. {look} scans.", "fire": "" },
    "help": { "fighting": "Do not.", "more": [{ "heading": "Airlocks", "text": "Also do not." }] },
    "commands": { "lantern": { "label": "Switch the lamp" } },
    "hides": ["practice", "roam"] },)";

inline constexpr std::string_view station_lantern = R"(
    "lanternSettings": [{ "id": "off" }, { "id": "on", "radius": 3, "oil": 1 }, { "id": "full", "radius": 6, "oil": 2 }],
    "lantern": { "starts": "on", "capacity": 60, "lowOil": 30, "slickCost": 5, "flint": [{ "effect": "noise", "loudness": 1 }],
                 "slick": { "aim": "lob", "range": 3, "effects": [{ "effect": "oil", "change": 1 }] }, "setDown": { "lures": 3 } },
    "dread": { "levels": [{ "at": 0, "name": "calm" }, { "at": 9, "name": "jumpy", "calls": "drone" }, { "at": 30, "name": "worse" }] },
    "brazier": { "boonCost": 10, "onLight": [{ "effect": "heal", "amount": 5 }, { "effect": "recharge" }, { "effect": "dread", "change": -99 }] },)";

/// `laws` are members of pack.json, each with its comma. `row` is the first deck.
inline std::vector<SourceFile> station_files(std::string_view laws, std::string_view row = "@*c.d...>") {
    return {{"station/pack.json", std::string{R"({ "formatVersion": 2, "title": "Station", )"}.append(laws) +
                                      R"(
        "player": { "health": 200, "unarmed": { "damage": 1 }, "equipment": ["visor", "ring", "ring"] },
        "counters": [{ "id": "credits", "start": 25, "shows": "number" }],
        "callings": [{ "id": "cadet", "oil": 40, "kit": ["band", "band", "band", "visor", "zapper"] }],
        "boons": [{ "id": "thrift", "traits": { "stats": { "oilPercent": -10, "armour": 1, "boonCostPercent": -5, "dreadPercent": 5 },
                    "triggers": [{ "on": "brazier", "when": [{ "is": "lowOnOil" }], "effects": [{ "effect": "snuff" }] }] } }],
        "items": [{ "id": "cell", "glyph": "c", "oil": 10 }, { "id": "visor", "glyph": "v", "slot": "visor" },
                  { "id": "band", "glyph": "=", "slot": "ring", "traits": { "stats": { "armour": 1 } } },
                  { "id": "zapper", "glyph": "z", "charges": 5, "use": { "effects": [{ "effect": "damage", "amount": 3, "at": "nearestFoe" }] } }],
        "monsters": [{ "id": "drone", "glyph": "d", "health": 9, "sleeps": 100, "behaviours": [{ "behaviour": "stealLantern", "drinks": 1 }],
                       "attack": { "damage": 1, "onHit": [{ "effect": "oil", "change": -2 }, { "effect": "snuff", "turns": 2 }] } }],
        "terrainTypes": { ".": { "name": "grating" }, ">": { "name": "lift", "role": "exit" }, "&": { "name": "bridge", "role": "goal" },
                          "*": { "name": "dead outlet", "role": "brazier", "opensTo": "o", "verb": "plug in" },
                          "o": { "name": "live outlet", "role": "litBrazier", "isHaven": true, "glow": { "radius": 1 } } },
        "maps": [{ "id": "dock", "lighting": "dark", "terrainRows": [")" +
                                      std::string{row} + R"("] }, { "id": "top", "terrainRows": ["@&"] }],
        "regions": [{ "id": "ring", "name": "The Ring", "floors": [{ "map": "dock" }, { "map": "top" }] }] })"}};
}

inline Game begin_in_station(std::string_view laws, std::string_view row = "@*c.d...>") {
    const LoadedPack loaded = load_pack(station_files(laws, row));
    if (!loaded.pack) {
        FAIL(format_problem(loaded.problems.front()));
    }
    return Game::begin(loaded.pack, {.seed = 1, .calling = CallingId{0}});
}

}  // namespace wickdelve
