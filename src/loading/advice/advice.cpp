#include "loading/advice.hpp"

#include "loading/advice/appearances.hpp"
#include "loading/advice/dead_ends.hpp"
#include "loading/advice/keys.hpp"
#include "loading/advice/moved_regions.hpp"
#include "loading/advice/routes.hpp"
#include "loading/advice/sealed_rooms.hpp"
#include "loading/advice/survey.hpp"
#include "loading/maps/lone_map.hpp"

namespace wickdelve {
namespace {

Inspection check_layers(const PackLayers& layers, std::string_view drawing = {}) {
    Reading reading;
    ReadPack read = read_pack_from(reading, layers, {.finds_clashes = true, .keyed_drawing = drawing});
    if (read.pack && !reading.has_given_up()) {
        const Walker walker{*read.pack};
        const Table<Vault>& vaults = read.pack->atlas->vaults;
        for (const Id<Vault> id : vaults.ids()) {
            advise_on_sealed_rooms(reading, *read.pack, walker, vaults[id], read.vaults[id.index]);
        }
        if (read.pack->last_depth() > 0) {
            advise_on_routes(reading, read, walker);
        }
        if (reading.error_count() == 0) {
            advise_on_dead_ends(reading, read);
            advise_on_keys(reading, read, walker);
        }
        if (read.pack->last_depth() > 0 && !reading.has_lost_text()) {
            advise_on_appearances(reading, read);
            advise_on_moved_regions(reading, read);
        }
    }
    return {as_loaded(reading, read), read.pack, read.text.extends_core,
            read.pack ? std::move(read.key) : std::nullopt};
}

}  // namespace

LoadedPack check_pack(std::span<const SourceFile> files) {
    return check_layers({files}).checked;
}

Inspection inspect_pack(std::span<const SourceFile> files, std::string_view drawing) {
    return check_layers({files}, drawing);
}

LoadedPack check_stack(const PackStack& stack) {
    return check_layers({stack.begin(), stack.end()}).checked;
}

LoadedMap check_map(const SourceFile& file, std::span<const SourceFile> beside) {
    return load_lone_map(file, beside, nullptr, [](Reading& reading, const Pack& pack, const ReadMap& read) {
        if (read.is_sound) {
            const Walker walker{pack};
            MapSurvey survey{pack, walker, read.map};
            survey.walk_from(read.map.start);
            survey.advise(reading, read.places);
        }
    });
}

}  // namespace wickdelve
