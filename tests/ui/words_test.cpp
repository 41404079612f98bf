// What the player is told: looking, the odds, bearings and the text interface.
#include "forecast/odds.hpp"
#include "ui/desk.hpp"
#include "ui/words/odds.hpp"
#include "ui/words/places.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {

TEST_CASE("looking gives the odds both ways, by key, mouse, touch and word") {
    Scene scene{corridor("@..h", {{'h', "hound"}})};
    Desk desk{scene.game()};
    const MonsterView& hound = desk.view().monsters.at(0);
    const std::string mine =
        "ou kill it in " + range_text(kill_counts(desk.view(), hound).your_blows.value());
    const std::string its =
        "it kills you in " + range_text(kill_counts(desk.view(), hound).its_blows.value());
    CHECK(desk.shows(its));
    SECTION("key") {
        desk.type("v");
    }
    SECTION("hover") {
        desk.point(Phase::moved, screen::Pointer::Kind::left_button, desk.cell_of(hound.position));
    }
    SECTION("long press") {
        desk.point(Phase::down, finger, desk.cell_of(hound.position));
        desk.pass(600);
        desk.point(Phase::up, finger, desk.cell_of(hound.position));
    }
    SECTION("word") {
        CHECK(desk.line("look at the hound").contains("I" + its.substr(1)));
        CHECK(desk.is_on_map());
    }
    CHECK((desk.text() + desk.said).contains("Y" + mine));
    CHECK(desk.view().turn == 0);
}

TEST_CASE("every bearing that is spoken can be typed back") {
    Rect{-4, -4, 9, 9}.for_each([](Point offset) { CHECK(read_offset(bearing({}, offset)) == offset); });
    CHECK(bearing({5, 5}, {7, 2}) == "3 north, 2 east");
    CHECK(read_offset("3N2e") == Point{2, -3});
    for (const char* nonsense : {"", "3", "3 up", "-2 n", "99999999999 n", "n rat"}) {
        CHECK_FALSE(read_offset(nonsense));
    }
}

TEST_CASE("the text interface describes, aims and explains itself") {
    Scene scene{Stage{.rows = {"#######", "#...r.#", "#@...!#", "#######"},
                      .legend = {{'r', "rat asleep"}, {'!', "spear"}},
                      .calling = "prowler",
                      .lantern = "bright"}};
    Desk desk{scene.game(), terminal};
    desk.ui.device.is_text = true;
    const std::string scene_text = desk.line("Describe ");
    CHECK(scene_text.contains("Rat, 1 north, 3 east, health"));
    CHECK(scene_text.contains("Spear, 4 east."));
    CHECK(scene_text.contains("4 east, then wall"));
    CHECK(desk.line("xyzzy").contains("commands"));
    CHECK_FALSE(desk.line("west").empty());
    CHECK(desk.line("throw").contains(letter_of(scene, "dart") + ": dart"));
    CHECK_FALSE(desk.line("\x1b[2J").contains('\x1b'));
    CHECK(desk.line("dart").contains("1: Rat, 1 north, 3 east. Hits the rat"));
    CHECK(desk.line("2e").contains("Hits nobody."));
    desk.line("confirm");
    CHECK(std::get<command::Throw>(desk.commands.at(0)).target == Point{3, 2});
}

TEST_CASE("the odds count whatever kills sooner than a monster's blows") {
    const auto odds_of = [](const std::string& fields) {
        Stage stage = corridor("@.x", {{'x', "odd asleep"}});
        stage.mod =
            R"({"monsters": [{"id": "odd", "name": "odd", "glyph": "x", "health": 5, )" + fields + "}]}";
        stage.health = 12;
        Scene scene{stage};
        const Odds odds = odds_with(scene.view(), scene.view().monsters.at(0));
        CHECK(Desk{scene.game()}.shows(odds.its_heavy));
        return odds.its + "|" + odds.its_heavy;
    };
    const std::string blow = R"("attack": {"damage": 2}, )";
    const auto charge = [](const std::string& amount) {
        return R"("behaviours": [{"behaviour": "charge", "onHit": [{"effect": "damage", "amount": )" +
               amount + "}]}]";
    };
    const std::string shot = R"("behaviours": [{"behaviour": "cast", "ability":
        {"aim": "bolt", "range": 5, "effects": [{"effect": "damage", "amount": 12}]}}])";
    CHECK(odds_of(blow + charge("[4, 6]")) == "it kills you in 6 hits|or 2–3 charges");
    CHECK(odds_of(blow + charge("1")) == "it kills you in 6 hits|");
    CHECK(odds_of(R"("attack": {"damage": 2, "onHit": [{"effect": "status", "status": "poisoned"}]})") ==
          "it kills you in 4 hits|");
    CHECK(odds_of(shot) == "it kills you in 1 shot|");
    CHECK(odds_of(R"("attack": {"damage": 2, "onHit": [{"effect": "damage", "amount": 2}]})") ==
          "it kills you in 3 hits|");
}

TEST_CASE("a foe's state says whether light holds it, and whether a blow would take it unawares") {
    const auto state = [](const std::string& foe, const std::string& lantern) {
        Stage stage = corridor("@x", {{'x', foe}});
        stage.lantern = lantern;
        stage.mod =
            R"({"monsters": [{"id": "effigy", "glyph": "x", "behaviours": [{"behaviour": "freezeInLight"}]}]})";
        const Scene scene{stage};
        return state_of(scene.pack(), scene.view().monsters.at(0)).text;
    };
    CHECK(state("effigy", "low") == "frozen, alert");
    CHECK(state("effigy wandering", "low") == "frozen, unaware");
    CHECK(state("effigy", "shuttered") == "hunting");
    CHECK(state("rat wandering", "low") == "unaware");
    CHECK(state("rat searching", "low") == "alert");
}

TEST_CASE("the odds say when they count more than the blows") {
    const auto odds_of = [](const std::string& triggers) {
        Stage stage = corridor("@.x", {{'x', "odd asleep"}});
        stage.items = {"cosh"};
        stage.mod = R"({"items": [{"id": "cosh", "glyph": "|", "slot": "weapon", "attack": {"damage": 2}}],
            "monsters": [{"id": "odd", "glyph": "x", "health": 24, "traits": {"triggers": [)" +
                    triggers + "]}}]}";
        const Scene scene{stage};
        return odds_with(scene.view(), scene.view().monsters.at(0)).yours;
    };
    CHECK(odds_of("") == "you kill it in 10 hits");
    CHECK(odds_of(R"({"on": "turn", "effects": [{"effect": "damage", "amount": 5}]})") ==
          "you kill it in 3 hits, if other harm helps");
}

}  // namespace wickdelve::ui
