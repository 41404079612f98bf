#include "forecast/question.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "describe/describe.hpp"
#include "forecast/forecast.hpp"
#include "forecast/imagined/latest.hpp"
#include "forecast/risk_words.hpp"
#include "mechanics/tiles.hpp"
#include "rules/player/set_down.hpp"
#include "rules/player/stairs.hpp"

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

/// Friends that follow, and are too far off or unable to. Those that keep a post are meant to stay.
std::vector<std::string> friends_left_by(const View& view, const Command& command) {
    std::vector<std::string> names;
    for (const MonsterView& other : view.others) {
        const Monster& kind = (*view.pack)[other.kind];
        if (std::holds_alternative<command::Descend>(command) && other.side == Side::friend_ &&
            !other.is_in_tow && !other.is_summoned && kind.does<behaviour::Guard>() == nullptr) {
            names.push_back(the_name(kind));
        }
    }
    return names;
}

std::vector<std::string> bystanders_hurt_by(const View& view, const Command& command) {
    const auto is_person = [](const MonsterView& other) { return other.side != Side::object; };
    std::vector<std::string> names;
    if (std::holds_alternative<command::Wait>(command) || std::ranges::none_of(view.others, is_person)) {
        return names;
    }
    for (const Fate& fate : forecast(view, command).at_once.creatures) {
        const MonsterView* other = view.other_at(fate.from);
        if (other != nullptr && is_person(*other) && (fate.damage.most > 0 || fate.falls != Likelihood::no)) {
            names.push_back(the_name((*view.pack)[other->kind]));
        }
    }
    return names;
}

}  // namespace

std::optional<std::string> question_before(const View& view, const Command& command) {
    if (would_leave_lantern(view, command)) {
        return worded(*view.pack, "You would leave your lantern behind, and lose {} oil.",
                      oil_left_behind(view));
    }
    if (const std::vector<std::string> left = friends_left_by(view, command); !left.empty()) {
        return fmt::format("You would leave {} behind.", listed(left));
    }
    if (const std::optional<Risk> risk = avoidable_risk(view, command)) {
        const bool climbs_back = risk->falls != Likelihood::no && !fall_leads_on(*view.pack, floor_of(view));
        return capitalised(risk_words(*view.pack, *risk)) +
               (climbs_back ? " It is no way down: you would climb back." : "");
    }
    if (const std::vector<std::string> hurt = bystanders_hurt_by(view, command); !hurt.empty()) {
        return fmt::format("It could hurt {}.", listed(hurt));
    }
    return std::nullopt;
}

}  // namespace wickdelve
