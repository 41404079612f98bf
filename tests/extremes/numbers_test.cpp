// Whatever numbers a pack holds, floors are generated and turns end. The sanitizers see any overflow.
#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/model/effect.hpp"
#include "describe/describe.hpp"
#include "forecast/forecast.hpp"
#include "loading/load.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/generate.hpp"
#include "scene/random_play.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

/// Sets a share of the numbers in a definition to the least or the most that the loader allows.
struct Extremist {
    Random random;
    int share = 100;

    template <class T>
    void push(T& value, const std::string& name = "") {
        if constexpr (std::same_as<T, Amount>) {
            const int most = name == "vaults"                                            ? 20
                             : name == "encounters" || name == "loot" || name == "count" ? 200
                                                                                         : Count::most;
            if (name != "depths" && random.chance(share)) {
                value = random.pick(std::array{Amount{0, 0}, Amount{0, most}, Amount{most, most}});
            }
        } else if constexpr (requires { value.value = T::most; }) {
            // Dread's levels must rise, and an exit must lead somewhere.
            if (name != "at" && name != "leadsTo" && random.chance(share)) {
                value = random.chance(60) ? T::most : T::least;
            }
        } else if constexpr (HasFields<T>) {
            if constexpr (requires { T::kind_field; }) {
                std::visit([this](auto& kind) { this->push(kind); }, value.kind);
            }
            for_each_field(value,
                           [this](const std::string& field, auto& member) { this->push(member, field); });
        } else if constexpr (requires { value.has_value(); }) {
            if (value) {
                push(*value);
            }
        } else if constexpr (requires { value.capacity(); } && !std::same_as<T, std::string>) {
            for (auto& each : value) {
                push(each);
            }
        }
    }
};

std::shared_ptr<const Pack> extreme_pack(std::uint64_t seed) {
    Extremist extremist{Random{seed}, std::array{100, 30, 5}[seed % 3]};
    const auto pack = std::make_shared<Pack>(*core_pack());
    const auto atlas = std::make_shared<Atlas>(*pack->atlas);
    const auto push = [&](auto&... parts) { (extremist.push(parts), ...); };
    push(pack->laws, pack->terrain.entries, pack->reactions.entries, pack->statuses.entries,
         pack->monsters.entries, pack->items.entries, pack->boons.entries, pack->callings.entries,
         pack->settings.entries);
    push(atlas->descent, atlas->floors, atlas->features.entries, atlas->encounters.entries,
         atlas->loot.entries, atlas->vaults.entries);
    for (const ItemId oil : atlas->descent.oil.items) {  // the loader refuses these with none
        Count& amount = pack->items.entries[oil.index].oil;
        amount = std::max<int>(amount, 1);
    }
    pack->atlas = atlas;
    return pack;
}

/// Far more than any command of the core pack causes, and few enough to show and to keep.
constexpr std::size_t most_events = 50'000;

void play_on(Game& game, Random& random, int commands) {
    for (; commands > 0 && game.view().outcome == RunState::playing; --commands) {
        const Command command = random.pick(legal_commands(game.view()));
        forecast(game.view(), command);
        const auto events = game.act(command);
        REQUIRE(events);
        REQUIRE(events->size() < most_events);
        const World& world = game.world();
        REQUIRE(world.phase != Phase::world_turn);
        REQUIRE(is_passable(*game.view().pack, world.floor.tiles[world.player.position]));
        REQUIRE((world.player.health > 0 || world.phase == Phase::dead));
    }
}

}  // namespace

TEST_CASE("the core pack with its numbers at their extremes can be described, generated and played") {
    const int first = number_from_environment("WICKDELVE_FIRST_SEED", 1);
    for (int seed = first; seed < first + number_from_environment("WICKDELVE_SEEDS", 6); ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed), 1};
        const auto pack = extreme_pack(static_cast<std::uint64_t>(seed));
        for (const Monster& monster : pack->monsters.entries) {
            describe(*pack, monster);
        }
        for (const Item& item : pack->items.entries) {
            describe(*pack, item);
        }
        const int depth = random.between(1, pack->last_depth());
        const Map map = generate_floor(*pack, random.next(), depth);
        REQUIRE(is_safe(*pack, map.tiles[map.start]));
        World world = Game::begin_on(pack, {1, random.pick(pack->callings.ids())}, map, depth).world();
        while (std::ssize(world.hero.inventory) < pack->laws.player.slots) {
            if (const ItemId item = random.pick(pack->items.ids()); pack->items[item].oil == 0) {
                world.hero.inventory.push_back({item, 1, pack->items[item].charges});
            }
        }
        Game game = Game::resume(pack, std::move(world));
        play_on(game, random, 20);
    }
}

TEST_CASE("effects that each take the widest area, and set each other off, still end the turn") {
    for (const std::string_view effect :
         {R"("noise", "loudness": 60)", R"("say", "text": "Again.")", R"("teleport")", R"("reveal")",
          R"("push", "cells": -8)", R"("summon", "monster": "echo", "count": 8, "atMost": 40)",
          R"("touch", "element": "din")", R"("split")", R"("damage", "amount": 1)",
          R"("terrain", "terrain": "hum")"}) {
        CAPTURE(effect);
        std::string effects;
        for (int copy = 0; copy < 32; ++copy) {
            effects += fmt::format(R"({}{{"effect": {}, "radius": 12}})", copy > 0 ? "," : "", effect);
        }
        const auto pack = core_pack_with(fmt::format(R"({{"player": {{"health": 10000}},
            "elements": [{{"id": "din", "countsAs": "din"}}],
            "terrainTypes": {{"hum": {{"glyph": "h", "layer": "air", "gives": "din", "lasts": 9, "spread": 100}}}},
            "reactions": [{{"id": "din", "element": "din", "effects": [{0}]}}],
            "monsters": [{{"id": "echo", "glyph": "e", "health": 10000, "senses": {{"dread": true, "hearing": 60}},
                "behaviours": [{{"behaviour": "cast", "cooldown": 0, "ability": {{"aim": "cone", "range": 24, "effects": [{0}]}}}}],
                "traits": {{"triggers": [{{"effects": [{0}]}}, {{"on": "hurt", "effects": [{0}]}}]}}}}]}})",
                                                     effects));
        Map map{.tiles = {60, 60, {pack->atlas->descent.roam.floor}},
                .start = {30, 30},
                .lighting = Lighting::daylight};
        for (const Point step : eight_directions) {
            map.monsters.push_back({pack->monsters.find("echo"), map.start + (step * 4), Mind::hunting});
        }
        Game game = Game::begin_on(pack, {}, map);
        Random random{1};
        play_on(game, random, 2);
    }
}

}  // namespace wickdelve
