// Situations in which what the player was told once differed from what happened.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "forecast/forecast.hpp"
#include "forecast/odds.hpp"
#include "forecast/question.hpp"
#include "forecast/risk_words.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

std::string question(const Scene& scene, const Command& command) {
    return question_before(scene.view(), command).value_or("none");
}

Fate fate_of(const Aftermath& aftermath, Point from) {
    const auto found = std::ranges::find(aftermath.creatures, from, &Fate::from);
    REQUIRE(found != aftermath.creatures.end());
    return *found;
}

void give_status(Scene& scene, ActorId id, const char* status, int turns) {
    scene.edit([&](World& world) {
        Actor& actor =
            id == ActorId::player ? world.player : *std::ranges::find(world.floor.monsters, id, &Actor::id);
        actor.statuses.push_back({scene.pack().statuses.find(status), turns});
    });
}

void wait_for_threat(Scene& scene) {
    for (int turn = 0; turn < 3 && !scene.view().monsters.at(0).threat; ++turn) {
        scene.wait();
    }
    REQUIRE(scene.view().monsters.at(0).threat);
}

// clang-format off
TEST_CASE("a candle at the slick underfoot, or into the gas round you, asks first") {
    const std::string terrain = GENERATE("oilSlick", "marshGas");
    const Scene scene{{.rows = {"@o."}, .legend = {{'@', terrain}, {'o', terrain}}, .items = {"candle"}, .lantern = "shuttered"}};
    CHECK(question(scene, command::Throw{0, {1, 0}}).contains("burning"));
}

TEST_CASE("a trap and the status that it gives are told as one harm") {
    const auto step_into = [](const char* terrain) {
        return question(Scene{{.rows = {"@x."}, .legend = {{'x', terrain}}}}, command::Move{east});
    };
    CHECK(step_into("web") == "You would be tangled in a web.");
    CHECK(step_into("ink") == "You would be dazzled by spilt ink.");
    CHECK(step_into("fumes").starts_with("You would be poisoned by poison fumes, for "));
}

TEST_CASE("a candle at an oiled wax golem gives its figure") {
    Scene scene{{.rows = {"@..g"}, .legend = {{'g', "waxGolem asleep"}}, .items = {"candle"}}};
    give_status(scene, scene.actor('g').id, "oiled", 9);
    const Outcome outcome = forecast(scene.view(), command::Throw{0, {3, 0}});
    CHECK(fate_of(outcome.at_once, {3, 0}).damage == Amount{10, 14});
    CHECK(fate_of(outcome.by_end, {3, 0}).dies == Likelihood::may);
}

TEST_CASE("a blow that lights the slick under you asks, and an ordinary blow does not") {
    const Scene oily{{.rows = {"@d"}, .legend = {{'@', "oilSlick"}, {'d', "dummy oilSlick"}, {'.', "floor"}}, .items = {"poker"}}};
    CHECK(question(oily, command::Move{east}).contains("burning"));
    const std::string foe = GENERATE("rat", "inkling", "registrar");
    const Scene plain{{.rows = {"#@m"}, .legend = {{'m', foe}}, .items = {"poker"}}};
    CHECK(question(plain, command::Move{east}) == "none");
}

TEST_CASE("a ram's mark counts the slam into the wall, and says that it could kill") {
    Scene scene{{.rows = {"R..@#",
                          "....#"}, .legend = {{'R', "ram"}}, .health = 10}};
    wait_for_threat(scene);
    CHECK(danger_at(scene.view(), scene.place('@')).value().risk.damage == Amount{8, 11});
    CHECK(danger_at(scene.view(), {1, 0}).value().risk.damage == Amount{6, 8});
    CHECK(question(scene, command::Wait{}) == "You would take 8–11 damage from the ram. It could kill you.");
    CHECK(question(scene, command::Move{south}) == "none");
}

TEST_CASE("a harm that no choice avoids is not asked about") {
    Scene scene{{.rows = {"#####",
                          "R..@#",
                          "#####"}, .legend = {{'R', "ram"}}}};
    scene.edit([&](World& world) { world.player.statuses = {{scene.pack().statuses.find("stuck"), 9}}; });
    wait_for_threat(scene);
    REQUIRE(danger_at(scene.view(), scene.place('@')));
    CHECK(question(scene, command::Wait{}) == "none");

    Scene poisoned{".@."};
    give_status(poisoned, ActorId::player, "poisoned", 5);
    CHECK(question(poisoned, command::Wait{}) == "none");
    CHECK(dangers(poisoned.view()).empty());
    CHECK(risk_of(poisoned.view(), command::Wait{}).health_lost == Amount{1, 1});
}

