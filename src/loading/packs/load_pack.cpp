#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "loading/art/read_art.hpp"
#include "loading/packs/checks.hpp"
#include "loading/packs/definitions.hpp"
#include "loading/packs/floors.hpp"
#include "loading/packs/hash.hpp"
#include "loading/packs/read_pack.hpp"
#include "loading/packs/tables.hpp"
#include "loading/packs/vaults.hpp"
#include "loading/reading/terrain.hpp"

namespace wickdelve {
namespace {

DefinitionCounts count_definitions(PackText& text) {
    const auto count = [&](Section section) {
        return static_cast<int>(std::ranges::count_if(text[section], [](const JsonMember& entry) {
            const Json* removal = entry.value.find("remove");
            return removal == nullptr || removal->boolean() == nullptr || !*removal->boolean();
        }));
    };
    return {count(Section::terrain_types), count(Section::monsters), count(Section::items),
            count(Section::boons), count(Section::vaults)};
}

/// Where several share a glyph the last has it, so that a mod's come before the core pack's.
template <class T>
std::map<char32_t, Id<T>> by_glyph(const Table<T>& table) {
    std::map<char32_t, Id<T>> ids;
    for (const Id<T> id : table.ids()) {
        ids[table[id].glyph] = id;
    }
    return ids;
}

void read_maps(MapContext& context, ReadPack& read, Atlas& atlas) {
    for (const JsonMember& entry : read.text[Section::maps]) {
        DrawingFile* file = read.text.drawing_of(Section::maps, entry.key);
        MapSource source{entry.value, entry.key};
        ReadMap drawn;
        if (file == nullptr) {
            drawn = read_map(context, source);
        } else if (file->drawing) {
            source.format = file->drawing->format;
            source.terrain_beside = file->terrain_beside ? &terrain_within(*file->terrain_beside) : nullptr;
            drawn = read_map(context, source);
            if (drawn.map.cell_colors.width() == 0) {
                drawn.map.cell_colors = std::move(file->drawing->colors);
            }
        }
        atlas.maps.entries.push_back({entry.key, std::move(drawn.map)});
        read.maps.push_back({std::move(drawn.places), drawn.is_sound});
    }
}

void read_vaults(MapContext& context, ReadPack& read, Atlas& atlas) {
    // A vault's cell takes ten times the memory of a map's.
    constexpr std::size_t most_cells = 2'000'000;
    std::size_t cells = 0;
    read.vaults.resize(atlas.vaults.entries.size());
    for (const Id<Vault> id : atlas.vaults.ids()) {
        const JsonMember& entry = read.text[Section::vaults][id.index];
        Vault& vault = atlas.vaults.entries[id.index];
        read.vaults[id.index] =
            read_vault_cells(context, vault, entry.value, read.text.drawing_of(Section::vaults, entry.key),
                             atlas.descent.legend);
        cells += vault.cells.cells().size();
        if (cells > most_cells) {
            context.reading.error(
                entry.at, fmt::format("the pack's vaults are past the limit of {} cells in all", most_cells));
            return;
        }
    }
}

std::string name_for_runs(const Laws& laws, const std::string& folder) {
    for (const std::string& name : {laws.id, folder, laws.title}) {
        if (!name.empty()) {
            return name == "core" ? "" : harmless(name);
        }
    }
    return "untitled";
}

void read_gathered(Reading& reading, ReadPack& read) {
    const auto pack = std::make_shared<Pack>();
    const auto atlas = std::make_shared<Atlas>();
    read_definitions(reading, read.text, *pack, *atlas);

    MapContext context{reading, *pack};
    context.is_pack = true;
    context.monsters = by_glyph(pack->monsters);
    context.items = by_glyph(pack->items);
    if (!reading.lacks_structure) {
        if (const int count = count_floors(*atlas); count > 0) {
            context.floors = {atlas->descent.prologue ? 0 : 1, count};
        }
        check_definitions(reading, read.text, *pack, context.floors.most);
        read.floors = list_floors(reading, read.text, *atlas, *pack);
    }
    read_maps(context, read, *atlas);
    read_vaults(context, read, *atlas);
    check_tables(reading, read.text, *atlas);
    pack->tags = reading.finish_tags();
    pack->name = name_for_runs(pack->laws, read.text.folder);
    pack->edition = read.text.edition;
    pack->atlas = atlas;
    if (!reading.lacks_structure && pack->last_depth() > 0) {
        check_named_floors(reading, *pack);
    }
    pack->art = std::make_shared<Art>(read_art(reading, read.text.art, *pack, *atlas));
    pack->hash = hash_pack(*pack, read.text, reading.presentation);
    pack->text_hash = hash_all_text(read.text);
    read.pack = reading.lacks_structure ? nullptr : pack;
}

}  // namespace

ReadPack read_pack_from(Reading& reading, std::span<const SourceFile> files, std::optional<int> edition) {
    PackText own = gather_files(reading, files);
    own.edition = edition.value_or(own.edition);
    ReadPack read{.counts = count_definitions(own)};
    if (own.has_heading) {
        if (own.extends_core) {
            reading.begin_inherited_files();
            read.text = gather_files(reading, core_files(own.edition));
        }
        extend_pack(reading, read.text, std::move(own));
        read_gathered(reading, read);
    }
    return read;
}

LoadedPack as_loaded(Reading& reading, const ReadPack& read) {
    return {reading.error_count() == 0 ? read.pack : nullptr, reading.take_problems(), read.counts};
}

LoadedPack load_pack(std::span<const SourceFile> files) {
    Reading reading;
    const ReadPack read = read_pack_from(reading, files);
    if (read.pack && read.pack->edition > first_edition && !read.pack->name.empty()) {
        read.pack->files = std::make_shared<const std::vector<SourceFile>>(files.begin(), files.end());
    }
    return as_loaded(reading, read);
}

std::shared_ptr<const Pack> pack_in_edition(const std::shared_ptr<const Pack>& pack, int edition) {
    if (edition == pack->edition) {
        return pack;
    }
    if (edition < first_edition || edition > latest_edition) {
        return nullptr;
    }
    if (pack->name.empty()) {
        return core_pack(edition);
    }
    if (!pack->files) {
        return nullptr;
    }
    Reading reading;
    return as_loaded(reading, read_pack_from(reading, *pack->files, edition)).pack;
}

}  // namespace wickdelve
