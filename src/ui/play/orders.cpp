#include "ui/play/orders.hpp"

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "mechanics/tiles.hpp"
#include "ui/control/lantern_key.hpp"
#include "ui/control/question_box.hpp"
#include "ui/menus/help.hpp"
#include "ui/menus/settings.hpp"
#include "ui/play/aim.hpp"
#include "ui/play/commands.hpp"
#include "ui/play/gear.hpp"
#include "ui/play/inventory.hpp"
#include "ui/play/journal.hpp"
#include "ui/play/look.hpp"
#include "ui/play/offer.hpp"
#include "ui/ui.hpp"
#include "ui/words/commands.hpp"
#include "ui/words/prologue.hpp"
#include "ui/words/prompts.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

bool has_boons_on_offer(const View& view) {
    return view.offer && !view.offer->boons.empty();
}

void use_here(Ui& ui, Control& control) {
    const View& view = control.view();
    if (const std::optional<Command> command = command_here(view)) {
        control.order(ui, *command);
        const bool was_lit =
            std::holds_alternative<command::LightBrazier>(*command) && ui.top() == &control.page;
        if (was_lit && control.view().outcome == RunState::playing && has_boons_on_offer(control.view())) {
            open_offer(ui, control);
        }
    } else if (has_boons_on_offer(view)) {
        open_offer(ui, control);
    } else if (view.question) {
        open_question(ui, control);
    } else if (view.item_at(view.player.position) != nullptr) {
        control.order(ui, command::PickUp{});
    } else {
        control.remark(ui, "There is nothing here to use.");
    }
}

/// Exploring would lead a newcomer past the first brazier, and then from the prologue's stairs out to its
/// fields.
void explore_or_lead_on(Ui& ui, Control& control) {
    const View& view = control.view();
    const bool is_calm = view.monsters.empty();
    if (const std::optional<Point> lesson = place_of_lesson(ui, view); lesson && is_calm) {
        control.start_walk(ui, {Walk::Purpose::travel, *lesson});
    } else if (!is_calm || !is_in_prologue(view) || !control.knows_stairs()) {
        control.start_walk(ui, {Walk::Purpose::explore});
    } else if (role_of(*view.pack, view.cells[view.player.position].tile) == Role::exit) {
        control.remark(ui, screen::plain(with_prompts(
                               ui, reworded(*view.pack, "The way on is down. {stairs} takes the stairs."))));
    } else if (view.stairs.size() > 1) {
        open_stairs(ui, control);
    } else {
        control.start_walk(ui, {Walk::Purpose::stairs});
    }
}

/// Of several exits, the nearest is seldom the one that is meant.
void go_to_exit(Ui& ui, Control& control) {
    const View& view = control.view();
    std::vector<Landmark> exits = landmarks(view);
    std::erase_if(exits, [](const Landmark& each) { return !each.is_way_out; });
    const bool has_choice =
        exits.size() > 1 && !is_way_out(*view.pack, view.cells[view.player.position].tile);
    if (has_choice && exits.size() == view.stairs.size()) {
        open_stairs(ui, control);
    } else if (has_choice || (exits.size() == 1 && !knows_way_to(view, exits.front().position))) {
        open_travel(ui, control, exits);
    } else {
        control.start_walk(ui, {Walk::Purpose::stairs});
    }
}

void set_down_or_fetch(Ui& ui, Control& control) {
    const View& view = control.view();
    if (!view.player.lantern_at) {
        aim(ui, control, command::SetDown{},
            worded(*view.pack, "{} the lantern", capitalised(line_of(*view.pack, &OwnLines::bowl))),
            Action::set_down);
    } else if (is_on_lantern(view)) {
        control.order(ui, command::PickUp{});
    } else {
        control.start_walk(ui, {Walk::Purpose::travel, *view.player.lantern_at});
    }
}

/// A refusal says how to get the lantern back, if it lies some way off.
void change_lantern(Ui& ui, Control& control, const Advice& change) {
    const View& view = control.view();
    const Point here = view.player.position;
    const std::optional<std::string> reason = change ? refusal(view, *change) : std::nullopt;
    if (reason && steps_between(here, view.player.lantern_at.value_or(here)) > 1) {
        control.remark(ui, *reason + screen::plain(with_prompts(ui, " Use {bowl} to fetch it.")));
    } else {
        control.follow(ui, change);
    }
}

