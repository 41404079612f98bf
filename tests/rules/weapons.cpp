#include "forecast/odds.hpp"
#include "mechanics/damage.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("a blow is its range less armour, and at least 1") {
    Scene scene{{.rows = {"@r"}, .items = {"plate"}}};
    scene.wait(4);
    CHECK(scene.wounds(scene.player()) == 4);
}

TEST_CASE("plain: a dagger does most against the unaware") {
    Scene scene{{.rows = {"@&"}, .legend = {{'&', "dummy asleep"}}, .items = {"dagger"}, .lantern = "shuttered"}};
    scene.move(east);
    CHECK(scene.wounds(scene.actor('&')) > 3 * scene.view().player.attack->damage.most);
}

TEST_CASE("reach: a spear strikes two cells off, but not what it cannot see") {
    Scene scene{{.rows = {"@.&"}, .items = {"spear"}}};
    scene.move(east);
    CHECK(scene.player().position.x == 0);
    CHECK(scene.wounds(scene.actor('&')) > 0);

    Scene dark{{.rows = {"@.&"}, .items = {"spear"}, .lantern = "shuttered"}};
    dark.move(east);
    CHECK(dark.player().position.x == 1);
}

TEST_CASE("sweep: an axe hits everything adjacent") {
    Scene scene{{.rows = {"1@2.3"}, .legend = {{'1', "dummy"}, {'2', "dummy"}, {'3', "dummy"}}, .items = {"axe"}}};
    scene.move(east);
    CHECK(scene.wounds(scene.actor('1')) > 0);
    CHECK(scene.wounds(scene.actor('2')) > 0);
    CHECK(scene.wounds(scene.actor('3')) == 0);
}

TEST_CASE("lunge: a rapier steps in and strikes doubly") {
    Scene scene{{.rows = {"@.&"}, .items = {"rapier"}}};
    scene.move(east);
    CHECK(scene.player().position.x == 1);
    CHECK(scene.wounds(scene.actor('&')) >= 2 * scene.view().player.attack->damage.least);
}

TEST_CASE("ranged: a sling makes its noise where the stone lands") {
    Scene scene{{.rows = {"1@......#",
                          "#######.2"}, .legend = {{'1', "slime asleep"}, {'2', "slime asleep"}}, .items = {"sling"},
                 .lantern = "shuttered"}};
    scene.act(command::Shoot{{7, 0}});
    CHECK(scene.actor('1').mind == Mind::asleep);
    CHECK(scene.actor('2').mind == Mind::searching);
}

TEST_CASE("a hammer pushes, and a boathook pulls over a chasm") {
    Scene scene{{.rows = {"@&.."}, .items = {"hammer"}}};
    scene.move(east);
    CHECK(scene.actor('&').position.x == 2);

    Scene gap{{.rows = {"@_&"}, .items = {"boathook"}}};
    gap.move(east);
    CHECK_FALSE(gap.is_alive('&'));
    CHECK(gap.view().depth == 1);
}

TEST_CASE("a wax golem shrugs off blades") {
    const auto most_damage = [](const char* weapon) {
        Scene scene{{.rows = {"@W"}, .items = {weapon}}};
        return blow_range(scene.pack(), scene.view().player, scene.view().monsters[0]).most;
    };
    CHECK(2 * most_damage("axe") <= most_damage("hammer"));
}

TEST_CASE("the odds count one surprise, and then plain blows") {
    Scene scene{{.rows = {"@x"}, .legend = {{'x', "post asleep"}}, .items = {"stick"}, .mod = R"({
        "monsters": [{"id": "post", "name": "post", "glyph": "x", "health": 20}],
        "items": [{"id": "stick", "name": "stick", "glyph": "/", "slot": "weapon", "attack": {"damage": [2, 4]}}]})"}};
    const View& view = scene.view();
    CHECK(kill_counts(view, view.monsters[0]).your_blows == Amount{3, 8});
    CHECK_FALSE(kill_counts(view, view.monsters[0]).its_blows);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
