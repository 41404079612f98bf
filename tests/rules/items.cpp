#include "scene/scene.hpp"

namespace wickdelve {
namespace {

// clang-format off
TEST_CASE("oil and things that stack are picked up by walking, and the rest by asking") {
    Scene scene{{.rows = {"@odda"}, .legend = {{'o', "oil"}, {'d', "dart"}, {'a', "axe"}}, .lantern = "shuttered"}};
    const int oil = scene.view().player.oil;
    scene.move(east, 4);
    CHECK(scene.view().player.oil == oil + scene.pack()[scene.pack().items.find("oil")].oil);
    REQUIRE(scene.view().player.inventory.size() == 1);
    CHECK(scene.view().player.inventory[0].count == 2);
    scene.act(command::PickUp{});
    CHECK(scene.slot_of("axe") == 1);
}

TEST_CASE("oil that does not fit stays on the floor") {
    Scene scene{{.rows = {"@o"}, .legend = {{'o', "oil"}}, .lantern = "shuttered"}};
    scene.edit([&](World& world) { world.hero.lantern.oil = scene.pack().laws.lantern->capacity - 10; });
    scene.move(east);
    REQUIRE(scene.view().item_at({1, 0}) != nullptr);
    CHECK(scene.view().item_at({1, 0})->item.count == scene.pack()[scene.pack().items.find("oil")].oil - 10);
}

TEST_CASE("the pack has twelve slots, and dropping one thing makes room for what lies there") {
    Scene scene{{.rows = {"@a"}, .legend = {{'a', "axe"}},
                 .items = {"dart", "key", "stone", "bandage", "haste", "mortar", "poppy", "noon", "gale", "census",
                           "petard", "plank"}}};
    scene.move(east);
    CHECK(scene.game().act(command::PickUp{}).error() == "Your pack is full.");
    scene.act(command::Drop{0});
    scene.act(command::PickUp{});
    CHECK(scene.slot_of("axe") == 11);
}

TEST_CASE("what was dropped is not picked up again unasked") {
    Scene scene{{.rows = {"@."}, .items = {"dart"}}};
    scene.act(command::Drop{0});
    scene.move(east);
    scene.move(west);
    CHECK(scene.slot_of("dart") == -1);
}

TEST_CASE("one item of a slot is equipped at a time") {
    Scene scene{{.rows = {"@."}, .items = {"leather", "plate"}}};
    const int plate = scene.view().player.traits.stats.armour;
    scene.act(command::Equip{0});
    CHECK(scene.view().player.traits.stats.armour < plate);
    CHECK_FALSE(scene.view().player.inventory[1].is_equipped);
    scene.act(command::Equip{0});
    CHECK(scene.view().player.traits.stats.armour == 0);
}

TEST_CASE("a thrown weapon hurts the first creature in its way, and can be fetched") {
    Scene scene{{.rows = {"@.&.."}, .items = {"dagger"}}};
    scene.throw_at("dagger", {4, 0});
    CHECK(scene.wounds(scene.actor('&')) > 0);
    CHECK(scene.view().item_at({2, 0}) != nullptr);
    CHECK(scene.view().player.attack == &scene.pack().laws.player.unarmed);
}

TEST_CASE("a locked door takes a key, and keeps it") {
    Scene scene{{.rows = {"k@+"}, .legend = {{'k', "key"}, {'+', "lockedDoor"}}}};
    CHECK_FALSE(scene.game().act(command::Move{east}));
    scene.move(west);
    scene.move(east, 3);
    CHECK(scene.player().position.x == 2);
    CHECK(scene.slot_of("key") == -1);
}
// clang-format on

}  // namespace
}  // namespace wickdelve
