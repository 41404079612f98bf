#include <nlohmann/json.hpp>

#include "run/playback/verify.hpp"
#include "run/played.hpp"
#include "run/snapshot/snapshot.hpp"
#include "scene/random_play.hpp"

namespace wickdelve {
namespace {

using Document = nlohmann::json;

const std::string& good_file() {
    static const std::string file = [] {
        Run run = new_run("5", RunMode::descent, sturdy_pack());
        play_on(run, 110);
        return save_run(run).value();
    }();
    return file;
}

std::string file_with(const std::string& place, const Document& value) {
    Document file = Document::parse(good_file());
    file[Document::json_pointer{place}] = value;
    return file.dump();
}

LoadFailure failure_of(std::string_view bytes) {
    const auto run = load_run(sturdy_pack(), bytes);
    REQUIRE(!run);
    return run.error();
}

}  // namespace

TEST_CASE("a run that was saved again by an editor is the same run") {
    std::string spaced = "\xEF\xBB\xBF// kept by hand\r\n";
    for (const char letter : Document::parse(good_file()).dump(2)) {
        spaced += letter == '\n' ? "\r\n" : std::string(1, letter);
    }
    CHECK(save_run(load_run(sturdy_pack(), spaced).value()) == good_file());
}

TEST_CASE("a file cut short at any length is damaged") {
    for (std::size_t length = 0; length < good_file().size() - 1; length += length < 40 ? 1 : 211) {
        CAPTURE(length);
        CHECK(failure_of(good_file().substr(0, length)).message.starts_with("is damaged"));
    }
}

TEST_CASE("a newer file says so") {
    for (const char* place : {"/version", "/log/0/rules"}) {
        const LoadFailure failure = failure_of(file_with(place, 999));
        CHECK(failure.kind == LoadFailure::Kind::newer);
        CHECK(failure.message.contains("newer version"));
    }
}

TEST_CASE("other JSON is not a run") {
    for (const char* text : {"{}", "[]", "3", R"({"terrainRows": ["..."]})"}) {
        CHECK(failure_of(text).kind == LoadFailure::Kind::not_a_run);
    }
}

TEST_CASE("an impossible world is refused, and the cause is named") {
    const Document floor = Document::parse(good_file())["world"]["floor"];
    const Document& monster = floor["monsters"][0];
    const Document spear = {{"kind", "spear"}, {"count", 1}, {"isEquipped", true}};
    const std::string boon = steady_pack()->boons.entries.front().id;
    Document all_void = floor["tiles"];
    all_void["palette"] = Document(all_void["palette"].size(), Document::object());
    const Document far = {4000, 3};
    const std::vector<std::tuple<std::string, Document, std::string>> cases{
        {"/world/player/position", far, "the player is at (4000, 3), off the floor"},
        {"/world/player/position", {1, 2, 3}, "two numbers"},
        {"/world/player/health", 0, "no health"},
        {"/world/player/health", 999'999'999, "health is 999999999"},
        {"/world/player/kind", "rat", "the player is a monster"},
        {"/world/turn", 2'147'483'647, "a whole number"},
        {"/world/turn", -1, "below zero"},
        {"/world/phase", "worldTurn", "no run is saved"},
        {"/world/seed", 5, "not text"},
        {"/world/lastId", 0, "a monster's id"},
        {"/world/hero/facing", {2, 0}, "no direction"},
        {"/world/hero/lantern/oil", -5, "lantern"},
        {"/world/hero/pack/0/count", 0, "count is 0"},
        {"/world/hero/pack/0/kind", "no such thing", "an id in the pack"},
        {"/world/hero/pack/0", {{"count", 1}}, "no kind"},
        {"/world/disguises/0/look", 500, "look is 500"},
        {"/world/disguises", Document::array(), "no look"},
        {"/world/floor/depth", 99, "depth is 99"},
        {"/world/floor/tiles/width", 5000, "4096"},
        {"/world/floor/tiles/height", -4, "4096"},
        {"/world/floor/tiles/cells", "3a", "fill the floor"},
        {"/world/floor/tiles/cells", "99999999999999999999999a", "fill the floor"},
        {"/world/floor/tiles/palette", Document::array(), "fill the floor"},
        {"/world/floor/tiles/palette/0/air", "wall", "wrong layer"},
        {"/world/floor/memory", Document::parse(R"({"width":1,"height":1,"palette":[{}],"cells":"a"})"),
         "differ"},
        {"/world/floor/monsters/0/position", far, "off the floor"},
        {"/world/floor/monsters/0/timers", std::vector<int>(40), "timers"},
        {"/world/floor/monsters/0/windUp", {{"behaviour", 77}}, "an attack that it does not have"},
        {"/world/floor/monsters/1/id", monster["id"], "two monsters"},
        {"/world/floor/monsters/1/position", monster["position"], "two creatures are in one cell"},
        {"/world/player/position", monster["position"], "two creatures are in one cell"},
        {"/world/floor/monsters/0/health", 0, "health is 0"},
        {"/world/floor/tiles", all_void, "in the void"},
        {"/world/floor/flares", Document(5'000, Document::object()), "flares"},
        {"/world/floor/patches", Document(20'001, Document::object()), "patches"},
        {"/world/floor/scent", Document(300, monster["position"]), "trail"},
        {"/world/hero/pack", {spear, spear}, "equipped"},
        {"/world/hero/boons", Document::array({boon, boon}), "one boon twice"},
        {"/world/hero/lantern/burntHundredths", 100, "lantern"},
        {"/world/monstersMet", Document::array({monster["kind"], monster["kind"]}), "met twice"},
        {"/world/otherFloors", Document::array({floor}), "keeps floors"},
        {"/world/floor/patches", Document::array({{{"at", far}}}), "a patch"},
        {"/world/floor/exits", Document::array({{{"floor", 50}}}), "an exit's floor"},
        {"/world/floor/scent", Document::array({far}), "trail"},
        {"/world/kills", 4321, "does not match its hash"},
        {"/world", nullptr, "an object"},
        {"/log", Document::array(), "no log"},
        {"/log/0/count", 100'000, "length"},
        {"/origin/mode", "roam", "no log"},
    };
    for (const auto& [place, value, cause] : cases) {
        const LoadFailure failure = failure_of(file_with(place, value));
        CAPTURE(place, failure.message);
        CHECK(failure.kind == LoadFailure::Kind::damaged);
        CHECK(failure.message.contains(cause));
    }
}

TEST_CASE("no world that play leads to is refused") {
    play_at_random(number_from_environment("WICKDELVE_COMMANDS", 1'500),
                   [](Game& game, const Command& command) {
                       REQUIRE(game.act(command));
                       REQUIRE(impossibility(*game.view().pack, game.world()).value_or("sound") == "sound");
                   });
}

TEST_CASE("a list is refused before it is built if it would take more than is allowed") {
    const Json world = parse_json("", Document::parse(good_file())["world"].dump()).value();
    ReadLimits allowance{.list_bytes = sizeof(Actor)};
    CHECK(read_world(*sturdy_pack(), world, PackIs::the_same, allowance).error_or("").contains("limit"));
}

// With another pack's hash the world's own hash is not compared, so only the inspection stands in the way.
TEST_CASE("a world with any one number changed is refused, or else can be played") {
    Document file = Document::parse(file_with("/log/0/packHash", "1"));
    const Document leaves = file["world"].flatten();
    std::vector<std::string> places;
    for (const auto& [place, value] : leaves.items()) {
        if (value.is_number()) {
            places.push_back("/world" + place);
        }
    }
    Random random{1};
    int played = 0;
    for (int round = 0; round < seed_count(60); ++round) {
        Document& number = file[Document::json_pointer{random.pick(places)}];
        const Document before = number;
        number = random.pick(std::array{-1'000'000'000, -1, 0, 1, 63, 4096, 999'999, 1'000'000'000});
        if (auto run = load_run(sturdy_pack(), file.dump())) {
            play_on(*run, 3);
            ++played;
        }
        number = before;
    }
    CHECK(played > 0);
}

TEST_CASE("verifying finds a changed command, hash or snapshot") {
    const auto verified = verify_run(sturdy_pack(), good_file());
    REQUIRE(verified);
    CHECK(verified->commands == 110);
    CHECK(verified->hashes == 2);

    const auto error_with = [](const std::string& place, const Document& value) {
        return verify_run(sturdy_pack(), file_with(place, value)).error_or("none");
    };
    CHECK(error_with("/log/0/commands", std::string(110, '5')).contains("hash at command 100"));
    CHECK(error_with("/log/0/commands", std::string(110, '4')).contains("refused"));
    CHECK(error_with("/log/0/commands", std::string(110, 'x')).contains("command 1 is not one"));
    CHECK(error_with("/log/0/hashes/0", "1").contains("hash at command 100"));
    CHECK(error_with("/log/0/endHash", "1").contains("hash at command 110"));
    CHECK(error_with("/world/kills", 4321).contains("does not match"));
    CHECK(verify_run(steady_pack(), good_file()).error_or("").contains("needs another version"));
}

}  // namespace wickdelve
