// What was meant for one screen never acts on the next, and a slip of the hand costs no turn.
#include <catch2/generators/catch_generators.hpp>

#include "ui/desk.hpp"
#include "ui/menus/viewer.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::ui {
namespace {

constexpr auto mouse = screen::Pointer::Kind::left_button;

void tap_repeatedly(Desk& desk, Point cell, screen::Pointer::Kind kind, int times, screen::Time gap = 150) {
    for (int tap = 0; tap < times; ++tap) {
        desk.point(Phase::down, kind, cell);
        desk.point(Phase::up, kind, cell);
        desk.pass(gap);
    }
}

/// A page on which a press anywhere counts.
class Tripwire : public Page {
public:
    void draw(const Ui& /*ui*/, screen::Canvas& /*canvas*/) override {}
    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override { return {}; }
    void on_gesture(Ui& /*ui*/, const Gesture& gesture) override {
        taps += gesture.kind == Gesture::Kind::tap ? 1 : 0;
    }

    int taps = 0;
};

Stage dummy_to_the_east(std::string calling, std::size_t distance) {
    Stage stage = hall();
    stage.rows[10][20 + distance] = '&';
    stage.calling = std::move(calling);
    return stage;
}

}  // namespace

TEST_CASE("a double tap on yourself at a brazier lights it, and buys nothing") {
    Stage stage = hall();
    stage.rows[10][21] = '*';
    stage.legend = {{'*', "brazier"}};
    Scene scene{stage};
    const auto kind = GENERATE(mouse, finger);
    Desk desk{scene.game(), kind == finger ? phone : window};
    desk.press("KeyD");
    tap_repeatedly(desk, desk.cell_of(desk.position()), kind, 3);
    CHECK(desk.words.title == "The brazier");
    CHECK(std::holds_alternative<command::LightBrazier>(desk.commands.back()));
}

TEST_CASE("a double tap on yourself picks up, and does not also wait") {
    Scene scene{corridor("@!.", {{'!', "healing"}})};
    scene.move(east);
    scene.act(command::Drop{0});
    Desk desk{scene.game(), phone};
    tap_repeatedly(desk, desk.cell_of(desk.position()), finger, 2);
    CHECK(desk.commands.size() == 1);
    desk.pass(500);
    tap_repeatedly(desk, desk.cell_of(desk.position()), finger, 3);
    CHECK(desk.commands.size() == 4);
}

TEST_CASE("a double tap on an item only opens it") {
    Scene scene{Stage{.rows = hall().rows, .items = {"bandage", "healing", "fireFlask"}, .health = 9}};
    const auto kind = GENERATE(mouse, finger);
    Desk desk{scene.game(), kind == finger ? phone : window};
    desk.send(screen::ButtonPressed{"pack"});
    tap_repeatedly(desk, desk.find(GENERATE("bandage", "of healing", "of fire")), kind, 2);
    CHECK(desk.commands.empty());
    desk.click(desk.find("Drop"), kind);
    CHECK(desk.commands.size() == 1);
}

TEST_CASE("a quick tap somewhere else is meant for the new page") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    tap_repeatedly(desk, desk.cell_of(desk.position()), finger, 1);
    const Tripwire& page = desk.ui.open<Tripwire>();
    tap_repeatedly(desk, {2, 2}, finger, 2);
    CHECK(page.taps == 2);
}

TEST_CASE("a finger that went down on one page does not tap the next") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    desk.point(Phase::down, finger, {20, 20});
    const Tripwire& page = desk.ui.open<Tripwire>();
    desk.point(Phase::up, finger, {20, 20});
    CHECK(page.taps == 0);
}

TEST_CASE("taps that go on through a death do nothing until they pause") {
    Scene scene{Stage{.rows = {"#####", "#@h.#", "#####"}, .legend = {{'h', "hound"}}, .health = 1}};
    Desk desk{scene.game(), phone};
    const Point spot = desk.cell_of(desk.position());
    const screen::Time gap = GENERATE(100, 400, 800);
    while (desk.endings == 0) {
        tap_repeatedly(desk, spot, finger, 1, 0);
        desk.pass(desk.endings == 0 ? gap : 0);
    }
    const Tripwire& page = desk.ui.open<Tripwire>();
    tap_repeatedly(desk, spot, finger, 10, gap);
    CHECK(page.taps == 0);
    desk.click(spot, finger);
    CHECK(page.taps == 1);
}

TEST_CASE("a finger's first tap only points, even at the foe that the cursor is on") {
    Scene scene{dummy_to_the_east("prowler", 3)};
    Desk desk{scene.game(), phone};
    desk.send(screen::ButtonPressed{"throw"});
    desk.click(desk.find("dart"), finger);
    desk.click(desk.cell_of(scene.place('&')), finger);
    CHECK(desk.commands.empty());
    CHECK(desk.shows("again"));
    desk.click(desk.cell_of(scene.place('&')), finger);
    CHECK(std::get<command::Throw>(desk.commands.at(0)).target == scene.place('&'));
}

