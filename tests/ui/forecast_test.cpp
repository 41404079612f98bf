// What the player sees and hears of forecasts: aiming, red cells, cards, and where exploring calls.
#include <catch2/catch_test_macros.hpp>

#include <catch2/generators/catch_generators.hpp>

#include "forecast/forecast.hpp"
#include "ui/desk.hpp"
#include "ui/play/targets.hpp"
#include "ui/words/examine.hpp"
#include "ui/words/outcomes.hpp"

namespace wickdelve::ui {
namespace {

/// All the lines and buttons of the page that is open.
std::string page_words(const Desk& desk) {
    const screen::Words words = desk.ui.top()->words(desk.ui);
    std::string all;
    for (const std::string& line : words.lines) {
        all += line + "\n";
    }
    for (const auto& button : words.buttons) {
        all += button.label + "\n";
    }
    return all;
}

}  // namespace

TEST_CASE("aiming says who is hurt, who ends where and what catches") {
    Stage stage = corridor("@&.#");
    stage.calling = "warden";
    Scene shove{stage};
    Desk warden{shove.game()};
    warden.type("r");
    CHECK(page_words(warden).contains("for 2–3: it slams to a stop, ends 2 east and is stunned."));

    Scene grass{corridor("g@.", {{'g', "grass"}})};
    Desk desk{grass.game()};
    desk.type("k");
    CHECK(page_words(desk).contains("1 west. Leaves flames."));
}

TEST_CASE("an account starts with whoever is aimed at, and promises no flight of what is held") {
    Scene scene{{.rows = {"@.hr"},
                 .legend = {{'h', "hound"}, {'r', "ram"}},
                 .items = {"horn"},
                 .mod = R"({"items": [{"id": "horn", "glyph": "!", "use": {"aim": "lob", "range": 5,
                     "effects": [{"effect": "sway", "mind": "fleeing", "turns": 5, "radius": 1}]}}]})"}};
    scene.edit([&](World& world) {
        std::ranges::find(world.floor.monsters, scene.place('r'), &Actor::position)->statuses = {
            {scene.pack().statuses.find("webbed"), 5}};
    });
    const command::Use blast{scene.slot_of("horn"), scene.place('r')};
    CHECK(screen::plain(account_of(scene.view(), blast, forecast(scene.view(), blast)))
              .starts_with("The ram fights on, since it cannot flee. The hound flees."));
}

TEST_CASE("a sweep that has nothing new to say of its target also hits the rest") {
    const Scene scene{{.rows = {"r@r"}, .legend = {{'r', "ram"}}, .items = {"axe"}}};
    CHECK(side_effects_of_blow(scene.view(), scene.view().monsters.at(0))
              .starts_with("Your blow also hits the ram"));
}

TEST_CASE("a blow with side effects is told before it is struck, and a plain one is not") {
    for (const std::string weapon : {"hammer", "dagger"}) {
        Stage stage = corridor("@r_", {{'r', "ram"}, {'_', "chasm"}});
        stage.items = {weapon};
        const Scene scene{stage};
        CHECK(side_effects_of_blow(scene.view(), scene.view().monsters.at(0)) ==
              (weapon == "hammer" ? "Your blow hits the ram for 4–6: it falls into the chasm." : ""));
    }
}

TEST_CASE("a leap says where it lands, and one with no room is refused") {
    Stage stage = corridor("@..___..", {{'_', "chasm"}});
    stage.items = {"fleaCharm"};
    stage.lantern = "bright";
    Scene scene{stage};
    Desk desk{scene.game(), terminal};
    desk.ui.device.is_text = true;
    for (const char* word : {"pack", "a", "u"}) {
        desk.line(word);
    }
    CHECK(desk.line("5e").contains("You end 6 east."));
    CHECK(desk.line("4e").contains("no room to land"));
    desk.line("confirm");
    CHECK(desk.commands.empty());
}

TEST_CASE("a fuse is red on the map, counts down in words and on its card, and is asked about") {
    Stage stage = hall(9, 7);
    stage.items = {"petard"};
    Scene scene{stage};
    const Point player = scene.player().position;
    scene.throw_at("petard", player + south_east);
    Desk desk{scene.game(), terminal};
    CHECK(desk.drawn(player + east).stands_out);
    CHECK_FALSE(desk.drawn(player + west).stands_out);
    desk.ui.device.is_text = true;
    const std::string told = desk.line("wait");
    CHECK(told.contains("Lit petard, 1 south-east: 1 turn left."));
    CHECK(told.contains("Here, you would take 8–11 damage from a lit petard. Safe steps: north, west"));
    CHECK(desk.line("look petard").contains("After 1 turn"));
    desk.line("wait");
    CHECK(page_words(desk).contains("You would take 8–11 damage from a lit petard."));
    CHECK(desk.commands.size() == 1);
}

