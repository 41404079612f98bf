// Changing the floor's tiles, and the tiles that change by themselves: clouds that drift, fires that burn
// out.
#pragma once

#include "content/model/effect.hpp"
#include "rules/play.hpp"

namespace wickdelve {

/// Starts the clock of each tile on a new floor that does not last.
void start_patches(Play& play);

/// Puts terrain in its layer, whatever was there.
void set_terrain(Play& play, Point at, TerrainId terrain);

void clear_layer(Play& play, Point at, Layer layer);

/// As `set_terrain`, but only where it makes sense: see `effect::Terrain`.
void place_terrain(Play& play, Point at, TerrainId terrain, TagId only_on);

/// Queues one of the lists of effects of each layer that touches the creature.
void feel_terrain(Play& play, const Actor& actor, Effects Terrain::* effects);

void age_terrain(Play& play);

}  // namespace wickdelve
