// Colours as CSS writes them.
#pragma once

#include <optional>
#include <span>

#include "content/model/values.hpp"

namespace wickdelve {

/// A name in any letter case, `#rgb` or `#rrggbb`.
std::optional<Color> color_from_text(std::string_view text);

std::span<const std::string> color_names();

}  // namespace wickdelve
