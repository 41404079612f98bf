#include "ui/control/lantern_key.hpp"

#include "content/own_words.hpp"

namespace wickdelve::ui {
namespace {

constexpr int shuttered_setting = 0;
constexpr int dimmest_open_setting = 1;

Advice lantern_at(const View& view, int setting) {
    if (!view.player.lantern) {
        return std::unexpected(reworded(*view.pack, "You have no lantern."));
    }
    return command::SetLantern{{static_cast<std::uint16_t>(setting)}};
}

}  // namespace

Advice shutter_or_open(const View& view) {
    return lantern_at(view, view.player.lantern.index == shuttered_setting ? dimmest_open_setting
                                                                           : shuttered_setting);
}

Advice brighten_or_dim(const View& view) {
    const int now = view.player.lantern.index;
    const int brightest = static_cast<int>(view.pack->settings.entries.size()) - 1;
    if (now == shuttered_setting) {
        return lantern_at(view, brightest);
    }
    return lantern_at(view, now == brightest ? dimmest_open_setting : now + 1);
}

}  // namespace wickdelve::ui
