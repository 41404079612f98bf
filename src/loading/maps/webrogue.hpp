// Terrain as later versions of the browser roguelike Webrogue write it.
#pragma once

#include "content/json.hpp"

namespace wickdelve {

/// The same entry with our names for its fields, and without those that only steer Webrogue's generator.
/// None for one that is not Webrogue's, which must be read where it lies: the hash knows words by their
/// address.
std::optional<JsonMember> from_webrogue(const JsonMember& original);

}  // namespace wickdelve
