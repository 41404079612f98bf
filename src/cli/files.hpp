// Reads what a command's arguments name, and tells the user what is wrong with it.
#pragma once

#include <optional>

#include "platform/native/sources.hpp"

namespace wickdelve::cli {

/// The pack in a folder, or the core pack if `folder` is empty. `edition` is as --edition gives it, or empty.
/// Prints problems, and is null after an error.
std::shared_ptr<const Pack> open_pack(const std::vector<std::string>& folders,
                                      const std::string& edition = "");

/// A MAP is a file, or else the id of a map in the pack. Prints problems, and gives nothing after an error.
std::optional<LoadedMap> open_map(const std::string& map, const std::shared_ptr<const Pack>& pack = {});

/// The calling with this id, or the pack's first if `id` is empty. Prints why if it gives none.
CallingId choose_calling(const Pack& pack, const std::string& id);

/// The winter that --winter names, or 0 if `text` is empty. Prints why if it gives none.
std::optional<int> choose_winter(const Pack& pack, const std::string& text);

/// The seed that was given, or else a random one.
std::uint64_t choose_seed(std::optional<std::uint64_t> seed);

/// To standard error, a line for each.
void print_problems(std::span<const Problem> problems);

/// Prints "wickdelve: message" to standard error, made harmless, and returns `exit_bad_input`.
int fail(std::string_view message);

}  // namespace wickdelve::cli
