// Times the game's turns, floors, frames and saves, and prints Markdown. The yardstick is one libtcod
// distance field on the same floor. An argument picks one table (turns, floors, frames, opening), or
// `long-run` prints a run's file.
#include <fmt/format.h>

#include "headless.hpp"
#include "loading/load.hpp"
#include "measure.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/generate.hpp"
#include "samples.hpp"
#include "tcod.hpp"

namespace wickdelve::bench {
namespace {

constexpr int rounds = 5;
constexpr int long_run_turns = 10'000;

double tcod_field_time(const Grid<Tile>& tiles, Point start) {
    BitGrid open{tiles.width(), tiles.height()};
    tiles.bounds().for_each([&](Point p) { open.set(p, is_passable(*core_pack(), tiles[p])); });
    const TcodMap map = tcod_map(open);
    const TcodField field{TCOD_dijkstra_new(map.get(), 1)};
    return race({[&] { TCOD_dijkstra_compute(field.get(), start.x, start.y); }}, rounds).front();
}

/// The same world, in a corner of ten by ten copies of its floor's terrain.
World enlarged(World world) {
    constexpr int copies = 10;
    const Floor small = world.floor;
    world.floor.tiles = world.floor.memory = {small.tiles.width() * copies, small.tiles.height() * copies};
    world.floor.tiles.bounds().for_each([&](Point p) {
        world.floor.tiles[p] = small.tiles[{p.x % small.tiles.width(), p.y % small.tiles.height()}];
    });
    small.memory.bounds().for_each([&](Point p) { world.floor.memory[p] = small.memory[p]; });
    return world;
}

/// How many commands go the same way in both worlds. A teleport, for one, may land elsewhere on a larger map.
std::size_t commands_alike(const World& one, const World& other, std::span<const Command> commands) {
    std::array games{Game::resume(core_pack(), one), Game::resume(core_pack(), other)};
    const auto differs = [&](const Command& command) {
        return !games[0].act(command) || !games[1].act(command) ||
               games[0].world().player.position != games[1].world().player.position ||
               games[0].view().monsters != games[1].view().monsters;
    };
    return static_cast<std::size_t>(std::ranges::find_if(commands, differs) - commands.begin());
}

struct Replayed {
    double seconds = std::numeric_limits<double>::infinity();
    int turns = 0;

    /// Keeps the best time.
    void again(const World& world, std::span<const Command> commands) {
        Game game = Game::resume(core_pack(), world);
        const auto play = [&] {
            for (const Command& command : commands) {
                require(game.act(command).has_value(), "a recorded command was refused");
            }
        };
        seconds = std::min(seconds, time_once(play));
        turns = game.world().turn - world.turn;
    }
};

/// Totals over some visits. `fields` is one libtcod field for each turn.
struct TurnCosts {
    int turns = 0;
    double seconds = 0;
    double fields = 0;
    int turns_alike = 0;
    double small_seconds = 0;
    double large_seconds = 0;

