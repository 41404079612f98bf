// What is as it should be after a reload, a sleep, a link or a death.
#include <catch2/generators/catch_generators.hpp>

#include "app/desk.hpp"
#include "app/storage/saved_messages.hpp"
#include "loading/load.hpp"
#include "run/recording.hpp"
#include "scene/steady_pack.hpp"

namespace wickdelve::app {
namespace {

constexpr std::int64_t one_day_ms = 86'400'000;

std::string link_to_a_run() {
    Run run = Run::begin(steady_pack(), {.seed = "7"}).value();
    REQUIRE(run.act(command::Wait{}));
    return write_recording(recording_of(run));
}

std::vector<std::string> saved_texts(const std::string& file) {
    const ui::Log log = messages_in(file);
    std::vector<std::string> texts(log.entries().size());
    std::ranges::transform(log.entries(), texts.begin(), &ui::LogEntry::text);
    return texts;
}

}  // namespace

TEST_CASE("the message log is there again after a reload, and after an export") {
    Disk disk;
    std::string exported;
    {
        Desk tab{disk, {.shared_replay = link_to_a_run()}, {.kind = Host::Kind::web}};
        tab.press("KeyT");
        tab.press("Escape");
        tab.choose("Export");
        exported = tab.downloads.at(0).bytes;
    }
    Desk tab{disk};
    SECTION("Continue") {
        tab.choose("Continue");
    }
    SECTION("a drop") {
        tab.send(FilesDropped{{{"run.json", exported}}});
    }
    CHECK(tab.shows("You take over."));
    CHECK(!tab.news.contains("You take over."));
}

TEST_CASE("the save on a new floor has that turn's messages") {
    Disk disk{.files = {{"runs/a.json", run_on_stairs()}}};
    Desk desk{disk};
    desk.choose("Continue");
    desk.press("Enter");
    REQUIRE(disk.only_run().view().depth == 2);
    const std::vector<std::string> texts = saved_texts(disk.files["runs/a.json"]);
    REQUIRE(texts.size() > 1);
    CHECK(desk.news.contains(texts.back()));
}

TEST_CASE("the last 500 messages are saved, with their tones and counts") {
    ui::Log log;
    for (int turn = 1; turn <= 600; ++turn) {
        log.add(std::to_string(turn), Tone::danger, turn);
    }
    log.add("600", Tone::danger, 601);
    const ui::Log again = messages_in(R"({"messages":)" + messages_text(log) + "}");
    REQUIRE(again.entries().size() == 500);
    CHECK(again.entries().front().text == "101");
    CHECK(again.entries().back().tone == Tone::danger);
    CHECK(again.entries().back().turn == 601);
    CHECK(again.entries().back().times == 2);
}

TEST_CASE("saved messages cannot steer a terminal, or stop a run from opening") {
    CHECK(saved_texts(R"({"messages":[{"text":"a\u001b[2J","tone":"?"}]})") ==
          std::vector<std::string>{"a\uFFFD[2J"});
    const Run run = Run::begin(steady_pack(), {.seed = "7"}).value();
    Disk disk{.files = {{"runs/a.json", save_run(run, R"([{"text":7}])").value()}}};
    Desk desk{disk};
    desk.choose("Continue");
    CHECK(desk.shows("You go on"));
}

TEST_CASE("taking over from a link takes it out of the address, and leaves the prologue to come") {
    Disk disk;
    {
        Desk tab{disk, {.shared_replay = link_to_a_run()}, {.kind = Host::Kind::web}};
        CHECK(!tab.has_forgotten_link);
        tab.press("KeyT");
        CHECK(tab.has_forgotten_link);
    }
    Desk tab{disk};
    tab.choose("Descent");
    tab.choose("Warden");
    CHECK(disk.run(disk.names("runs/").back()).origin().with_prologue);
}

TEST_CASE("a run that is begun after closing a link takes it out of the address too") {
    Disk disk;
    Desk tab{disk, {.shared_replay = link_to_a_run()}, {.kind = Host::Kind::web}};
    tab.press("Escape");
    tab.choose("Descent");
    tab.choose("Warden");
    CHECK(tab.has_forgotten_link);
}

TEST_CASE("the prologue can be chosen again, but not for the daily") {
    Disk disk;
    Desk{disk, quick_start()}.send(Leaving{});
    Desk desk{disk};
    desk.choose("Daily");
    CHECK(!desk.shows("Start"));
    desk.press("Escape");
    desk.choose("Descent");
    desk.choose("Start, on floor 1");
    desk.choose("Warden");
    CHECK(disk.run(disk.names("runs/").back()).view().depth == 0);
}

TEST_CASE("a run that skips the prologue chooses its first region, but not the daily") {
    Disk disk;
    Desk{disk, quick_start()}.send(Leaving{});
    Desk desk{disk, {.pack = core_pack()}};
    desk.choose("Daily");
    CHECK(!desk.shows("Region"));
    desk.press("Escape");
    desk.choose("Descent");
    desk.choose("Region, by the seed");
    desk.choose("Region, The Cellars");
    desk.choose("Warden");
    CHECK(desk.shows("The Chandlery"));
}

TEST_CASE("a new run starts at the calling of the last") {
    const std::string calling = steady_pack()->callings.entries.at(1).id;
    Disk disk;
    Desk desk{disk, {.seed = "7", .calling = calling}};
    desk.press("Escape");
    desk.choose("Abandon");
    desk.choose("Abandon it");
    Desk next{disk};
    next.choose("Descent");
    next.press("Enter");
    CHECK(disk.only_run().origin().calling == calling);
}

TEST_CASE("after a death, a new run starts at the calling of the dead") {
    const std::string calling = steady_pack()->callings.entries.at(1).id;
    const Run doomed = load_run(steady_pack(), doomed_run()).value();
    const Run renamed{
        {.seed = "9", .calling = calling}, doomed.log(), Game::resume(steady_pack(), doomed.world())};
    Disk disk{.files = {{"runs/a.json", save_run(renamed).value()}}};
    Desk desk{disk};
    desk.choose("Continue");
    desk.press("KeyX");
    desk.wait(3000);
    desk.choose("New run");
    desk.press("Enter");
    CHECK(disk.only_run().origin().calling == calling);
}

TEST_CASE("after a sleep the daily is today's") {
    Disk disk;
    Desk desk{disk, {}, {.kind = GENERATE(Host::Kind::window, Host::Kind::terminal, Host::Kind::web)}};
    CHECK(desk.shows("2026-12-25"));
    desk.slept += one_day_ms;
    desk.press("ArrowDown");
    CHECK(desk.shows("2026-12-26"));
    desk.choose("Daily");
    desk.slept += one_day_ms;
    desk.choose("Warden");
    CHECK(disk.only_run().origin().seed == "2026-12-27");
}

}  // namespace wickdelve::app
