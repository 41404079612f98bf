// A creature of each side, for the tests of every layer that must tell them apart.
#pragma once

#include "scene/scene.hpp"

namespace wickdelve {

inline constexpr std::string_view folk_mod = R"({
  "monsters": [
    { "id": "dog", "glyph": "d", "health": 20, "side": "friend", "attack": { "damage": 3, "noise": 0 } },
    { "id": "stray", "glyph": "l", "health": 6, "side": "friend", "behaviours": [{ "behaviour": "followLight" }],
      "traits": { "triggers": [{ "on": "byExit", "effects": [{ "effect": "say", "text": "Home!" }, { "effect": "vanish" }] }] } },
    { "id": "clerk", "glyph": "n", "health": 9, "side": "neutral", "behaviours": [{ "behaviour": "guard", "radius": 0 }],
      "onBump": [{ "effect": "say", "text": "Good day." }] },
    { "id": "villager", "glyph": "v", "health": 9, "side": "neutral" },
    { "id": "gossip", "glyph": "g", "side": "neutral", "onBump": [{ "effect": "say", "text": "Have you heard?" }] },
    { "id": "crate", "glyph": "c", "health": 9, "side": "object" },
    { "id": "plinthStatue", "name": "statue", "glyph": "s", "side": "object", "traits": { "flags": ["anchored"] } },
    { "id": "ogre", "glyph": "o", "health": 12, "tags": ["ogre"], "attack": { "damage": 2 } },
    { "id": "elf", "glyph": "e", "health": 12, "hates": ["ogre"], "attack": { "damage": 1 } }
  ],
  "statuses": [
    { "id": "smitten", "traits": { "flags": ["charmed"] } },
    { "id": "raving", "traits": { "flags": ["maddened"] } }
  ],
  "items": [
    { "id": "treat", "glyph": "!", "onImpact": [{ "effect": "side", "to": "friend" }] },
    { "id": "philtre", "glyph": "!", "onImpact": [{ "effect": "status", "status": "smitten", "turns": 4 }] },
    { "id": "gall", "glyph": "!", "onImpact": [{ "effect": "status", "status": "raving", "turns": 9 }] },
    { "id": "grenade", "glyph": "!", "onImpact": [{ "effect": "damage", "amount": 2, "radius": 1 }] },
    { "id": "compass", "glyph": "?", "use": { "effects": [{ "effect": "reveal", "secret": "way" }] } },
    { "id": "portal", "glyph": "?", "use": { "effects": [{ "effect": "goto", "floor": 3 }] } },
    { "id": "shout", "glyph": "?", "use": { "effects": [{ "effect": "damage", "amount": 1, "radius": 2, "affects": "foes" }] } }
  ]
})";

inline Scene with_folk(std::vector<std::string> rows, Stage stage = {}) {
    stage.rows = std::move(rows);
    stage.mod = folk_mod;
    stage.legend = {
        {'d', "dog"},    {'D', "dog"},         {'l', "stray"},          {'n', "clerk"}, {'v', "villager"},
        {'g', "gossip"}, {'c', "crate"},       {'s', "plinthStatue"},   {'o', "ogre"},  {'O', "ogre"},
        {'e', "elf"},    {'z', "ogre asleep"}, {'w', "ogre wandering"}, {'_', "chasm"}};
    return Scene{stage};
}

}  // namespace wickdelve
