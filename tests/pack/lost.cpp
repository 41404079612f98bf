// The lost townsfolk of the core pack, on the floors that they are really met on.
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "assist/assist.hpp"
#include "content/wording.hpp"
#include "loading/load.hpp"
#include "mechanics/counters.hpp"
#include "rules/floors/generate.hpp"
#include "rules/floors/route.hpp"
#include "rules/game.hpp"
#include "rules/record/deeds.hpp"
#include "scene/random_play.hpp"

namespace wickdelve {
namespace {

constexpr int longest_escort = 60;

bool is_townsfolk(const Pack& pack, MonsterId kind) {
    return pack[kind].does<behaviour::FollowLight>() != nullptr;
}

int tally_of(const Game& game, const std::string& counter) {
    const Pack& pack = *game.view().pack;
    return value_of(pack, game.view().player.holdings, pack.counters.find(counter));
}

/// A run that starts beside the floor's lost person, with nobody else about, and has agreed to lead them.
Game escort_on(Map map, int depth) {
    const std::shared_ptr<const Pack> pack = core_pack();
    std::erase_if(map.monsters,
                  [&](const Map::PlacedMonster& each) { return !is_townsfolk(*pack, each.kind); });
    const Point person = map.monsters.at(0).at;
    const Point step = *std::ranges::find_if(
        four_directions, [&](Point each) { return (*pack)[map.tiles[person - each].ground].is_passable; });
    map.start = person - step;
    Game game = Game::begin_on(pack, {.seed = 1}, map, depth);
    REQUIRE(game.act(command::Move{step}));
    REQUIRE(game.act(command::Choose{0}));
    return game;
}

/// Fights what comes, goes back for a straggler, and otherwise makes for the stairs.
Advice next_in_escort(const View& view) {
    const auto ward = std::ranges::find(view.others, Side::friend_, &MonsterView::side);
    REQUIRE(ward != view.others.end());
    if (nearest_threat(view) != nullptr) {
        return fight(view);
    }
    return ward->is_in_tow ? take_stairs(view) : travel_to(view, ward->position);
}

TEST_CASE("whoever takes the stair to somebody lost knows the way to them") {
    Game game = Game::begin(core_pack(), {.seed = 1});
    World world = game.world();
    const auto stair = world.floor.stairs.begin();
    stair->to.prospect = "lost";
    world.player.position = stair->at;
    game = Game::resume(core_pack(), std::move(world));
    REQUIRE(game.act(command::Descend{}));
    CHECK(std::ranges::any_of(game.view().others, [](const MonsterView& each) {
        return is_townsfolk(*core_pack(), each.kind) && each.is_remembered;
    }));
    CHECK_FALSE(route_to(game.view(), game.view().others.at(0).position).empty());
}

TEST_CASE("each of the lost can be led to the stairs in a short walk, and is met once in a run") {
    const Pack& pack = *core_pack();
    std::set<std::string> brought_home;
    for (int each = 1; each <= number_from_environment("WICKDELVE_SEEDS", 4); ++each) {
        const auto seed = static_cast<std::uint64_t>(each);
        Route route = route_by(pack, seed, pack.last_depth(), StairKind::none);
        std::set<std::string> met;
        for (const int depth : {2, 4, 5, 7, 8, 10}) {
            Leg& leg = *std::ranges::find(route, depth, &Leg::depth);
            leg.prospect = "lost";
            // Travel stops at the Garden's hedges and the Glassworks' beams, which a player must solve.
            leg.region =
                leg.region == "garden" ? "warrens" : (leg.region == "glassworks" ? "archive" : leg.region);
            const Map map = generate_floor(pack, seed, depth, route);
            const auto person = std::ranges::find_if(map.monsters, [&](const Map::PlacedMonster& placed) {
                return is_townsfolk(pack, placed.kind);
            });
            CAPTURE(seed, depth);
            REQUIRE(person != map.monsters.end());
            const std::string& id = pack[person->kind].id;
            CAPTURE(id);
            CHECK(met.insert(id).second);

            Game game = escort_on(map, depth);
            REQUIRE(game.act(command::SetLantern{pack.settings.find("bright")}));
            while (tally_of(game, "rescued") == 0) {
                REQUIRE_FALSE(nearest_stairs(game.view()).error_or("").contains("not found"));
                const Advice step = next_in_escort(game.view());
                INFO(step.error_or(""));
                REQUIRE(game.view().turn < longest_escort);
                REQUIRE(game.act(step.value_or(command::Wait{})));
                REQUIRE((game.view().depth == depth || tally_of(game, "rescued") == 1));
            }
            CHECK(tally_of(game, "rescued" + capitalised(id)) == 1);
            CHECK(game.view().others.empty());
            const auto is_rescue = [&](DeedId deed) { return !pack[deed].homecoming.empty(); };
            CHECK(std::ranges::count_if(deeds_done(pack, game.world()), is_rescue) == 1);
            brought_home.insert(id);
        }
    }
    const auto is_lost = [&](MonsterId kind) { return is_townsfolk(pack, kind); };
    CHECK(std::ssize(brought_home) == std::ranges::count_if(pack.monsters.ids(), is_lost));
}

}  // namespace
}  // namespace wickdelve