TEST_CASE("a swipe aims what only touches, and does not let it go") {
    Scene scene{dummy_to_the_east("warden", 1)};
    Desk desk{scene.game(), phone};
    desk.send(screen::ButtonPressed{"skill"});
    desk.point(Phase::down, finger, {10, 20});
    desk.point(Phase::up, finger, {30, 20});
    CHECK(desk.commands.empty());
    desk.send(screen::ButtonPressed{"confirm"});
    CHECK(std::get<command::UseSkill>(desk.commands.at(0)).target == scene.place('&'));
}

TEST_CASE("the sidebar's row for the skill explains it") {
    Scene scene{Stage{.rows = hall().rows, .calling = "lamplighter"}};
    Desk desk{scene.game(), phone_on_its_side};
    desk.click(desk.find("Flare"), finger);
    CHECK(desk.commands.empty());
    CHECK_FALSE(desk.is_on_map());
}

TEST_CASE("a tap on a card reads it in full") {
    Stage stage = hall();
    stage.rows[10][22] = 'h';
    stage.legend = {{'h', "hound asleep"}};
    Scene scene{stage};
    Desk desk{scene.game(), {.columns = 40, .rows = 24, .is_touch = true}};
    desk.send(screen::ButtonPressed{"look"});
    desk.click(desk.find("more…"), finger);
    CHECK(screen::lower_case(desk.words.title).contains("hound"));
}

TEST_CASE("a mouse on its way to a button gives the cursor back") {
    Scene scene{dummy_to_the_east("prowler", 3)};
    Desk desk{scene.game()};
    desk.press("KeyT");
    desk.click(desk.find("dart"));
    Point target = scene.place('&');
    Point at = desk.cell_of(target + south);
    SECTION("to where it was") {}
    SECTION("or to where the mouse had rested") {
        target = target + south;
        desk.point(Phase::moved, mouse, at);
        desk.pass(600);
    }
    const Point button = desk.find("Enter throw");
    while (at != button) {
        at = at + step_towards(at, button);
        desk.point(Phase::moved, mouse, at);
        desk.pass(20);
    }
    desk.click(button);
    CHECK(std::get<command::Throw>(desk.commands.at(0)).target == target);
}

TEST_CASE("a short drag is no tap, though a tap may wobble") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    const Tripwire& page = desk.ui.open<Tripwire>();
    for (const auto& [rows, taps] : {std::pair{0.9F, 0}, {0.3F, 1}}) {
        desk.send(screen::Pointer{Phase::down, finger, 0, 20, 20});
        desk.send(screen::Pointer{Phase::up, finger, 0, 20, 20 + rows});
        CHECK(page.taps == taps);
    }
}

TEST_CASE("with large text, a drag of 15 pixels is still no tap") {
    Scene scene{hall()};
    Desk desk{scene.game(), {.columns = 30, .rows = 20, .is_touch = true, .cell_pixels = 48, .density = 3}};
    const Tripwire& page = desk.ui.open<Tripwire>();
    desk.send(screen::Pointer{Phase::down, finger, 0, 20, 10});
    desk.send(screen::Pointer{Phase::up, finger, 0, 20, 10 + (15.0F / 32)});
    CHECK(page.taps == 0);
}

TEST_CASE("a finger that rests and then drags scrolls") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    desk.send(screen::ButtonPressed{"commands"});
    REQUIRE(desk.shows("Wait a turn"));
    desk.point(Phase::down, finger, {20, 40});
    desk.pass(1000);
    desk.point(Phase::moved, finger, {20, 10});
    CHECK(desk.words.title == "All commands");
    CHECK_FALSE(desk.shows("Wait a turn"));
}

TEST_CASE("a replay's knob follows a drag, until it is let go") {
    Scene scene{hall()};
    const auto kind = GENERATE(mouse, finger);
    Desk desk{scene.game(), kind == finger ? phone : window};
    int position = 0;
    const auto seek = [&](int to) {
        position = to;
        return Events{};
    };
    open_viewer(desk.ui, {.view = [&]() -> const View& { return scene.view(); },
                          .position = [&] { return position; },
                          .seek = seek,
                          .length = 1000,
                          .floors = {{}}});
    desk.send(screen::Woken{});
    const int row = desk.find("0/1000").y;
    const Point knob{desk.find("1×").x + 4, row};
    desk.point(Phase::down, kind, knob);
    desk.point(Phase::moved, kind, knob + (east * 10));
    CHECK(position > 0);
    CHECK(position < 1000);
    desk.point(Phase::moved, kind, {desk.screen.width() - 1, row - 5});
    desk.point(Phase::up, kind, {desk.screen.width() - 1, row - 5});
    desk.point(Phase::moved, kind, knob);
    CHECK(position == 1000);
}

TEST_CASE("a pasted line loses its line break") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    std::string answer;
    ask_for_text(desk.ui, {.on_done = [&](Ui&, const std::string& text) { answer = text; }});
    desk.send(screen::TextTyped{"old\r\nember\r\n"});
    desk.press("Enter");
    CHECK(answer == "old ember");
}

}  // namespace wickdelve::ui
