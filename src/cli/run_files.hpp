// Reads the run that a command names, and tells the user what is wrong with it.
#pragma once

#include <optional>

#include "loading/load.hpp"

namespace wickdelve::cli {

/// Prints why, and gives nothing, if the file cannot be read or is a run of another pack.
std::optional<SourceFile> read_run(const std::string& path, const Pack& pack);

/// As `read_run`, under its absolute path, and only if `pack` can open it.
std::optional<SourceFile> open_run(const std::string& path, const std::shared_ptr<const Pack>& pack);

}  // namespace wickdelve::cli
