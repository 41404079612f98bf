// A tiny game of linked places, with no lantern: a green, an inn and a crypt.
#pragma once

#include <stdexcept>

#include "loading/load.hpp"
#include "rules/game.hpp"

namespace wickdelve {

/// East of the start is the inn's door, and west of it the crypt's. In the inn, a coin lies east of the door,
/// and the host beyond it trades it for a mug.
inline Game begin_in_hamlet() {
    const LoadedPack loaded = load_pack(std::array{SourceFile{"pack.json", R"({
        "formatVersion": 1, "title": "Hamlet", "quest": "Find the {look} bell.", "isDescent": false, "keepsFloors": true,
        "pictures": { "title": { "rows": ["rb", "r "], "colors": { "r": "#ff0000", "b": "#0000ff" } } },
        "player": { "health": 10 },
        "callings": [{ "id": "visitor", "skill": { "name": "Hum", "charges": 1, "ability": { "effects": [{ "effect": "heal", "amount": 1 }] } } }],
        "items": [{ "id": "coin", "glyph": "$", "stacks": true }, { "id": "mug", "glyph": "u" }],
        "terrainTypes": {
            ".": { "description": "grass" },
            "_": { "description": "a pit", "footing": "chasm" },
            "2": { "name": "inn", "role": "exit", "leadsTo": 2, "verb": "go in" },
            "3": { "name": "crypt", "role": "exit", "leadsTo": 3 },
            "<": { "name": "way out", "role": "exit", "leadsTo": 1 },
            "&": { "name": "bell", "role": "goal" },
            "H": { "name": "host", "isPassable": false, "key": "coin", "opensTo": "h", "lockedMessage": "Pay first.",
                   "unlockedMessage": "Your health!", "onBump": [{ "effect": "item", "item": "mug", "at": "self" }] },
            "h": { "name": "host", "isPassable": false }
        },
        "maps": [
            { "id": "green", "terrainRows": ["3.@2", ".._."], "cellColors": [{ "x": 1, "y": 0, "fg": "red" }] },
            { "id": "inn", "terrainRows": ["<.H", "@.."], "items": [{ "key": "coin", "x": 1, "y": 0 }] },
            { "id": "crypt", "terrainRows": ["@.&"] }
        ],
        "regions": [{ "id": "hamlet", "floors": [
            { "map": "green", "name": "The Green" }, { "map": "inn", "name": "The Inn" }, { "map": "crypt", "name": "The Crypt" }
        ] }]
    })"}});
    if (!loaded.pack) {
        throw std::invalid_argument{format_problem(loaded.problems.front())};
    }
    return Game::begin(loaded.pack, {.seed = 1, .calling = CallingId{0}});
}

}  // namespace wickdelve
