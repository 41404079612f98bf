// The laws that let a game do without a lantern.
#include "scene/station.hpp"

namespace wickdelve {
namespace {

void walk_east(Game& game, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
        REQUIRE(game.act(command::Move{east}));
    }
}

TEST_CASE("daylight reaches as far as the sight radius, and what was seen is remembered") {
    CHECK(begin_in_station("", "@.......>").view().sees({8, 0}));
    Game game = begin_in_station(R"("sightRadius": 3,)", "@.......>");
    CHECK(game.view().sees({3, 0}));
    CHECK(game.view().cells[{4, 0}].knowledge == Knowledge::unknown);
    walk_east(game, 4);
    CHECK(game.view().cells[{0, 0}].knowledge == Knowledge::remembered);
}

TEST_CASE("a floor can be dark with no lantern, and light with one") {
    const Game dark = begin_in_station(R"("darkness": true,)", "@....o..>");
    CHECK(dark.view().sees({1, 0}));
    CHECK_FALSE(dark.view().sees({2, 0}));
    CHECK(dark.view().sees({5, 0}));
    CHECK(begin_in_station(std::string{station_lantern} + R"("darkness": false,)").view().sees({8, 0}));
}

TEST_CASE("dread rises with no lantern only if the pack says so") {
    for (const bool needs_lantern : {true, false}) {
        Game game = begin_in_station(
            std::string{
                R"("darkness": true, "dread": { "perTurn": 2, "levels": [{ "at": 0 }, { "at": 50 }], "needsLantern": )"} +
                (needs_lantern ? "true}," : "false},"),
            "@.......>");
        walk_east(game, 3);
        CHECK(game.view().player.dread == (needs_lantern ? 0 : 6));
        CHECK((dread_level(game.view()) == nullptr) == needs_lantern);
    }
}

Game at_lit_brazier(const std::string& brazier) {
    Game game = begin_in_station(R"("brazier": {)" + brazier + "},", "@*>");
    walk_east(game);
    REQUIRE(game.act(command::LightBrazier{}));
    return game;
}

TEST_CASE("with no lantern, boons are paid for with a counter, or are free") {
    CHECK_FALSE(at_lit_brazier(R"("boonCost": 10)").view().offer);

    Game gift = at_lit_brazier(R"("boonCost": 10, "needsLantern": false)");
    REQUIRE(gift.act(command::BuyBoon{0}));
    CHECK(gift.view().player.boons.size() == 1);

    Game sale = at_lit_brazier(R"("boonCost": 10, "paidIn": "credits")");
    REQUIRE(sale.act(command::BuyBoon{0}));
    CHECK(boon_funds(sale.view()) == 15);

    CHECK(at_lit_brazier(R"("boonCost": 26, "paidIn": "credits")").act(command::BuyBoon{0}).error_or("") ==
          "The brazier wants 26 credits, and you have 25.");
}

TEST_CASE("a pack's own slot holds one item, or two if it is named twice") {
    Game game = begin_in_station("");
    const auto equipped = [&] {
        std::string marks;
        for (const ItemView& item : game.view().player.inventory) {
            marks += item.is_equipped ? 'x' : '-';
        }
        return marks;
    };
    CHECK(equipped() == "xx-x-");
    REQUIRE(game.act(command::Equip{2}));
    CHECK(equipped() == "-xxx-");
    CHECK(game.view().player.traits.stats.armour == 2);
}

TEST_CASE("an effect at the nearest foe takes one that is seen, and is not wasted on none") {
    constexpr command::Use zap{4};
    Game game = begin_in_station(R"("sightRadius": 5,)", "d...@..d.>");
    REQUIRE(game.act(zap));
    CHECK(game.world().floor.monsters[0].health == 9);
    CHECK(game.world().floor.monsters[1].health < 9);
    CHECK(begin_in_station(R"("sightRadius": 2,)", "@..d.>").act(zap).error_or("") ==
          "There is no foe in sight.");
}

TEST_CASE("tuning decides how a confused player walks") {
    const auto steps_east = [](const std::string& chance) {
        Game game = begin_in_station(
            R"("statuses": [{ "id": "giddy", "traits": { "flags": ["confused"] } }], "tuning": { "staggerChance": )" +
                chance + "},",
            "@" + std::string(20, '.') + ">");
        World world = game.world();
        world.player.statuses = {{StatusId{0}, 99}};
        game = Game::resume(game.view().pack, world);
        walk_east(game, 20);
        return game.view().player.position.x;
    };
    CHECK(steps_east("0") == 20);
    CHECK(steps_east("100") < 10);
}

}  // namespace
}  // namespace wickdelve
