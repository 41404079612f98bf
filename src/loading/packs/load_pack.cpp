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

void count_definitions(PackText& text, DefinitionCounts& counts) {
    const auto count = [&](Section section) {
        return static_cast<int>(std::ranges::count_if(text[section], [](const JsonMember& entry) {
            const Json* removal = entry.value.find("remove");
            return removal == nullptr || removal->boolean() == nullptr || !*removal->boolean();
        }));
    };
    counts.terrain_types += count(Section::terrain_types);
    counts.monsters += count(Section::monsters);
    counts.items += count(Section::items);
    counts.boons += count(Section::boons);
    counts.vaults += count(Section::vaults);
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

void read_maps(MapContext& context, ReadPack& read, Atlas& atlas, std::string_view keyed_drawing) {
    for (const JsonMember& entry : read.text[Section::maps]) {
        DrawingFile* file = read.text.drawing_of(Section::maps, entry.key);
        MapSource source{entry.value, entry.key};
        context.key = keyed_drawing == "maps/" + entry.key ? &read.key : nullptr;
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

void read_vaults(MapContext& context, ReadPack& read, Atlas& atlas, std::string_view keyed_drawing) {
    // A vault's cell takes ten times the memory of a map's.
    constexpr std::size_t most_cells = 2'000'000;
    std::size_t cells = 0;
    read.vaults.resize(atlas.vaults.entries.size());
    for (const Id<Vault> id : atlas.vaults.ids()) {
        const JsonMember& entry = read.text[Section::vaults][id.index];
        Vault& vault = atlas.vaults.entries[id.index];
        context.key = keyed_drawing == "vaults/" + entry.key ? &read.key : nullptr;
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

/// What runs know one pack of a stack by. A mod with no name of its own has the core pack's title.
std::string name_for_runs(const PackText& text, const std::string& inherited_title) {
    const auto law = [&](std::string_view field) {
        const Json* given = text.laws.find(field);
        return given != nullptr && given->string() != nullptr ? *given->string() : "";
    };
    for (const std::string& name : {law("id"), text.folder, law("title"), inherited_title}) {
        if (!name.empty()) {
            return name == "core" ? "" : harmless(name);
        }
    }
    return "untitled";
}

/// False if the packs cannot be laid together.
bool can_be_stacked(Reading& reading, std::span<const PackText> layers, int edition) {
    bool is_sound = true;
    for (const PackText& layer : layers) {
        if (!layer.has_heading) {
            is_sound = false;
        } else if (!layer.extends_core && &layer != layers.data()) {
            reading.error(
                layer.laws.at,
                R"(this is a whole game, so it can only be the first pack; a mod says "extends": "core")");
            is_sound = false;
        } else if (layer.edition != edition) {
            reading.warn(layer.laws.at,
                         fmt::format("this was written for edition {}, and plays in edition {} with the "
                                     "other packs",
                                     layer.edition, edition));
        }
    }
    return is_sound;
}

void read_gathered(Reading& reading, ReadPack& read, std::string name, std::string_view keyed_drawing) {
    const auto pack = std::make_shared<Pack>();
    const auto atlas = std::make_shared<Atlas>();
    read_definitions(reading, read.text, *pack, *atlas);

    MapContext context{reading, *pack};
    context.is_pack = true;
    context.monsters = by_glyph(pack->monsters);
    context.items = by_glyph(pack->items);
    if (!reading.lacks_structure) {
        read.floors = list_floors(reading, read.text, *atlas, *pack);
        if (pack->last_depth() > 0) {
            context.floors = {pack->has_prologue ? 0 : 1, pack->last_depth()};
        }
        check_definitions(reading, read.text, *pack, context.floors.most);
    }
    read_maps(context, read, *atlas, keyed_drawing);
    read_vaults(context, read, *atlas, keyed_drawing);
    check_tables(reading, read.text, *pack, *atlas);
    pack->tags = reading.finish_tags();
    pack->name = std::move(name);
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

LoadedPack load_layers(const PackLayers& layers) {
    Reading reading;
    const ReadPack read = read_pack_from(reading, layers);
    if (read.pack && read.pack->edition > first_edition && !read.pack->name.empty()) {
        const auto files = std::make_shared<PackStack>();
        for (const std::span<const SourceFile> layer : layers) {
            files->emplace_back(layer.begin(), layer.end());
        }
        read.pack->files = files;
    }
    return as_loaded(reading, read);
}

}  // namespace

ReadPack read_pack_from(Reading& reading, const PackLayers& layers, const ReadOptions& options) {
    ReadPack read;
    std::vector<PackText> own;
    for (const std::span<const SourceFile> files : layers) {
        PackText& text = own.emplace_back(gather_files(reading, files));
        text.edition = options.edition.value_or(text.edition);
        count_definitions(text, read.counts);
    }
    const int latest = std::ranges::max_element(own, {}, &PackText::edition)->edition;
    if (!can_be_stacked(reading, own, latest)) {
        return read;
    }
    for (std::size_t later = 1; options.finds_clashes && later < own.size(); ++later) {
        for (std::size_t earlier = own.front().extends_core ? 0 : 1; earlier < later; ++earlier) {
            warn_of_clashes(reading, own[earlier], own[later]);
        }
    }
    if (own.front().extends_core) {
        reading.begin_inherited_files();
        read.text = gather_files(reading, core_files(latest));
        read.text.extends_core = true;
    }
    const Json* title = read.text.laws.find("title");
    const std::string inherited_title = title != nullptr ? *title->string() : Laws{}.title;
    std::string name;
    for (PackText& text : own) {
        const std::string part = name_for_runs(text, inherited_title);
        name += (name.empty() || part.empty() ? "" : "+") + part;
        text.edition = latest;
        extend_pack(reading, read.text, std::move(text));
    }
    read_gathered(reading, read, std::move(name), options.keyed_drawing);
    return read;
}

LoadedPack as_loaded(Reading& reading, const ReadPack& read) {
    return {reading.error_count() == 0 ? read.pack : nullptr, reading.take_problems(), read.counts};
}

LoadedPack load_pack(std::span<const SourceFile> files) {
    return load_layers({files});
}

LoadedPack load_stack(const PackStack& stack) {
    return load_layers({stack.begin(), stack.end()});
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
    return as_loaded(reading, read_pack_from(reading, {pack->files->begin(), pack->files->end()},
                                             {.edition = edition}))
        .pack;
}

}  // namespace wickdelve