/// For an action that another file sees to.
bool hand_over(Ui& ui, Control& control, Action action) {
    using Opener = void (*)(Ui&, Control&);
    constexpr std::pair<Action, Opener> openers[] = {
        {Action::equip, equip_from_floor},
        {Action::pack, open_pack},
        {Action::throw_item, open_throw},
        {Action::again, repeat_last_use},
        {Action::flint, aim_flint},
        {Action::search, open_search},
        {Action::look, open_look},
        {Action::describe, open_description},
        {Action::character, open_character},
        {Action::messages, open_messages},
        {Action::discoveries, open_discoveries},
        {Action::commands, open_commands},
    };
    const auto* found = std::ranges::find(openers, action, &std::pair<Action, Opener>::first);
    if (found != std::end(openers)) {
        found->second(ui, control);
    }
    return found != std::end(openers);
}

}  // namespace

bool is_offered(const Ui& ui, const Control& control, Action action) {
    const View& view = control.view();
    switch (action) {
    case Action::lantern:
    case Action::brighten:
    case Action::throw_oil:
    case Action::flint:
    case Action::set_down:
    case Action::shoot:
    case Action::equip:
        return !view.is_roaming && has_use_for(*view.pack, action);
    case Action::skill:
        return view.player.max_skill_charges > 0;
    case Action::use_here:
    case Action::pack:
    case Action::throw_item:
    case Action::again:
    case Action::fight:
    case Action::stairs:
    case Action::character:
    case Action::discoveries:
    case Action::menu:
        return !view.is_roaming;
    case Action::undo:
        return control.game.can_undo;
    case Action::console:
        return static_cast<bool>(control.game.console);
    case Action::new_dungeon:
        return control.game.can_make_dungeon;
    case Action::whole_floor:
        return !ui.device.is_text && !view.is_roaming;
    case Action::zoom_in:
    case Action::zoom_out:
    case Action::zoom_reset:
    case Action::switch_look:
    case Action::fullscreen:
        return ui.device.has_window();
    default:
        return true;
    }
}

bool obey(Ui& ui, Control& control, Action action) {
    const View& view = control.view();
    if (action == Action::confirm || action == Action::back) {
        action = action == Action::confirm ? Action::use_here : view.is_roaming ? Action::quit : Action::menu;
    }
    if (!is_offered(ui, control, action)) {
        return false;
    }
    if (const auto direction = direction_of(action)) {
        control.order(ui, command::Move{*direction});
        return true;
    }
    switch (action) {
    case Action::wait:
        control.order(ui, command::Wait{});
        return true;
    case Action::use_here:
        use_here(ui, control);
        return true;
    case Action::lantern:
        change_lantern(ui, control, shutter_or_open(view));
        return true;
    case Action::brighten:
        change_lantern(ui, control, brighten_or_dim(view));
        return true;
    case Action::set_down:
        set_down_or_fetch(ui, control);
        return true;
    case Action::throw_oil:
        aim(ui, control, command::ThrowOil{}, reworded(*view.pack, "Throw oil"), action);
        return true;
    case Action::shoot:
        aim(ui, control, command::Shoot{}, "Shoot", action);
        return true;
    case Action::skill:
        aim(ui, control, command::UseSkill{}, (*view.pack)[view.player.calling].skill.name, action);
        return true;
    case Action::fight:
        control.fight_nearest(ui);
        return true;
    case Action::explore:
        explore_or_lead_on(ui, control);
        return true;
    case Action::stairs:
        go_to_exit(ui, control);
        return true;
    case Action::switch_look:
        ui.roaming_look = view.is_roaming ? other_than(ui.roaming_look) : ui.roaming_look;
        return view.is_roaming;  // else it is for the settings
    case Action::whole_floor:
        control.screen.shows_whole_floor = !control.screen.shows_whole_floor;
        return true;
    case Action::help:
        open_help(ui);
        return true;
    case Action::settings:
        open_settings(ui);
        return true;
    case Action::console:
        control.game.console("");
        return true;
    case Action::menu:
    case Action::undo:
    case Action::new_dungeon:
    case Action::quit:
        control.game.on_action(action);
        return true;
    default:
        return hand_over(ui, control, action);
    }
}

std::string use_here_label(const View& view) {
    if (view.is_roaming) {
        return "";
    }
    const std::optional<Command> command = command_here(view);
    if (!command) {
        return has_boons_on_offer(view) ? reworded(*view.pack, "boons") : view.question ? "answer" : "";
    }
    const Terrain& ground = (*view.pack)[view.cells[view.player.position].tile.ground];
    if (std::holds_alternative<command::Descend>(*command)) {
        const char* const for_exit = view.pack->laws.is_descent ? "descend" : "go on";
        return !ground.verb.empty() ? ground.verb : ground.role == Role::goal ? "finish" : for_exit;
    }
    if (is_on_lantern(view)) {
        return "take up";
    }
    if (std::holds_alternative<command::PickUp>(*command)) {
        return "pick up";
    }
    return ground.verb.empty() ? "light it" : ground.verb;
}

}  // namespace wickdelve::ui
