// Asking, answering, paying and walking on.
#include <set>

#include "scene/market.hpp"

namespace wickdelve {
namespace {

using OptionTexts = std::vector<std::string>;

Stage stall(std::uint64_t seed, int depth) {
    return {.rows = {"@P"},
            .legend = {{'P', "stall"}},
            .mod = R"({
        "loot": [{ "id": "stock", "depths": [1, 12], "items": ["healing", "haste", "stone", "dart", "spear", "dagger"] }],
        "questions": [{ "id": "stall", "repeats": true, "options": [{ "sells": { "loot": ["stock"], "picks": 2 }, "once": "floor" }] }],
        "terrainTypes": { "stall": { "glyph": "P", "isPassable": false, "onBump": [{ "effect": "ask", "question": "stall" }] } } })",
            .depth = depth,
            .seed = seed};
}

}  // namespace

TEST_CASE("a shop takes its price and no turn, and refuses what cannot be paid for", "[questions]") {
    Scene scene{market("@P")};
    scene.move(east);
    CHECK(scene.view().question.value().title == "Pedlar");
    CHECK(scene.view().question.value().text == "You have 10 gold, {friend}.");
    CHECK(options_in(scene.view()) == OptionTexts{"Buy a tonic", "Any news?", "Give blood"});
    scene.act(command::Choose{0});
    CHECK(scene.view().turn == 1);
    CHECK(scene.slot_of("tonic") >= 0);
    CHECK(scene.game().act(command::Choose{0}).error() == "That takes 6 gold, and you have 4.");
    CHECK(scene.game().act(command::Choose{4}).error() == "There is no such option.");
    REQUIRE(options_in(scene.view()).back() == "Sell a tonic");
    scene.act(command::Choose{3});
    CHECK(scene.slot_of("tonic") == -1);
    CHECK(counter_in(scene.view(), "gold") == 6);
}

TEST_CASE("a price in health never kills, and an option can be taken only once", "[questions]") {
    Stage stage = market("@P");
    stage.health = 5;
    Scene weak{stage};
    weak.move(east);
    CHECK_FALSE(weak.game().act(command::Choose{2}));

    stage.health = 6;
    Scene scene{stage};
    scene.move(east);
    scene.act(command::Choose{2});
    CHECK(scene.player().health == 1);
    CHECK(options_in(scene.view()) == OptionTexts{"Buy a tonic", "Any news?"});
}

TEST_CASE("what an answer asks comes before the question that repeats", "[questions]") {
    Scene scene{market("@P")};
    scene.move(east);
    scene.act(command::Choose{1});
    CHECK(scene.view().question.value().text == "The mill is shut.");
    scene.act(command::Choose{0});
    CHECK(options_in(scene.view()) == OptionTexts{"Buy a tonic", "Give blood"});
}

TEST_CASE("walking on declines a question, unless it waits", "[questions]") {
    Scene scene{market("S@P")};
    scene.move(east);
    scene.wait();
    CHECK_FALSE(scene.view().question);
    CHECK(scene.game().act(command::Choose{0}).error() == "You have not been asked anything.");

    const int health = scene.player().health;
    scene.move(west);
    scene.move(east);
    CHECK(scene.view().question.value().title == "Pedlar");
    scene.wait(3);
    scene.act(command::Choose{0});
    scene.act(command::Choose{0});
    CHECK_FALSE(scene.view().question);
    CHECK(scene.player().traits.stats.damage == 2);
    CHECK(scene.player().health == health + 10);
}

TEST_CASE("stock varies by seed and floor, and is neither drawn again nor made good", "[questions]") {
    std::set<OptionTexts> by_seed;
    std::set<OptionTexts> by_floor;
    for (int each = 1; each <= 4; ++each) {
        Scene deeper{stall(1, each)};
        deeper.move(east);
        by_floor.insert(options_in(deeper.view()));

        Scene scene{stall(static_cast<std::uint64_t>(each), 1)};
        scene.move(east);
        const OptionTexts stock = options_in(scene.view());
        REQUIRE(stock.size() == 2);
        by_seed.insert(stock);
        scene.act(command::Choose{0});
        CHECK(scene.view().player.inventory.at(0).kind);
        scene.move(east);
        CHECK(options_in(scene.view()) == OptionTexts{stock[1]});
    }
    CHECK(by_seed.size() > 1);
    CHECK(by_floor.size() > 1);
}

}  // namespace wickdelve
