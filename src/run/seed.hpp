// Seeds as players write them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wickdelve {

/// An unsigned 64-bit number stands for itself. Any other text is hashed.
std::uint64_t seed_from_text(std::string_view text);

/// "2026-12-25": the day in UTC, which is also the text of that day's seed.
std::string day_text(std::int64_t unix_ms);

}  // namespace wickdelve
