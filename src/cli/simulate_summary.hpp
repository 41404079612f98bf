// What a batch of simulated runs adds up to, as a table for the terminal or a page of charts.
#pragma once

#include "cli/simulate_records.hpp"

namespace wickdelve::cli {

/// So many runs of so many.
struct Share {
    int count = 0;
    int of = 0;

    [[nodiscard]] double percent() const { return of == 0 ? 0 : 100.0 * count / of; }

    /// "41.0% (38.0–44.1)": with its 95% Wilson interval.
    [[nodiscard]] std::string text() const;
};

struct FloorSummary {
    int depth = 0;
    Share reached;
    Share deaths;   ///< of all deaths
    double hp = 0;  ///< mean, on arrival
    double oil = 0;
};

struct NamedShare {
    std::string name;
    Share share;
};

/// The runs of one policy with one calling, in one winter.
struct Summary {
    std::string title;
    Share wins;
    std::string winning_seed;  ///< the first
    int sudden_deaths = 0;
    std::vector<std::string> stuck;  ///< each seed, and how it stalled
    double kills = 0;                ///< mean
    double turns_to_win = 0;         ///< mean
    std::vector<FloorSummary> floors;
    std::vector<NamedShare> causes;  ///< of all deaths, commonest first
    std::vector<NamedShare> items;   ///< wins among the runs that had it, best first
    std::vector<NamedShare> boons;
};

std::vector<Summary> summarise(const Records& records);

/// Says whether any run won.
std::string verdict(const Summary& summary);

std::string summary_table(const Summary& summary);

/// A whole HTML page that needs no other file.
std::string report_page(const std::vector<Summary>& summaries);

}  // namespace wickdelve::cli
