// Counters, questions and terrain that use them, for the tests of several layers.
#pragma once

#include "scene/scene.hpp"

namespace wickdelve {

/// `P` is a pedlar, `S` a shrine that gives experience, `$` a coin, and `X` a spot that ends the run.
inline Stage market(const std::string& row) {
    return {.rows = {row},
            .legend = {{'P', "pedlar"}, {'S', "shrine"}, {'$', "coin"}, {'X', "lastSpot"}},
            .mod = R"({
        "counters": [
            { "id": "gold", "shows": "number", "start": 10, "isScore": true },
            { "id": "told" },
            { "id": "might", "traits": { "stats": { "damage": 1, "maxHealth": 5 } } },
            { "id": "xp", "name": "XP", "shows": "bar", "thresholds": [
                { "reaches": [10, 20, 50], "effects": [{ "effect": "ask", "question": "level" }] }] }],
        "questions": [
            { "id": "level", "text": "You grow.", "waits": true, "options": [
                { "text": "Stronger", "effects": [{ "effect": "add", "counter": "might" }] }] },
            { "id": "news", "text": "The mill is shut." },
            { "id": "shop", "text": "You have {gold} gold, {friend}.", "repeats": true, "options": [
                { "sells": { "items": ["tonic"] }, "price": { "counter": "gold", "amount": 6 } },
                { "text": "Any news?", "when": [{ "counter": "told", "negate": true }],
                  "effects": [{ "effect": "set", "counter": "told" }, { "effect": "ask", "question": "news" }] },
                { "text": "Give blood", "once": "run", "price": { "health": 5 }, "effects": [{ "effect": "add", "counter": "gold", "amount": 3 }] },
                { "buys": { "items": ["tonic"] }, "effects": [{ "effect": "add", "counter": "gold", "amount": 2 }] }] }],
        "endings": [{ "id": "retired", "title": "Retired", "text": "You leave with {gold} gold." }],
        "items": [
            { "id": "tonic", "glyph": "!", "stacks": true, "use": { "effects": [{ "effect": "heal", "amount": 9 }] } },
            { "id": "coin", "glyph": "$", "onPickUp": [{ "effect": "add", "counter": "gold", "amount": 4 }] }],
        "terrainTypes": {
            "pedlar": { "glyph": "P", "isPassable": false, "onBump": [{ "effect": "ask", "question": "shop" }] },
            "shrine": { "glyph": "S", "isPassable": false, "onBump": [{ "effect": "add", "counter": "xp", "amount": 25 }] },
            "lastSpot": { "glyph": "X", "onEnter": [{ "effect": "end", "ending": "retired" }] } } })"};
}

inline int counter_in(const View& view, std::string_view id) {
    return value_of(*view.pack, view.player.holdings, view.pack->counters.find(id));
}

inline std::vector<std::string> options_in(const View& view) {
    std::vector<std::string> texts;
    for (const OptionView& option : view.question ? view.question->options : std::vector<OptionView>{}) {
        texts.push_back(option.text);
    }
    return texts;
}

}  // namespace wickdelve
