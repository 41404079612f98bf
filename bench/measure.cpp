#include "measure.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <limits>

namespace wickdelve::bench {
namespace {

double cpu_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) * 1e-9);
}

}  // namespace

double time_once(const Work& work) {
    const double start = cpu_seconds();
    work();
    return cpu_seconds() - start;
}

std::vector<double> race(const std::vector<Work>& rivals, int rounds) {
    std::vector<double> best(rivals.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
            best[rival] = std::min(best[rival], time_once(rivals[rival]));
        }
    }
    return best;
}

std::string duration_text(double seconds) {
    double amount = seconds * 1e9;
    for (const char* unit : {"ns", "µs", "ms"}) {
        if (amount < 999.5) {
            return fmt::format("{:.3g} {}", amount, unit);
        }
        amount /= 1000;
    }
    return fmt::format("{:.3g} s", amount);
}

void require(bool right, const std::string& what) {
    if (!right) {
        fmt::println(stderr, "wrong answer: {}", what);
        std::exit(EXIT_FAILURE);
    }
}

void print_table_head(const std::vector<std::string>& columns) {
    fmt::println("");
    print_row(columns);
    print_row(std::vector<std::string>(columns.size(), "---"));
}

void print_row(const std::vector<std::string>& cells) {
    fmt::println("| {} |", fmt::join(cells, " | "));
    std::fflush(stdout);
}

}  // namespace wickdelve::bench
