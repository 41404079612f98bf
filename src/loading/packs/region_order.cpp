#include "loading/packs/region_order.hpp"

#include <utility>

#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

/// The region next to which another goes.
struct RegionAnchor {
    std::string field;
    Id<Region> region;
};

RegionAnchor anchor_of(const Validator& validator, const Region& region, const Names& names) {
    RegionAnchor anchor;
    for (const auto& [field, id] :
         {std::pair{"beside", region.beside}, {"after", region.after}, {"before", region.before}}) {
        const std::string pointer = std::string{"/"} + field;
        if (id.empty()) {
            continue;
        }
        if (anchor.region) {
            validator.error(pointer, R"(a region takes only one of "beside", "after" and "before")");
        } else if (const auto index = names.find(id)) {
            anchor = {field, {*index}};
        } else {
            validator.error(pointer,
                            "there is no region " + in_quotes(id) + validator.reading.suggest(id, names));
        }
    }
    return anchor;
}

void place_region(std::vector<Stage>& stages, Id<Region> id, const RegionAnchor& anchor) {
    const auto stage = std::ranges::find_if(
        stages, [&](const Stage& each) { return std::ranges::contains(each, anchor.region); });
    if (anchor.field == "beside") {
        stage->push_back(id);
    } else {
        stages.insert(anchor.field == "after" ? stage + 1 : stage, {id});
    }
}

}  // namespace

std::vector<Stage> order_regions(Reading& reading, const Json::Object& entries,
                                 const Table<Region>& regions) {
    const auto errors_before = reading.error_count();
    Names names;
    for (const Id<Region> id : regions.ids()) {
        names.add(regions[id].id, id.index);
    }
    std::vector<Stage> stages;
    std::vector<RegionAnchor> anchors;
    std::vector<bool> is_placed;
    for (const Id<Region> id : regions.ids()) {
        anchors.push_back(anchor_of({reading, entries[id.index].value}, regions[id], names));
        is_placed.push_back(!anchors.back().region);
        if (is_placed.back()) {
            stages.push_back({id});
        }
    }
    for (bool has_placed = true; std::exchange(has_placed, false);) {
        for (const Id<Region> id : regions.ids()) {
            if (!is_placed[id.index] && is_placed[anchors[id.index].region.index]) {
                place_region(stages, id, anchors[id.index]);
                is_placed[id.index] = has_placed = true;
            }
        }
    }
    for (const Id<Region> id : regions.ids()) {
        if (!is_placed[id.index]) {
            Validator{reading, entries[id.index].value}.error(
                "/" + anchors[id.index].field,
                "this region has no place: following where each one goes leads round in a circle");
        }
    }
    if (reading.error_count() > errors_before) {
        reading.lacks_structure = true;
        stages.clear();
    }
    return stages;
}

}  // namespace wickdelve
