#include "cli/simulate_summary.hpp"

#include <cmath>
#include <fmt/format.h>
#include <map>
#include <ranges>
#include <set>

#include "content/wording.hpp"

namespace wickdelve::cli {
namespace {

using Batch = std::vector<const bots::Record*>;
using Shares = std::map<std::string, Share>;

constexpr std::size_t causes_in_table = 8;

std::vector<NamedShare> greatest_first(const Shares& shares) {
    std::vector<NamedShare> sorted;
    for (const auto& [name, share] : shares) {
        sorted.push_back({name, share});
    }
    std::ranges::stable_sort(sorted, std::greater{},
                             [](const NamedShare& each) { return each.share.percent(); });
    return sorted;
}

std::vector<NamedShare> wins_with(const Batch& batch, std::vector<std::string> bots::Record::* things) {
    Shares shares;
    for (const bots::Record* record : batch) {
        for (const std::string& thing : record->*things) {
            shares[thing].count += record->status == bots::RunResult::won ? 1 : 0;
            ++shares[thing].of;
        }
    }
    return greatest_first(shares);
}

std::vector<FloorSummary> summarise_floors(const Batch& batch, int deaths) {
    std::map<int, FloorSummary> by_depth;
    for (const bots::Record* record : batch) {
        // Where maps are linked, floors come in any order, and only the first arrival at each counts.
        std::set<int> visited;
        for (const bots::Arrival& arrival : record->floors) {
            if (visited.insert(arrival.depth).second) {
                FloorSummary& floor = by_depth[arrival.depth];
                ++floor.reached.count;
                floor.hp += arrival.hp;
                floor.oil += arrival.oil;
            }
        }
        by_depth[record->depth].deaths.count += record->status == bots::RunResult::dead ? 1 : 0;
    }
    std::vector<FloorSummary> floors;
    for (const auto& [depth, sums] : by_depth) {
        const int arrivals = std::max(sums.reached.count, 1);
        floors.push_back({.depth = depth,
                          .reached = {sums.reached.count, static_cast<int>(batch.size())},
                          .deaths = {sums.deaths.count, deaths},
                          .hp = sums.hp / arrivals,
                          .oil = sums.oil / arrivals});
    }
    return floors;
}

Summary summarise_batch(const std::string& title, const Batch& batch) {
    Summary summary{.title = title, .wins = {0, static_cast<int>(batch.size())}};
    const auto deaths =
        static_cast<int>(std::ranges::count(batch, bots::RunResult::dead, &bots::Record::status));
    Shares causes;
    for (const bots::Record* record : batch) {
        summary.kills += record->kills;
        summary.sudden_deaths += record->sudden ? 1 : 0;
        if (record->status == bots::RunResult::won) {
            summary.winning_seed = summary.wins.count == 0 ? record->seed : summary.winning_seed;
            ++summary.wins.count;
            summary.turns_to_win += record->turns;
        } else if (record->status == bots::RunResult::dead) {
            ++causes.try_emplace(record->cause, 0, deaths).first->second.count;
        } else {
            summary.stuck.push_back(
                fmt::format("seed {} on floor {}: {}", record->seed, record->depth, record->cause));
        }
    }
    summary.kills /= summary.wins.of;
    summary.turns_to_win /= std::max(summary.wins.count, 1);
    summary.floors = summarise_floors(batch, deaths);
    summary.causes = greatest_first(causes);
    summary.items = wins_with(batch, &bots::Record::items);
    summary.boons = wins_with(batch, &bots::Record::boons);
    return summary;
}

}  // namespace

std::string Share::text() const {
    constexpr double z = 1.96;
    const double runs = std::max(of, 1);
    const double rate = count / runs;
    const double centre = rate + (z * z / (2 * runs));
    const double spread = z * std::sqrt((rate * (1 - rate) / runs) + (z * z / (4 * runs * runs)));
    const double scale = 100 / (1 + (z * z / runs));
    return fmt::format("{:.1f}% ({:.1f}–{:.1f})", percent(), std::abs(centre - spread) * scale,
                       (centre + spread) * scale);
}

std::vector<Summary> summarise(const Records& records) {
    std::map<std::string, Batch> batches;
    for (const bots::Record& record : records) {
        const std::string winter = record.winter > 0 ? fmt::format(" in winter {}", record.winter) : "";
        batches[record.policy + " as " + record.calling + winter].push_back(&record);
    }
    std::vector<Summary> summaries;
    summaries.reserve(batches.size());
    for (const auto& [title, batch] : batches) {
        summaries.push_back(summarise_batch(title, batch));
    }
    return summaries;
}

std::string verdict(const Summary& summary) {
    if (summary.wins.count > 0) {
        return fmt::format("The game can be won: this bot won it on seed {}.", summary.winning_seed);
    }
    return summary.stuck.empty()
               ? "No run won: every one died."
               : fmt::format("No run won, and {} found no way on. --keep saves runs to replay.",
                             counted(static_cast<int>(summary.stuck.size()), "run"));
}

std::string summary_table(const Summary& summary) {
    std::string table = fmt::format("{}, {}\n", harmless(summary.title), counted(summary.wins.of, "run"));
    table += fmt::format("  won            {}, {}\n", summary.wins.count, summary.wins.text());
    table += fmt::format("  stuck          {}\n", summary.stuck.size());
    table += fmt::format("  sudden deaths  {}\n", summary.sudden_deaths);
    table += fmt::format("  kills a run    {:.1f}\n", summary.kills);
    if (summary.wins.count > 0) {
        table += fmt::format("  turns a win    {:.0f}\n", summary.turns_to_win);
    }
    table += "\n  floor  reached  deaths  health    oil\n";
    for (const FloorSummary& floor : summary.floors) {
        table += fmt::format("  {:5}  {:6.1f}%  {:6}  {:6.1f}  {:5.0f}\n", floor.depth,
                             floor.reached.percent(), floor.deaths.count, floor.hp, floor.oil);
    }
    table += summary.causes.empty() ? "" : "\n";
    for (const NamedShare& cause : summary.causes | std::views::take(causes_in_table)) {
        table += fmt::format("  {:5}  {}\n", cause.share.count, harmless(cause.name));
    }
    for (const std::string& stuck : summary.stuck) {
        table += fmt::format("  stuck with {}\n", harmless(stuck));
    }
    return table + "\n" + harmless(verdict(summary)) + "\n";
}

}  // namespace wickdelve::cli
