// Turns the files of a pack or a map into checked definitions. It reads no disk: callers bring the bytes.
//
// A pack is loaded in three steps. Its files are parsed and gathered into sections (packs/gather.cpp). If it
// is a mod, those are laid over the core pack's, still as JSON (packs/extend.cpp). The result is read into
// structs through their lists of fields (reading/read.hpp), and the parts are checked against each other.
//
// Every JSON value keeps its file, line and column, and reading goes on after a mistake, so that one attempt
// reports them all. A pack that comes out has only valid ids and numbers within their limits, and the rules
// rely on that. What loads but is probably not what its maker meant is found by advice.hpp.
#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <span>

#include "content/model/map.hpp"
#include "content/model/pack.hpp"
#include "content/problem.hpp"

namespace wickdelve {

inline constexpr std::size_t max_pack_bytes = max_file_bytes;
inline constexpr std::size_t max_pack_files = 5000;

inline constexpr std::string_view manifest_name = "pack.json";
inline constexpr std::string_view terrain_file_name = "terrainTypes.json";

/// Whether a file in a pack's folder is part of the pack, by its path within that folder: any .json, any
/// tileset, and drawings in maps/ and vaults/. Notes, schemas and what editors and archivers leave about are
/// not.
bool is_pack_file(std::string_view path);

/// Whether a message may need to speak of a file that is no part of the pack. Whoever reads a folder passes
/// on the names of up to `max_skipped_files` of these, with no bytes.
bool is_skipped_file(std::string_view path);
inline constexpr std::size_t max_skipped_files = 1000;
std::vector<SourceFile> without_skipped_files(std::vector<SourceFile> files);

/// The error for a pack whose files so far, with `file` the last, are past a limit.
std::optional<Problem> pack_too_large(std::string_view file, std::size_t files, std::size_t bytes);

/// What the files themselves define, without the pack that they extend.
struct DefinitionCounts {
    int terrain_types = 0;
    int monsters = 0;
    int items = 0;
    int boons = 0;
    int vaults = 0;
    WICKDELVE_FIELDS(terrain_types, monsters, items, boons, vaults)
};

struct LoadedPack {
    std::shared_ptr<const Pack> pack;  ///< null if any problem is an error
    Problems problems;
    DefinitionCounts counts;
};

/// `files` are a folder's, in any order, with .xp files unzipped. The pack.json nearest the top marks the
/// pack's own folder, and whatever is not a pack's file is passed over.
LoadedPack load_pack(std::span<const SourceFile> files);

inline constexpr std::size_t max_stacked_packs = 16;

/// Several packs as one. The first may be a whole game, and each of the others is a mod, laid over what is
/// before it. The stack plays in the latest edition that any of them states.
LoadedPack load_stack(const PackStack& stack);

/// Whether there is a pack.json among them.
bool holds_a_pack(std::span<const SourceFile> files);

/// The game's own pack in one of its editions, which are all built into the program. Each is parsed when it
/// is first asked for.
std::shared_ptr<const Pack> core_pack(int edition = latest_edition);
std::vector<SourceFile> core_files(int edition = latest_edition);

/// The edition that a flag or a link names, or else a sentence without its full stop.
std::expected<int, std::string> edition_named(std::string_view text);

/// The same game in another edition: that edition's core pack, or else the pack's own files as they read if
/// their `formatVersion` is taken to be `edition`. Null if they have errors then.
std::shared_ptr<const Pack> pack_in_edition(const std::shared_ptr<const Pack>& pack, int edition);

/// The core pack, extended by one file that may hold sections and laws alike: `{"monsters": [...]}`.
/// It is meant for tests, and throws `std::invalid_argument` with the problems if there are errors.
std::shared_ptr<const Pack> core_pack_with(std::string_view json, int edition = latest_edition);

struct LoadedMap {
    std::shared_ptr<const Pack> pack;  ///< the base pack and the map's own terrain; null after an error
    Map map;
    Problems problems;
    DefinitionCounts counts;
};

/// The end of the file's name gives its format. The caller has unzipped an .xp. `beside` holds its tilesets
/// and the terrainTypes.json in its folder, if it has them. A map states no edition, so with no
/// `base` it is read on the earliest core pack with which it has the fewest problems.
LoadedMap load_map(const SourceFile& file, std::span<const SourceFile> beside = {},
                   const std::shared_ptr<const Pack>& base = {});

/// The paths of a Tiled map's outside tilesets, from the map's own folder.
std::vector<std::string> tilesets_named_by(const SourceFile& map);

/// Whether a file is of use only together with a map: a tileset, or a terrainTypes.json.
bool goes_beside_a_map(const SourceFile& file);

/// A map as a JSON file that needs no other.
std::string map_as_json(const Pack& pack, const Map& map);

}  // namespace wickdelve
