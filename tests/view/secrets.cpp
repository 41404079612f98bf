#include <catch2/catch_test_macros.hpp>

#include <catch2/generators/catch_generators.hpp>

#include "forecast/forecast.hpp"
#include "scene/random_play.hpp"

namespace wickdelve {
namespace {

/// Changes all that the player cannot know, short of what would cast light or shadow on what they can.
World with_secrets_changed(const Game& game, Random& random) {
    const View& view = game.view();
    const Pack& pack = *view.pack;
    World world = game.world();
    Floor& floor = world.floor;
    world.random = Random{random.next()};
    for (Actor& monster : floor.monsters) {
        monster.goal = floor.start;
        monster.patience = random.below(9);
        std::ranges::fill(monster.timers, random.below(3));
        if (view.monster_at(monster.position) == nullptr) {
            monster.health = 1;
            // Silence is knowledge too: whatever is within hearing and unheard is neither asleep nor
            // wandering. With the lantern out of hand, the player hears as if it were shuttered.
            const SettingId lantern = view.player.lantern_at ? SettingId{0} : view.player.lantern;
            if (!lantern || !within_radius(view.player.position, monster.position, pack[lantern].hears)) {
                monster.mind = monster.mind == Mind::asleep ? Mind::wandering : Mind::asleep;
            }
        }
    }
    std::erase_if(floor.monsters, [&](const Actor& monster) {
        const bool glows = std::ranges::any_of(monster.traits.parts,
                                               [](const Traits* part) { return part->glow.radius > 0; });
        const bool shows = view.monster_at(monster.position) != nullptr || view.sees(monster.position);
        return !glows && !shows && !pack[monster.kind].seals_goal && random.chance(50);
    });
    std::erase_if(floor.items, [&](const FloorItem& item) { return !view.sees(item.position); });
    const TerrainId plain = pack.terrain.find("floor");
    const TerrainId gravel = pack.terrain.find("gravel");
    floor.tiles.bounds().for_each([&](Point at) {
        if (!view.sees(at) && floor.tiles[at].ground == plain) {
            floor.tiles[at].ground = gravel;
        }
    });
    return world;
}

/// Makes two unnamed items of one family change places, wherever they are.
void swap_unnamed(const Pack& pack, World& world) {
    std::vector<ItemId> unnamed;
    for (const Disguise& disguise : world.disguises) {
        if (!disguise.is_named &&
            (unnamed.empty() || pack[disguise.kind].family == pack[unnamed[0]].family)) {
            unnamed.push_back(disguise.kind);
        }
    }
    const auto is_a_disguise = [&](const Actor& monster) {
        return monster.is_disguised &&
               std::ranges::contains(unnamed, pack[monster.kind].does<behaviour::Ambush>()->as_item);
    };
    if (unnamed.size() < 2 || std::ranges::any_of(world.floor.monsters, is_a_disguise)) {
        return;
    }
    const auto exchange = [&](ItemId& kind) {
        if (kind == unnamed[0] || kind == unnamed[1]) {
            kind = kind == unnamed[0] ? unnamed[1] : unnamed[0];
        }
    };
    std::ranges::for_each(world.disguises, exchange, &Disguise::kind);
    std::ranges::for_each(world.hero.inventory, exchange, &Stack::kind);
    for (std::vector<FloorItem>* items : {&world.floor.items, &world.floor.remembered_items}) {
        for (FloorItem& item : *items) {
            exchange(item.stack.kind);
        }
    }
}

TEST_CASE("changing what the player cannot know leaves the View, and so every forecast, as it was") {
    const int edition = GENERATE(first_edition, latest_edition);
    const int commands = number_from_environment("WICKDELVE_COMMANDS", 4'000) / 10;
    Random random{7};
    int eventful = 0;
    const auto compare = [&](Game& game, const Command& command) {
        World changed = with_secrets_changed(game, random);
        swap_unnamed(*game.view().pack, changed);
        REQUIRE(changed.random != game.world().random);
        const Game twin = Game::resume(game.view().pack, changed);
        REQUIRE(twin.view() == game.view());
        const Outcome outcome = forecast(game.view(), command);
        REQUIRE(forecast(twin.view(), command) == outcome);
        eventful += outcome.is_rolled ? 1 : 0;
        REQUIRE(game.act(command));
    };
    play_at_random(commands, compare, edition);
    CHECK(eventful > commands / 20);
}

}  // namespace
}  // namespace wickdelve
