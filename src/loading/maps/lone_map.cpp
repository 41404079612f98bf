#include "loading/maps/lone_map.hpp"

#include "content/model/effect.hpp"
#include "content/seed.hpp"
#include "loading/maps/tiled/files.hpp"
#include "loading/packs/pack_files.hpp"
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
    declare_table(reading, pack.counters);
    declare_table(reading, pack.questions);
    declare_table(reading, pack.endings);
    declare_table(reading, pack.boons);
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

LoadedMap load_map_on(const SourceFile& file, std::span<const SourceFile> beside, const Pack& base,
                      const MapReview& review) {
    Reading reading;
    std::optional<Drawing> drawing = parse_drawing(reading, file, beside);
    const Json* own = drawing ? drawing->json.find("terrainTypes") : nullptr;
    const auto terrain_file = std::ranges::find_if(
        beside, [](const SourceFile& each) { return is_named(each.name, terrain_file_name); });
    const bool needs_terrain = (own == nullptr || own->is_null()) && terrain_file != beside.end();
    const std::optional<Json> terrain = needs_terrain ? reading.parse(*terrain_file) : std::nullopt;
    if (!drawing || (needs_terrain && !terrain)) {
        return {.problems = reading.take_problems()};
    }

    const auto pack = std::make_shared<Pack>(base);
    declare_pack(reading, *pack);
    MapContext context{reading, *pack};
    ReadMap read = read_map(context, {drawing->json, std::string{lone_map_id}, drawing->format,
                                      terrain ? &terrain_within(*terrain) : nullptr});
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

/// Errors, and then all problems.
std::pair<std::ptrdiff_t, std::ptrdiff_t> count_problems(const LoadedMap& map) {
    return {std::ranges::count(map.problems, Severity::error, &Problem::severity), std::ssize(map.problems)};
}

}  // namespace

LoadedMap load_lone_map(const SourceFile& file, std::span<const SourceFile> beside, const Pack* base,
                        const MapReview& review) {
    if (base != nullptr) {
        return load_map_on(file, beside, *base, review);
    }
    int best_edition = first_edition;
    LoadedMap best = load_map_on(file, beside, *core_pack(best_edition), {});
    // With no cells, the file itself is at fault, and no edition will do better.
    const bool was_read = best.map.tiles.width() > 0;
    for (int edition = first_edition + 1; was_read && edition <= latest_edition && !best.problems.empty();
         ++edition) {
        LoadedMap later = load_map_on(file, beside, *core_pack(edition), {});
        if (count_problems(later) < count_problems(best)) {
            best = std::move(later);
            best_edition = edition;
        }
    }
    if (review) {
        return load_map_on(file, beside, *core_pack(best_edition), review);
    }
    return best;
}

bool goes_beside_a_map(const SourceFile& file) {
    return is_named(file.name, terrain_file_name) || is_a_tileset(file);
}

LoadedMap load_map(const SourceFile& file, std::span<const SourceFile> beside,
                   const std::shared_ptr<const Pack>& base) {
    return load_lone_map(file, beside, base.get(), {});
}

}  // namespace wickdelve
