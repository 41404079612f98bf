// The icons from game-icons.net that are built into the program: those that its own packs name.
#pragma once

#include <map>
#include <string_view>

namespace wickdelve {

/// Each one's outline, by its name.
const std::map<std::string_view, std::string_view>& built_in_icons();

}  // namespace wickdelve
