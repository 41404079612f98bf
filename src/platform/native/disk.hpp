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

/// One byte past the largest file that the game opens, which is enough to refuse it.
inline constexpr std::size_t largest_read = (std::size_t{64} << 20U) + 1;

/// Stops after `largest_read` bytes.
std::expected<std::string, std::error_code> read_file(const std::string& path);

/// Writes a temporary file, flushes it and renames it. Makes missing folders.
/// After a failure, what was at `path` is still there.
std::expected<void, std::error_code> write_file(const std::string& path, std::string_view bytes,
                                                Previous previous = Previous::discard);

/// Absolute, and through any symbolic links. The file need not exist.
std::string real_path(const std::string& path);

}  // namespace wickdelve::platform
