// The moves that the Tinker and the Linkboy are built on, and that no calling's first offer is always the
// same.
#include <map>

#include "assist/assist.hpp"
#include "loading/load.hpp"
#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
Stage with_brute(std::string row, std::string calling) {
    return {.rows = {std::move(row)}, .legend = {{'x', "brute"}}, .calling = std::move(calling), .lantern = "bright",
            .mod = R"({"monsters": [{"id": "brute", "name": "brute", "glyph": "B", "health": 100, "attack": {"damage": 1}}]})",
            .edition = latest_edition};
}

TEST_CASE("a gin lets the Tinker by, and wounds and holds a foe") {
    Scene scene{with_brute("@......x", "tinker")};
    scene.act(command::UseSkill{Point{2, 0}});
    scene.move(east);
    CHECK(scene.is({1, 0}, "gin"));
    CHECK(scene.wounds(scene.player()) == 0);
    scene.wait(2);
    CHECK(scene.actor('x').position == Point{3, 0});
    CHECK(scene.has(scene.actor('x'), "stuck"));
    CHECK(scene.wounds(scene.actor('x')) > 0);
    CHECK_FALSE(scene.is({3, 0}, "gin"));
}

TEST_CASE("a train of powder goes up all at once, and spares one who lights it from beside it") {
    Scene scene{with_brute("@......x", "tinker")};
    scene.act(command::Use{scene.slot_of("powderHorn"), Point{6, 0}});
    scene.act(command::Flint{east});
    CHECK(scene.wounds(scene.actor('x')) >= 7);
    CHECK(scene.wounds(scene.player()) == 0);
    CHECK_FALSE(scene.is({6, 0}, "powder"));
}

TEST_CASE("the Linkboy's lantern wounds where it stops, and comes back if it kills or is fetched") {
    Scene scene{with_brute("@....x", "linkboy")};
    scene.act(command::SetDown{Point{5, 0}});
    CHECK(scene.wounds(scene.actor('x')) >= 4);
    CHECK(scene.view().player.lantern_at == Point{4, 0});
    scene.act(command::UseSkill{});
    CHECK_FALSE(scene.view().player.lantern_at);
    scene.edit([](World& world) { world.floor.monsters[0].health = 1; });
    scene.act(command::SetDown{scene.actor('x').position});
    CHECK_FALSE(scene.is_alive('x'));
    CHECK_FALSE(scene.view().player.lantern_at);
}

TEST_CASE("the fight key leaves it to the Linkboy where to bowl") {
    const Scene scene{with_brute("@...x", "linkboy")};
    CHECK(std::get<command::Move>(fight(scene.view()).value()).dir == east);
    CHECK(place_to_wound(scene.view(), scene.view().monsters.at(0)) == scene.player().position + (east * 3));
}

TEST_CASE("a tallow thief robs once, and then sleeps") {
    Scene scene{{.rows = {"@t......"}, .legend = {{'t', "tallowThief"}}, .calling = "warden", .edition = latest_edition}};
    const int oil = scene.view().player.oil;
    scene.wait(30);
    CHECK(scene.view().player.oil == oil - 60 - 30);
    CHECK(scene.actor('t').mind == Mind::asleep);
}

TEST_CASE("no boon is in half of a calling's first offers") {
    constexpr int seeds = 60;
    for (const Calling& calling : core_pack()->callings.entries) {
        Scene scene{{.rows = {"@"}, .legend = {{'@', "brazier"}}, .calling = calling.id, .edition = latest_edition}};
        const World start = scene.world();
        std::map<std::string, int> offers;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            scene.edit([&](World& world) { (world = start).seed = seed; });
            scene.act(command::LightBrazier{});
            for (const BoonId boon : scene.view().offer->boons) {
                ++offers[scene.pack()[boon].id];
            }
        }
        for (const auto& [boon, count] : offers) {
            CAPTURE(calling.id, boon);
            CHECK(count < seeds / 2);
        }
    }
}
// clang-format on

}  // namespace
}  // namespace wickdelve
