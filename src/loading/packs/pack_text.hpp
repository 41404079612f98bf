// What a pack's files say, gathered into one tree and laid over the pack that it extends, but not yet read.
#pragma once

#include <memory>

#include "content/model/edition.hpp"
#include "loading/art/art_text.hpp"
#include "loading/maps/drawing.hpp"

namespace wickdelve {

WICKDELVE_ENUM(Section, elements, terrain_types, reactions, statuses, monsters, families, items, boons,
               callings, lantern_settings, regions, features, encounters, loot, vaults, maps, deeds,
               starting_lanterns, later_starts, winters, counters, questions, endings, prospects)

/// The file that a map or a vault is drawn in. A map's JSON has been moved to its entry in the section.
struct DrawingFile {
    std::optional<Drawing> drawing;              ///< none if it could not be parsed
    std::shared_ptr<const Json> terrain_beside;  ///< the terrainTypes.json in its folder
};

struct PackText {
    Json laws{Json::Object{}};
    Json descent{Json::Object{}};
    std::map<Section, Json::Object> sections;  ///< the entries of each, keyed by their ids
    std::string folder;                        ///< the name of the one that holds pack.json, if it is known
    std::map<std::pair<Section, std::string>, DrawingFile> drawings;
    ArtText art;
    int edition = latest_edition;
    bool extends_core = false;
    bool has_heading = false;  ///< pack.json says what it extends, in a format that this program knows

    Json::Object& operator[](Section section) { return sections[section]; }

    /// Null for an entry that has no file of its own.
    [[nodiscard]] DrawingFile* drawing_of(Section section, const std::string& id) {
        const auto found = drawings.find({section, id});
        return found != drawings.end() ? &found->second : nullptr;
    }
};

PackText gather_files(Reading& reading, std::span<const SourceFile> files);

/// Whether a list of floors is laid over another floor by floor, and not in its place.
bool all_have_ids(const Json::Array& list);

/// Warns wherever `later` would undo something that `earlier` says. Both are mods, and not yet laid.
void warn_of_clashes(Reading& reading, const PackText& earlier, const PackText& later);

/// Adds, changes and removes entries. Objects merge field by field, and anything else is replaced.
void extend_pack(Reading& reading, PackText& base, PackText changes);

}  // namespace wickdelve
