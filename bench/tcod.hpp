// libtcod, the peer that we measure against, with handles that free themselves.
#pragma once

#include <wickdelve/grid/grid.hpp>

#include <libtcod/fov.h>
#include <libtcod/path.h>

namespace wickdelve::bench {

template <auto Free>
struct TcodDeleter {
    void operator()(auto* handle) const { Free(handle); }
};

using TcodMap = std::unique_ptr<TCOD_Map, TcodDeleter<TCOD_map_delete>>;
using TcodPath = std::unique_ptr<TCOD_Path, TcodDeleter<TCOD_path_delete>>;
using TcodField = std::unique_ptr<TCOD_Dijkstra, TcodDeleter<TCOD_dijkstra_delete>>;

/// Open cells are both transparent and walkable.
inline TcodMap tcod_map(const BitGrid& open) {
    TcodMap map{TCOD_map_new(open.width(), open.height())};
    open.bounds().for_each([&](Point p) { TCOD_map_set_properties(map.get(), p.x, p.y, open[p], open[p]); });
    return map;
}

}  // namespace wickdelve::bench
