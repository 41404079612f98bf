// The run told back, the line to paste, bests and streaks, and the ending that is seen.
#include <catch2/generators/catch_generators.hpp>

#include "app/village.hpp"
#include "ui/menus/bests.hpp"

namespace wickdelve::app {
namespace {

/// To whatever follows the winning turn.
void win_at_once(Desk& desk) {
    desk.choose("Continue");
    desk.press("Enter");
    desk.wait(2000);
}

ui::RunCard warden_card(RunState outcome, int score, int winter = 0, const char* mode = "descent") {
    return {.outcome = outcome,
            .mode = mode,
            .calling = "Warden",
            .depth = 5,
            .edition = 2,
            .winter = winter,
            .score = score};
}

}  // namespace

TEST_CASE("a death is told back in words") {
    Disk disk{.files = {{"runs/a.json", village_death()},
                        {"history/0.json", record_text(warden_card(RunState::dead, 400))}}};
    Desk desk{disk, in_village()};
    kill_mouse_and_die(desk);
    CAPTURE(desk.words.lines);
    CHECK(desk.words.lines.at(0) == "Killed by a hound.");
    CHECK(says(desk, "25 points. Your best is 400."));
    CHECK(says(desk, "Ember: You lit the inn. That opens the Prowler."));
    CHECK(says(desk, "To try next: Go down as the Prowler."));
    CHECK(says(desk, "The build: spear and leather"));
    CHECK(says(desk, "The route: The Cellars"));
    CHECK(says(desk, "burnt"));
    CHECK(says(desk, "least health 0%"));
    CHECK(desk.words.buttons.at(0).label == "See Ember");
    CHECK(!desk.wake_at);
}

TEST_CASE("a window that is lit at a death does not take the place of its last messages") {
    Scene scene{Stage{.rows = {"m@..R"},
                      .legend = {{'m', "mouse"}, {'R', "hound"}},
                      .calling = "warden",
                      .mod = village_mod,
                      .health = 1}};
    scene.edit([](World& world) { world.floor.depth = 3; });
    Disk disk{
        .files = {{"runs/a.json", save_run(Run::take_up({.seed = "9"}, std::move(scene.game()))).value()}}};
    Desk desk{disk, in_village()};
    kill_mouse_and_die(desk);
    CHECK(says(desk, "the mill"));
    CHECK_FALSE(says(desk, "a window lights: the mill"));
}

TEST_CASE("the same death gets a new thing to try each time") {
    Disk disk;
    int run = 0;
    for (const char* next : {"Go down as the Prowler.", "Reach floor 3.", "Free the farmer.", "Win.",
                             "Beat your best score.", "Go down as the Prowler."}) {
        disk.files[fmt::format("runs/{}.json", ++run)] = village_death();
        Desk desk{disk, in_village()};
        kill_mouse_and_die(desk);
        CAPTURE(desk.words.lines);
        CHECK(says(desk, std::string{"To try next: "} + next));
    }
}

TEST_CASE("an abandoned run is told back too") {
    Disk disk{.files = {{"runs/a.json", village_win(50)}}};
    Desk desk{disk, in_village()};
    desk.choose("Continue");
    desk.press("Escape");
    for (const char* label : {"Abandon the run", "Abandon it"}) {
        desk.choose(label);
    }
    CHECK(desk.words.title == "You turned back");
    CHECK(!says(desk, "It is warm."));
    desk.press("Escape");
    desk.choose("Title screen");
    CHECK(!offers(desk, "Continue"));
}

TEST_CASE("at any size, all of the report can be read and left") {
    const screen::Resized size =
        GENERATE(screen::Resized{128, 36}, screen::Resized{80, 24, true}, screen::Resized{30, 12, true},
                 screen::Resized{.columns = 45, .rows = 36, .is_touch = true, .cell_pixels = 7});
    Disk disk{.files = {{"runs/a.json", village_death()}}};
    Desk desk{disk, in_village(), {.size = size}};
    kill_mouse_and_die(desk);
    std::string seen;
    for (int press = 0; press < 60; ++press) {
        seen += desk.text();
        desk.press("ArrowDown");
    }
    for (const char* part :
         {"Killed by a hound", "Health", "Oil", "Where the oil went", "The build", "The score"}) {
        CAPTURE(part, desk.text());
        CHECK(seen.contains(part));
    }
    desk.choose("See Ember");
    CHECK(desk.shows("The inn"));
    desk.choose("Back");
    if (offers(desk, "More")) {
        desk.choose("More");
    }
    desk.choose("Title screen");
    CHECK(offers(desk, "Descent"));
}

TEST_CASE("the daily's line is copied, from the last screen and from the history") {
    Disk disk{.files = {{"runs/a.json", village_death(RunMode::daily, "2026-12-25")}}};
    Desk desk{disk, in_village()};
    kill_mouse_and_die(desk);
    desk.choose("Copy the result");
    const std::string line = "Wickdelve daily 2026-12-25: Warden, floor 1, 25 points ▁†";
    CHECK(desk.clipboard == line);
    CHECK(desk.shows(line));

    Desk later{disk, in_village()};
    for (const char* label : {"History", "Killed by a hound", "Copy the result"}) {
        later.choose(label);
    }
    CHECK(later.clipboard == line);
}

TEST_CASE("a result names whatever made its run another game") {
    ui::RunCard card = warden_card(RunState::won, 12345, 3);
    card.seed = "77";
    card.lantern = "rushlight";
    card.start = 4;
    card.lows = {100, 50, 1};
    CHECK(ui::result_line(card, "Game") ==
          "Game seed 77, winter 3, rushlight, from floor 4: Warden, won, 12,345 points █▄▁☼");
}

TEST_CASE("bests and streaks are by calling, and leave out practice") {
    using enum RunState;
    std::vector cards{warden_card(won, 10, 1), warden_card(dead, 5000, 9, "practice"),
                      warden_card(dead, 20),   warden_card(won, 30),
                      warden_card(playing, 5), warden_card(won, 900, 2),
                      warden_card(won, 40),    warden_card(won, 50),
                      warden_card(dead, 60, 7)};
    cards[2].calling = "Prowler";
    const std::vector<ui::CallingRecord> records = ui::records_by_calling(cards);
    REQUIRE(records.size() == 2);
    CHECK(screen::plain(ui::records_text(records, true).at(1)) ==
          "Warden            7    5        5     900       2       2        3");
    CHECK(records[1].wins == 0);
}

TEST_CASE("the daily's streak lasts until a whole day is missed") {
    std::vector<ui::RunCard> cards;
    for (const char* day : {"1", "2", "2", "4"}) {
        cards.push_back({.mode = "daily", .seed = day});
    }
    cards.push_back({.mode = "descent", .seed = "3"});
    const auto from = [&](int today) {
        return ui::daily_streak(cards, [today](int ago) { return std::to_string(today + ago); });
    };
    CHECK(from(1) == 2);
    CHECK(from(0) == 2);
    CHECK(from(-1) == 0);
}

TEST_CASE("a win is seen to climb to the town, and then all is still") {
    Disk disk{.files = {{"runs/a.json", village_win(50)}}};
    Desk desk{disk, in_village(), {.size = {40, 24}}};
    win_at_once(desk);
    CHECK(desk.shows("It catches"));
    std::string seen;
    for (int step = 0; step < 60 && desk.wake_at; ++step) {
        desk.wait(250);
        seen += desk.text();
    }
    CHECK(seen.find("Floor 12: The Cold Hearth") < seen.find("Ember"));
    CHECK(!desk.wake_at);
    CHECK(desk.words.lines == std::vector<std::string>{"It is warm.", "Nobody came.", "You had 50 left."});
    desk.choose("Go on");
    CHECK(says(desk, "points."));
}

TEST_CASE("a key skips the climb and nothing else, and reduced motion has none") {
    Disk disk{.files = {{"runs/a.json", village_win(0, true)}}};
    const bool is_reduced = GENERATE(false, true);
    disk.files["settings.json"] = fmt::format(R"({{"reducedMotion": {}}})", is_reduced);
    Desk desk{disk, in_village()};
    win_at_once(desk);
    CHECK(desk.shows("It catches") == !is_reduced);
    if (!is_reduced) {
        desk.press("Enter");
    }
    CHECK(desk.words.lines == std::vector<std::string>{"It is warm.", "The farmer is home.", "It was dry."});
    CHECK(!desk.wake_at);
}

}  // namespace wickdelve::app
