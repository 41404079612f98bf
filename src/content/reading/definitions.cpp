#include "content/reading/definitions.hpp"

#include <fmt/format.h>

#include "content/reading/read.hpp"
#include "content/text.hpp"

namespace wickdelve {

// clang-format off
template <> inline constexpr std::string_view required_fields<effect::Damage> = "amount";
template <> inline constexpr std::string_view required_fields<effect::Heal> = "amount";
template <> inline constexpr std::string_view required_fields<effect::Inflict> = "status";
template <> inline constexpr std::string_view required_fields<effect::Touch> = "element";
template <> inline constexpr std::string_view required_fields<effect::Place> = "terrain";
template <> inline constexpr std::string_view required_fields<effect::Summon> = "monster";
template <> inline constexpr std::string_view required_fields<effect::Transform> = "monster";
template <> inline constexpr std::string_view required_fields<effect::Leave> = "item";
template <> inline constexpr std::string_view required_fields<behaviour::Escort> = "tagged";
template <> inline constexpr std::string_view required_fields<behaviour::Tend> = "terrain";
template <> inline constexpr std::string_view required_fields<Resistance> = "element";
template <> inline constexpr std::string_view required_fields<Reaction> = "element";
template <> inline constexpr std::string_view required_fields<Monster> = "glyph";
template <> inline constexpr std::string_view required_fields<Look> = "name";
template <> inline constexpr std::string_view required_fields<LanternLaws> = "starts, capacity";
template <> inline constexpr std::string_view required_fields<Member> = "monster";
// clang-format on

namespace {

template <class Visit>
void for_each_table(Pack& pack, Atlas& atlas, Visit visit) {
    visit(Section::elements, pack.elements);
    visit(Section::terrain_types, pack.terrain);
    visit(Section::reactions, pack.reactions);
    visit(Section::statuses, pack.statuses);
    visit(Section::monsters, pack.monsters);
    visit(Section::families, pack.families);
    visit(Section::items, pack.items);
    visit(Section::boons, pack.boons);
    visit(Section::callings, pack.callings);
    visit(Section::lantern_settings, pack.settings);
    visit(Section::regions, atlas.regions);
    visit(Section::features, atlas.features);
    visit(Section::encounters, atlas.encounters);
    visit(Section::loot, atlas.loot);
    visit(Section::vaults, atlas.vaults);
}

void declare_ids(Reading& reading, Section section, Json::Object& entries, std::string_view noun) {
    if (entries.size() > max_table_size) {
        reading.error(entries[max_table_size].at, fmt::format("{} is past the limit of {} entries",
                                                              in_quotes(enum_name(section)), max_table_size));
        entries.resize(max_table_size);
    }
    for (std::size_t index = 0; index < entries.size() && !noun.empty(); ++index) {
        reading.names(noun).add(entries[index].key, index);
    }
}

std::string name_from_id(std::string id) {
    std::ranges::replace(id, '-', ' ');
    return id;
}

template <class T>
T read_entry(Reading& reading, const JsonMember& entry) {
    if constexpr (std::same_as<T, Terrain>) {
        return read_terrain(reading, entry);
    } else {
        T definition;
        if constexpr (requires { definition.name; }) {
            definition.name = name_from_id(entry.key);
        }
        read(reading, entry.value, entry.key, definition);
        return definition;
    }
}

}  // namespace

Terrain read_terrain(Reading& reading, const JsonMember& entry) {
    Terrain terrain;
    read(reading, entry.value, entry.key, terrain);
    terrain.id = entry.key;
    if (terrain.glyph == 0 && characters_of(entry.key).size() == 1) {
        terrain.glyph = read_glyph_key(reading, entry);
    } else if (terrain.glyph == 0) {
        reading.error(entry.at, in_quotes(entry.key) + " is not one character, so it needs a \"glyph\"");
    }
    if (terrain.description.empty()) {
        terrain.description = terrain.name.empty() ? name_from_id(entry.key) : terrain.name;
    }
    if (terrain.name.empty()) {
        terrain.name = terrain.description;
    }
    if (const Json* given = entry.value.find("isTransparent"); given == nullptr || given->is_null()) {
        terrain.is_transparent = terrain.is_passable;
    }
    return terrain;
}

void read_definitions(Reading& reading, PackText& text, Pack& pack, Atlas& atlas) {
    // Ids come first, so that an entry may name any other, wherever it stands.
    for_each_table(pack, atlas, [&]<class T>(Section section, Table<T>&) {
        declare_ids(reading, section, text[section], noun_of<T>);
    });
    for_each_table(pack, atlas, [&]<class T>(Section section, Table<T>& table) {
        for (const JsonMember& entry : text[section]) {
            table.entries.push_back(read_entry<T>(reading, entry));
        }
    });
    read(reading, text.laws, "pack.json", pack.laws);
    read(reading, text.descent, "descent", atlas.descent);

    for (Item& item : pack.items.entries) {
        if (item.glyph == 0 && item.family) {
            item.glyph = pack[item.family].glyph;
        }
    }
}

}  // namespace wickdelve
