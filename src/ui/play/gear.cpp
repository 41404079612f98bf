#include "ui/play/gear.hpp"

#include "ui/play/inventory.hpp"
#include "ui/ui.hpp"
#include "ui/words/gear.hpp"
#include "ui/words/prompts.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {

void equip_from_floor(Ui& ui, Control& control) {
    const ItemView* gear = gear_underfoot(control.view());
    if (gear == nullptr) {
        control.remark(ui,
                       screen::plain(with_prompts(
                           ui, "There is no gear here. What you carry is equipped from {pack:your pack}.")));
        return;
    }
    if (!has_room_for(control.view(), *gear)) {
        control.remark(ui, "Your pack is full. Drop something, and then equip it.");
        open_pack(ui, control);
        return;
    }
    const ItemId kind = gear->kind;
    const int turn = control.view().turn;
    const int health = control.view().player.health;
    control.order(ui, command::PickUp{});

    const View& view = control.view();
    const std::vector<ItemView>& inventory = view.player.inventory;
    const auto taken = std::ranges::find_if(
        inventory, [kind](const ItemView& each) { return each.kind == kind && !each.is_equipped; });
    if (view.turn == turn || taken == inventory.end() || ui.top() != &control.page ||
        view.outcome != RunState::playing) {
        return;
    }
    if (view.player.health < health) {
        control.remark(ui, "You are hurt before you can equip it. It is in your pack.");
    } else {
        control.order(ui, command::Equip{static_cast<int>(taken - inventory.begin())});
    }
}

}  // namespace wickdelve::ui
