// Reads what a command's arguments name, and tells the user what is wrong with it.
#pragma once

#include <expected>
#include <optional>

#include "content/load.hpp"

namespace wickdelve::cli {

/// Refuses a file of more than `max_file_bytes` without reading it all.
std::expected<SourceFile, Problem> read_file(const std::string& path);

/// Whether a path is a folder or a pack.json, rather than a map.
bool names_a_pack(const std::string& path);

/// These two print nothing. A MAP is a file, or else the id of a map in the pack.
LoadedPack read_pack(const std::string& folder);
LoadedMap read_map(const std::string& map, const std::shared_ptr<const Pack>& pack = core_pack());

/// The pack in a folder, or the core pack if `folder` is empty. Prints problems, and is null after an error.
std::shared_ptr<const Pack> open_pack(const std::string& folder);

/// As `read_map`, but prints problems, and gives nothing after an error.
std::optional<LoadedMap> open_map(const std::string& map,
                                  const std::shared_ptr<const Pack>& pack = core_pack());

/// The calling with this id, or the pack's first if `id` is empty. Prints why if it gives none.
CallingId choose_calling(const Pack& pack, const std::string& id);

/// The seed that was given, or else a random one.
std::uint64_t choose_seed(std::optional<std::uint64_t> seed);

/// To standard error, a line for each.
void print_problems(std::span<const Problem> problems);

/// Prints "wickdelve: message" to standard error, made harmless, and returns `exit_bad_input`.
int fail(std::string_view message);

}  // namespace wickdelve::cli
