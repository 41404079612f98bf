// Menus and text fields.
#include "ui/desk.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::ui {

TEST_CASE("the command menu is searched by what a command is called or does") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.type("?inventoryx");
    CHECK(desk.shows("Nothing matches."));
    desk.press("Backspace");
    desk.press("Enter");
    CHECK(desk.words.title.starts_with("Pack"));
    CHECK_FALSE(desk.output.wants_text);
}

TEST_CASE("a long menu scrolls by wheel and by finger") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    desk.send(screen::ButtonPressed{"commands"});
    CHECK_FALSE(desk.shows("North-west"));
    desk.send(screen::Wheel{100});
    CHECK(desk.shows("North-west"));
    desk.point(Phase::down, finger, {20, 5});
    desk.point(Phase::up, finger, {20, 40});
    CHECK_FALSE(desk.shows("North-west"));
    CHECK(desk.commands.empty());
}

TEST_CASE("a text field takes any script, up to its length") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    std::string answer;
    ask_for_text(desk.ui, {.title = "Seed", .longest = 6, .on_done = [&](Ui&, const std::string& text) {
                               answer = text;
                           }});
    desk.send(screen::Woken{});
    desk.type("wé迷宮x");
    desk.press("Backspace");
    desk.press("Enter");
    CHECK(answer == "wé迷");
    CHECK(desk.commands.empty());
}

TEST_CASE("a list that ends in a heading keeps its selection at the end") {
    Scene scene{corridor("@.r")};
    Desk desk{scene.game()};
    desk.type("n");
    desk.press("End");
    desk.press("Enter");
    CHECK(desk.words.title == "Rat");
}

TEST_CASE("the zoom keys change nothing where there is no window") {
    Scene scene{hall()};
    for (const auto& [size, zoom] : {std::pair{window, 90}, {terminal, 100}}) {
        Desk desk{scene.game(), size};
        desk.type("-");
        CHECK(desk.ui.settings().text_size == zoom);
    }
}

TEST_CASE("text stops growing at what fits") {
    Scene scene{hall()};
    for (const auto& [columns, percent] : {std::pair{33, 110}, {32, 100}}) {
        Desk desk{scene.game(), {columns, 40}};
        desk.type("+");
        CHECK(desk.ui.settings().text_size == percent);
    }
}

}  // namespace wickdelve::ui
