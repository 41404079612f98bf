// A pack as far as it could be read, with the way back from each part of it to its place in a file.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/load.hpp"
#include "loading/maps/rows.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

struct MapOrigin {
    RowPlaces places;
    bool is_sound = false;  ///< the map's tiles and start are what its maker meant
};

/// After an error, any id in it may be none. Each table has an entry for each of its section in `text`.
struct ReadPack {
    PackText text;
    std::shared_ptr<Pack> pack;  ///< null if too little could be parsed for its parts to be checked together
    DefinitionCounts counts;
    std::vector<Position> floors;  ///< for each of the pack's
    std::vector<MapOrigin> maps;
    std::vector<RowPlaces> vaults;
    std::optional<Legend> key;  ///< of `ReadOptions::keyed_drawing`
};

/// The files of each pack of a stack, in order.
using PackLayers = std::vector<std::span<const SourceFile>>;

struct ReadOptions {
    std::optional<int> edition;      ///< in place of the one that the packs state
    bool finds_clashes = false;      ///< between mods
    std::string_view keyed_drawing;  ///< as for `inspect_pack`
};

ReadPack read_pack_from(Reading& reading, const PackLayers& layers, const ReadOptions& options = {});

LoadedPack as_loaded(Reading& reading, const ReadPack& read);

}  // namespace wickdelve
