// The cards of monsters, and gear that lies underfoot.
#include "content/model/effect.hpp"
#include "loading/load.hpp"
#include "ui/desk.hpp"
#include "ui/words/cards.hpp"

namespace wickdelve::ui {
namespace {

TEST_CASE("every guardian's facts fit a terminal of 80 by 24", "[census]") {
    for (const Monster& monster : core_pack()->monsters.entries) {
        if (!monster.is_guardian) {
            continue;
        }
        Stage stage = corridor("@.....g", {{'g', monster.id + " fungus"}});
        stage.calling = "warden";
        stage.lantern = "bright";
        stage.edition = latest_edition;
        Scene scene{stage};
        Desk desk{scene.game(), terminal};
        desk.type("v");
        INFO(desk.text());
        CHECK(desk.shows(facts_beyond_rule(scene.pack(), monster).back()));
    }
}

TEST_CASE("a card leaves out what only repeats its rule, but no figure") {
    const auto facts = [](const char* rule) {
        return facts_beyond_rule(
            *core_pack(),
            {.rule = rule, .attack = {.damage = {1, 2}, .verb = "bite"}, .senses = {.scent = true}});
    };
    CHECK(facts("Follows your scent, and bites.") == Sentences{"Bites: 1-2 damage."});
    CHECK(facts("Follows your light.") == Sentences{"Bites: 1-2 damage.", "Follows your scent."});
}

TEST_CASE("standing on a weapon says what it gains and loses, and one key wields it") {
    Stage stage = corridor("@a.", {{'a', "axe"}});
    stage.items = {"dagger"};
    Scene scene{stage};
    Desk desk{scene.game(), terminal};
    desk.type("u");
    CHECK(desk.commands.empty());
    for (const char* steps : {"d", "da"}) {
        desk.said.clear();
        desk.type(steps);
        CHECK(desk.said.contains("Gain over your dagger:"));
        CHECK(desk.said.contains("damage on the unaware"));
        CHECK(desk.shows("U wield"));
    }
    desk.type("u");
    CHECK(desk.view().player.inventory.at(static_cast<std::size_t>(scene.slot_of("axe"))).is_equipped);
    CHECK_FALSE(desk.shows("U wield"));
}

TEST_CASE("with a full pack, the equip key opens it") {
    Stage stage = corridor("@.", {{'@', "axe"}});
    stage.items = {"dagger", "spear"};
    stage.mod = R"({"player": {"slots": 1}})";
    Scene scene{stage};
    Desk desk{scene.game(), terminal};
    desk.type("u");
    CHECK(desk.commands.empty());
    CHECK(desk.said.contains("Drop something"));
    CHECK(desk.words.title.starts_with("Pack"));
}

TEST_CASE("a wound stops the equip key after it has picked up") {
    Scene scene{corridor("@h", {{'@', "axe"}, {'h', "hound"}})};
    Desk desk{scene.game(), terminal};
    desk.type("u");
    CHECK(desk.commands.size() == 1);
    CHECK(desk.said.contains("It is in your pack."));
}

TEST_CASE("the sidebar cuts off no name, state or status") {
    Stage stage = corridor("@.x.y", {{'x', "first asleep fungus"}, {'y', "second asleep fungus"}});
    stage.mod = R"({"statuses": [{"id": "long", "name": "crazed with cracks"}],
        "monsters": [{"id": "first", "name": "under-gardener's mate", "glyph": "x", "health": 40},
                     {"id": "second", "name": "stained glass saint", "glyph": "y"}]})";
    Scene scene{stage};
    scene.edit([&](World& world) {
        for (Actor& monster : world.floor.monsters) {
            monster.statuses = {{scene.pack().statuses.find("long"), 9}};
        }
    });
    const Desk desk{scene.game(), {.columns = 80, .rows = 30, .is_terminal = true}};
    INFO(desk.text());
    CHECK(desk.shows("x under-gardener's mate"));
    CHECK(desk.shows("y stained glass saint"));
    CHECK(desk.shows("asleep"));
    CHECK_FALSE(desk.shows("…"));
}

}  // namespace
}  // namespace wickdelve::ui
