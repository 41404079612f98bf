// Whole files on disk, written so that neither a crash nor a full disk leaves half of one.
#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <system_error>

namespace wickdelve::platform {

enum class Previous : std::uint8_t {
    discard,
    keep,  ///< as the same name with ".previous" after it
};

/// Stops one byte past the largest file that the game opens, which is enough to refuse it.
std::expected<std::string, std::error_code> read_file(const std::string& path);

/// Writes a temporary file, flushes it and renames it. Makes missing folders.
/// After a failure, what was at `path` is still there.
std::expected<void, std::error_code> write_file(const std::string& path, std::string_view bytes,
                                                Previous previous = Previous::discard);

}  // namespace wickdelve::platform