    void print(const std::string& label) const {
        print_row({label, std::to_string(turns), duration_text(seconds / turns),
                   duration_text(fields / turns), fmt::format("**{:.2f}**", seconds / fields),
                   fmt::format("**{:.2f}×** over {} turns", large_seconds / small_seconds, turns_alike)});
    }
};

void time_turns() {
    std::map<int, TurnCosts> by_depth;
    TurnCosts all;
    for (const FloorVisit& visit : visits_to(4, 9, 3)) {
        const World large_world = enlarged(visit.arrival);
        const auto alike =
            std::span{visit.commands}.first(commands_alike(visit.arrival, large_world, visit.commands));
        Replayed whole;
        Replayed small;
        Replayed large;
        for (int round = 0; round < rounds; ++round) {
            whole.again(visit.arrival, visit.commands);
            small.again(visit.arrival, alike);
            large.again(large_world, alike);
        }
        const double field = tcod_field_time(visit.arrival.floor.tiles, visit.arrival.floor.start);
        for (TurnCosts* costs : {&by_depth[visit.arrival.floor.depth], &all}) {
            costs->turns += whole.turns;
            costs->seconds += whole.seconds;
            costs->fields += field * whole.turns;
            costs->turns_alike += small.turns;
            costs->small_seconds += small.seconds;
            costs->large_seconds += large.seconds;
        }
    }
    print_table_head({"Floor", "Turns played", "A turn", "A libtcod field", "Ratio", "On 100× the area"});
    for (const auto& [depth, costs] : by_depth) {
        costs.print(std::to_string(depth));
    }
    all.print("all");
}

void time_floors() {
    constexpr int seeds = 10;
    constexpr int depths_a_row = 3;
    print_table_head({"Floors", "Generating one", "A libtcod field", "Ratio", "The slowest floor's"});
    for (const int first : {1, 4, 7, 10}) {
        double seconds = 0;
        double fields = 0;
        double dearest = 0;
        Rect{1, first, seeds, depths_a_row}.for_each([&](Point seed_and_depth) {
            Map map;
            const auto generate = [&] {
                map = generate_floor(*core_pack(), seed_and_depth.x, seed_and_depth.y);
            };
            const double took = race({generate}, 3).front();
            const double field = tcod_field_time(map.tiles, map.start);
            seconds += took;
            fields += field;
            dearest = std::max(dearest, took / field);
        });
        print_row({fmt::format("{} to {}", first, first + depths_a_row - 1),
                   duration_text(seconds / (seeds * depths_a_row)),
                   duration_text(fields / (seeds * depths_a_row)),
                   fmt::format("**{:.0f}**", seconds / fields), fmt::format("{:.0f}", dearest)});
    }
}

app::Launch new_run() {
    return {.seed = "1", .calling = long_run(0).origin().calling};
}

void time_frames() {
    constexpr int steps = 20;
    print_table_head({"Screen", "From key to cells", "Cells that a step changes"});
    for (const screen::Resized size : {screen::Resized{80, 24, true}, screen::Resized{128, 36}}) {
        Headless game{new_run(), size};
        std::vector<double> times;
        int changed = 0;
        for (int step = 0; step < steps; ++step) {
            const screen::Screen before = game.shown;
            const screen::KeyDown key{.code = step % 2 == 0 ? "ArrowRight" : "ArrowLeft",
                                      .will_release = false};
            times.push_back(time_once([&] { game.send(key); }));
            require(game.shown != before, "a step drew nothing");
            before.bounds().for_each([&](Point p) { changed += before[p] == game.shown[p] ? 0 : 1; });
        }
        std::ranges::sort(times);
        print_row({fmt::format("{}×{}", size.columns, size.rows), duration_text(times[steps / 2]),
                   fmt::format("{} of {}", changed / steps, size.columns * size.rows)});
    }
}

void time_opening() {
    const Run run = long_run(long_run_turns);
    const std::string file = save_run(run).value();
    const app::Launch saved{.files = {{"/run.json", file}}};
    const app::Launch fresh = new_run();
    const auto print = [](const std::string& what, const Work& start, const Work& open) {
        const std::vector<double> times = race({start, open}, 4 * rounds);
        print_row({what, duration_text(times[0]), duration_text(times[1]),
                   fmt::format("**{:.2f}×**", times[1] / times[0])});
    };
    print_table_head(
        {"Opening", "A new run", fmt::format("10,000 turns ({} KB)", file.size() / 1000), "Ratio"});
    print(
        "the run alone", [&] { require(Run::begin(core_pack(), run.origin()).has_value(), "a new run"); },
        [&] { require(load_run(core_pack(), file).value().world().turn >= long_run_turns, "a loaded run"); });
    print("to the first screen", [&] { Headless{fresh, {128, 36}}; }, [&] { Headless{saved, {128, 36}}; });
}

}  // namespace
}  // namespace wickdelve::bench

int main(int count, char** arguments) {
    using namespace wickdelve::bench;
    const std::string_view only = count > 1 ? arguments[1] : "";
    if (only == "long-run") {
        fmt::print("{}", save_run(long_run(long_run_turns)).value());
    }
    for (const auto& [name, table] : {std::pair{"turns", &time_turns},
                                      {"floors", &time_floors},
                                      {"frames", &time_frames},
                                      {"opening", &time_opening}}) {
        if (only.empty() || only == name) {
            table();
        }
    }
}
