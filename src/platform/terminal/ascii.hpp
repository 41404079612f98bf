// Stand-ins for glyphs, on a terminal whose character set lacks them.
#pragma once

namespace wickdelve::platform {

/// The nearest thing in ASCII, or `?`.
char ascii_for(char32_t glyph);

}  // namespace wickdelve::platform
