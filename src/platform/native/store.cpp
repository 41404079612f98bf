#include "platform/native/store.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>
#include <limits>
#include <set>

#include <fmt/format.h>

#include "platform/native/disk.hpp"

namespace wickdelve::platform {
namespace {

namespace fs = std::filesystem;
using StoreResult = app::Stored::Result;

app::Stored store_failure(int id, std::error_code error) {
    return {id, StoreResult::failed, error.message()};
}

app::Stored store_outcome(int id, std::error_code error) {
    return error ? store_failure(id, error) : app::Stored{id};
}

app::Stored read_stored(int id, const std::string& path) {
    auto bytes = read_file(path);
    if (bytes) {
        return {id, StoreResult::done, std::move(*bytes)};
    }
    return bytes.error() == std::errc::no_such_file_or_directory ? app::Stored{id, StoreResult::missing}
                                                                 : store_failure(id, bytes.error());
}

app::Stored list_stored(int id, const std::string& folder) {
    std::set<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        names.insert(entry->path().filename());
    }
    if (error && error != std::errc::no_such_file_or_directory) {
        return store_failure(id, error);
    }
    app::Stored listing{id};
    for (const std::string& name : names) {
        // A hidden file is a write that a crash cut short, or the file manager's own.
        if (!name.starts_with('.')) {
            listing.bytes += name + '\n';
        }
    }
    return listing;
}

app::Stored no_folder(int id) {
    return {id, StoreResult::failed, "there is no home folder; set HOME or WICKDELVE_HOME"};
}

// A save is replaced on every write, so it cannot hold its own lock. Each stands for one byte, far past the
// end of an empty file, which leaves nothing to clear up after a crash or beside the player's own files.
struct flock lock_for(const std::string& path, short kind) {
    struct flock byte{};
    byte.l_type = kind;
    byte.l_start =
        static_cast<off_t>(std::hash<std::string>{}(real_path(path)) % std::numeric_limits<off_t>::max());
    byte.l_len = 1;
    return byte;
}

}  // namespace

app::Stored Store::serve(const app::Storage& request) {
    using enum app::Storage::Verb;
    const std::string path = path_of(request.name);
    if (path.empty()) {
        return no_folder(request.id);
    }
    std::error_code error;
    switch (request.verb) {
    case read:
        return read_stored(request.id, path);
    case list:
        return list_stored(request.id, path);
    case write:
    case rotate:
        error = write_file(path, request.bytes, request.verb == rotate ? Previous::keep : Previous::discard)
                    .error_or(error);
        break;
    case remove:
        fs::remove(path, error);
        break;
    case lock:
    case unlock:
        error = set_lock(path, request.verb == lock ? F_WRLCK : F_UNLCK);
        if (error == std::errc::resource_unavailable_try_again) {
            return {request.id, StoreResult::locked};
        }
        break;
    }
    return store_outcome(request.id, error);
}

app::Stored Store::serve(const app::Download& request) {
    if (folders_.downloads.empty()) {
        return no_folder(request.id);
    }
    const fs::path name = fs::path{request.name}.filename();
    fs::path path = folders_.downloads / name;
    std::error_code ignored;
    for (int copy = 2; fs::exists(path, ignored); ++copy) {
        path.replace_filename(fmt::format("{}-{}{}", name.stem().string(), copy, name.extension().string()));
    }
    const auto written = write_file(path, request.bytes);
    return written ? app::Stored{request.id, StoreResult::done, real_path(path)}
                   : store_failure(request.id, written.error());
}

bool Store::is_open_elsewhere(const std::string& path) const {
    const Descriptor locks{::open(path_of(".locks").c_str(), O_RDONLY | O_CLOEXEC)};
    struct flock byte = lock_for(path, F_WRLCK);
    return locks.is_open() && ::fcntl(locks.number(), F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
}

std::string Store::path_of(const std::string& name) const {
    const fs::path path = fs::path{name == "settings.json" ? folders_.settings : folders_.data} / name;
    return path.is_absolute() ? path : "";
}

std::error_code Store::set_lock(const std::string& path, short kind) {
    if (!locks_.is_open()) {
        std::error_code ignored;
        fs::create_directories(folders_.data, ignored);
        locks_ =
            Descriptor{::open(path_of(".locks").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)};
    }
    if (!locks_.is_open()) {
        return last_error();
    }
    struct flock byte = lock_for(path, kind);
    return ::fcntl(locks_.number(), F_OFD_SETLK, &byte) == 0 ? std::error_code{} : last_error();
}

}  // namespace wickdelve::platform
