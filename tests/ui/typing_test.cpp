// The words panel: typed lines beside a canvas.
#include "ui/desk.hpp"
#include "ui/menus/ending.hpp"
#include "ui/menus/settings.hpp"

namespace wickdelve::ui {

TEST_CASE("a line break in a button's label is a space") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.ui.open<MenuPage>(Menu{.items = {{.label = "Warden", .detail = {{"One.\nTwo."}}}}});
    desk.send(screen::Woken{});
    CHECK(desk.words.buttons.at(0).label == "Warden. One. Two.");
}

TEST_CASE("help names words to one who types, and keys to one who presses them") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    const std::string help = desk.line("help");
    CHECK(help.contains("Use \"explore\""));
    CHECK_FALSE(help.contains("W A S D"));
    desk.press("Escape");
    desk.press("F1");
    CHECK(desk.shows("W A S D"));
}

TEST_CASE("a key is rebound by typing it") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    open_key_bindings(desk.ui);
    desk.line("wait a turn");
    CHECK(desk.line("j").contains("would be on X instead"));
    desk.line("yes");
    CHECK(desk.ui.keys().action_of({"KeyJ"}) == Action::wait);
}

TEST_CASE("a death is announced with its cause") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    LastScreen ending{.last_messages = std::vector<LogEntry>(5, {.text = "The rat bites you."})};
    ending.card.outcome = RunState::dead;
    ending.card.cause = "killed by a rat";
    open_ending(desk.ui, ending);
    desk.send(screen::Woken{});
    CHECK(desk.said.contains("Killed by a rat."));
}

TEST_CASE("the pack takes an item's number as well as its letter") {
    Scene scene{Stage{.rows = hall().rows, .items = {"bandage", "healing"}}};
    Desk desk{scene.game()};
    desk.line("pack");
    desk.line("2");
    CHECK(desk.words.title.contains("healing"));
}

}  // namespace wickdelve::ui
