// The example game, played to each of its endings.
#include <catch2/catch_test_macros.hpp>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "assist/assist.hpp"
#include "bots/policy.hpp"
#include "loading/load.hpp"
#include "rules/game.hpp"

namespace wickdelve {
namespace {

std::shared_ptr<const Pack> slack_water() {
    std::vector<SourceFile> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"packs/slack-water"}) {
        if (entry.is_regular_file()) {
            std::ostringstream bytes;
            bytes << std::ifstream{entry.path()}.rdbuf();
            files.push_back({entry.path().generic_string(), bytes.str()});
        }
    }
    std::shared_ptr<const Pack> pack = load_pack(files).pack;
    REQUIRE(pack);
    return pack;
}

/// Returns all that the command put in the log.
std::string log_of(Game& game, const Command& command) {
    std::string log;
    for (const Event& each : game.act(command).value()) {
        if (const auto* message = std::get_if<event::Message>(&each)) {
            log += message->text;
        }
    }
    return log;
}

/// Moves the player there, on a floor that is rid of foes and known in full.
void stand_at(Game& game, Point at) {
    World world = game.world();
    std::erase_if(world.floor.monsters, [&](const Actor& each) {
        return (*game.view().pack)[each.kind].side == Side::foe || each.position == at;
    });
    world.player.position = at;
    world.floor.memory = world.floor.tiles;
    game = Game::resume(game.view().pack, world);
}

std::string ground_at(const Game& game, Point at) {
    return (*game.view().pack)[game.world().floor.tiles[at].ground].id;
}

std::string ending_of(const Game& game) {
    return game.world().ending ? (*game.view().pack)[game.world().ending].id : "none";
}

/// The first run in which the tactician gets as far as the bell's question.
Game played_to_the_bell() {
    const std::shared_ptr<const Pack> pack = slack_water();
    for (std::uint64_t seed = 1;; ++seed) {
        REQUIRE(seed <= 10);
        Game game = Game::begin(pack, {.seed = seed});
        const auto bot = bots::make_policy("tactician", *pack, seed);
        while (game.view().outcome == RunState::playing && game.view().turn < 4000) {
            if (game.view().question && game.view().question->id == pack->questions.find("ring")) {
                return game;
            }
            REQUIRE(game.act(bot->decide(game.view())));
        }
    }
}

TEST_CASE("Slack Water: a bot reaches the bell, and from there each ending can be had") {
    const Game at_bell = played_to_the_bell();
    const auto after_option = [&](int option) {
        Game game = Game::resume(at_bell.view().pack, at_bell.world());
        REQUIRE(game.act(command::Choose{option}));
        return game;
    };
    CHECK(ending_of(after_option(0)) == "marooned");

    Game dawdler = after_option(1);
    while (dawdler.view().outcome == RunState::playing) {
        REQUIRE(dawdler.act(command::Wait{}));
    }
    CHECK(ending_of(dawdler) == "drowned");
    CHECK(dawdler.view().turn == at_bell.view().turn + 80);

    Game runner = after_option(1);
    while (runner.view().outcome == RunState::playing) {
        const View& view = runner.view();
        REQUIRE(runner.act((view.depth == 1 ? travel_to(view, {22, 19}) : take_stairs(view)).value()));
    }
    CHECK(ending_of(runner) == "home");
}

TEST_CASE("Slack Water: the crate lifts the grille, the lever opens the caves, and the town hears of it") {
    constexpr Point cave_door{36, 35};
    constexpr Point by_harbourmaster{15, 18};
    Game game = Game::begin(slack_water(), {.seed = 1});
    stand_at(game, by_harbourmaster);
    CHECK(log_of(game, command::Move{east}).contains("due east"));
    CHECK(ground_at(game, cave_door) == "smugglersDoor");

    stand_at(game, {41, 7});
    REQUIRE(game.act(command::Descend{}));
    const Point way_out = game.view().player.position;
    stand_at(game, {32, 7});
    CHECK(log_of(game, command::Move{west}).contains("more weight"));
    stand_at(game, {27, 7});
    for (int push = 0; push < 3; ++push) {
        CHECK(ground_at(game, {29, 3}) == "grille");
        REQUIRE(game.act(command::Move{east}));
    }
    CHECK(ground_at(game, {29, 3}) == "planks");

    stand_at(game, {2, 5});
    REQUIRE(game.act(command::Move{west}));
    stand_at(game, way_out);
    REQUIRE(game.act(command::Descend{}));
    CHECK(ground_at(game, cave_door) == "shingle");
    stand_at(game, by_harbourmaster);
    CHECK(log_of(game, command::Move{east}).contains("A chain ran"));
}

}  // namespace
}  // namespace wickdelve
