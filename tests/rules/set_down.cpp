// The lantern out of hand, and what monsters make of it.
#include "scene/lantern_laws.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
Stage lantern_stage(std::vector<std::string> rows, std::map<char, std::string> legend = {}) {
    return {.rows = std::move(rows), .legend = std::move(legend), .mod = std::string{lantern_laws}};
}

std::optional<Point> lantern_of(const Scene& scene) {
    return scene.view().player.lantern_at;
}

TEST_CASE("a bowled lantern burns on where it stops, and a step onto it takes it up") {
    Scene scene{lantern_stage({"@........."})};
    scene.act(command::SetDown{Point{9, 0}});
    CHECK(lantern_of(scene) == Point{5, 0});
    CHECK(scene.view().player.is(Circumstance::in_dark));
    CHECK(scene.view().sees({8, 0}));
    CHECK(scene.view().player.oil == 399);
    CHECK(scene.view().player.dread == 2);
    CHECK(scene.game().act(command::SetLantern{{0}}).error() == "Your lantern is out of reach.");
    CHECK_FALSE(scene.game().act(command::SetDown{}));
    scene.move(east, 5);
    CHECK_FALSE(lantern_of(scene));
}

TEST_CASE("a lantern set at the feet stays there until it is picked up") {
    Scene scene{lantern_stage({"@."})};
    scene.act(command::SetDown{});
    scene.wait();
    CHECK(lantern_of(scene) == Point{0, 0});
    scene.act(command::PickUp{});
    CHECK_FALSE(lantern_of(scene));
}

TEST_CASE("a lantern stops short of walls, chasms, deep water and creatures, and slides on ice") {
    for (const char* stop : {"wall", "chasm", "deepWater", "post"}) {
        Scene scene{lantern_stage({"@..x.."}, {{'x', stop}})};
        scene.act(command::SetDown{Point{5, 0}});
        CHECK(lantern_of(scene) == Point{2, 0});
    }
    Scene ice{lantern_stage({"@.-------.."}, {{'-', "ice"}})};
    ice.act(command::SetDown{Point{2, 0}});
    CHECK(lantern_of(ice) == Point{9, 0});
}

TEST_CASE("an open lantern lights what it rests on, and a shuttered one does not") {
    for (const bool is_open : {true, false}) {
        Stage stage = lantern_stage({"@...o"}, {{'o', "oilSlick"}});
        stage.lantern = is_open ? "low" : "shuttered";
        Scene scene{stage};
        scene.act(command::SetDown{Point{4, 0}});
        CHECK(scene.is({4, 0}, "oilFire") == is_open);
    }
}

TEST_CASE("a lantern is moved off a bridge that burns away") {
    Scene scene{lantern_stage({"@...="}, {{'=', "bridge"}})};
    scene.act(command::SetDown{Point{4, 0}});
    scene.wait(6);
    REQUIRE(scene.is({4, 0}, "chasm"));
    CHECK(lantern_of(scene) == Point{3, 0});
}

TEST_CASE("the stairs without the lantern cost half the oil, and a fall costs none") {
    Scene stairs{lantern_stage({">@...."})};
    stairs.act(command::SetDown{Point{5, 0}});
    stairs.move(west);
    stairs.act(command::Descend{});
    CHECK_FALSE(lantern_of(stairs));
    CHECK(stairs.view().player.oil == 199);

    Scene fall{lantern_stage({"_@...."}, {{'_', "chasm"}})};
    fall.act(command::SetDown{Point{5, 0}});
    fall.move(west);
    CHECK(fall.view().depth == 2);
    CHECK_FALSE(lantern_of(fall));
    CHECK(fall.view().player.oil == 399);
}

TEST_CASE("a hunter that has lost the player stares from the rim, and is struck unawares from the dark") {
    Scene scene{lantern_stage({"...........", "...........", "...........", "...........", "...........", "@.........x"},
                              {{'x', "lout"}})};
    scene.act(command::SetDown{Point{5, 0}});
    scene.wait(4);
    const Point rim = scene.actor('x').position;
    REQUIRE(scene.actor('x').is_lured);
    CHECK(scene.view().monsters.at(0).is(Circumstance::in_lantern_light));
    scene.edit([&](World& world) { world.player.position = rim + Point{1, 1}; });
    REQUIRE(scene.view().player.is(Circumstance::in_dark));
    scene.wait();
    CHECK(scene.actor('x').position == rim);
    CHECK(scene.actor('x').is_lured);
    scene.move({-1, -1});
    CHECK(scene.wounds(scene.actor('x')) >= 9);  // 1 for a fist and 2 for the dark, tripled
    CHECK_FALSE(scene.actor('x').is_lured);
    CHECK(scene.actor('x').mind == Mind::hunting);
}

