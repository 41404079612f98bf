#include "describe/describe.hpp"

#include <set>

#include "content/field_names.hpp"
#include "content/model/effect.hpp"
#include "content/problems.hpp"

namespace wickdelve {
namespace {

/// Entries of its own, so that tuning the game does not change what is expected here.
const Pack& sampler() {
    static const auto pack = core_pack_with(R"({
        "elements": [{"id": "acid"}, {"id": "aquaRegia", "name": "aqua regia", "countsAs": "acid"}],
        "counters": [{"id": "pluck", "shows": "number"}],
        "sneakMultiplier": 3,
        "statuses": [{"id": "itchy"}, {"id": "fed", "isHarmful": false},
                     {"id": "spry", "isHarmful": false, "traits": {"stats": {"speed": 1}}}],
        "terrainTypes": {
            "chalk": {"glyph": "c", "tags": ["limey"], "noise": 0},
            "froth": {"glyph": "f", "layer": "cover", "lasts": [2, 3], "onEnter": [{"effect": "status", "status": "itchy"}]}},
        "reactions": [{"id": "fizz", "element": "acid", "terrain": "limey", "effects": [
            {"effect": "clear", "layer": "cover", "only": "limey"}, {"effect": "terrain", "terrain": "froth"}]}],
        "monsters": [{
            "id": "ant", "glyph": "a", "attack": {"damage": [1, 2], "verb": "pinch"}, "senses": {"scent": true},
            "behaviours": [{"behaviour": "cast", "minRange": 2, "cooldown": 4, "warning": "rears", "message": "spits",
                "when": [{"who": "other", "is": "inDark", "negate": true}],
                "ability": {"aim": "bolt", "range": 5, "effects": [
                    {"effect": "damage", "amount": 3, "element": "acid"}, {"effect": "push", "cells": -2}]}}],
            "traits": {"flags": ["shutOut"], "resists": [{"element": "acid"}]}}, {
            "id": "imp", "name": "imp", "glyph": "i", "attack": {"verb": "rob", "onHit": [
                {"effect": "oil", "change": -9, "when": [{"has": "fed", "negate": true}]},
                {"effect": "status", "status": "fed", "turns": 99, "at": "self"}]},
            "behaviours": [
                {"behaviour": "cast", "at": "lantern", "warning": "aims low", "message": "lobs",
                 "ability": {"aim": "lob", "range": 4, "effects": [{"effect": "damage", "amount": 2}]}},
                {"behaviour": "cast", "warning": "aims", "message": "lobs",
                 "ability": {"aim": "lob", "range": 4, "effects": [{"effect": "damage", "amount": 2}]}}],
            "traits": {"triggers": [
                {"on": "turn", "when": [{"has": "fed"}], "effects": [{"effect": "sway", "mind": "asleep"}]},
                {"on": "turn", "when": [{"is": "wounded"}], "effects": [{"effect": "transform", "monster": "crossImp"}]}]}},
            {"id": "crossImp", "name": "imp", "glyph": "i"}],
        "items": [
                  {"id": "pin", "glyph": "/", "slot": "weapon", "attack": {"damage": [3, 4], "noise": 2},
                   "traits": {"stats": {"sneakMultiplier": 2}}},
                  {"id": "mallet", "glyph": "/", "slot": "weapon", "attack": {"damage": [4, 6], "onHit": [{"effect": "push"}]}},
                  {"id": "tabard", "glyph": "[", "slot": "armour", "traits": {"stats": {"armour": 2, "oilPercent": 20}}},
                  {"id": "cape", "glyph": "[", "slot": "armour",
                   "traits": {"flags": ["softLanding"], "resists": [{"element": "acid", "percent": -100}]}},
                  {"id": "tonic", "glyph": "!", "use": {"effects": [{"effect": "status", "status": "spry", "turns": 9}]},
                   "onImpact": [{"effect": "status", "status": "itchy", "turns": 1, "radius": 2, "chance": 50}]}],
        "boons": [{"id": "spite", "traits": {"triggers": [{"on": "kill", "chance": 25,
            "when": [{"who": "other", "has": "itchy"}], "effects": [{"effect": "heal", "amount": 2, "at": "self"}]}]}}]})");
    return *pack;
}

template <class T>
Sentences sample(const Table<T>& table, std::string_view id) {
    return describe(sampler(), table[table.find(id)]);
}

void check_well_formed(const Sentences& sentences) {
    for (const std::string& sentence : sentences) {
        CAPTURE(sentence);
        CHECK((sentence.front() >= 'A' && sentence.front() <= 'Z'));
        CHECK(sentence.ends_with('.'));
        for (const char* slip : {"  ", " .", " ,", ",,", "..", "()", "{"}) {
            CHECK(!sentence.contains(slip));
        }
    }
}

/// A value in which every id that must be given is the first of its table, or a counter that is shown.
template <class T>
T filled(T value) {
    for_each_field(value, []<class Member>(const std::string& /*name*/, Member& member) {
        if constexpr (std::same_as<Member, CounterId>) {
            member = sampler().counters.find("pluck");
        } else if constexpr (requires { member.index; }) {
            member.index = 0;
        }
    });
    return value;
}

template <class... Kinds>
std::vector<std::variant<Kinds...>> every_kind(const std::variant<Kinds...>& /*any*/) {
    return {filled(Kinds{})...};
}

template <class... Kinds>
bool is_one_of(const EffectKind& kind) {
    return (std::holds_alternative<Kinds>(kind) || ...);
}

/// Checks that each case is put into words, and into words of its own.
class Wordings {
public:
    void add(const Traits& traits) { add(describe(sampler(), Boon{.traits = traits})); }

