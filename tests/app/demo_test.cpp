#include "app/desk.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {

TEST_CASE("the demo plays by itself, saves nothing, and rests when it is paused or closed") {
    Disk disk;
    Desk desk{disk};
    desk.choose("Demo");
    const std::string first = desk.text();
    desk.wait(3000);
    CHECK(desk.shows("A bot is playing"));
    CHECK(desk.text() != first);

    desk.choose("Pause");
    desk.wait(60'000);
    CHECK_FALSE(desk.wake_at);
    desk.choose("Play");
    desk.press("Escape");
    CHECK(desk.shows("Descent"));
    CHECK_FALSE(desk.wake_at);
    CHECK(disk.writes == 0);
}

TEST_CASE("taking over from the demo starts a practice run where the bot stands") {
    Disk disk;
    Desk desk{disk};
    desk.choose("Demo");
    desk.wait(3000);
    desk.choose("Take over");
    const Run run = disk.only_run();
    CHECK(run.origin().mode == RunMode::practice);
    CHECK(run.view().turn > 5);
    CHECK(desk.shows("You take over"));
}

TEST_CASE("when the demo's run ends it says how, and another follows") {
    Disk disk;
    const auto fatal = steady_pack_with(R"({"callings": [
        {"id": "lamplighter", "remove": true}, {"id": "prowler", "remove": true},
        {"id": "warden", "traits": {"triggers": [
            {"on": "turn", "effects": [{"effect": "damage", "amount": 20, "at": "self"}]}]}}]})");
    Desk desk{disk, {.pack = fatal}};
    desk.choose("Demo");
    desk.wait(2000);
    CHECK(desk.shows("The bot has died"));
    desk.choose("Step");
    CHECK(desk.shows("A bot is playing"));
}

TEST_CASE("in words, the demo waits to be asked for each step") {
    Disk disk;
    Desk desk{disk, {}, {.kind = Host::Kind::text}};
    desk.choose("Demo");
    CHECK_FALSE(desk.wake_at);
    const std::vector<std::string> before = desk.words.lines;
    for (int step = 0; step < 5; ++step) {
        desk.type("step");
    }
    CHECK(desk.words.lines != before);
}

}  // namespace wickdelve::app
