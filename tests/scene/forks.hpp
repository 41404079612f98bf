// A small game whose way down forks: a porch, then the mill or the marsh, then the keep.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "loading/load.hpp"

namespace wickdelve {

inline std::vector<SourceFile> forks_files() {
    return {{"pack.json", R"({
      "formatVersion": 2, "id": "forks",
      "terrainTypes": {
        "#": { "isPassable": false }, ".": {}, ">": { "role": "exit" }, "&": { "role": "goal" },
        "L": { "name": "lit stair", "role": "exit", "isNotable": true },
        "D": { "name": "dark stair", "role": "exit", "isNotable": true },
        "*": { "role": "brazier", "opensTo": "+" }, "+": { "role": "litBrazier" }
      },
      "monsters": [{ "id": "miller", "glyph": "m" }, { "id": "heron", "glyph": "h" }, { "id": "ogre", "glyph": "O" }],
      "items": [{ "id": "coin", "glyph": "$" }],
      "callings": [{ "id": "walker" }],
      "descent": { "stairs": { "lit": "L", "dark": "D" } },
      "regions": [
        { "id": "porch", "name": "The Porch", "floors": [{ "map": "porch" }] },
        { "id": "keep", "name": "The Keep", "after": "mill", "materials": { "wall": "#", "floor": ".", "exit": "&" },
          "floors": [{ "id": "hall", "layouts": [{ "width": 30, "height": 20 }] }] },
        { "id": "mill", "name": "The Mill", "says": "Flour.", "materials": { "wall": "#", "floor": ".", "exit": ">" },
          "floors": [{ "id": "loft", "layouts": [{ "width": 30, "height": 20 }], "encounters": 1 },
                     { "id": "race", "layouts": [{ "width": 30, "height": 20 }], "encounters": 1 }] },
        { "id": "marsh", "name": "The Marsh", "says": "Frogs.", "beside": "mill",
          "materials": { "wall": "#", "floor": ".", "exit": ">" },
          "floors": [{ "layouts": [{ "width": 30, "height": 20 }], "encounters": 1 }] }
      ],
      "prospects": [{ "id": "brute", "says": "An ogre.", "stair": "dark", "depths": 2,
                      "onArrive": [{ "effect": "say", "text": "Fee, fi." }] }],
      "encounters": [
        { "id": "millers", "region": "mill", "members": [{ "monster": "miller" }] },
        { "id": "herons", "region": "marsh", "members": [{ "monster": "heron" }] },
        { "id": "brute", "prospect": "brute", "members": [{ "monster": "ogre" }] }
      ],
      "loot": [{ "id": "coins", "region": "keep", "isCertain": true, "items": ["coin"] }]
    })"},
            {"maps/porch.txt", "#######\n#L.@.D#\n#######\n"}};
}

inline std::shared_ptr<const Pack> forks_pack() {
    const LoadedPack loaded = load_pack(forks_files());
    for (const Problem& problem : loaded.problems) {
        FAIL(format_problem(problem));
    }
    return loaded.pack;
}

}  // namespace wickdelve
