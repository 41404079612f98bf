// Paints lakes, streams, grass, gas and furniture over a floor's bare shape. What they cut off is mended
// afterwards.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

/// An obstacle may stand only where the safe cells around it stay joined, and not in a doorway.
bool can_be_blocked(const Draft& draft, Point at);

void paint_features(Draft& draft, std::span<const Feature* const> features);

}  // namespace wickdelve::floors
