// From the choice of a mode to the first turn of a new run.
#pragma once

#include <optional>
#include <string>

#include "run/run.hpp"

namespace wickdelve::app {

struct Session;

/// What is to be chosen at first, in place of what was played last.
struct Preference {
    std::optional<int> winter;
    Reward option;
    std::optional<int> edition;
};

void choose_calling(Session& session, RunMode mode, std::optional<std::string> seed = {},
                    const Preference& preference = {});

/// The winter that a command line or a link asked for, whether or not it is open.
std::optional<int> launch_winter(const Session& session);

void begin_at_once(Session& session, RunMode mode, const std::optional<std::string>& seed,
                   const std::string& calling);
std::string random_seed(Random& random);

}  // namespace wickdelve::app
