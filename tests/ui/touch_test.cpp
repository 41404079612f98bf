// Playing with fingers.
#include "ui/desk.hpp"

namespace wickdelve::ui {

TEST_CASE("a swipe is one step, and a pinch zooms") {
    Scene scene{hall()};
    Desk desk{scene.game(), phone};
    const Point start = desk.position();
    desk.point(Phase::down, finger, {10, 20});
    desk.point(Phase::moved, finger, {16, 17});
    desk.point(Phase::up, finger, {30, 10});
    CHECK(desk.position() == start + north_east);

    desk.point(Phase::down, finger, {20, 20}, 1);
    desk.point(Phase::down, finger, {30, 20}, 2);
    desk.point(Phase::moved, finger, {34, 20}, 2);
    desk.point(Phase::up, finger, {34, 20}, 2);
    desk.point(Phase::up, finger, {20, 20}, 1);
    desk.settle();
    CHECK(desk.ui.settings().text_size == 110);
    CHECK(desk.view().turn == 1);
    CHECK(std::ranges::count_if(desk.words.buttons, &screen::Button::on_touch_bar) <= 12);
}

TEST_CASE("a finger aims with one tap and lets go with a second") {
    Scene scene{Stage{.rows = hall().rows, .calling = "prowler"}};
    Desk desk{scene.game(), phone};
    desk.send(screen::ButtonPressed{"throw"});
    desk.click(desk.find("dart"), finger);
    const Point target = desk.cell_of(desk.position() + (east * 2));
    desk.click(target, finger);
    CHECK(desk.commands.empty());
    desk.click(target, finger);
    CHECK(std::holds_alternative<command::Throw>(desk.commands.at(0)));
}

}  // namespace wickdelve::ui
