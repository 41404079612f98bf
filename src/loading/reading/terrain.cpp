#include "loading/reading/terrain.hpp"

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

void check_optics(const Validator& validator, const Pack& pack, const Terrain& terrain) {
    if (terrain.is_beam && (terrain.layer != Layer::air || !terrain.is_passable || !terrain.is_transparent)) {
        validator.error("/isBeam", "a beam must be in the air layer, passable and transparent");
    }
    if (!terrain.optic) {
        return;
    }
    if (terrain.layer != Layer::ground) {
        validator.error("/optic", "an optic must be in the ground layer");
    }
    for (const auto& [place, beam] : {std::pair{"/optic/shines", terrain.optic->shines},
                                      std::pair{"/optic/catches", terrain.optic->catches},
                                      std::pair{"/optic/tints", terrain.optic->tints}}) {
        if (beam && !pack[beam].is_beam) {
            validator.error(place, in_quotes(pack[beam].id) + R"( is not a beam: it needs "isBeam": true)");
        }
    }
}

}  // namespace

const Json& terrain_within(const Json& file) {
    const Json* section = file.find("terrainTypes");
    return *(section != nullptr ? section : &file);
}

Terrain read_terrain(Reading& reading, const JsonMember& entry) {
    Terrain terrain;
    read(reading, entry.value, entry.key, terrain);
    read(reading, Json{entry.key, entry.at}, "id", terrain.id);
    if (terrain.glyph == 0 && count_characters(entry.key) == 1) {
        terrain.glyph = read_glyph_key(reading, entry);
    } else if (terrain.glyph == 0 && !Validator{reading, entry.value}.is_misread("/glyph")) {
        reading.error(entry.at, in_quotes(entry.key) + " is not one character, so it needs a \"glyph\"");
    }
    if (terrain.description.empty()) {
        terrain.description = terrain.name.empty() ? name_from_id(terrain.id) : terrain.name;
    }
    if (terrain.name.empty()) {
        terrain.name = terrain.description;
    }
    if (const Json* given = entry.value.find("isTransparent"); given == nullptr || given->is_null()) {
        terrain.is_transparent = terrain.is_passable;
    }
    return terrain;
}

void check_terrain(const Validator& validator, const Pack& pack, const Terrain& terrain, int last_floor) {
    if (terrain.role == Role::brazier &&
        (!terrain.opens_to || pack[terrain.opens_to].role != Role::lit_brazier)) {
        validator.error("/opensTo", R"(a brazier needs "opensTo": terrain whose role is "litBrazier")");
    }
    if (terrain.role != Role::none && terrain.layer != Layer::ground) {
        validator.error("/layer", "terrain with a role must be in the ground layer");
    }
    if (terrain.layer == Layer::ground && terrain.opens_to && pack[terrain.opens_to].layer != Layer::ground) {
        validator.error("/opensTo", "ground can only open to other ground");
    }
    if (terrain.leads_to > last_floor) {
        validator.error("/leadsTo", fmt::format("there is no floor {}; the last is {}",
                                                terrain.leads_to.value, last_floor));
    }
    check_optics(validator, pack, terrain);
    const bool is_replaced = terrain.becomes && pack[terrain.becomes].layer == Layer::ground;
    if (terrain.layer == Layer::ground && terrain.lasts.most > 0 && !is_replaced &&
        !validator.is_misread("/becomes")) {
        validator.warn("/lasts", "ground stays when its time is up, unless it \"becomes\" other ground");
    }
}

}  // namespace wickdelve
