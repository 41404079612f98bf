// Terrain as later versions of the browser roguelike Webrogue write it.
#pragma once

#include "content/json.hpp"

namespace wickdelve {

/// The same entry with our names for its fields, and without those that only steer Webrogue's generator.
JsonMember from_webrogue(JsonMember entry);

}  // namespace wickdelve
