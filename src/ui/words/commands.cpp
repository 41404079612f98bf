#include "ui/words/commands.hpp"

#include "content/field_names.hpp"
#include "content/own_words.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
#include "screen/text.hpp"

namespace wickdelve::ui {
namespace {

/// Without what the game lacks.
ActionInfo trimmed_info(const Pack& pack, Action action) {
    ActionInfo info = info_of(action);
    if (action == Action::stairs && !pack.laws.is_descent) {
        info.label = "Go to an exit";
        info.about = "Walks to one or, on one, takes it.";
    } else if (action == Action::use_here && !(pack.laws.is_descent && pack.has_braziers())) {
        info.about = pack.has_braziers() ? "Pick up an item, use a brazier, or take an exit."
                                         : "Pick up an item, or take an exit.";
    } else if (action == Action::use_here && (!has_lantern(pack) || pack.laws.words.nouns)) {
        info.about = "Pick up an item, use a brazier, or take the stairs.";
    } else if (action == Action::skill && !braziers_recharge(pack)) {
        info.about = "It has only a few charges.";
    } else if (action == Action::character && (pack.boons.entries.empty() || !has_skills(pack))) {
        info.about = "What you are and what you have equipped, in full.";
    } else if (action == Action::wait && time_heals(pack)) {
        info.about = "Lets the others move.";
    }
    return info;
}

}  // namespace

bool has_use_for(const Pack& pack, Action action) {
    switch (action) {
    case Action::lantern:
        return has_lantern(pack);
    case Action::brighten:
        return can_brighten(pack);
    case Action::set_down:
        return can_set_down(pack);
    case Action::throw_oil:
        return has_slicks(pack);
    case Action::flint:
        return has_flint(pack);
    case Action::shoot:
        return has_ranged_weapons(pack);
    case Action::equip:
        return std::ranges::any_of(pack.items.entries,
                                   [](const Item& item) { return item.slot != Slot::none; });
    case Action::skill:
        return has_skills(pack);
    default:
        return true;
    }
}

ActionWords words_for(const Pack* pack, Action action) {
    const ActionInfo info = pack != nullptr ? trimmed_info(*pack, action) : info_of(action);
    if (pack == nullptr) {
        return {std::string{info.id}, std::string{info.label}, std::string{info.about}};
    }
    ActionWords words{screen::lower_case(reworded(*pack, info.id)), reworded(*pack, info.label),
                      reworded(*pack, info.about)};
    if (action_named(words.word)) {
        words.word = info.id;
    }
    for_each_field(pack->laws.words.commands, [&](const std::string& id, const CommandLabel& own) {
        if (id == info.id) {
            words.label = own.label.empty() ? words.label : own.label;
            words.about = own.label.empty() && own.about.empty() ? words.about : own.about;
        }
    });
    return words;
}

}  // namespace wickdelve::ui
