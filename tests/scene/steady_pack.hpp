// Content for the tests of rules and screens, which tuning the game cannot change: the first edition's frozen
// core pack, played by the latest rules.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve {

std::shared_ptr<const Pack> steady_pack();

/// Extended by one file, as `core_pack_with` takes it.
std::shared_ptr<const Pack> steady_pack_with(std::string_view json);

}  // namespace wickdelve
