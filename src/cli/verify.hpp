// `wickdelve replay --verify`: plays a run's log with no display.
#pragma once

#include <memory>

#include "app/app.hpp"

namespace wickdelve::cli {

/// Prints the verdict and returns the exit status. A null `pack` is the core pack.
int verify_replay(const app::File& run, const std::shared_ptr<const Pack>& pack);

}  // namespace wickdelve::cli
