// From the choice of a mode to the first turn of a new run.
#pragma once

#include <optional>
#include <string>

#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

void choose_calling(Session& session, RunMode mode, std::optional<std::string> seed = {});
void begin_at_once(Session& session, RunMode mode, const std::optional<std::string>& seed,
                   const std::string& calling);
std::string random_seed(Random& random);

}  // namespace wickdelve::app
