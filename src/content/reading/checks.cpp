#include "content/reading/checks.hpp"

#include <fmt/format.h>

namespace wickdelve {
namespace {

void check_items(Reading& reading, PackText& text, const Pack& pack) {
    std::vector<std::size_t> family_sizes(pack.families.entries.size());
    for (const ItemId id : pack.items.ids()) {
        const Item& item = pack[id];
        const Json& json = text[Section::items][id.index].value;
        const bool family_is_dangling = !item.family && json.find("family") != nullptr;
        if (item.glyph == 0 && !(family_is_dangling && reading.error_count() > 0)) {
            reading.error(json.at, in_quotes(item.id) + " needs a \"glyph\", or a family that has one");
        }
        if (!item.family) {
            continue;
        }
        ++family_sizes[item.family.index];
        if (item.use && item.use->aim != Aim::self) {
            reading.error(position_within(json, "/use/aim"),
                          "an item of a family cannot be aimed, since that would give away what it is");
        }
    }
    for (const FamilyId id : pack.families.ids()) {
        if (pack[id].looks.size() < family_sizes[id.index]) {
            reading.error(position_within(text[Section::families][id.index].value, "/looks"),
                          fmt::format("{} needs a look for each of its {} items, and has {}",
                                      in_quotes(pack[id].id), family_sizes[id.index], pack[id].looks.size()));
        }
    }
}

void check_monster(Reading& reading, const Monster& monster, const Json& json) {
    const auto* ambush = monster.does<behaviour::Ambush>();
    if (ambush != nullptr && !ambush->as_terrain && !ambush->as_item) {
        reading.error(position_within(json, "/behaviours"), R"(an ambush needs "asTerrain" or "asItem")");
    }
}

void check_laws(Reading& reading, const Json& json, const Pack& pack) {
    if (pack.callings.entries.empty()) {
        reading.error(json.at, "the pack needs at least one entry in \"callings\"");
    }
    if (pack.laws.lantern && pack.settings.entries.size() < 2) {
        reading.error(position_within(json, "/lantern"),
                      "a lantern needs at least two \"lanternSettings\": shuttered, and then open");
    }
    const std::vector<DreadLevel>& levels = pack.laws.dread.levels;
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (index == 0 ? levels[index].at != 0 : levels[index].at <= levels[index - 1].at) {
            reading.error(position_within(json, fmt::format("/dread/levels/{}/at", index)),
                          "dread levels must begin at 0, and each be higher than the last");
        }
    }
}

}  // namespace

void check_terrain(Reading& reading, const Pack& pack, const Terrain& terrain, const Json& json) {
    if (terrain.role == Role::brazier &&
        (!terrain.opens_to || pack[terrain.opens_to].role != Role::lit_brazier)) {
        reading.error(position_within(json, "/opensTo"),
                      R"(a brazier needs "opensTo": terrain whose role is "litBrazier")");
    }
    if (terrain.role != Role::none && terrain.layer != Layer::ground) {
        reading.error(position_within(json, "/layer"), "terrain with a role must be in the ground layer");
    }
    if (terrain.layer == Layer::ground && terrain.opens_to && pack[terrain.opens_to].layer != Layer::ground) {
        reading.error(position_within(json, "/opensTo"), "ground can only open to other ground");
    }
    const bool is_replaced = terrain.becomes && pack[terrain.becomes].layer == Layer::ground;
    if (terrain.layer == Layer::ground && terrain.lasts.most > 0 && !is_replaced) {
        reading.warn(position_within(json, "/lasts"),
                     "ground stays when its time is up, unless it \"becomes\" other ground");
    }
}

void check_pack(Reading& reading, PackText& text, const Pack& pack) {
    for (std::size_t index = 0; index < pack.reactions.entries.size(); ++index) {
        if (const Reaction& reaction = pack.reactions.entries[index];
            reaction.terrain && !reaction.when.empty()) {
            reading.warn(position_within(text[Section::reactions][index].value, "/when"),
                         "\"when\" is about creatures, and does nothing in a reaction of terrain");
        }
    }
    check_laws(reading, text.laws, pack);
    check_items(reading, text, pack);
    for (const TerrainId id : pack.terrain.ids()) {
        check_terrain(reading, pack, pack[id], text[Section::terrain_types][id.index].value);
    }
    for (const MonsterId id : pack.monsters.ids()) {
        check_monster(reading, pack[id], text[Section::monsters][id.index].value);
    }
}

}  // namespace wickdelve
