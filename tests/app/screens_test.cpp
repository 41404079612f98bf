#include <catch2/generators/catch_generators.hpp>

#include "app/desk.hpp"

namespace wickdelve::app {

TEST_CASE("each screen shows what it is for in a window, a terminal and on a phone") {
    const screen::Resized size = GENERATE(
        screen::Resized{128, 36}, screen::Resized{80, 24, true}, screen::Resized{48, 46, false, true},
        screen::Resized{39, 36, false, true}, screen::Resized{87, 24, false, true});
    Disk disk{.files = {{"runs/a.json", winning_run()}, {"runs/b.json", doomed_run()}}};
    Desk desk{disk, {}, {.size = size}};
    const auto expect = [&](std::string_view wanted) {
        desk.wait(2000);
        INFO(desk.text());
        CHECK(desk.shows(wanted));
    };
    const auto visit = [&](std::string_view button, std::string_view wanted) {
        desk.choose(button);
        expect(wanted);
    };
    expect("Continue");
    CHECK(desk.shows("█"));
    visit("Descent", "Warden");
    desk.choose("Back");
    desk.choose("Continue");
    desk.press("Escape");
    expect("Resume");
    visit("Settings", "Preset");
    visit("Rebind keys", "North-east");
    desk.press("Escape", 3);
    desk.press("KeyX");
    expect("Killed by a hound");
    visit("Watch the replay", "0/1");
    desk.choose("Close");
    desk.choose("Title screen");
    desk.choose("Continue");
    desk.press("Enter");
    expect("You have won");
    desk.choose("Title screen");
    visit("History", "2 runs, 1 won");
}

}  // namespace wickdelve::app
