// Turns what a player types as a seed into the number that a run grows from.
#pragma once

#include <cstdint>
#include <string_view>

namespace wickdelve {

/// The 64-bit FNV-1a hash, which is the same on every platform. Pass an earlier hash to continue it.
std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xCBF2'9CE4'8422'2325);

/// An unsigned 64-bit number is itself, and any other text is hashed. Spaces around it do not count.
std::uint64_t seed_from_text(std::string_view text);

}  // namespace wickdelve