    void add(const Sentences& sentences) {
        CAPTURE(seen_.size(), sentences);
        CHECK(!sentences.empty());
        CHECK(seen_.insert(sentences).second);
        check_well_formed(sentences);
    }

private:
    std::set<Sentences> seen_;
};

template <class Enum>
std::vector<Enum> every_value() {
    std::vector<Enum> values;
    for (std::size_t index = 0; index < names_of<Enum>().size(); ++index) {
        values.push_back(static_cast<Enum>(index));
    }
    return values;
}

}  // namespace

TEST_CASE("a monster is described by its attack, behaviours, senses and traits") {
    CHECK(
        sample(sampler().monsters, "ant") ==
        Sentences{"Pinches: 1-2 damage.",
                  "If you are in the light, spits (range 2-5, every 4 turns): 3 acid damage, pulls 2 cells.",
                  "Follows your scent.", "Cannot open doors.", "Takes no acid damage."});
}

TEST_CASE("a monster's twin casts share a line, and its bookkeeping has none") {
    CHECK(sample(sampler().monsters, "imp") ==
          Sentences{"Robs: takes 9 of your oil.", "Its blow does no damage.",
                    "Lobs (range 4, every 3 turns): 2 damage. Or at your lantern.",
                    "Changes at half health or less."});
}

TEST_CASE("a change of gear is told as what is gained and what is lost") {
    const auto trade = [](std::string_view item, std::string_view worn) {
        const Pack& pack = sampler();
        return describe_trade(pack, pack[pack.items.find(item)], pack[pack.items.find(worn)]);
    };
    CHECK(trade("mallet", "pin") ==
          Sentences{"Gain over your pin: 4-6 damage (now 3-4); blows that push a foe back 1 cell.",
                    "Lose: ×5 damage on the unaware (not ×3). But: louder blows (+3)."});
    CHECK(trade("cape", "tabard") ==
          Sentences{"Gain over your tabard: fall without harm; no longer burn 20% more oil.",
                    "Lose: 2 armour. But: take double acid damage."});
    CHECK(trade("pin", "pin") == Sentences{"No gain over your pin."});
}

TEST_CASE("an item says what its statuses mean") {
    CHECK(sample(sampler().items, "tonic") ==
          Sentences{"Use it to be spry for 9 turns.",
                    "Thrown, it leaves everything within 2 cells itchy for 1 turn (50% chance a cell).",
                    "Spry: You move two cells a turn."});
}

TEST_CASE("a boon says when it acts") {
    CHECK(sample(sampler().boons, "spite") ==
          Sentences{"When you kill a foe that is itchy, 25% of the time you regain 2 health."});
}

