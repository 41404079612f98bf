// Timing that holds up on a busy machine: CPU time, rivals in turns, and the best of several rounds.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace wickdelve::bench {

using Work = std::function<void()>;

/// The CPU seconds that `work` takes.
double time_once(const Work& work);

/// The best time of each rival, when they take turns for `rounds` rounds.
std::vector<double> race(const std::vector<Work>& rivals, int rounds);

/// Such as "312 ns", "41.5 µs" or "2.10 ms".
std::string duration_text(double seconds);

/// Ends the benchmark if an answer is wrong, since its time would mean nothing.
void require(bool right, const std::string& what);

void print_table_head(const std::vector<std::string>& columns);
void print_row(const std::vector<std::string>& cells);

}  // namespace wickdelve::bench
