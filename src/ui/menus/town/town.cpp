#include "ui/menus/town/town.hpp"

#include <algorithm>

namespace wickdelve::ui {

const Town::Window* Town::window_of(std::string_view deed) const {
    const auto found = std::ranges::find(windows, deed, &Window::deed);
    return found != windows.end() ? &*found : nullptr;
}

bool Town::add(const Town& other) {
    const std::size_t had = windows.size();
    for (const Window& window : other.windows) {
        if (window_of(window.deed) == nullptr) {
            windows.push_back(window);
        }
    }
    const bool opens_a_winter = other.winters > winters;
    winters = std::max(winters, other.winters);
    return opens_a_winter || windows.size() > had;
}

int Town::last_open_winter(const Pack& pack) const {
    return std::clamp(winters, 0, pack.last_winter());
}

int Town::count_lit(const Pack& pack) const {
    return static_cast<int>(std::ranges::count_if(
        pack.deeds.entries, [this](const Deed& deed) { return window_of(deed.id) != nullptr; }));
}

const Deed* Town::lock_on(const Pack& pack, Reward option) const {
    const Deed* lock = nullptr;
    for (const Deed& deed : pack.deeds.entries) {
        const bool opens_it = (option.calling && deed.opens.calling == option.calling) ||
                              (option.lantern && deed.opens.lantern == option.lantern) ||
                              (option.start && deed.opens.start == option.start);
        if (opens_it && window_of(deed.id) != nullptr) {
            return nullptr;
        }
        lock = opens_it && lock == nullptr ? &deed : lock;
    }
    return lock;
}

}  // namespace wickdelve::ui
