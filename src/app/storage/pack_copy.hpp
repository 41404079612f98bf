// A dropped pack's files as one file in packs/. They may be in any encoding or none, so it is not JSON: after
// the line "wickdelve-pack 1", each has a line with the sizes of its name and its bytes, and then both.
#pragma once

#include <span>

#include "app/protocol.hpp"

namespace wickdelve::app {

/// Where the copy of the pack with this name is. No letter of the name gets into it.
std::string pack_copy_file(std::string_view pack_name);

std::string write_pack_copy(std::span<const File> files);

/// None if it is damaged, or of a later version.
std::optional<std::vector<File>> read_pack_copy(std::string_view bytes);

}  // namespace wickdelve::app
