// What the screen says of the player's own state.
#include <catch2/generators/catch_generators.hpp>
#include <fmt/ranges.h>

#include "scene/lantern_laws.hpp"
#include "ui/desk.hpp"
#include "ui/words/light.hpp"

namespace wickdelve::ui {

TEST_CASE("the pack's title counts only what takes room") {
    Scene scene{{.rows = {"@."}, .items = {"spear", "healing"}, .mod = std::string{lantern_laws}}};
    Desk desk{scene.game(), terminal};
    desk.type("i");
    CHECK(desk.words.title == "Pack, 1 of 3");
}

TEST_CASE("the sidebar's damage and armour have the edges that hold whatever the foe is") {
    Scene scene{{.rows = {"@."}, .items = {"clapper"}, .mod = R"({"lantern": {"setDown": {}}, "items": [{
        "id": "clapper", "name": "great bell clapper", "glyph": "|", "slot": "weapon", "attack": {"damage": [11, 13]},
        "traits": {"stats": {"armour": 1}, "resists": [{"element": "blunt", "percent": 50}], "edges": [
            {"when": [{"is": "lanternDown"}], "damage": 4, "armour": 2},
            {"when": [{"who": "other", "is": "inDark", "negate": true}], "damage": 20, "armour": 20}]}}]})"}};
    const Desk held{scene.game(), terminal};
    CHECK(held.shows("Great bell clapper"));
    CHECK(held.shows("11–13"));
    CHECK(held.shows("Armour  1"));
    scene.act(command::SetDown{scene.player().position});
    const Desk down{scene.game(), terminal};
    CHECK(down.shows("15–17"));
    CHECK(down.shows("Armour  3"));
}

TEST_CASE("the keys of a lantern that is out of reach are not offered, and say how to fetch it") {
    Scene scene{{.rows = {"@......"}, .mod = std::string{lantern_laws}}};
    CHECK(Desk{scene.game(), terminal}.shows("F shutter  B bright"));
    scene.act(command::SetDown{scene.player().position + Point{4, 0}});
    Desk desk{scene.game(), terminal};
    CHECK_FALSE(desk.shows("F shutter"));
    CHECK_FALSE(desk.shows("B bright"));
    desk.type(GENERATE("f", "b"));
    CHECK(desk.shows("Your lantern is out of reach. Use L to fetch it."));
}

TEST_CASE("help and the character page say what setting the lantern down gives") {
    Scene scene{{.rows = {"@."}, .edition = latest_edition}};
    Desk desk{scene.game(), terminal};
    desk.line(GENERATE("help", "character"));
    const std::string page = fmt::format("{}", fmt::join(desk.words.lines, " "));
    CHECK(page.contains("is on the floor"));
    CHECK(page.contains("+2 damage"));
}

TEST_CASE("a fast player is told whether the next step is free") {
    Scene scene{{.rows = {"@..."},
                 .boons = {"fleet"},
                 .mod = R"({"boons": [{"id": "fleet", "traits": {"stats": {"speed": 1}}}]})"}};
    Desk desk{scene.game(), GENERATE(terminal, phone)};
    CHECK(desk.shows("next step is free"));
    CHECK(desk.line("e").contains("Your next step takes a turn."));
    CHECK(desk.shows("next step takes a turn"));
    desk.line("e");
    CHECK(desk.shows("next step is free"));
}

TEST_CASE("a player who is lit without the lantern is told by what") {
    const auto told = [](const std::string& row, const std::vector<std::string>& items = {}) {
        Stage stage = corridor(row, {{'t', "torch"}, {'w', "glowWorm asleep"}});
        stage.items = items;
        stage.lantern = "shuttered";
        stage.mod =
            R"({"terrainTypes": {"torch": {"glyph": "t", "name": "torch", "description": "a torch", "glow": {"radius": 2}}},
            "monsters": [{"id": "glowWorm", "name": "worm", "glyph": "w", "traits": {"glow": {"radius": 2}}}],
            "items": [{"id": "brand", "glyph": "|", "slot": "weapon", "attack": {"damage": 1}, "traits": {"glow": {"radius": 1}}}]})";
        Scene scene{stage};
        const std::string lit = lit_by(scene.view());
        CHECK(Desk{scene.game()}.shows(lit));
        return lit;
    };
    CHECK(told("@.t") == "lit by the torch");
    CHECK(told("@.w.t") == "lit by the worm");
    CHECK(told("@", {"brand"}) == "lit by your brand");
    CHECK(told("@...t").empty());
}

TEST_CASE("a foe that would flee but is held is shown as cornered, since it will strike") {
    Scene scene{corridor("@h", {{'h', "hound"}})};
    scene.edit([](World& world) { world.floor.monsters.at(0).mind = Mind::fleeing; });
    CHECK(Desk{scene.game()}.shows("fleeing"));
    scene.edit([&](World& world) {
        world.floor.monsters.at(0).statuses = {{scene.pack().statuses.find("webbed"), 5}};
    });
    CHECK(Desk{scene.game()}.shows("cornered"));
}

TEST_CASE("ground with a light of its own is lit from above") {
    Stage stage = corridor("@", {{'@', "lawn"}});
    stage.lantern = "shuttered";
    stage.mod = R"({"terrainTypes": {"lawn": {"glyph": "l", "sky": "#808080"}}})";
    CHECK(lit_by(Scene{stage}.view()) == "lit by light from above");
}

}  // namespace wickdelve::ui
