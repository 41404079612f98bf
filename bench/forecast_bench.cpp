// Times forecasts in a crowded fire, on a small map and on one of a hundred times the area, and prints
// Markdown.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "forecast/danger.hpp"
#include "forecast/forecast.hpp"
#include "forecast/odds.hpp"
#include "forecast/question.hpp"
#include "headless.hpp"
#include "loading/load.hpp"
#include "measure.hpp"
#include "run/run.hpp"

namespace wickdelve::bench {
namespace {

constexpr int side = 60;
constexpr Point middle{side / 2, side / 2};
constexpr int turns = 10;
constexpr int rounds = 7;

/// A hall of straw with a ring of burning oil, and twenty monsters round a player who is too healthy to die.
/// Some of the monsters announce attacks. It is all in the map's first `side` rows and columns.
std::shared_ptr<const Pack> burning_hall(int size) {
    std::vector<std::string> rows;
    for (int y = 0; y < size; ++y) {
        std::string row;
        for (int x = 0; x < size; ++x) {
            const int ring = steps_between({x, y}, middle);
            row += ring == 0 ? '@' : (ring > 9 ? '#' : (ring == 5 ? 'F' : (ring > 2 ? 's' : '.')));
        }
        rows.push_back('"' + row + '"');
    }
    constexpr std::array kinds{"ram", "arbalist", "clinker", "listener", "hookman"};
    std::vector<std::string> mobs;
    Rect{-4, -4, 9, 9}.for_each([&](Point offset) {
        if (steps_between({}, offset) > 2 && (offset.x + offset.y) % 2 == 0 && mobs.size() < 20) {
            mobs.push_back(fmt::format(R"({{"key": "{}", "x": {}, "y": {}, "mind": "hunting"}})",
                                       kinds[mobs.size() % kinds.size()], middle.x + offset.x,
                                       middle.y + offset.y));
        }
    });
    const std::string mod = fmt::format(
        R"({{"player": {{"health": 5000}},
            "maps": [{{"id": "hall", "lighting": "dark", "legend": {{"F": "oilFire", "s": "straw"}},
                      "terrainRows": [{}], "mobs": [{}]}}],
            "regions": [{{"id": "cellars", "floors": [{{"map": "hall"}}, {{"layouts": [{{"generator": "bsp"}}]}},
                                                     {{"layouts": [{{"generator": "bsp"}}]}}]}}]}})",
        fmt::join(rows, ","), fmt::join(mobs, ","));
    return core_pack_with(mod, first_edition);
}

struct Turn {
    View view;
    Command command = command::Wait{};
};

/// The player stands there, whatever comes.
std::vector<Turn> turns_in(const std::shared_ptr<const Pack>& pack) {
    Run run = Run::begin(pack, {.seed = "1", .calling = "warden"}).value();
    std::vector<Turn> played;
    while (played.size() < turns) {
        played.push_back({run.view()});
        require(run.act(played.back().command).has_value(), "a command was refused");
    }
    return played;
}

std::string median_and_worst(std::vector<double> times) {
    std::ranges::sort(times);
    return duration_text(times[times.size() / 2]) + " | " + duration_text(times.back());
}

void time_forecasts() {
    const std::vector<Turn> small = turns_in(burning_hall(side));
    const std::vector<Turn> large = turns_in(burning_hall(10 * side));
    require(small.size() == large.size(), "the two fights differ");
    const auto row = [&](const std::string& what, const std::function<void(const Turn&)>& work) {
        std::vector<double> times;
        std::array<double, 2> totals{};
        for (std::size_t turn = 0; turn < small.size(); ++turn) {
            const std::vector<double> best =
                race({[&] { work(small[turn]); }, [&] { work(large[turn]); }}, rounds);
            times.push_back(best[0]);
            totals = {totals[0] + best[0], totals[1] + best[1]};
        }
        print_row({what, median_and_worst(times), fmt::format("**{:.2f}×**", totals[1] / totals[0])});
    };
    std::size_t most_red = 0;
    std::size_t most_timed = 0;
    for (const Turn& turn : small) {
        most_red = std::max(most_red, red_cells(turn.view).size());
        most_timed = std::max(most_timed, turn.view.timed_terrain.size());
    }
    require(most_red > 10 && most_timed > 50, "the fire is not crowded");
    fmt::print("\nUp to {} red cells, and {} of fire and smoke in view.\n", most_red, most_timed);
    print_table_head({"In a crowded fire", "Median turn", "Worst turn", "On 100× the area"});
    row("whether to ask", [](const Turn& turn) { question_before(turn.view, turn.command); });
    row("every red cell", [](const Turn& turn) { red_cells(turn.view); });
    row("the odds", [](const Turn& turn) { kill_counts(turn.view, turn.view.monsters.at(0)); });
    row("one whole forecast", [](const Turn& turn) { forecast(turn.view, turn.command); });
}

void time_keys() {
    const auto pack = burning_hall(side);
    const std::vector<Turn> played = turns_in(pack);
    std::vector<double> times(played.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        Headless game{{.pack = pack, .seed = "1", .calling = "warden"}, {128, 36}};
        for (std::size_t turn = 0; turn < played.size(); ++turn) {
            // Where the game asks first, the slower of the two keys counts.
            double slowest = 0;
            for (const char32_t key : std::u32string_view{
                     question_before(played[turn].view, played[turn].command) ? U"xy" : U"x"}) {
                const screen::Screen before = game.shown;
                const screen::KeyDown press{
                    .code = key == U'x' ? "KeyX" : "KeyY", .character = key, .will_release = false};
                slowest = std::max(slowest, time_once([&] { game.send(press); }));
                require(game.shown != before, "a key drew nothing");
            }
            times[turn] = std::min(times[turn], slowest);
        }
    }
    print_row({"from key to cells, 128×36", median_and_worst(times), ""});
}

}  // namespace
}  // namespace wickdelve::bench

int main() {
    wickdelve::bench::time_forecasts();
    wickdelve::bench::time_keys();
}
