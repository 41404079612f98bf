// Times counters, companions and stacked mods at their usual size and at ten times that, and prints Markdown.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "heap.hpp"
#include "loading/load.hpp"
#include "measure.hpp"
#include "run/run.hpp"

namespace wickdelve::bench {
namespace {

constexpr int rounds = 5;
constexpr int turns = 1000;

std::string numbered(int count, std::string_view entry) {
    std::vector<std::string> entries;
    entries.reserve(static_cast<std::size_t>(count));
    for (int number = 0; number < count; ++number) {
        entries.push_back(fmt::format(fmt::runtime(entry), number));
    }
    return fmt::format("[{}]", fmt::join(entries, ","));
}

/// A hall in which each counter ticks and fires at thresholds, and each companion follows.
std::shared_ptr<const Pack> hall_with(int counters, int companions) {
    constexpr std::size_t side = 30;
    std::string rows = '@' + std::string(side - 1, '.') + '\n';
    rows += std::string(static_cast<std::size_t>(companions), 'd').append(side - companions, '.') + '\n';
    for (std::size_t row = 2; row < side; ++row) {
        rows += std::string(side - 1, '.') + (row + 1 == side ? "&\n" : ".\n");
    }
    const std::string manifest = fmt::format(
        R"({{"formatVersion": 2, "callings": [{{"id": "walker"}}], "terrainTypes": {{".": {{}}, "&": {{"role": "goal"}}}},
            "monsters": [{{"id": "dog", "glyph": "d", "side": "friend", "sleeps": 0}}], "counters": {},
            "regions": [{{"id": "hall", "floors": [{{"map": "hall"}}]}}]}})",
        numbered(counters, R"({{"id": "c{0}", "shows": "number", "perTurn": 1, "thresholds":
                               [{{"every": 7, "effects": [{{"effect": "set", "counter": "c{0}", "to": 0}}]}}]}})"));
    const LoadedPack loaded =
        load_pack(std::vector<SourceFile>{{"pack.json", manifest}, {"maps/hall.txt", rows}});
    require(loaded.pack != nullptr, loaded.pack ? "" : format_problem(loaded.problems.front()));
    return loaded.pack;
}

Work pacing_in(const std::shared_ptr<const Pack>& pack) {
    return [pack] {
        constexpr int length = 25;
        Run run = Run::begin(pack, {.seed = "1"}).value();
        for (int turn = 0; turn < turns; ++turn) {
            require(run.act(command::Move{turn / length % 2 == 0 ? east : west}).has_value(), "a step");
        }
    };
}

/// Each adds monsters and changes the same one of the core pack's.
Work loading_mods(int mods, int monsters_in_each) {
    PackStack stack;
    for (int mod = 0; mod < mods; ++mod) {
        std::string monsters =
            numbered(monsters_in_each, fmt::format(R"({{{{"id": "m{}-{{}}", "glyph": "m"}}}})", mod));
        monsters.insert(1, fmt::format(R"({{"id": "{}", "health": {}}},)",
                                       core_pack()->monsters.entries.front().id, mod + 1));
        stack.push_back(
            {{"pack.json",
              fmt::format(R"({{"formatVersion": 2, "id": "mod{}", "extends": "core", "monsters": {}}})", mod,
                          monsters)}});
    }
    return [stack] { require(load_stack(stack).pack != nullptr, "a stack of mods"); };
}

void compare_sizes(const std::string& name, const Work& usual, const Work& large) {
    const std::vector<double> times = race({usual, large}, rounds);
    const double peak = peak_bytes(large);
    print_row({name, duration_text(times[1]), fmt::format("**{:.1f}×**", times[1] / times[0]),
               fmt::format("{:.2f} MB", peak / 1e6), fmt::format("**{:.1f}×**", peak / peak_bytes(usual))});
}

}  // namespace
}  // namespace wickdelve::bench

int main() {
    using namespace wickdelve::bench;
    print_table_head({"At ten times the usual size", "Time", "Time grew", "Peak heap", "Heap grew"});
    compare_sizes("1,000 turns with 200 counters, from 20", pacing_in(hall_with(20, 0)),
                  pacing_in(hall_with(200, 0)));
    compare_sizes("1,000 turns with 20 companions, from 2", pacing_in(hall_with(0, 2)),
                  pacing_in(hall_with(0, 20)));
    compare_sizes("loading 10 mods of 50 monsters, from 1", loading_mods(1, 50), loading_mods(10, 50));
}