TEST_CASE("a staring monster takes a turn to look round at whoever steps into the light") {
    Scene scene{lantern_stage({"@.......x"}, {{'x', "lout"}})};
    scene.act(command::SetDown{Point{4, 0}});
    REQUIRE(scene.actor('x').is_lured);
    scene.move(east);
    CHECK(scene.view().monsters.at(0).is_stirring);
    scene.move(west);
    CHECK_FALSE(scene.view().monsters.at(0).is_stirring);
    scene.move(east, 2);
    CHECK(scene.actor('x').mind == Mind::hunting);
}

TEST_CASE("each monster is fooled once, and never if it is hurt or wary") {
    Scene scene{lantern_stage({"@........x"}, {{'x', "lout"}})};
    scene.act(command::SetDown{Point{5, 0}});
    scene.wait(9);
    CHECK(scene.actor('x').is_lured);
    scene.wait(3);
    CHECK(scene.said("loses interest"));
    CHECK_FALSE(scene.actor('x').is_lured);

    Scene hurt{lantern_stage({"@........x"}, {{'x', "lout"}})};
    hurt.edit([](World& world) { --world.floor.monsters.at(0).health; });
    hurt.act(command::SetDown{Point{5, 0}});
    CHECK_FALSE(hurt.actor('x').is_lured);

    Scene wary{lantern_stage({"@........x"}, {{'x', "sceptic"}})};
    wary.act(command::SetDown{Point{5, 0}});
    CHECK_FALSE(wary.actor('x').is_lured);
}

TEST_CASE("a thief runs off with the lantern, drinks from it, and drops it") {
    Scene scene{lantern_stage({"@.....x..........."}, {{'x', "snatcher"}})};
    scene.act(command::SetDown{Point{5, 0}});
    CHECK(scene.view().monsters.at(0).holds_lantern);
    scene.wait(2);
    CHECK(lantern_of(scene) == scene.actor('x').position);
    CHECK(lantern_of(scene)->x > 6);
    scene.wait(6);
    CHECK(scene.said("drops your lantern"));
    CHECK(scene.actor('x').stolen_oil == 15);
    CHECK_FALSE(scene.world().hero.lantern.thief);
}

TEST_CASE("a moth smothers a lantern on the floor, and it catches again") {
    Scene scene{lantern_stage({"@.....x"}, {{'x', "moth"}})};
    scene.act(command::SetDown{Point{5, 0}});
    CHECK(scene.view().player.snuffed_turns > 0);
    scene.wait(4);
    CHECK(scene.said("catches again"));
}

TEST_CASE("a charge at the lantern is announced, and knocks it on") {
    Scene charge{lantern_stage({"#.........x", "...........", "...........", "...........", "......@...."}, {{'x', "bull"}})};
    charge.act(command::SetDown{Point{6, 0}});
    REQUIRE(charge.view().monsters.at(0).threat);
    charge.wait();
    CHECK(lantern_of(charge)->x < 6);
}

TEST_CASE("a cast at the lantern is aimed where it lies, and a snuff there puts it out") {
    Scene scene{lantern_stage({"@.........x"}, {{'x', "slinger"}})};
    scene.act(command::SetDown{Point{5, 0}});
    CHECK(scene.view().monsters.at(0).threat.value().cells == std::vector{Point{5, 0}});
    scene.wait();
    CHECK(scene.view().player.snuffed_turns == 4);
}

TEST_CASE("effects reach the lantern's cell and its light, and can recall it") {
    Stage stage = lantern_stage({"@....~~~~~"}, {{'~', "shallowWater"}});
    stage.items = {"frostFuel", "string"};
    Scene scene{stage};
    scene.act(command::SetDown{Point{4, 0}});
    CHECK(scene.is({7, 0}, "ice"));
    CHECK_FALSE(scene.is({8, 0}, "ice"));
    const Color light = scene.view().cells[{4, 0}].light;
    CHECK(light.b > light.r);
    scene.use("string");
    CHECK_FALSE(lantern_of(scene));
}

TEST_CASE("light stirs a sleeper, and wakes it only if it stays") {
    Scene scene{lantern_stage({"@..x"}, {{'x', "lout asleep"}})};
    scene.wait();
    CHECK(scene.view().monsters.at(0).is_stirring);
    scene.set_lantern("shuttered");
    scene.wait(3);
    CHECK(scene.actor('x').mind == Mind::asleep);
    scene.set_lantern("low");
    scene.wait(2);
    CHECK(scene.actor('x').mind == Mind::hunting);
}

