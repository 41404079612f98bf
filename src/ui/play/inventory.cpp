#include "ui/play/inventory.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/model/art.hpp"
#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
#include "ui/palette.hpp"
#include "ui/play/aim.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

const ItemView& item_in(const View& view, int slot) {
    return view.player.inventory[static_cast<std::size_t>(slot)];
}

std::string first_sentence_of(const screen::Text& text) {
    const std::string all = screen::plain(text);
    return all.substr(0, std::min(all.find(". "), all.size()) + 1);
}

/// Its letter is the same in every list, so that fingers can learn it.
MenuItem row_for(const Control& control, int slot, Callback choose) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    const ItemView& item = item_in(view, slot);
    const bool has_charges = item.kind && pack[item.kind].charges > 0;
    const screen::Text detail = summary_of(view, item);
    return {.label = label_of(pack, item),
            .choose = std::move(choose),
            .value = item.is_equipped ? "equipped"
                     : has_charges    ? counted(item.charges, "charge")
                     : item.kind      ? ""
                                      : "unknown",
            .detail = detail,
            .key = static_cast<char32_t>(control.letters.letter_of(slot)),
            .portrait = portrait_of(pack, item),
            .summary = {{{{first_sentence_of(detail), palette::faint}}}}};
}

std::string verb_for_using(const Pack& pack, const ItemView& item) {
    return item.family ? capitalised(pack[item.family].verb) : "Use";
}

/// "Throw dart", for a throw or a use.
std::string title_of(const View& view, const Command& command) {
    if (const auto* use = std::get_if<command::Use>(&command)) {
        const ItemView& item = item_in(view, use->slot);
        return verb_for_using(*view.pack, item) + " " + name_of(*view.pack, item);
    }
    const auto* toss = std::get_if<command::Throw>(&command);
    return "Throw " +
           (toss != nullptr ? name_of(*view.pack, item_in(view, toss->slot)) : reworded(*view.pack, "oil"));
}

Callback aiming(Control& control, Command command, Action again = Action::confirm) {
    return [&control, command, again](Ui& ui) {
        aim(ui, control, command, title_of(control.view(), command), again);
    };
}

Callback throwing(Control& control, int slot) {
    return aiming(control, command::Throw{slot, {}}, Action::throw_item);
}

Callback ordering(Control& control, Command command) {
    return [&control, command](Ui& ui) { control.order(ui, command); };
}

void open_item(Ui& ui, Control& control, int slot) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    const ItemView& item = item_in(view, slot);
    const Item* kind = item.kind ? &pack[item.kind] : nullptr;
    Menu menu{.title = capitalised(label_of(pack, item)),
              .paragraphs = card_of(view, item),
              .portrait = portrait_of(pack, item)};
    if (kind == nullptr || kind->use) {
        menu.items.push_back({.label = verb_for_using(pack, item),
                              .choose = aiming(control, command::Use{slot, {}}),
                              .key = U'u'});
    }
    if (kind != nullptr && kind->slot != Slot::none) {
        menu.items.push_back({.label = item.is_equipped ? "Put away" : "Equip",
                              .choose = ordering(control, command::Equip{slot}),
                              .key = U'e'});
    }
    menu.items.push_back({.label = "Throw", .choose = throwing(control, slot), .key = U't'});
    menu.items.push_back({.label = "Drop", .choose = ordering(control, command::Drop{slot}), .key = U'd'});
    ui.open<MenuPage>(std::move(menu));
}

/// The order of the throw list: what hurts or hinders, what is unknown, and then the rest.
enum class Missile : std::uint8_t { weapon, unknown, other };

Missile missile_of(const Pack& pack, const ItemView& item) {
    if (!item.kind) {
        return pack[item.family].is_drunk ? Missile::unknown : Missile::other;
    }
    const auto only_helps = [&](const Effect& effect) {
        const auto* status = std::get_if<effect::Status>(&effect.kind);
        return std::holds_alternative<effect::Heal>(effect.kind) ||
               std::holds_alternative<effect::Cure>(effect.kind) ||
               (status != nullptr && !pack[status->status].is_harmful);
    };
    return item.is_equipped || std::ranges::all_of(pack[item.kind].on_impact, only_helps) ? Missile::other
                                                                                          : Missile::weapon;
}

}  // namespace

void open_pack(Ui& ui, Control& control) {
    const View& view = control.view();
    const auto count = static_cast<int>(view.player.inventory.size());
    const int slots = view.pack->laws.player.slots;
    const int filled = slots - free_slots(*view.pack, view.player.inventory);
    Menu menu{.title = fmt::format("Pack, {} of {}", filled, slots), .width = 60};
    if (count == 0) {
        menu.paragraphs = {{{"You carry nothing.", palette::faint}}};
    }
    for (int slot = 0; slot < count; ++slot) {
        menu.items.push_back(
            row_for(control, slot, [&control, slot](Ui& inner) { open_item(inner, control, slot); }));
    }
    std::ranges::sort(menu.items, {}, &MenuItem::key);
    ui.open<MenuPage>(std::move(menu));
}

void open_throw(Ui& ui, Control& control) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    Menu menu{.title = "Throw what?", .width = 60};
    const auto add_items = [&](Missile wanted) {
        for (int slot = 0; slot < std::ssize(view.player.inventory); ++slot) {
            if (missile_of(pack, item_in(view, slot)) == wanted) {
                menu.items.push_back(row_for(control, slot, throwing(control, slot)));
            }
        }
    };
    add_items(Missile::weapon);
    if (const auto& lantern = pack.laws.lantern; has_slicks(pack) && view.player.lantern) {
        menu.items.push_back(
            {.label = reworded(*view.pack, "oil from your lantern"),
             .choose = aiming(control, command::ThrowOil{}, Action::throw_item),
             .value = worded(*view.pack, "{} oil", lantern->slick_cost.value),
             .detail = {{as_paragraph(describe(pack, lantern->slick))}},
             .key = U'1',
             .portrait = portrait_of(lantern->slick.glyph, rgb(lantern->slick.color), lantern_figure(pack))});
    }
    add_items(Missile::unknown);
    add_items(Missile::other);
    if (menu.items.empty()) {
        control.remark(ui, "You have nothing to throw.");
    } else {
        ui.open<MenuPage>(std::move(menu));
    }
}

std::optional<Command> command_to_repeat(const Control& control) {
    return control.last_use ? repeat_of(control.view(), control.letters, *control.last_use) : std::nullopt;
}

std::string repeat_label(const Control& control) {
    const std::optional<Command> command = command_to_repeat(control);
    return command ? title_of(control.view(), *command) : "";
}

void repeat_last_use(Ui& ui, Control& control) {
    if (const std::optional<Command> command = command_to_repeat(control)) {
        aiming(control, *command, Action::again)(ui);
    } else {
        control.remark(ui, control.last_use ? "You have no more of that."
                                            : "You have not thrown or used anything yet.");
    }
}

}  // namespace wickdelve::ui
