#include "loading/reading/floor_names.hpp"

namespace wickdelve {

std::optional<int> depth_named(Reading& reading, const Pack& pack, const std::string& name, Position at) {
    if (const FloorHeading* floor = pack.find_floor(name)) {
        return floor->depth;
    }
    Names names;
    for (const FloorHeading& floor : pack.floors) {
        for (const std::string& known : {floor.id, floor.region_id}) {
            if (!known.empty()) {
                names.add(known, 0);
            }
        }
    }
    if (!reading.lacks_structure) {
        reading.error(at, "there is no floor or region " + in_quotes(name) + reading.suggest(name, names));
    }
    return std::nullopt;
}

void find_destination(const Validator& validator, const Pack& pack, Terrain& terrain) {
    if (terrain.to.empty()) {
        return;
    }
    const auto depth = depth_named(validator.reading, pack, terrain.to, validator.json.find("to")->at);
    if (depth == 0) {
        validator.error("/to", R"(terrain cannot lead to the prologue; list the cell in its map's "exits")");
    }
    terrain.leads_to = depth.value_or(1);
}

}  // namespace wickdelve
