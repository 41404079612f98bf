// Where a player might get to on foot. It gives the benefit of the doubt: every lock has its key, and
// whatever can burn, break or melt has done so.
#pragma once

#include <set>

#include "content/model/pack.hpp"

namespace wickdelve {

class Walker {
public:
    explicit Walker(const Pack& pack);

    /// One that has only these keys.
    [[nodiscard]] Walker with_keys(const Pack& pack, const std::set<ItemId>& keys) const;

    [[nodiscard]] bool may_cross(TerrainId terrain) const { return !terrain || crosses_[terrain.index]; }
    [[nodiscard]] bool may_cross(Tile tile) const {
        return tile.ground && may_cross(tile.ground) && may_cross(tile.cover) && may_cross(tile.air);
    }

    /// The exit or goal that a tile is, or opens to, or else none.
    [[nodiscard]] TerrainId way_out(Tile tile) const {
        return tile.ground ? ways_out_[tile.ground.index] : TerrainId{};
    }

    /// Whether some effect places an exit or a goal, so that a map need not have one drawn on it.
    [[nodiscard]] bool may_be_given_a_way_out() const { return is_way_out_placed_; }

private:
    /// With no `keys`, it has them all.
    void sort_terrain(const Pack& pack, const std::set<ItemId>* keys);

    std::set<TagId> changeable_;
    std::vector<bool> crosses_;
    std::vector<TerrainId> ways_out_;
    bool is_way_out_placed_ = false;
};

}  // namespace wickdelve
