// Paints lakes, streams, grass, gas and furniture over a floor's bare shape. What they cut off is mended
// afterwards.
#pragma once

#include "rules/floors/draft.hpp"

namespace wickdelve::floors {

void paint_features(Draft& draft, std::span<const Feature* const> features);

}  // namespace wickdelve::floors