TEST_CASE("the Cellarer's rag makes red every cell that will burn, and no safe step is one") {
    Scene scene{{.rows = {"....ooo",
                          "C...o@o",
                          "....ooo"}, .legend = {{'C', "cellarer"}, {'o', "oilSlick"}, {'@', "oilSlick"}}, .lantern = "bright"}};
    give_status(scene, ActorId::player, "oiled", 9);
    wait_for_threat(scene);
    REQUIRE(scene.view().monsters[0].threat->cells.size() == 1);
    CHECK(red_cells(scene.view()).size() == 5);
    CHECK(safe_steps(scene.view()) == std::vector{north_east, south_east, south_west, north_west});
    for (const Point step : eight_directions) {
        Game game = Game::resume(scene.view().pack, scene.world());
        REQUIRE(game.act(command::Move{step}));
        CHECK((game.view().player.health < scene.player().health) == danger_at(scene.view(), scene.place('@') + step).has_value());
    }
}

TEST_CASE("with a spear, a move that strikes is no safe step") {
    Scene scene{{.rows = {"R..@.",
                          ".....",
                          "...&."}, .legend = {{'R', "ram"}}, .items = {"spear"}}};
    scene.wait();
    const std::vector<Point> steps = safe_steps(scene.view());
    CHECK(steps == std::vector{south_east, south_west});
    CHECK(question(scene, command::Move{south}).contains("the ram"));
}

TEST_CASE("a mark heeds whom it affects, and when") {
    const std::string only = GENERATE(R"("affects": "allies")", R"("when": [{"who": "other", "has": "wet"}])", R"("affects": "foes")");
    Scene scene{{.rows = {"m..@."}, .legend = {{'m', "caster"}},
                 .mod = R"({"monsters": [{"id": "caster", "name": "caster", "glyph": "c", "behaviours": [{"behaviour": "cast",
                     "warning": "mutters", "ability": {"aim": "lob", "range": 5, "effects": [{"effect": "damage", "amount": 4, )" + only + "}]}}]}]}"}};
    wait_for_threat(scene);
    CHECK(red_cells(scene.view()).size() == (only.contains("foes") ? 1 : 0));
}

TEST_CASE("a petard is marked from when it lands, counts down, and is asked about on its last turn") {
    Scene scene{{.rows = {"@...",
                          "....",
                          "...."}, .items = {"petard"}}};
    const command::Throw toss{0, {1, 1}};
    const Detonation blast = detonation_of(scene.view(), toss).value();
    CHECK(blast.turns == 2);
    CHECK(blast.aftermath.creatures.front().damage == Amount{10, 14});
    scene.act(toss);
    CHECK(red_cells(scene.view()).size() == 9);
    CHECK(danger_at(scene.view(), {0, 0}).value().turns == 2);
    CHECK(question(scene, command::Wait{}) == "none");
    scene.wait();
    CHECK(danger_at(scene.view(), {0, 0}).value().turns == 1);
    CHECK_FALSE(danger_at(scene.view(), {3, 0}));
}

TEST_CASE("a shove tells of the slam and of the chasm") {
    const Scene wall{{.rows = {"@&.#"}, .calling = "warden"}};
    const Fate slammed = fate_of(forecast(wall.view(), command::UseSkill{Point{1, 0}}).at_once, {1, 0});
    CHECK(slammed.slams == Likelihood::yes);
    CHECK(slammed.damage == Amount{2, 3});
    CHECK(slammed.ends == std::vector{Point{2, 0}});
    const Scene drop{{.rows = {"@&._"}, .legend = {{'_', "chasm"}}, .calling = "warden"}};
    CHECK(fate_of(forecast(drop.view(), command::UseSkill{Point{1, 0}}).at_once, {1, 0}).falls == Likelihood::yes);
}

TEST_CASE("switching with a bat over a chasm asks about the fall, and a guardian is known to keep its head") {
    const Scene bat{{.rows = {"@._b"}, .legend = {{'_', "chasm"}, {'b', "bat asleep chasm"}}, .calling = "prowler"}};
    CHECK(question(bat, command::UseSkill{Point{3, 0}}) == "You would fall into the chasm and take 7–10 damage from the fall.");
    const Scene guardian{{.rows = {"@..C"}, .legend = {{'C', "cellarer"}}, .calling = "prowler"}};
    CHECK(fate_of(forecast(guardian.view(), command::UseSkill{Point{3, 0}}).at_once, {3, 0}).is_unswayed);
}

