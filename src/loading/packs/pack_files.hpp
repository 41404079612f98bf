// Which of a folder's files are a pack's, and what each is for, by their names alone.
#pragma once

#include <map>
#include <optional>

#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// A pack's files by their paths within it. None if there is no pack.json.
std::map<std::string_view, const SourceFile*> files_by_path(std::span<const SourceFile> files);

/// Fills in `Reading::skipped_files`.
void note_skipped_files(Reading& reading, std::span<const SourceFile> files);

/// The name of the folder that holds pack.json, if the files' names show it.
std::string pack_folder_name(std::span<const SourceFile> files);

/// `maps` or `vaults`, for a path within the folder of that name.
std::optional<Section> drawing_folder_of(std::string_view path);

/// "maps/old/Yard.TXT" is "old/Yard".
std::string drawing_id(std::string_view path);

/// With its last slash; empty for a bare name.
std::string_view folder_in_path(std::string_view path);

/// Whether the last part of `path` is `name`, in any letter case.
bool is_named(std::string_view path, std::string_view name);

}  // namespace wickdelve
