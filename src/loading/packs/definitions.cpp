#include "loading/packs/definitions.hpp"

#include <fmt/format.h>

#include "loading/reading/read.hpp"
#include "loading/reading/terrain.hpp"

namespace wickdelve {
namespace {

void keep_to_limit(Reading& reading, Section section, Json::Object& entries) {
    if (const std::size_t most = most_entries(section); entries.size() > most) {
        reading.error(entries[most].at,
                      fmt::format("{} is past the limit of {} entries", in_quotes(enum_name(section)), most));
        entries.resize(most);
    }
}

void declare_ids(Reading& reading, const Json::Object& entries, std::string_view noun) {
    for (std::size_t index = 0; index < entries.size() && !noun.empty(); ++index) {
        reading.names(noun).add(entries[index].key, index);
    }
}

void declare_slots(const Validator& laws, const PlayerLaws& player) {
    Names& slots = laws.reading.names(slot_noun);
    for (const std::string_view name : built_in_slots) {
        slots.add(std::string{name}, slots.all.size());
    }
    for (std::size_t index = 0; index < player.equipment.size(); ++index) {
        if (!slots.find(player.equipment[index])) {
            slots.add(player.equipment[index], built_in_slots.size() + index);
        }
    }
    slots.is_incomplete = laws.is_misread("/player/equipment");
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
        definition.id = entry.key;
        return definition;
    }
}

}  // namespace

void read_definitions(Reading& reading, PackText& text, Pack& pack, Atlas& atlas) {
    // Ids come first, so that an entry may name any other, wherever it stands.
    for_each_table(pack, atlas, [&]<class T>(Section section, Table<T>&) {
        keep_to_limit(reading, section, text[section]);
        declare_ids(reading, text[section], noun_of<T>);
        reading.names(noun_of<T>).is_incomplete =
            reading.sections_that_lack_an_id.contains(enum_name(section));
    });
    keep_to_limit(reading, Section::maps, text[Section::maps]);
    declare_ids(reading, text[Section::maps], noun_of<DrawnMap>);
    read(reading, text.laws, "pack.json", pack.laws);
    declare_slots({reading, text.laws}, pack.laws.player);
    for_each_table(pack, atlas, [&]<class T>(Section section, Table<T>& table) {
        for (const JsonMember& entry : text[section]) {
            table.entries.push_back(read_entry<T>(reading, entry));
        }
    });
    read(reading, text.descent, "descent", atlas.descent);
    reading.lacks_legend = Validator{reading, text.descent}.is_misread("/legend");

    for (Item& item : pack.items.entries) {
        if (item.glyph == 0 && item.family) {
            item.glyph = pack[item.family].glyph;
        }
    }
}

}  // namespace wickdelve
