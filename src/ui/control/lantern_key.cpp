#include "ui/control/lantern_key.hpp"

#include <utility>

namespace wickdelve::ui {
namespace {

constexpr const char* no_lantern = "You have no lantern.";

Command lantern_at(int setting) {
    return command::SetLantern{{static_cast<std::uint16_t>(setting)}};
}

}  // namespace

Advice LanternKey::next(const View& view) {
    turned_back_at_ = -1;
    const SettingId now = view.player.lantern;
    if (!now) {
        return std::unexpected(no_lantern);
    }
    const auto count = static_cast<int>(view.pack->settings.entries.size());
    const bool is_first_press = std::exchange(last_turn_, view.turn) != view.turn;
    if (is_first_press || now.index == 0 || now.index + 1 == count) {
        step_ = now.index == 0 ? 1 : -1;
    }
    return lantern_at((now.index + step_ + count) % count);
}

Advice LanternKey::brighter(const View& view) {
    const SettingId now = view.player.lantern;
    if (!now || now.index + 1U == view.pack->settings.entries.size()) {
        return std::unexpected(now ? "The lantern is as bright as it goes." : no_lantern);
    }
    last_turn_ = -1;
    return lantern_at(now.index + 1);
}

Advice LanternKey::brighter_or_round(const View& view) {
    const SettingId now = view.player.lantern;
    if (now && now.index + 1U == view.pack->settings.entries.size()) {
        turned_back_at_ = view.turn;
    }
    const int turned_back_at = turned_back_at_;
    Advice advice = turned_back_at == view.turn ? next(view) : brighter(view);
    turned_back_at_ = turned_back_at;
    return advice;
}

}  // namespace wickdelve::ui