TEST_CASE("terrain tells of its reactions, but not of effects that cannot touch it") {
    CHECK(sample(sampler().terrain, "chalk") ==
          Sentences{"Steps on it are silent, even in armour.", "Acid or aqua regia leaves froth."});
    CHECK(sample(sampler().terrain, "froth") ==
          Sentences{"Stepping in leaves you itchy for 1 turn.", "It lasts 2-3 turns."});
}

TEST_CASE("every effect has words of its own, whoever it falls on") {
    Wordings wordings;
    for (const EffectKind& kind : every_kind(EffectKind{})) {
        // An empty `if` does nothing, and the rest belong to the story.
        if (is_one_of<effect::If, effect::Say, effect::Ask, effect::Goto, effect::End>(kind)) {
            continue;
        }
        wordings.add(describe(sampler(), Effects{{.kind = kind}}));
        wordings.add(
            describe(sampler(), Ability{.aim = Aim::bolt, .effects = {{.kind = kind, .radius = 2}}}));
        wordings.add(describe(sampler(), Monster{.attack = {.on_hit = {{.kind = kind}}}}));
    }
}

TEST_CASE("every behaviour has words of its own") {
    Wordings wordings;
    for (auto kind : every_kind(Behaviour{}.kind)) {
        if (auto* escort = std::get_if<behaviour::Escort>(&kind)) {
            escort->tagged = sampler().tags.find("kindling");
        }
        wordings.add(describe(sampler(), Monster{.behaviours = {{kind}}}));
    }
}

TEST_CASE("every stat, flag, moment and circumstance has words of its own") {
    Wordings wordings;
    for (const int change : {-1, 1}) {
        Traits traits;
        for_each_field(traits.stats, [&](const std::string& /*name*/, auto& stat) {
            stat = change;
            wordings.add(traits);
            stat = 0;
        });
    }
    for (const Flag flag : every_value<Flag>()) {
        wordings.add(Traits{.flags = {flag}});
    }
    for (const Moment moment : every_value<Moment>()) {
        wordings.add(Traits{.triggers = {{.on = moment, .effects = {{.kind = effect::Identify{}}}}}});
    }
    for (const Circumstance circumstance : every_value<Circumstance>()) {
        for (const bool negate : {false, true}) {
            wordings.add(Traits{.edges = {{.when = {{.is = circumstance, .negate = negate}}, .damage = 1}}});
        }
    }
}

TEST_CASE("everything in the core pack has a well-formed description") {
    const Pack& pack = *core_pack();
    const auto check_table = [&](const auto& table, bool may_be_plain) {
        for (const auto& entry : table.entries) {
            CAPTURE(entry.id);
            CHECK((may_be_plain || !describe(pack, entry).empty()));
            check_well_formed(describe(pack, entry));
        }
    };
    check_table(pack.monsters, false);
    check_table(pack.items, false);
    check_table(pack.boons, false);
    check_table(pack.callings, false);
    check_table(pack.statuses, false);
    check_table(pack.settings, false);
    check_table(pack.terrain, true);
}

TEST_CASE("what a sale does to the seller is not told as something that the ware does") {
    const Pack& pack = sampler();
    const ItemId ware{0};
    Option option{.effects = {{.kind = effect::Damage{}, .at = Anchor::asker}}};
    CHECK_FALSE(describe(pack, option, ware).empty());
    option.sells.emplace();
    CHECK(describe(pack, option, ware) == describe(pack, pack[ware]));
}

TEST_CASE("names take articles and endings") {
    CHECK(a_name({.name = "eel"}) == "an eel");
    CHECK(the_name({.name = "eel"}) == "the eel");
    CHECK(a_name({.name = "Old Meg", .is_named = true}) == "Old Meg");
    CHECK(with_article("oilskins") == "oilskins");
    CHECK(with_article("bag of nails") == "a bag of nails");
    CHECK(counted(2, "flask of oil") == "2 flasks of oil");
    CHECK(counted(3, "loose leaf") == "3 loose leaves");
    CHECK(counted(0, "leech") == "0 leeches");
    CHECK(third_person("lash at") == "lashes at");
    CHECK(third_person("harry") == "harries");
}

}  // namespace wickdelve
