#include "platform/native/watcher.hpp"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

#include <array>
#include <chrono>
#include <cstring>

#include "content/text.hpp"
#include "loading/load.hpp"

namespace wickdelve::platform {
namespace {

using namespace std::chrono_literals;

/// A save is several steps, and between them the file may be empty or absent.
constexpr int settling_ms = 60;

/// A program that never stops writing must not put the reload off for ever.
constexpr auto longest_save = 1s;

constexpr std::uint32_t changes_watched = IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB;

}  // namespace

Watcher::Watcher(const std::string& path, std::function<void()> wake)
    : path_{std::filesystem::absolute(path).lexically_normal()}, wake_{std::move(wake)},
      notices_{::inotify_init1(IN_NONBLOCK | IN_CLOEXEC)}, stop_{::eventfd(0, EFD_CLOEXEC)} {
    if (!path_.has_filename()) {
        path_ = path_.parent_path();
    }
    if (!notices_.is_open() || !stop_.is_open() || !watch_all()) {
        throw std::system_error{last_error(), "cannot watch " + path};
    }
    thread_ = std::thread{[this] { run(); }};
}

Watcher::~Watcher() {
    ::eventfd_write(stop_.number(), 1);
    thread_.join();
}

bool Watcher::watch(const std::filesystem::path& folder, const std::string& name) {
    const int watched = ::inotify_add_watch(notices_.number(), folder.c_str(), changes_watched);
    if (watched >= 0) {
        names_[watched].insert(lower_case(name));
    }
    return watched >= 0;
}

/// Done again after each change, which may have made a folder. Watching one twice changes nothing.
bool Watcher::watch_all() {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(path_, error);
    // From above as well, since the whole of it may be replaced.
    watch(real.parent_path(), real.filename());
    const bool is_watched = watch(path_.parent_path(), path_.filename());
    if (!std::filesystem::is_directory(path_, error)) {
        return is_watched && watch(path_.parent_path(), std::string{terrain_file_name});
    }
    for (std::filesystem::recursive_directory_iterator entry{path_, error}; !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (std::error_code gone; entry->is_directory(gone) && !entry->is_symlink(gone)) {
            watch(entry->path(), "");
        }
    }
    return watch(path_, "");
}

/// Waits for a change that matters, or until the milliseconds (if not negative) have passed with none.
Watcher::Heard Watcher::listen(int timeout) {
    std::array waited{pollfd{notices_.number(), POLLIN, 0}, pollfd{stop_.number(), POLLIN, 0}};
    ::poll(waited.data(), waited.size(), timeout);
    if (waited[1].revents != 0) {
        return Heard::stop;
    }
    Heard heard = Heard::nothing;
    std::array<char, 1U << 14U> block{};
    const ssize_t length = ::read(notices_.number(), block.data(), block.size());
    inotify_event notice{};
    for (std::size_t at = 0; std::cmp_less(at, length); at += sizeof notice + notice.len) {
        std::memcpy(&notice, &block[at], sizeof notice);
        const std::string name = notice.len == 0 ? "" : lower_case(&block[at + sizeof notice]);
        const std::set<std::string>& names = names_[notice.wd];
        // Editors and version control keep their own files under names that begin with a dot.
        if (names.contains(name) || (names.contains("") && !name.starts_with('.')) ||
            (notice.mask & IN_Q_OVERFLOW) != 0) {
            heard = Heard::change;
        }
    }
    return heard;
}

void Watcher::run() {
    using Clock = std::chrono::steady_clock;
    for (Heard heard = Heard::nothing; heard != Heard::stop;) {
        heard = listen(-1);
        if (heard != Heard::change) {
            continue;
        }
        const auto latest = Clock::now() + longest_save;
        for (auto settled = Clock::now(); heard != Heard::stop && Clock::now() < latest;) {
            if (heard == Heard::change) {
                settled = Clock::now() + std::chrono::milliseconds{settling_ms};
            } else if (Clock::now() >= settled) {
                break;
            }
            heard = listen(settling_ms);
        }
        watch_all();
        has_news_ = true;
        wake_();
    }
}

}  // namespace wickdelve::platform
