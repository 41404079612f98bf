// Questions and counters, on each kind of device.
#include "scene/market.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("a question opens a box, in which a number answers and Enter alone spends nothing", "[questions]") {
    Scene scene{market("..@P")};
    Desk desk{scene.game(), terminal};
    desk.type("d");
    REQUIRE(desk.shows("Buy a tonic"));
    CHECK(desk.shows("6 gold"));
    desk.press("Enter");
    REQUIRE(desk.is_on_map());
    CHECK(counter_in(desk.view(), "gold") == 10);
    desk.press("Enter");
    desk.type("1");
    CHECK(desk.shows("You have 4 gold, {friend}."));
    CHECK(desk.shows("You have 30 health."));
    CHECK(desk.shows("+2 gold"));
}

TEST_CASE("an option that is too long for its row can still be read", "[questions]") {
    Scene scene{{.rows = {"..@P"}, .legend = {{'P', "post"}}, .mod = R"({
        "questions": [{ "id": "q", "options": [{
            "text": "Ask him what he meant by that, and whether he would care to say it again in Latin" }] }],
        "terrainTypes": { "post": { "glyph": "P", "isPassable": false, "onBump": [{ "effect": "ask", "question": "q" }] } } })"}};
    Desk desk{scene.game(), terminal};
    desk.type("d");
    CHECK(desk.shows("Latin"));
}

TEST_CASE("a step to the side walks out of a question", "[questions]") {
    Scene scene{market("..@P")};
    Desk desk{scene.game()};
    desk.press("ArrowRight");
    desk.press("ArrowUp");
    REQUIRE_FALSE(desk.is_on_map());
    desk.press("ArrowLeft");
    CHECK(desk.is_on_map());
    CHECK(desk.position() == scene.place('@') + west);
    CHECK_FALSE(desk.view().question);
}

TEST_CASE("a question is answered by a click or a finger, and counters show on every screen", "[questions]") {
    for (const screen::Resized& size : {window, phone}) {
        Scene scene{market("..@P")};
        Desk desk{scene.game(), size};
        CHECK(desk.shows("0/10"));
        CHECK(desk.shows("Gold"));
        CHECK_FALSE(desk.shows("Told"));
        const auto kind = size.is_touch ? finger : screen::Pointer::Kind::left_button;
        desk.click(desk.cell_of(scene.place('P')), kind);
        desk.pass(2000);
        desk.click(desk.find("Buy a tonic"), kind);
        CHECK(counter_in(desk.view(), "gold") == 4);
    }
}

TEST_CASE("a question is answered, or walked away from, in words", "[questions]") {
    Scene scene{market("..@P")};
    Desk desk{scene.game()};
    desk.line("east");
    CHECK(desk.line("tonic").contains("Gold 4."));
    desk.line("west");
    CHECK(desk.is_on_map());
    CHECK(desk.position() == scene.place('@') + west);
}

TEST_CASE("a question that waits opens once, and again when it is called for", "[questions]") {
    Scene scene{market("..@S")};
    Desk desk{scene.game()};
    desk.press("ArrowRight");
    REQUIRE(desk.shows("Decide later"));
    desk.press("ArrowLeft");
    desk.press("ArrowLeft");
    REQUIRE(desk.is_on_map());
    CHECK(desk.shows("answer"));
    desk.press("Enter");
    desk.type("11");
    CHECK(counter_in(desk.view(), "might") == 2);
    CHECK(desk.is_on_map());
}

}  // namespace wickdelve::ui
