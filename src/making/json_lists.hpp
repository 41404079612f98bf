// What this layer's answers share.
#pragma once

#include "loading/maps/write.hpp"

namespace wickdelve::making {

template <class Range, class Write>
std::string json_list(const Range& range, Write write_one) {
    std::string text;
    for (const auto& each : range) {
        text += text.empty() ? "" : ",";
        text += write_one(each);
    }
    return '[' + text + ']';
}

/// Terrain goes by its id.
inline Writing writing_for(const Pack& pack) {
    return {&pack, [&pack](TerrainId id) { return pack[id].id; }};
}

inline std::string floor_name(const FloorHeading& floor) {
    return fmt::format("{} (floor {})", floor.region, floor.depth);
}

}  // namespace wickdelve::making
