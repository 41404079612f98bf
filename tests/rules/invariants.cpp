#include <set>

#include <catch2/catch_test_macros.hpp>

#include "mechanics/carrying.hpp"
#include "mechanics/tiles.hpp"
#include "scene/random_play.hpp"

namespace wickdelve {
namespace {

const std::string no_fault = "all is well";

std::string fault_in(const Pack& pack, const World& world) {
    if (world.phase == Phase::world_turn) {
        return "the turn did not end";
    }
    std::vector<const Actor*> actors{&world.player};
    for (const Actor& monster : world.floor.monsters) {
        actors.push_back(&monster);
    }
    std::set<Point> cells;
    std::set<ActorId> ids;
    for (const Actor* actor : actors) {
        const std::string name = actor->kind ? pack[actor->kind].id : "the player";
        if (!world.floor.tiles.contains(actor->position) ||
            !is_passable(pack, world.floor.tiles[actor->position])) {
            return name + " is in a wall";
        }
        if (!cells.insert(actor->position).second || !ids.insert(actor->id).second) {
            return name + " shares a cell or an id";
        }
        if (world.phase == Phase::dead && actor->is_player()) {
            continue;
        }
        if (actor->health <= 0) {
            return name + " is dead and still here";
        }
        if (footing_of(pack, world.floor.tiles[actor->position]) == Footing::chasm &&
            !actor->has(Flag::flies) && world.phase != Phase::dead) {
            return name + " stands on nothing";
        }
    }
    const bool is_oil_sound =
        world.hero.lantern.oil >= 0 && world.hero.lantern.oil <= pack.laws.lantern->capacity;
    return is_oil_sound && free_slots(pack, world.hero.inventory) >= 0 ? no_fault
                                                                       : "the lantern or the pack overflows";
}

TEST_CASE("random legal commands break no invariant") {
    play_at_random(number_from_environment("WICKDELVE_COMMANDS", 6'000),
                   [](Game& game, const Command& command) {
                       const int turn = game.view().turn;
                       REQUIRE(game.act(command));
                       REQUIRE(fault_in(*game.view().pack, game.world()) == no_fault);
                       REQUIRE((game.view().turn == turn || game.view().turn == turn + 1));
                   });
}

TEST_CASE("a game resumed from its world shows the same View, and goes on in the same way") {
    play_at_random(number_from_environment("WICKDELVE_COMMANDS", 6'000) / 10,
                   [](Game& game, const Command& command) {
                       Game resumed = Game::resume(game.view().pack, game.world());
                       REQUIRE(resumed.view() == game.view());
                       REQUIRE(game.act(command));
                       REQUIRE(resumed.act(command));
                       REQUIRE(resumed.view() == game.view());
                       REQUIRE(resumed.world().random == game.world().random);
                   });
}

}  // namespace
}  // namespace wickdelve
