#include "ui/drawing/gauges.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/palette.hpp"
#include "ui/words/light.hpp"
#include "ui/words/scene.hpp"

namespace wickdelve::ui {

std::vector<Bar> bars_of(const View& view, bool is_brief) {
    const PlayerView& player = view.player;
    const Laws& laws = view.pack->laws;
    const bool is_dying = player.health * 3 <= player.max_health;
    std::vector<Bar> bars{{is_dying ? reworded(*view.pack, "Health!") : reworded(*view.pack, "Health"),
                           fmt::format("{}/{}", player.health, player.max_health), player.health,
                           player.max_health, is_dying ? screen::Rgb{200, 30, 36} : palette::health}};
    if (laws.lantern && player.lantern) {
        const std::string label = worded(*view.pack, "Oil {}{}", player.oil, is_low_on_oil(view) ? "!" : "");
        const int turns = turns_of_oil(view);
        bars.push_back({label, is_brief ? fmt::format("{}t", turns) : counted(turns, "turn"), player.oil,
                        laws.lantern->capacity, palette::oil});
    }
    if (const DreadLevel* level = dread_level(view)) {
        // The bar is full when the next shade comes.
        const auto next = std::ranges::find_if(
            laws.dread.levels, [&](const DreadLevel& each) { return each.calls && each.at > player.dread; });
        const int most = (next == laws.dread.levels.end() ? laws.dread.levels.back() : *next).at;
        bars.push_back({reworded(*view.pack, "Dread"), level->name, player.dread, most, palette::dread});
    }
    return bars;
}

screen::Phrase lantern_state(const View& view) {
    const PlayerView& player = view.player;
    const LanternSetting& setting = (*view.pack)[player.lantern];
    if (player.is_sputtering) {
        return {"☼ sputtering!", palette::danger, true};
    }
    if (player.snuffed_turns > 0) {
        return {fmt::format("● snuffed {}", player.snuffed_turns), palette::danger, true};
    }
    if (setting.radius == 0) {
        return {"● " + setting.name, palette::story, true};
    }
    return {"☼ " + setting.name, setting.glares ? palette::gold : palette::warning, true};
}

screen::Phrase light_note(const View& view) {
    const PlayerView& player = view.player;
    if (std::ranges::any_of(view.monsters, &MonsterView::holds_lantern)) {
        return {"carried off!", palette::danger, true};
    }
    if (const std::string lit = lit_by(view); !lit.empty()) {
        return {(player.lantern_at ? "set down; you are " : "you are ") + lit, palette::warning};
    }
    if (player.lantern_at) {
        const bool is_unlit = player.is(Circumstance::in_dark);
        return {is_unlit ? "set down; you are unlit" : "set down; you are lit",
                is_unlit ? palette::story : palette::warning};
    }
    return {player.is(Circumstance::by_lamp) ? reworded(*view.pack, "by a lamp: burns no oil") : "",
            palette::good};
}

float dread_share(const View& view) {
    const DreadLevel* level = dread_level(view);
    const int most = level == nullptr ? 0 : view.pack->laws.dread.levels.back().at.value;
    return most > 0 ? std::min(static_cast<float>(view.player.dread) / static_cast<float>(most), 1.0F) : 0;
}

std::string pips(int left, int most) {
    constexpr int most_pips = 8;
    if (most > most_pips) {
        return fmt::format("{}/{}", left, most);
    }
    std::string text;
    for (int index = 0; index < most; ++index) {
        text += index < left ? "●" : "○";
    }
    return text;
}

}  // namespace wickdelve::ui
