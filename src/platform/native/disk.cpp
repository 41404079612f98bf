#include "platform/native/disk.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <filesystem>
#include <thread>

#include <fmt/format.h>

#include "platform/native/descriptor.hpp"

namespace wickdelve::platform {
namespace {

constexpr mode_t new_file_mode = 0666;

bool write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    return ::fsync(file.number()) == 0;
}

/// A rename would replace a device or a read-only file as readily as a save, so they are refused first.
std::error_code check_replaceable(const std::filesystem::path& target, const struct stat& found) {
    if (!S_ISREG(found.st_mode)) {
        return make_error_code(S_ISDIR(found.st_mode) ? std::errc::is_a_directory : std::errc::not_supported);
    }
    return ::access(target.c_str(), W_OK) == 0 ? std::error_code{} : last_error();
}

/// By a second link where the file system has them, so that the file is never absent.
bool keep_as_previous(const std::filesystem::path& target) {
    const std::string previous = target.string() + ".previous";
    ::unlink(previous.c_str());
    return ::link(target.c_str(), previous.c_str()) == 0 || ::rename(target.c_str(), previous.c_str()) == 0;
}

}  // namespace

std::expected<std::string, std::error_code> read_file(const std::string& path) {
    const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
    if (!file.is_open()) {
        return std::unexpected(last_error());
    }
    std::string bytes;
    std::array<char, 1U << 16U> block{};
    for (;;) {
        const std::size_t wanted = std::min(block.size(), largest_read - bytes.size());
        const ssize_t count = ::read(file.number(), block.data(), wanted);
        if (count == 0) {
            return bytes;
        }
        if (count > 0) {
            bytes.append(block.data(), static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return std::unexpected(last_error());
        }
    }
}

std::expected<void, std::error_code> write_file(const std::string& path, std::string_view bytes,
                                                Previous previous) {
    const std::filesystem::path target = real_path(path);
    const std::filesystem::path folder = target.parent_path();
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    struct stat found{};
    const bool exists = ::stat(target.c_str(), &found) == 0;
    if (exists) {
        error = check_replaceable(target, found);
    }
    if (error) {
        return std::unexpected(error);
    }

    // Named for the thread, since several may be writing to one folder.
    const std::filesystem::path temporary =
        folder / fmt::format(".wickdelve-{}-{}.tmp", ::getpid(),
                             std::hash<std::thread::id>{}(std::this_thread::get_id()));
    ::unlink(temporary.c_str());
    const Descriptor file{::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                 exists ? found.st_mode & new_file_mode : new_file_mode)};
    const bool keeps = exists && previous == Previous::keep;
    if (!file.is_open() || !write_all(file, bytes) || (keeps && !keep_as_previous(target)) ||
        ::rename(temporary.c_str(), target.c_str()) != 0) {
        error = last_error();
        ::unlink(temporary.c_str());
        return std::unexpected(error);
    }
    // The new name survives a power cut only once its folder is flushed too.
    ::fsync(Descriptor{::open(folder.c_str(), O_RDONLY | O_CLOEXEC)}.number());
    return {};
}

std::string real_path(const std::string& path) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute : real;
}

}  // namespace wickdelve::platform
