#include "loading/maps/lone_map.hpp"

#include "content/model/effect.hpp"
#include "content/seed.hpp"
#include "loading/reading/terrain.hpp"

namespace wickdelve {
namespace {

template <class T>
void declare_table(Reading& reading, const Table<T>& table) {
    for (const Id<T> id : table.ids()) {
        reading.names(noun_of<T>).add(table[id].id, id.index);
    }
}

void declare_pack(Reading& reading, const Pack& pack) {
    declare_table(reading, pack.elements);
    declare_table(reading, pack.terrain);
    declare_table(reading, pack.statuses);
    declare_table(reading, pack.monsters);
    declare_table(reading, pack.items);
    for (const Tag& tag : pack.tags.entries) {
        reading.tag(tag.id, {}, /*defines=*/true);
    }
}

int count_terrain(const MapContext& context) {
    return context.own_terrain.empty()
               ? 0
               : static_cast<int>(context.own_terrain.begin()->second.names.all.size());
}

}  // namespace

LoadedMap load_lone_map(const SourceFile& file, const SourceFile* terrain_types, const Pack& base,
                        const MapReview& review) {
    Reading reading;
    std::optional<Drawing> drawing = parse_drawing(reading, file);
    const Json* own = drawing ? drawing->json.find("terrainTypes") : nullptr;
    const bool needs_beside = (own == nullptr || own->is_null()) && terrain_types != nullptr;
    const std::optional<Json> beside = needs_beside ? reading.parse(*terrain_types) : std::nullopt;
    if (!drawing || (needs_beside && !beside)) {
        return {.problems = reading.take_problems()};
    }

    const auto pack = std::make_shared<Pack>(base);
    declare_pack(reading, *pack);
    MapContext context{reading, *pack};
    ReadMap read = read_map(context, {drawing->json, std::string{lone_map_id}, drawing->format,
                                      beside ? &terrain_within(*beside) : nullptr});
    if (drawing->format == MapFormat::rexpaint) {
        read.map.cell_colors = std::move(drawing->colors);
    }
    pack->tags = reading.finish_tags();
    for (const Terrain& terrain : pack->terrain.entries) {
        pack->hash = hash_text(terrain.id, pack->hash);
    }
    if (review) {
        review(reading, *pack, read);
    }
    return {.pack = reading.error_count() == 0 ? pack : nullptr,
            .map = std::move(read.map),
            .problems = reading.take_problems(),
            .counts = {.terrain_types = count_terrain(context)}};
}

LoadedMap load_map(const SourceFile& file, const SourceFile* terrain_types,
                   const std::shared_ptr<const Pack>& base) {
    return load_lone_map(file, terrain_types, *base, {});
}

}  // namespace wickdelve
