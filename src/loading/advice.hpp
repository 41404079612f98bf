// Finds what would load and play, but not as its maker meant: a sealed room, an exit that cannot be reached,
// a monster that never appears. These are warnings, and only `check` pays for them.
#pragma once

#include <functional>

#include "loading/load.hpp"

namespace wickdelve {

/// As `load_pack`, with the advice among its problems.
LoadedPack check_pack(std::span<const SourceFile> files);

/// As `load_stack`. The advice also says where two of its mods disagree.
LoadedPack check_stack(const PackStack& stack);

/// As `load_map`, with no base, with the advice among its problems.
LoadedMap check_map(const SourceFile& file, std::span<const SourceFile> beside = {});

/// A warning for each file that has text to show with characters that the window's font lacks.
Problems check_font(std::span<const SourceFile> files, const std::function<bool(char32_t)>& font_has);

}  // namespace wickdelve