TEST_CASE("the throw list does not open on healing, and the first target is a foe that is awake") {
    Stage stage = corridor("s.@...r", {{'s', "rat asleep"}, {'r', "hound"}});
    stage.items = {"healing", "dart"};
    stage.lantern = "bright";
    Scene scene{stage};
    Desk desk{scene.game()};
    desk.type("t");
    desk.press("Enter");
    CHECK(page_words(desk).starts_with("Throw dart: Hound"));
}

TEST_CASE("a guardian's card does not say that fire makes it flee") {
    Scene scene{corridor("s.@.C", {{'s', "sot asleep"}, {'C', "cellarer asleep"}})};
    Desk desk{scene.game(), terminal};
    desk.ui.device.is_text = true;
    CHECK(desk.line("look sot").contains("flee"));
    const std::string card = desk.line("look cellarer");
    CHECK(card.contains("burning"));
    CHECK_FALSE(card.contains("flee"));
}

TEST_CASE("a monster's card leads with its rule, and gear's with how it compares") {
    Stage stage = corridor("a.@..r", {{'a', "axe"}, {'r', "rat asleep"}});
    stage.items = {"spear"};
    stage.mod = R"({"monsters": [{"id": "rat", "rule": "Never alone."}]})";
    const Scene scene{stage};
    CHECK(screen::plain(examine(scene.view(), scene.place('r')).paragraphs.at(0)) == "Never alone.");
    CHECK(screen::plain(examine(scene.view(), scene.place('a')).paragraphs.at(0)) ==
          "Gain over your spear: 4-7 damage (now 3-5); hits all round you.");
}

TEST_CASE("the lantern is first aimed towards a foe, just far enough to leave you in the dark") {
    Stage stage = corridor("@.........r", {{'r', "rat wandering fungus"}});
    stage.mod = R"({"lantern": {"setDown": {"range": 7}}})";
    const Scene scene{stage};
    const Point first = targets_for(scene.view(), command::SetDown{}, false).at(0);
    CHECK(first == scene.place('@') + (east * (scene.pack()[scene.view().player.lantern].radius + 1)));
}

TEST_CASE("with a foe too near to bowl towards, the lantern is first aimed where it leaves you in the dark") {
    const Scene scene{Stage{.rows = {"........@.r"},
                            .legend = {{'r', "rat"}},
                            .mod = R"({"lantern": {"setDown": {"range": 7}}})"}};
    const View& view = scene.view();
    const Point first = targets_for(view, command::SetDown{}, false).at(0);
    CHECK(first == scene.place('@') + (west * (scene.pack()[view.player.lantern].radius + 1)));
}

TEST_CASE("explore stops for a cold lamp only in dread") {
    for (const int dread : {0, 90}) {
        Stage stage = corridor("@" + std::string(9, '.') + "l", {{'l', "coldLamp"}});
        stage.lantern = "shuttered";
        stage.mod = R"({"dread": {"perTurn": 0},
                        "terrainTypes": {"coldLamp": {"onBump": [{"effect": "dread", "change": -99, "at": "self"}]}}})";
        Scene scene{stage};
        scene.edit([&](World& world) { world.hero.dread_hundredths = 100 * dread; });
        Desk desk{scene.game()};
        desk.type("o");
        CHECK(desk.said.contains("You see an unlit lamp.") == (dread > 0));
    }
}

TEST_CASE("explore picks up loot without stopping, and calls once at gear and at the brazier") {
    Scene scene{corridor("@......d.....a.....b......", {{'d', "dart"}, {'a', "axe"}, {'b', "brazier"}})};
    Desk desk{scene.game(), terminal};
    desk.ui.device.is_text = true;
    const auto explore_on = [&] {
        desk.line("explore");
        desk.settle();
        return desk.position();
    };
    CHECK(explore_on() == scene.place('a'));
    CHECK(scene.slot_of("dart") >= 0);
    CHECK(explore_on() == scene.place('b'));
    CHECK(explore_on().x > scene.place('b').x);
}

TEST_CASE("aiming starts on a foe beside you that is awake or stirring, and not on a harmless one") {
    Stage stage = corridor(
        "r@..m", {{'r', GENERATE("rat asleep", "rat wandering")}, {'m', GENERATE("midge", "hound")}});
    stage.items = {"sling", "dart"};
    stage.mod = R"({"monsters": [{"id": "midge", "glyph": "m"}]})";
    Scene scene{stage};
    scene.edit([&](World& world) {
        for (Actor& monster : world.floor.monsters) {
            monster.sleep = monster.mind == Mind::asleep ? Sleep::stirring : monster.sleep;
        }
    });
    Desk desk{scene.game()};
    desk.type(GENERATE(true, false) ? "h" : "t" + letter_of(scene, "dart"));
    CHECK(page_words(desk).contains(": Rat, 1 west"));
}

}  // namespace wickdelve::ui
