// Reads packs and maps from disk, within the limits, and never from outside a pack's folder.
#pragma once

#include <expected>

#include "loading/load.hpp"

namespace wickdelve::platform {

using Sources = std::expected<std::vector<SourceFile>, Problem>;

/// Refuses a file of more than `max_file_bytes` without reading it all. An .xp file is unzipped if it can be,
/// and the loader says what is wrong with one that cannot.
std::expected<SourceFile, Problem> read_source(const std::string& path);

/// Whether a path is a folder or a pack.json, rather than a map.
bool names_a_pack(const std::string& path);

/// The files for which `is_pack_file` holds. Each name begins with the folder, or its real path if that is
/// given as "." or "..". One more holds the icons that they name, if those are not built in. The names of
/// skipped files come last.
Sources read_pack_files(const std::string& path);

/// The map, and then any terrainTypes.json beside it and any tilesets that it names.
Sources read_map_files(const std::string& path);

/// The files that reading `path` takes in: a pack's, or else a map's.
std::vector<std::string> source_paths(const std::string& path);

/// The files of each pack of a stack.
std::expected<PackStack, Problem> read_stack_files(const std::vector<std::string>& paths);

/// One pack, or several laid in order.
LoadedPack read_pack(const std::vector<std::string>& paths);

/// `map` is a file, or else the id of a map in the pack. With no pack, it is on whichever core pack suits it.
LoadedMap read_map(const std::string& map, const std::shared_ptr<const Pack>& pack = {});

}  // namespace wickdelve::platform
