#include "forecast/question.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"
#include "forecast/imagined/latest.hpp"
#include "forecast/risk_words.hpp"
#include "mechanics/tiles.hpp"
#include "rules/player/set_down.hpp"

namespace wickdelve {
namespace {

bool would_leave_lantern(const View& view, const Command& command) {
    return std::holds_alternative<command::Descend>(command) && view.player.lantern_at &&
           !is_on_lantern(view) && role_of(*view.pack, view.cells[view.player.position].tile) == Role::exit;
}

int oil_left_behind(const View& view) {
    Foresight foresight{.luck = Luck{}};
    Play& play = imagination_of(view)->afresh(foresight);
    leave_lantern_behind(play);
    return view.player.oil - play.world.hero.lantern.oil;
}

}  // namespace

std::optional<std::string> question_before(const View& view, const Command& command) {
    if (would_leave_lantern(view, command)) {
        return fmt::format("You would leave your lantern behind, and lose {} oil.", oil_left_behind(view));
    }
    return avoidable_risk(view, command).transform([&](const Risk& risk) {
        return capitalised(risk_words(*view.pack, risk));
    });
}

}  // namespace wickdelve
