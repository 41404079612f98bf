// Mixing colours, and keeping one readable on another.
#pragma once

#include "screen/screen.hpp"

namespace wickdelve::screen {

/// The contrast ratios that WCAG asks of text, at levels AA and AAA.
inline constexpr float readable_contrast = 4.5F;
inline constexpr float high_contrast = 7.0F;

/// `from` at 0, `to` at 1.
Rgb mix(Rgb from, Rgb to, float share);

/// From 1, for equal colours, to 21 for black and white.
float contrast(Rgb a, Rgb b);

/// `fg`, made just light or dark enough to reach the ratio on `bg`, or to come as near as any colour can.
Rgb readable(Rgb fg, Rgb bg, float ratio = readable_contrast);

/// The closest of a 256-colour terminal's colours. The first sixteen vary by theme, and are never chosen.
int nearest_of_256(Rgb color);
Rgb color_of_256(int index);

/// The colour for `fg` on the nearest to `bg`. What was readable stays so, and what showed still shows.
int foreground_of_256(Rgb fg, Rgb bg);

}  // namespace wickdelve::screen
