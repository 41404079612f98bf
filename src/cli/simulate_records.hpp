// Records of simulated runs as JSON Lines, which can be joined and read back.
#pragma once

#include <expected>

#include "bots/record.hpp"
#include "content/problem.hpp"

namespace wickdelve::cli {

using Records = std::vector<bots::Record>;

/// One line, without its end.
std::string record_text(const bots::Record& record);

/// Every record in the file, or its first problem.
std::expected<Records, Problem> parse_records(const SourceFile& file);

}  // namespace wickdelve::cli
