// A mod that gives the steady pack the second edition's lantern, and some plain things to try it on.
#pragma once

#include <string_view>

namespace wickdelve {

inline constexpr std::string_view lantern_laws = R"({
    "lightWakes": true, "fleeStamina": 2,
    "player": { "slots": 3, "wearsFreely": true },
    "dread": { "needsSteadyLight": true },
    "lanternSettings": [{ "id": "low", "wakes": 0, "calms": 0 }, { "id": "bright", "wakes": 0, "calms": 0 }],
    "lantern": { "setDown": {
        "range": 5, "flame": "spark", "lures": 10, "leftBehind": 50,
        "traits": { "edges": [{ "when": [{ "is": "inDark" }], "damage": 2 }] } } },
    "terrainTypes": { "lamp": { "isHaven": true } },
    "monsters": [
        { "id": "post", "glyph": "1", "health": 50, "behaviours": [{ "behaviour": "guard", "radius": 0 }] },
        { "id": "lout", "glyph": "2", "health": 50, "attack": { "damage": 1 } },
        { "id": "sceptic", "glyph": "3", "health": 50, "traits": { "flags": ["wary", "shunsLamps"] } },
        { "id": "snatcher", "glyph": "4", "behaviours": [{ "behaviour": "stealLantern", "turns": 4, "drinks": 5 }] },
        { "id": "bull", "glyph": "5", "behaviours": [{ "behaviour": "charge", "atLantern": true }] },
        { "id": "slinger", "glyph": "6", "behaviours": [{
            "behaviour": "cast", "at": "lantern", "warning": "aims",
            "ability": { "aim": "lob", "range": 8, "effects": [{ "effect": "snuff", "turns": 4 }] } }] }],
    "items": [
        { "id": "frostFuel", "glyph": "7", "slot": "fuel", "tint": "#4060ff", "traits": { "triggers": [
            { "on": "turn", "effects": [{ "effect": "touch", "element": "frost", "at": "light" }] }] } },
        { "id": "string", "glyph": "8", "use": { "effects": [{ "effect": "recall" }] } }],
    "boons": [
        { "id": "wildfire", "tags": ["fire"] }, { "id": "pyre", "tags": ["fire"] },
        { "id": "otter", "tags": ["damp"] }, { "id": "steamer", "joins": ["fire", "damp"] }]
})";

}  // namespace wickdelve
