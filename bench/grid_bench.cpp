// Races the grid library against libtcod on the same maps and queries, checks the answers, and prints
// Markdown. An argument picks one table: sight, paths, fields or set-up.
#include <wickdelve/grid/regions.hpp>
#include <wickdelve/grid/shapes.hpp>
#include <wickdelve/grid/sight.hpp>

#include "grid/plain.hpp"
#include "measure.hpp"
#include "tcod.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace wickdelve::bench {
namespace {

constexpr int rounds = 5;

/// A map, and how many different queries of each kind are asked of it in a round.
struct Arena {
    std::string name;
    BitGrid open;
    std::size_t sights = 0;
    std::size_t paths = 0;
    std::size_t fields = 0;

    [[nodiscard]] std::vector<Point> open_cells(std::size_t count, std::uint64_t seed) const {
        Random random{seed};
        std::vector<Point> cells;
        while (cells.size() < count) {
            const Point cell{random.below(open.width()), random.below(open.height())};
            if (open[cell]) {
                cells.push_back(cell);
            }
        }
        return cells;
    }
};

/// Passages one cell wide, with one long way between any two cells.
BitGrid winding_maze(int width, int height, Random& random) {
    BitGrid open{width, height};
    open.set({1, 1}, true);
    for (std::vector<Point> trail{{1, 1}}; !trail.empty();) {
        std::vector<Point> steps;
        std::ranges::copy_if(four_directions, std::back_inserter(steps), [&](Point step) {
            return open.contains(trail.back() + (step * 3)) && !open[trail.back() + (step * 2)];
        });
        if (steps.empty()) {
            trail.pop_back();
            continue;
        }
        const Point step = random.pick(steps);
        open.set(trail.back() + step, true);
        open.set(trail.emplace_back(trail.back() + (step * 2)), true);
    }
    return open;
}

std::vector<Arena> make_arenas() {
    Random random{1};
    BitGrid field{1000, 1000};
    field.bounds().for_each([&](Point p) { field.set(p, !random.chance(5)); });
    keep_largest_region(field);
    return {{"dungeon", bsp_dungeon(80, 45, random).open, 4000, 1000, 300},
            {"cave", cellular_cave(200, 200, random), 1000, 200, 20},
            {"field", field, 200, 50, 1},
            {"small", cellular_cave(49, 49, random), 4000, 1000, 300},
            {"winding", winding_maze(65, 81, random), 4000, 300, 200}};
}

void print_result(const std::string& job, const Arena& arena, const std::vector<double>& times,
                  std::size_t queries, const std::string& note) {
    const auto each = [queries](double total) { return duration_text(total / static_cast<double>(queries)); };
    print_row({job, arena.name, each(times[0]), each(times[1]),
               fmt::format("**{:.1f}×**", times[1] / times[0]), note});
}

void tcod_look(TCOD_Map* map, std::span<const Point> origins, int radius, int algorithm) {
    for (const Point origin : origins) {
        TCOD_map_compute_fov(map, origin.x, origin.y, radius == unlimited ? 0 : radius, true,
                             static_cast<TCOD_fov_algorithm_t>(algorithm));
    }
}

/// Tries all of libtcod's algorithms on a sample of the queries.
int fastest_tcod_sight(TCOD_Map* map, std::span<const Point> origins, int radius) {
    std::vector<Work> algorithms;
    for (int algorithm = 0; algorithm < NB_FOV_ALGORITHMS; ++algorithm) {
        algorithms.emplace_back(
            [=] { tcod_look(map, origins.first(origins.size() / 40), radius, algorithm); });
    }
    const std::vector<double> times = race(algorithms, 3);
    return static_cast<int>(std::ranges::min_element(times) - times.begin());
}

std::string tcod_sight_name(int algorithm) {
    const std::array<std::string, 5> names{"basic", "diamond", "shadow", "restrictive", "symmetric"};
    if (algorithm >= FOV_PERMISSIVE_0 && algorithm <= FOV_PERMISSIVE_8) {
        return fmt::format("permissive {}", algorithm - FOV_PERMISSIVE_0);
    }
    return names.at(algorithm < FOV_PERMISSIVE_0 ? algorithm
                                                 : algorithm - FOV_RESTRICTIVE + FOV_PERMISSIVE_0);
}

void race_sight(const Arena& arena, int radius) {
    const std::vector<Point> origins = arena.open_cells(arena.sights, 2);
    const TcodMap map = tcod_map(arena.open);
    const int algorithm = fastest_tcod_sight(map.get(), origins, radius);
    Sight sight;
    const auto ours = [&] {
        for (const Point origin : origins) {
            sight.compute(arena.open, origin, radius);
        }
    };
    const std::vector<double> times =
        race({ours, [&] { tcod_look(map.get(), origins, radius, algorithm); }}, rounds);

    for (const Point origin : std::span{origins}.first(origins.size() / 20)) {
        sight.compute(arena.open, origin, radius);
        BitGrid seen{arena.open.width(), arena.open.height()};
        sight.for_each([&](Point p) { seen.set(p, true); });
        require(seen == plain::sight(arena.open, origin, radius), "sight in the " + arena.name);
    }
    print_result(radius == unlimited ? "unlimited" : fmt::format("radius {}", radius), arena, times,
                 origins.size(), tcod_sight_name(algorithm));
}

std::vector<Point> tcod_route(TCOD_Path* finder, Point from, Point to) {
    TCOD_path_compute(finder, from.x, from.y, to.x, to.y);
    std::vector<Point> cells(static_cast<std::size_t>(TCOD_path_size(finder)) + 1, from);
    for (std::size_t step = 1; step < cells.size(); ++step) {
        TCOD_path_get(finder, static_cast<int>(step) - 1, &cells[step].x, &cells[step].y);
    }
    return cells;
}

void race_paths(const Arena& arena, Diagonal diagonal) {
    const std::vector<Point> starts = arena.open_cells(arena.paths, 3);
    const std::vector<Point> goals = arena.open_cells(arena.paths, 4);
    const TcodMap map = tcod_map(arena.open);
    const TcodPath peer{
        TCOD_path_new_using_map(map.get(), diagonal == Diagonal::one ? 1 : std::numbers::sqrt2_v<float>)};
    PathFinder finder;
    const auto ours = [&] {
        for (std::size_t query = 0; query < starts.size(); ++query) {
            finder.find(arena.open, starts[query], goals[query], Moves::eight, diagonal);
        }
    };
    const auto theirs = [&] {
        for (std::size_t query = 0; query < starts.size(); ++query) {
            TCOD_path_compute(peer.get(), starts[query].x, starts[query].y, goals[query].x, goals[query].y);
        }
    };
    const std::vector<double> times = race({ours, theirs}, rounds);

    const Costs costs = plain::unit_costs(arena.open);
    std::size_t longer = 0;
    for (std::size_t query = 0; query < starts.size(); ++query) {
        const auto length = [&](const std::vector<Point>& path) {
            require(!path.empty() && path.front() == starts[query] && path.back() == goals[query],
                    "a path's ends");
            return plain::length_of(path, costs, Moves::eight, diagonal);
        };
        const auto ours_is =
            length(finder.find(arena.open, starts[query], goals[query], Moves::eight, diagonal));
        const auto theirs_is = length(tcod_route(peer.get(), starts[query], goals[query]));
        require(ours_is && ours_is <= theirs_is, "a path in the " + arena.name);
        longer += theirs_is > ours_is ? 1 : 0;
        if (query < arena.fields / 4 + 1) {
            require(ours_is ==
                        plain::distances(costs, {&starts[query], 1}, Moves::eight, diagonal)[goals[query]],
                    "a path's length in the " + arena.name);
        }
    }
    print_result(diagonal == Diagonal::one ? "unit diagonals" : "√2 diagonals", arena, times, starts.size(),
                 fmt::format("{} of {}", longer, starts.size()));
}

/// `map` is a BitGrid or Costs, and `peer` is libtcod's field over the same cells.
void race_fields(const std::string& job, const Arena& arena, const auto& map, TCOD_Dijkstra* peer) {
    const std::vector<Point> sources = arena.open_cells(arena.fields, 5);
    DistanceField field;
    const auto ours = [&] {
        for (const Point& source : sources) {
            field.compute(map, {&source, 1});
        }
    };
    const auto theirs = [&] {
        for (const Point source : sources) {
            TCOD_dijkstra_compute(peer, source.x, source.y);
        }
    };
    const std::vector<double> times = race({ours, theirs}, sources.size() == 1 ? 3 : rounds);

    int reached = 0;
    arena.open.bounds().for_each([&](Point p) {
        const float distance = TCOD_dijkstra_get_distance(peer, p.x, p.y);
        reached += distance < 0 ? 0 : 1;
        require(field.at(p) == (distance < 0 ? DistanceField::unreached : std::lround(distance)),
                "a distance");
    });
    print_result(job, arena, times, sources.size(), std::to_string(reached));
}

void race_unit_fields(const Arena& arena) {
    const TcodMap map = tcod_map(arena.open);
    race_fields("unit costs", arena, arena.open, TcodField{TCOD_dijkstra_new(map.get(), 1)}.get());
}

void race_weighted_fields(const Arena& arena) {
    Random random{6};
    Costs costs = plain::unit_costs(arena.open);
    for (std::uint8_t& cost : costs.cells()) {
        cost = static_cast<std::uint8_t>(cost * random.between(1, 9));
    }
    const auto cost_of = [](int, int, int x, int y, void* all) -> float {
        return (*static_cast<Costs*>(all))[{x, y}];
    };
    const TcodField peer{TCOD_dijkstra_new_using_function(costs.width(), costs.height(), cost_of, &costs, 1)};
    race_fields("costs 1 to 9", arena, costs, peer.get());
}

/// What the other tables leave out: filling a map cell by cell, and the memory that a first search takes.
void race_set_up(const Arena& arena) {
    const Point cell = arena.open_cells(1, 7).front();
    const auto our_map = [&] {
        BitGrid copy{arena.open.width(), arena.open.height()};
        copy.bounds().for_each([&](Point p) { copy.set(p, arena.open[p]); });
    };
    const TcodMap map = tcod_map(arena.open);
    const std::vector<double> times =
        race({our_map, [&] { tcod_map(arena.open); }, [&] { PathFinder{}.find(arena.open, cell, cell); },
              [&] { tcod_route(TcodPath{TCOD_path_new_using_map(map.get(), 1)}.get(), cell, cell); }},
             rounds);
    print_row({arena.name, duration_text(times[0]), duration_text(times[1]), duration_text(times[2]),
               duration_text(times[3])});
}

void run_tables(std::string_view only) {
    const std::vector<Arena> arenas = make_arenas();
    const auto wanted = [only](std::string_view table) { return only.empty() || only == table; };
    if (wanted("sight")) {
        print_table_head({"Sight", "Map", "Ours", "libtcod", "Ratio", "libtcod's fastest"});
        for (const int radius : {8, 20, unlimited}) {
            std::ranges::for_each(arenas, [&](const Arena& arena) { race_sight(arena, radius); });
        }
    }
    if (wanted("paths")) {
        print_table_head({"Shortest path", "Map", "Ours", "libtcod", "Ratio", "libtcod's path is longer"});
        for (const Diagonal diagonal : {Diagonal::one, Diagonal::root_two}) {
            std::ranges::for_each(arenas, [&](const Arena& arena) { race_paths(arena, diagonal); });
        }
    }
    if (wanted("fields")) {
        print_table_head({"Distance field", "Map", "Ours", "libtcod", "Ratio", "Cells reached"});
        std::ranges::for_each(arenas, race_unit_fields);
        std::ranges::for_each(arenas, race_weighted_fields);
    }
    if (wanted("set-up")) {
        print_table_head(
            {"Set-up", "Filling our map", "Filling libtcod's", "A new `PathFinder`", "A new `TCOD_Path`"});
        std::ranges::for_each(arenas, race_set_up);
    }
}

}  // namespace
}  // namespace wickdelve::bench

int main(int count, char** arguments) {
    wickdelve::bench::run_tables(count > 1 ? arguments[1] : "");
}
