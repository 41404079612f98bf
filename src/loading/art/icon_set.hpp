// The whole set of icons from game-icons.net is 6 MB, far more than the page can hold. So the desktop game
// copies the icons that a pack names into one more file of that pack, which exports then
// carry.
#pragma once

#include <optional>
#include <set>

#include "content/problem.hpp"

namespace wickdelve {

using IconNames = std::set<std::string, std::less<>>;

/// The icons that a pack's files name, but that neither they nor the program hold.
IconNames icons_wanted_by(std::span<const SourceFile> files);

/// The file to add to `files`. `icon_set` is the text of the npm package's icons.json.
std::optional<SourceFile> file_of_icons(const IconNames& wanted, std::string_view icon_set,
                                        std::span<const SourceFile> files);

}  // namespace wickdelve
