// Items keep their letters, and one key repeats the last throw or use.
#include "ui/control/item_letters.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {
namespace {

/// What the pack lists under the letter. Empty if nothing.
std::string listed_under(Desk& desk, const std::string& letter) {
    desk.line("pack");
    const auto button = std::ranges::find(desk.words.buttons, letter, &screen::Button::id);
    const std::string label = button == desk.words.buttons.end() ? "" : button->label;
    desk.line("back");
    return label;
}

}  // namespace

TEST_CASE("an item keeps its letter when another goes, and gets it back when it is picked up") {
    Stage stage = corridor("@!.", {{'!', "dart"}});
    stage.items = {"bandage", "healing", "fireFlask"};
    Scene scene{stage};
    Desk desk{scene.game()};
    desk.type("iad");
    CHECK(listed_under(desk, "a").empty());
    CHECK(listed_under(desk, "b").contains("healing"));
    CHECK(listed_under(desk, "c").contains("fire"));
    desk.type("dag");
    CHECK(listed_under(desk, "d").contains("dart"));
    CHECK(listed_under(desk, "a").contains("bandage"));
    desk.type("ibd");
    CHECK(scene.slot_of("healing") == -1);
}

TEST_CASE("of two wands of one kind, the one that is left keeps its letter") {
    std::vector<ItemView> items{{.kind = {0}, .charges = 1}, {.kind = {0}, .charges = 3}};
    ItemLetters letters{items};
    items.erase(items.begin());
    letters.follow(items);
    CHECK(letters.letter_of(0) == 'b');
}

TEST_CASE("saved letters that do not fit the items are ignored") {
    const std::vector<ItemView> items{{.kind = {0}}, {.kind = {1}}};
    CHECK(ItemLetters{items, "zc"}.to_save() == "zc");
    for (const char* saved : {"", "c", "cc", "cde", "C1", "é"}) {
        CHECK(ItemLetters{items, saved}.slot_of('b') == 1);
    }
}

TEST_CASE("again aims the last throw afresh, on every device") {
    Stage stage = corridor("@..r", {{'r', "hound"}});
    stage.calling = "prowler";
    Scene scene{stage};
    Desk desk{scene.game()};
    CHECK(desk.line("again").contains("not thrown or used anything"));
    desk.type("t" + letter_of(scene, "dart") + "t");
    REQUIRE(desk.commands.size() == 1);
    const Point foe = desk.view().monsters.at(0).position;
    SECTION("keys") {
        CHECK(desk.shows("J throw dart"));
        desk.press("KeyJ");
        desk.press("KeyJ");
    }
    SECTION("a gamepad, from the list of commands") {
        desk.send(screen::PadButton{screen::PadButton::Name::back});
        desk.send(screen::LineTyped{"again"});
        desk.send(screen::PadButton{screen::PadButton::Name::south});
    }
    SECTION("the touch bar") {
        CHECK(desk.words.buttons.at(0) == screen::Button{"again", "Throw dart", true});
        desk.send(screen::ButtonPressed{"again"});
        desk.send(screen::ButtonPressed{"confirm"});
    }
    SECTION("words") {
        desk.line("again");
        desk.line("1");
    }
    CHECK(std::get<command::Throw>(desk.commands.at(1)).target == foe);
}

TEST_CASE("again uses the same item, and never the one that has taken its place") {
    Scene scene{
        Stage{.rows = hall().rows, .items = {"healing", "healing", "healing", "bandage"}, .health = 1}};
    Desk desk{scene.game(), terminal};
    desk.type("iau");
    for (int held = 0; held < 10; ++held) {
        desk.send(screen::KeyDown{.character = U'j', .will_release = false});
        desk.pass(30);
    }
    CHECK(desk.commands.size() == 2);
    desk.settle();
    desk.type("jj");
    CHECK(desk.commands.size() == 3);
    CHECK(desk.shows("no more of that"));
    CHECK(scene.slot_of("bandage") == 0);
}

}  // namespace wickdelve::ui