TEST_CASE("a new light wakes a sleeper, and the one that it lay down in does not") {
    Stage stage = lantern_stage({"@...x"}, {{'x', "lout asleep"}});
    stage.items = {"candle"};
    stage.lantern = "shuttered";
    Scene candle{stage};
    candle.wait();
    candle.use("candle");
    candle.wait();
    CHECK(candle.said("wakes in the light"));

    Scene lamp{lantern_stage({"@......xl"}, {{'x', "lout asleep"}, {'l', "lamp"}})};
    lamp.wait(5);
    CHECK(lamp.actor('x').mind == Mind::asleep);
}

TEST_CASE("dread is a debt: a flame halts it, and a spark does not") {
    Stage stage = lantern_stage({"@."});
    stage.lantern = "shuttered";
    Scene scene{stage};
    for (int strikes = 0; strikes < 5; ++strikes) {
        scene.act(command::Flint{east});
    }
    CHECK(scene.view().player.dread == 10);
    scene.set_lantern("bright");
    scene.wait(5);
    CHECK(scene.view().player.dread == 10);
}

TEST_CASE("a lamp's ground burns no oil, and keeps out what shuns it") {
    Scene scene{lantern_stage({"l@........x"}, {{'l', "lamp"}, {'x', "sceptic"}})};
    scene.wait(10);
    CHECK(scene.view().player.oil == 400);
    CHECK(scene.actor('x').position == Point{5, 0});
}

TEST_CASE("a monster that notices the player from the dark shows for that turn") {
    Scene scene{lantern_stage({"@........x"}, {{'x', "lout wandering"}})};
    REQUIRE(scene.view().monsters.empty());
    scene.wait();
    CHECK(scene.said("notices you"));
    CHECK(scene.view().monsters.size() == 1);
    scene.wait();
    CHECK(scene.view().monsters.empty());
}

TEST_CASE("what flees tires, and is caught") {
    Scene scene{lantern_stage({"@x...................."}, {{'x', "lout"}})};
    scene.edit([](World& world) {
        world.floor.monsters.at(0).mind = Mind::fleeing;
        world.floor.monsters.at(0).patience = 50;
    });
    scene.wait();
    for (int steps = 0; steps < 5 && scene.wounds(scene.actor('x')) == 0; ++steps) {
        scene.move(east);
    }
    CHECK(scene.wounds(scene.actor('x')) > 0);
}

TEST_CASE("what is worn takes no slot, and cannot be taken off into a full pack") {
    Stage stage = lantern_stage({"@"});
    stage.items = {"spear", "leather", "dart", "candle", "stone"};
    Scene scene{stage};
    CHECK(scene.game().act(command::Equip{scene.slot_of("spear")}).error() == "Your pack has no room for it.");
    scene.act(command::Drop{scene.slot_of("dart")});
    scene.act(command::Equip{scene.slot_of("spear")});
}

std::vector<std::string> offered_to(std::vector<std::string> boons, std::uint64_t seed) {
    Stage stage = lantern_stage({"@*"}, {{'*', "brazier"}});
    stage.boons = std::move(boons);
    stage.seed = seed;
    Scene scene{stage};
    scene.move(east);
    scene.act(command::LightBrazier{});
    std::vector<std::string> ids;
    for (const BoonId boon : scene.view().offer.value().boons) {
        ids.push_back(scene.pack()[boon].id);
    }
    return ids;
}

TEST_CASE("a boon that joins two builds leads an offer only once") {
    int times_first = 0;
    constexpr int seeds = 8;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Stage stage = lantern_stage({"@**"}, {{'*', "brazier"}});
        stage.boons = {"wildfire", "otter"};
        stage.seed = seed;
        Scene scene{stage};
        for (int brazier = 0; brazier < 2; ++brazier) {
            scene.move(east);
            scene.act(command::LightBrazier{});
            times_first += scene.pack()[scene.view().offer.value().boons.at(0)].id == "steamer" ? 1 : 0;
        }
    }
    CHECK((times_first >= seeds && times_first < 2 * seeds));
}

TEST_CASE("an offer follows the build, opens a new one, and leads with what joins two") {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const std::vector<std::string> one = offered_to({"wildfire"}, seed);
        CHECK(one.at(0) == "pyre");
        CHECK(one.at(1) == "otter");
        CHECK_FALSE(std::ranges::contains(one, "steamer"));
        CHECK(offered_to({"wildfire", "otter"}, seed).at(0) == "steamer");
    }
}

}  // namespace
}  // namespace wickdelve
