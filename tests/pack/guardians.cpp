// Each guardian's rule about light, and its second phase.
#include "mechanics/damage.hpp"
#include "scene/scene.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

// clang-format off
Scene facing(const char* guardian, std::string row, const char* lantern = "low") {
    return Scene{{.rows = {std::move(row)}, .legend = {{'x', guardian}}, .items = {"spear"}, .lantern = lantern,
                  .edition = latest_edition}};
}

int heaviest_blow(const Scene& scene) {
    return blow_range(scene.pack(), scene.view().player, scene.view().monsters.at(0)).most;
}

bool has_stage(const Events& events, event::Guardian::Stage stage) {
    return std::ranges::any_of(events, [&](const Event& each) {
        const auto* guardian = std::get_if<event::Guardian>(&each);
        return guardian != nullptr && guardian->stage == stage;
    });
}

TEST_CASE("each guardian is awake, and has an entrance, a rule, a second phase and a death") {
    for (const char* id : {"cellarer", "dowager", "weirWife", "nightBloom", "registrar", "pharos", "snuffer"}) {
        CAPTURE(id);
        Scene scene = facing(id, "@x");
        const Monster& first = scene.pack()[scene.actor('x').kind];
        CHECK(first.sleeps == 0);
        CHECK_FALSE(first.entrance.empty());
        CHECK_FALSE(first.rule.empty());

        scene.edit([&](World& world) { world.floor.monsters[0].health = first.health / 2; });
        scene.move(east);
        CHECK(has_stage(scene.game().events(), event::Guardian::Stage::second_phase));
        const Monster& second = scene.pack()[scene.actor('x').kind];
        CHECK(second.id != first.id);
        CHECK(scene.said(second.rule));

        Scene ending = facing(second.id.c_str(), "@x");
        ending.edit([](World& world) { world.floor.monsters[0].health = 1; });
        ending.move(east);
        CHECK(has_stage(ending.game().events(), event::Guardian::Stage::death));
        CHECK((second.seals_goal || ending.world().floor.items.size() >= 3));
    }
}

TEST_CASE("no blow is so heavy that a guardian misses its second phase") {
    Scene scene{{.rows = {"@x"}, .legend = {{'x', "dowager"}}, .boons = {"titan"},
                 .mod = R"({"boons": [{"id": "titan", "traits": {"stats": {"damage": 90}}}]})", .edition = latest_edition}};
    scene.move(east);
    REQUIRE(scene.is_alive('x'));
    CHECK(scene.pack()[scene.actor('x').kind].id == "dowagerAtBothEnds");
    scene.move(east);
    CHECK_FALSE(scene.is_alive('x'));
}

TEST_CASE("a guardian keeps its post, is seen across the dark, and bars the stairs only once it is roused") {
    Scene scene{{.rows = {"@>.......x"}, .legend = {{'x', "cellarer wandering"}, {'>', "stairs"}}, .lantern = "shuttered",
                 .edition = latest_edition}};
    scene.move(east);
    scene.wait(10);
    CHECK(scene.actor('x').position == scene.place('x'));
    CHECK(scene.view().monsters.size() == 1);
    CHECK_FALSE(refusal(scene.view(), command::Descend{}));

    scene.set_lantern("low");
    scene.wait();
    CHECK(refusal(scene.view(), command::Descend{}) == "Not while the Cellarer can stop you.");

    scene.edit([&](World& world) { world.floor.monsters[0].statuses = {{scene.pack().statuses.find("stunned"), 2}}; });
    CHECK_FALSE(refusal(scene.view(), command::Descend{}));
}

TEST_CASE("a roused guardian never lowers its guard, even when its second phase has made it whole") {
    Scene scene = facing("weirWifeInSpate", "@.#....x", "shuttered");
    scene.wait(25);
    CHECK(scene.actor('x').mind == Mind::searching);
}

TEST_CASE("the Cellarer and the Registrar turn aside the blows of whoever is lit") {
    for (const char* id : {"cellarer", "registrar"}) {
        CHECK(heaviest_blow(facing(id, "@x", "shuttered")) > heaviest_blow(facing(id, "@x")));
    }
}

TEST_CASE("the Weir Wife and the Snuffer are open only to the light, and put out a lantern in the hand") {
    for (const char* id : {"weirWife", "snuffer"}) {
        CAPTURE(id);
        CHECK(heaviest_blow(facing(id, "@x", "shuttered")) < heaviest_blow(facing(id, "@x")));
        Scene carried = facing(id, "@x");
        carried.move(east);
        carried.wait(3);
        CHECK(carried.said("Your lantern goes out"));
    }
    Scene aside = facing("weirWife", ".@x");
    aside.act(command::SetDown{Point{0, 0}});
    aside.move(east, 3);
    CHECK(aside.view().monsters.at(0).is(Circumstance::in_lantern_light));
}

TEST_CASE("the Cellarer throws at a lantern on the floor, and it lights his oil") {
    Scene scene = facing("cellarer", "@.........x");
    scene.act(command::SetDown{Point{5, 0}});
    scene.wait();
    CHECK(scene.is({5, 0}, "oilFire"));
}

TEST_CASE("a blow on the Registrar in session lights whoever dealt it") {
    Scene scene = facing("registrarInSession", "..@x", "shuttered");
    scene.move(east);
    CHECK_FALSE(scene.view().player.is(Circumstance::in_dark));
}

TEST_CASE("bright light softens the Dowager, and once alight she burns down only out of the lantern's light") {
    Scene cold = facing("dowager", "@x");
    Scene warm = facing("dowager", "@x", "bright");
    cold.wait();
    warm.wait();
    CHECK(heaviest_blow(warm) == heaviest_blow(cold) + 4);

    Scene outshone = facing("dowagerAtBothEnds", "@x");
    Scene alone = facing("dowagerAtBothEnds", "@x", "shuttered");
    outshone.wait(2);
    alone.wait(2);
    CHECK(outshone.wounds(outshone.actor('x')) == 0);
    CHECK(alone.wounds(alone.actor('x')) == 2);
}

TEST_CASE("the Night Bloom is open in the dark, and its pod in the lantern's light") {
    CHECK(heaviest_blow(facing("nightBloom", "@x", "shuttered")) > heaviest_blow(facing("nightBloom", "@x")));
    CHECK(heaviest_blow(facing("nightBloomInSeed", "@x", "shuttered")) <
          heaviest_blow(facing("nightBloomInSeed", "@x")));
}

TEST_CASE("a beam crazes the Pharos, and once lit it sweeps the room only with light on it") {
    Scene beamed{{.rows = {"@xE"}, .legend = {{'x', "pharos"}, {'E', "gloryHole"}}, .items = {"spear"},
                  .edition = latest_edition}};
    beamed.wait();
    CHECK(heaviest_blow(beamed) > heaviest_blow(facing("pharos", "@x")) + 4);

    Scene lit = facing("pharosLit", "@x");
    Scene dark = facing("pharosLit", "@x", "shuttered");
    lit.wait(2);
    CHECK(lit.said("sweeps the room"));
    dark.wait();
    CHECK_FALSE(dark.said("gathers the light"));
    CHECK(dark.said("strikes sparks"));
    dark.wait();
    CHECK(dark.said("gathers the light"));
}

}  // namespace
}  // namespace wickdelve
