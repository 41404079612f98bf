// What the three layers of a tile add up to.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve {

bool is_passable(const Pack& pack, Tile tile);
bool is_transparent(const Pack& pack, Tile tile);

/// Stops missiles, blasts and clouds: a wall, or a shut door.
bool is_solid(const Pack& pack, Tile tile);

/// Hurts, holds or drops a walker who enters it.
bool is_harmful(const Pack& pack, Tile tile);

/// A walker can step here, come to no harm, and keep the lantern lit.
bool is_safe(const Pack& pack, Tile tile);

/// Terrain that does its harm when its time is up.
bool is_fuse(const Terrain& terrain);

bool has_tag(const Pack& pack, Tile tile, TagId tag);

/// Null if its ground is no optic.
const Optic* optic_in(const Pack& pack, Tile tile);
bool has_beam(const Pack& pack, Tile tile);

/// A cover with a footing of its own, such as ice, overrides the ground's.
Footing footing_of(const Pack& pack, Tile tile);

Role role_of(const Pack& pack, Tile tile);

/// An exit or the goal.
bool is_way_out(const Pack& pack, Tile tile);

/// The highest layer that is there: air, then cover, then ground. None for void.
TerrainId top_of(Tile tile);

/// What a walker bumps: the lowest layer that is not passable. None for void, and for a passable tile.
TerrainId obstacle_in(const Pack& pack, Tile tile);

/// Whether `element` is `other`, or counts as it.
bool counts_as(const Pack& pack, ElementId element, ElementId other);

/// The first reaction of `element` with `terrain`, or null.
const Reaction* reaction_between(const Pack& pack, ElementId element, const Terrain& terrain);

/// Whether `element` would set off a reaction in any layer of the tile.
bool reacts_to(const Pack& pack, Tile tile, ElementId element);

/// Whether an open lantern would set something off here, as it does gas.
bool meets_open_flame(const Pack& pack, Tile tile);

}  // namespace wickdelve
