#include "platform/window/devices/files.hpp"

#include <array>
#include <atomic>
#include <utility>

#include "platform/native/dropped.hpp"
#include "platform/window/events.hpp"

namespace wickdelve::platform {
namespace {

std::atomic<int> open_choosers = 0;

/// May run on another thread.
void on_chosen(void* /*unused*/, const char* const* paths, int /*filter*/) {
    if (paths == nullptr) {
        push_event(OwnEvent::chooser_failed);
    }
    for (; paths != nullptr && *paths != nullptr; ++paths) {
        if (char* path = SDL_strdup(*paths)) {
            push_event(OwnEvent::file_chosen, path);
        }
    }
    --open_choosers;
    push_event(OwnEvent::chooser_closed);
}

}  // namespace

void choose_files(SDL_Window* window) {
    static constexpr std::array filters{SDL_DialogFileFilter{"Runs, maps and packs", "json;txt;xp"},
                                        SDL_DialogFileFilter{"All files", "*"}};
    ++open_choosers;
    SDL_ShowOpenFileDialog(on_chosen, nullptr, window, filters.data(), filters.size(), nullptr, true);
}

bool is_choosing_files() {
    return open_choosers > 0;
}

std::optional<app::FilesDropped> FileArrivals::files(const SDL_Event& event) {
    const std::optional<OwnEvent> own = own_event_in(event);
    if (event.type == SDL_EVENT_DROP_FILE) {
        paths_.emplace_back(event.drop.data);
    } else if (own == OwnEvent::file_chosen) {
        paths_.emplace_back(static_cast<const char*>(event.user.data1));
        SDL_free(event.user.data1);
    } else if (own == OwnEvent::chooser_failed) {
        return app::FilesDropped{
            .failure = "This desktop has no file chooser. Drop the file on the window instead."};
    }
    if ((event.type != SDL_EVENT_DROP_COMPLETE && own != OwnEvent::chooser_closed) || paths_.empty()) {
        return std::nullopt;
    }
    return read_dropped(std::exchange(paths_, {}));
}

}  // namespace wickdelve::platform
