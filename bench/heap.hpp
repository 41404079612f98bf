// Measures the heap, by replacing `new` and `delete` in any program that is linked with heap.cpp.
#pragma once

#include "measure.hpp"

namespace wickdelve::bench {

/// The most that is held at once while `work` runs, beyond what was held before.
double peak_bytes(const Work& work);

}  // namespace wickdelve::bench
