// The icons from game-icons.net that are built into the program: those that its own packs name.
#pragma once

#include <map>
#include <string_view>

namespace wickdelve {

/// Each one's outline, by its name.
const std::map<std::string_view, std::string_view>& built_in_icons();

/// "snail", from that icon's address, the name of its file, or "game-icons:snail".
constexpr std::string_view bare_icon_name(std::string_view given) {
    given.remove_prefix(given.find_last_of("/:") + 1);
    return given.substr(0, given.find('.'));
}

}  // namespace wickdelve
