// Finds what would load and play, but not as its maker meant: a sealed room, an exit that cannot be reached,
// a monster that never appears. These are warnings, and only `check` pays for them.
#pragma once

#include <functional>

#include "content/atlas/tables.hpp"
#include "loading/load.hpp"

namespace wickdelve {

/// As `load_pack`, with the advice among its problems.
LoadedPack check_pack(std::span<const SourceFile> files);

/// As `load_stack`. The advice also says where two of its mods disagree.
LoadedPack check_stack(const PackStack& stack);

struct Inspection {
    LoadedPack checked;
    std::shared_ptr<const Pack> as_read;  ///< even if it has errors, and so any id in it may be none
    bool is_mod = false;
    std::optional<Legend> key;  ///< what each character would stand for in the drawing that was asked about
};

/// As `check_pack`, with what an editor needs. `drawing` is such as "maps/yard" or "vaults/pond", or empty.
Inspection inspect_pack(std::span<const SourceFile> files, std::string_view drawing);

/// As `load_map`, with no base, with the advice among its problems.
LoadedMap check_map(const SourceFile& file, std::span<const SourceFile> beside = {});

/// A warning for each file that has text to show with characters that the window's font lacks.
Problems check_font(std::span<const SourceFile> files, const std::function<bool(char32_t)>& font_has);

}  // namespace wickdelve
