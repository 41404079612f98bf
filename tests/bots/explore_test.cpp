// Explore on whole generated floors. WICKDELVE_SEEDS sets how many.
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <wickdelve/grid/paths.hpp>

#include "assist/route.hpp"
#include "loading/load.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/generate.hpp"
#include "rules/game.hpp"

using namespace wickdelve;

namespace {

bool is_known_harm(const Routes& routes, Point at) {
    return routes.daring_needed(at) > RouteRisk::swim;
}

int floors_to_explore() {
    const char* wanted = std::getenv("WICKDELVE_SEEDS");
    return wanted == nullptr ? 12 : std::stoi(wanted);
}

/// A floor with no monsters and no dread, and by turns each lantern setting, an empty lantern and a full
/// pack.
Game empty_floor(int seed) {
    static const auto pack = core_pack_with(R"({"dread": {"perTurn": 0}})");
    const int depth = 1 + (seed % pack->last_depth());
    const Setup setup{.seed = static_cast<std::uint64_t>(seed)};
    Map map = generate_floor(*pack, setup.seed, depth);
    map.monsters.clear();
    World world = Game::begin_on(pack, setup, map, depth).world();

    const int variant = seed % 5;
    Lantern& lantern = world.hero.lantern;
    lantern.setting = lantern.brightest = SettingId{static_cast<std::uint16_t>(variant % 3)};
    lantern.oil = variant == 3 ? 0 : lantern.oil;
    if (variant == 4) {
        world.hero.inventory.resize(static_cast<std::size_t>(pack->laws.player.slots),
                                    Stack{pack->items.find("maul")});
    }
    return Game::resume(pack, world);
}

/// Cells that safe steps over the real floor lead to, and that the player has not seen. What the player last
/// saw as harmful counts as harmful.
int unseen_within_reach(const Game& game) {
    const View& view = game.view();
    const Grid<Tile>& tiles = game.world().floor.tiles;
    const Routes routes{view};
    BitGrid open{tiles.width(), tiles.height()};
    tiles.bounds().for_each([&](Point at) {
        const bool is_known = view.cells[at].knowledge != Knowledge::unknown;
        open.set(at, is_known ? is_safe(*view.pack, view.cells[at].tile) && !is_known_harm(routes, at)
                              : is_safe(*view.pack, tiles[at]));
    });
    DistanceField field;
    field.compute(open, std::array{view.player.position});
    int unseen = 0;
    tiles.bounds().for_each([&](Point at) {
        unseen += field.at(at) != DistanceField::unreached && view.cells[at].knowledge == Knowledge::unknown
                      ? 1
                      : 0;
    });
    return unseen;
}

}  // namespace

TEST_CASE("explore always ends, steps into no known harm, and leaves nothing in safe reach unseen") {
    for (int seed = 0; seed < floors_to_explore(); ++seed) {
        CAPTURE(seed);
        Game game = empty_floor(seed);
        const View& view = game.view();
        const int depth = view.depth;
        int steps_left = 2 * view.cells.width() * view.cells.height();
        for (Advice advice = explore(view); advice; advice = explore(view)) {
            REQUIRE(--steps_left > 0);
            if (const auto* move = std::get_if<command::Move>(&*advice)) {
                const Point to = view.player.position + move->dir;
                REQUIRE_FALSE(is_known_harm(Routes{view}, to));
                REQUIRE_FALSE(is_harmful(*view.pack, game.world().floor.tiles[to]));
            }
            REQUIRE(game.act(*advice).has_value());
        }
        CAPTURE(explore(view).error());
        REQUIRE(view.outcome == RunState::playing);
        CHECK(view.depth == depth);
        CHECK(unseen_within_reach(game) == 0);
    }
}
