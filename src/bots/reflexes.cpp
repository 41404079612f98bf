#include "bots/reflexes.hpp"

#include "view/legal.hpp"

namespace wickdelve::bots {
namespace {

constexpr int low_health_percent = 40;

std::optional<Command> drink_anything(const View& view) {
    for (int slot = 0; const ItemView& item : view.player.inventory) {
        if (!item.kind && (*view.pack)[item.family].is_drunk) {
            return command::Use{slot};
        }
        ++slot;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Command> drink_when_low(const View& view, const GearChooser& kit) {
    if (100 * view.player.health > low_health_percent * view.player.max_health) {
        return std::nullopt;
    }
    return kit.heal(view).or_else([&] { return drink_anything(view); });
}

std::optional<Command> PlainLantern::tend(const View& view, const FloorNotes& notes, const Command& next) {
    const auto& laws = view.pack->laws.lantern;
    if (!laws) {
        return std::nullopt;
    }
    const auto* move = std::get_if<command::Move>(&next);
    const Point here = view.player.position;
    const bool is_gas = notes[here].is_gas || (move != nullptr && notes[here + move->dir].is_gas);
    const command::SetLantern set{is_gas ? SettingId{0} : laws->starts};
    if (set.setting == view.player.lantern || (!is_gas && set_on_ == view.turn) || refusal(view, set)) {
        return std::nullopt;
    }
    set_on_ = view.turn;
    return set;
}

}  // namespace wickdelve::bots
