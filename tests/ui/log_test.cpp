// The messages under the map.
#include "ui/desk.hpp"
#include "ui/drawing/play_screen.hpp"

namespace wickdelve::ui {

TEST_CASE("a repeated message is counted") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.type("ggg");
    CHECK(desk.shows("There is nothing here to use. ×3"));
}

TEST_CASE("what several monsters do in one turn is told once") {
    Log log;
    for (const char* text : {"It burns.", "It runs.", "It burns.", "It runs."}) {
        log.add(text, Tone::plain, 1);
    }
    log.add("It burns.", Tone::plain, 2);
    REQUIRE(log.entries().size() == 3);
    CHECK(phrase_of(log.entries().front()).text == "It burns. ×2");
    CHECK(phrase_of(log.entries().back()).text == "It burns.");
}

TEST_CASE("refusals that alternate are each counted, and go when the game moves on") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    const auto before = std::ssize(desk.page->screen().log.entries());
    desk.type("ghghg");
    CHECK(std::ssize(desk.page->screen().log.entries()) == before + 2);
    CHECK(desk.shows("to shoot with. ×2"));
    CHECK(desk.shows("nothing here to use. ×3"));
    desk.type("d");
    CHECK_FALSE(desk.shows("nothing here to use"));
}

TEST_CASE("an old message leaves the log whole") {
    Scene scene{hall()};
    Desk desk{scene.game(), terminal};
    for (const std::string& text :
         {std::string(60, 'x') + " ends.", std::string{"One."}, std::string{"Two."}}) {
        desk.page->witness(desk.ui, {event::Message{text}});
        desk.type("x");
    }
    CHECK(desk.shows("One."));
    CHECK_FALSE(desk.shows("ends."));
}

}  // namespace wickdelve::ui
