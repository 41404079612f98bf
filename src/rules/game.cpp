#include "rules/game.hpp"

#include <fmt/format.h>

#include "mechanics/mended_rules.hpp"
#include "mechanics/winters.hpp"
#include "rules/actors/actor.hpp"
#include "rules/console/console.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/effects/trace.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/floors/generate.hpp"
#include "rules/minds/mind.hpp"
#include "rules/player/outfit.hpp"
#include "rules/player/stairs.hpp"
#include "rules/record/chronicle.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/perception.hpp"
#include "rules/senses/signs.hpp"
#include "rules/turn.hpp"
#include "view/legal.hpp"

namespace wickdelve {
namespace {

constexpr std::uint64_t play_stream = 1ULL << 42U;

std::unique_ptr<Play> new_play(std::shared_ptr<const Pack> pack, World world) {
    world.hashes_presentation = !mended::presentation_is_no_rule(*pack);
    // Not make_unique: `Play` is an aggregate, and its reference to the pack must be to its own pointer's.
    return std::unique_ptr<Play>{new Play{.shared_pack = std::move(pack), .world = std::move(world)}};
}

Route first_route(const Setup& setup, int depth) {
    Route route;
    if (!setup.region.empty()) {
        route.push_back({.depth = depth, .region = setup.region});
    }
    return route;
}

void announce_winter(Play& play) {
    if (const int winter = play.world.winter; winter > 0) {
        say(play, Tone::warning,
            fmt::format("Winter {}. {}", winter, winters_up_to(play.pack, winter).back().rule));
    }
}

void open_on(Play& play, const Map& map, int depth, LaterStartId start = {}) {
    play.world.player.position = map.start;
    const bool is_arrival = mended::every_arrival_triggers(play.pack) && !play.world.is_roaming;
    if (is_arrival) {
        begin_command(play, false);
    }
    outfit_player(play);
    start_floor(play, map, depth);
    if (start) {
        outfit_for(play, play.pack[start]);
    }
    open_chapter(play);
    announce_winter(play);
    if (is_arrival) {
        make_room_for_births(play);
        trigger(play, play.world.player, Moment::arrive);
        settle(play);
        end_command(play);
        return;
    }
    // A drawn map may start the player beside an ambusher, which would then be walked into unseen.
    spring_ambushes(play);
    play.consequences.clear();
    read_signs(play);
    perceive(play);
}

}  // namespace

Game Game::begin(std::shared_ptr<const Pack> pack, const Setup& setup) {
    const int first = setup.with_prologue && pack->has_prologue ? 0 : 1;
    const int depth = setup.start ? (*pack)[setup.start].floor.value : first;
    const Map map = generate_floor(*pack, setup.seed, depth, first_route(setup, depth));
    return begin_on(std::move(pack), setup, map, depth);
}

Game Game::begin_on(std::shared_ptr<const Pack> pack, const Setup& setup, const Map& map, int depth) {
    auto play = new_play(
        std::move(pack),
        {.seed = setup.seed, .random = Random{setup.seed, play_stream}, .hero = {.calling = setup.calling}});
    play->world.route = first_route(setup, depth);
    play->world.winter = setup.winter;
    play->world.starting_lantern = setup.lantern;
    open_on(*play, map, depth, setup.start);
    return Game{std::move(play)};
}

Game Game::roam(std::shared_ptr<const Pack> pack, const Map& map) {
    auto play = new_play(std::move(pack), {.is_roaming = true});
    open_on(*play, map, 0);
    if (map.cell_colors.width() > 0) {
        play->view.cell_colors = std::make_shared<const Grid<std::optional<CellColors>>>(map.cell_colors);
    }
    return Game{std::move(play)};
}

Game Game::resume(std::shared_ptr<const Pack> pack, World world) {
    auto play = new_play(std::move(pack), std::move(world));
    const auto refresh_monsters = [&](Floor& floor) {
        for (Actor& monster : floor.monsters) {
            sum_traits(*play, monster);
        }
    };
    sum_traits(*play, play->world.player);
    refresh_monsters(play->world.floor);
    std::ranges::for_each(play->world.other_floors, refresh_monsters);
    index_tiles(*play);
    perceive(*play);
    play->events.clear();
    return Game{std::move(play)};
}

Game::Game(std::unique_ptr<Play> play) : play_{std::move(play)} {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

std::expected<Events, std::string> Game::act(const Command& command) {
    if (std::optional<std::string> why = refusal(play_->view, command)) {
        return std::unexpected{std::move(*why)};
    }
    play_turn(*play_, command);
    return play_->events;
}

std::vector<TraceStep> Game::trace(const Command& command) {
    std::vector<TraceStep> steps;
    play_->trace = &steps;
    const bool is_played = act(command).has_value();
    play_->trace = nullptr;
    return is_played ? steps : std::vector<TraceStep>{};
}

void Game::go_by(Route route, int depth) {
    Play& play = *play_;
    begin_command(play, false);
    play.world.route = std::move(route);
    start_floor(play, generate_floor(play.pack, play.world.seed, depth, play.world.route), depth);
    end_command(play);
}

std::expected<Events, std::string> Game::use_console(ConsoleCommand order) {
    if (play_->world.phase != Phase::player_turn) {
        return std::unexpected{"The run is over."};
    }
    // On a copy, so that a refusal changes nothing.
    Game trial = resume(play_->shared_pack, play_->world);
    Play& play = *trial.play_;
    begin_command(play, false);
    play.births_left = 0;  // the console command may use the room that was kept for them
    if (auto result = run_console_command(play, order); !result) {
        return std::unexpected{std::move(result.error())};
    }
    end_command(play);
    if (order.what != ConsoleVerb::vault && order.what != ConsoleVerb::map &&
        order.what != ConsoleVerb::floor && order.what != ConsoleVerb::region) {
        play.view.cell_colors = play_->view.cell_colors;  // of a roamed map, and no part of the world
    }
    *this = std::move(trial);
    return play_->events;
}

const Events& Game::events() const {
    return play_->events;
}

const World& Game::world() const {
    return play_->world;
}

const View& Game::view() const {
    return play_->view;
}

}  // namespace wickdelve
