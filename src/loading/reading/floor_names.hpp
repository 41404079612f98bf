// Finds the floor that an exit names.
#pragma once

#include "content/model/pack.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {

/// None, with an error at `at`, if the pack has no floor or region of that name.
std::optional<int> depth_named(Reading& reading, const Pack& pack, const std::string& name, Position at);

/// Fills in `leads_to` for terrain that names its floor. The pack's floors must have been listed.
void find_destination(const Validator& validator, const Pack& pack, Terrain& terrain);

}  // namespace wickdelve
