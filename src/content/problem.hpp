// A file that a user gave us, the limits that it must keep to, and how we say what is wrong with it.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "content/model/fields.hpp"

namespace wickdelve {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;
inline constexpr std::size_t max_file_bytes = 64 * mebibyte;
inline constexpr std::size_t max_request_bytes = mebibyte;
inline constexpr int max_map_side = 4096;
inline constexpr int max_json_depth = 64;
/// In a file, and in a whole pack. A value may take two bytes in a file, and takes up to a hundred in memory.
inline constexpr std::size_t max_json_values = 4'000'000;

struct SourceFile {
    std::string name;  ///< as problems should name it, with forward slashes
    std::string bytes;
};

WICKDELVE_ENUM(Severity, error, warning)

struct Problem {
    std::string file;
    int line = 1;
    int column = 1;       ///< in characters
    std::string message;  ///< begins in lower case, to follow "error: "
    Severity severity = Severity::error;
};

using Problems = std::vector<Problem>;

bool has_errors(std::span<const Problem> problems);

/// "file:line:column: error: message", with control characters made harmless.
std::string format_problem(const Problem& problem);

/// The error for a file of more than `max_file_bytes`.
Problem too_large(std::string_view file);

/// Valid UTF-8 with U+FFFD for each control character (newlines too), so that text cannot steer a terminal.
std::string harmless(std::string_view text);

/// A user's word in double quotes, cut short if it is long, and with invisible characters spelt out.
std::string in_quotes(std::string_view word);

/// The name that `word` is most likely a slip for, or nothing if none is close.
std::string nearest_name(std::string_view word, std::span<const std::string> names);

/// To end a message with: `; did you mean "x"?`, or else the choices if they are few, or else nothing.
std::string suggestion(std::string_view word, std::span<const std::string> names);

/// The same for names that the program fixes, which are listed however many there are.
std::string choices_for(std::string_view word, std::span<const std::string> names);

}  // namespace wickdelve