TEST_CASE("a step into a known harm is asked about") {
    const auto asked = [](const char* terrain, const char* lantern) {
        return question(Scene{{.rows = {"@x"}, .legend = {{'x', terrain}}, .lantern = lantern}}, command::Move{east});
    };
    CHECK(asked("chasm", "low").contains("fall"));
    CHECK(asked("flames", "low").contains("from flames"));
    CHECK(asked("thorns", "low") == "You would take 2 damage from cave thorns.");
    CHECK(asked("fumes", "low").contains("poisoned"));
    CHECK(asked("tripwire", "low").contains("tripwire"));
    CHECK(asked("marshGas", "low").contains("open flame in marsh gas"));
    CHECK(asked("marshGas", "shuttered") == "none");
    CHECK(asked("grass", "low") == "none");
    CHECK(asked("oilSlick", "low") == "none");
}

TEST_CASE("an unknown flask gives nothing away") {
    Scene scene{{.rows = {"@f..&"}, .legend = {{'f', "frostFlask"}}}};
    scene.move(east);
    const Outcome outcome = forecast(scene.view(), command::Throw{0, {4, 0}});
    CHECK(outcome.path.size() == 3);
    CHECK(outcome.area.size() == 1);
    CHECK_FALSE(outcome.is_certain);
    CHECK(fate_of(outcome.by_end, {4, 0}).damage == Amount{});
}

TEST_CASE("the odds count what a blow sets off, and heavy attacks") {
    Scene golem{{.rows = {"@g"}, .legend = {{'g', "waxGolem"}}, .items = {"poker"}}};
    CHECK(kill_counts(golem.view(), golem.view().monsters[0]).your_blows == Amount{2, 4});
    const Scene ram{{.rows = {"R..@#"}, .legend = {{'R', "ram"}}, .health = 22}};
    const KillCounts counts = kill_counts(ram.view(), ram.view().monsters[0]);
    CHECK(counts.its_blows == Amount{8, 11});
    CHECK(counts.its_specials == Amount{2, 3});
}

TEST_CASE("a death by fire names who lit it, but for the first edition") {
    const int edition = GENERATE(0, first_edition);
    Scene rag{{.rows = {"C...@o"}, .legend = {{'C', "cellarer"}, {'o', "oilSlick"}, {'@', "oilSlick"}}, .lantern = "bright", .health = 8, .edition = edition}};
    give_status(rag, ActorId::player, "oiled", 9);
    wait_for_threat(rag);
    while (rag.view().outcome == RunState::playing) {
        rag.wait();
    }
    CHECK(rag.view().cause.ends_with(", lit by the Cellarer") == (edition == 0));

    Scene grass{{.rows = {"@ooo"}, .legend = {{'o', "oilSlick"}}, .health = 1, .edition = edition}};
    grass.act(command::Flint{east});
    grass.move(east);
    CHECK(grass.view().cause == (edition == 0 ? "killed by burning oil, lit by your own hand" : "killed by burning oil"));
}

TEST_CASE("a beam that is stopped out of sight is not foretold beyond that") {
    Scene scene{{.rows = {"G...........X.......", "###############.....", "###############..@.."},
                 .legend = {{'G', "gloryHole"}, {'X', "waxPlug"}}, .edition = latest_edition}};
    scene.edit([&](World& world) {
        world.floor.memory = world.floor.tiles;
        world.floor.memory[scene.place('X')] = world.floor.tiles[{1, 0}];
        world.floor.memory[scene.place('X')].air = {};
    });
    scene.wait();
    REQUIRE_FALSE(scene.view().sees(scene.place('X')));
    REQUIRE(scene.view().sees({17, 0}));
    CHECK_FALSE(std::ranges::contains(forecast(scene.view(), command::Wait{}).by_end.changes, Point{17, 0}, &CellChange::at));
}

TEST_CASE("the log names the source of each wound") {
    Scene scene{{.rows = {"R..@#"}, .legend = {{'R', "ram"}}}};
    wait_for_threat(scene);
    scene.wait();
    CHECK(scene.said("damage from the ram."));
}
// clang-format on

}  // namespace
}  // namespace wickdelve
