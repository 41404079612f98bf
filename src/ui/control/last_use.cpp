#include "ui/control/last_use.hpp"

namespace wickdelve::ui {

std::optional<LastUse> use_in(const View& view, const ItemLetters& letters, const Command& command) {
    const auto of_item = [&](LastUse::Verb verb, int slot) {
        return LastUse{verb, letters.letter_of(slot),
                       view.player.inventory.at(static_cast<std::size_t>(slot))};
    };
    if (const auto* use = std::get_if<command::Use>(&command)) {
        return of_item(LastUse::Verb::use, use->slot);
    }
    if (const auto* toss = std::get_if<command::Throw>(&command)) {
        return of_item(LastUse::Verb::throw_item, toss->slot);
    }
    if (std::holds_alternative<command::ThrowOil>(command)) {
        return LastUse{LastUse::Verb::throw_oil};
    }
    return {};
}

std::optional<Command> repeat_of(const View& view, const ItemLetters& letters, const LastUse& last) {
    if (last.verb == LastUse::Verb::throw_oil) {
        return command::ThrowOil{};
    }
    const std::optional<int> slot = letters.slot_of(last.letter);
    if (!slot || !is_same_item(view.player.inventory.at(static_cast<std::size_t>(*slot)), last.item)) {
        return {};
    }
    return last.verb == LastUse::Verb::use ? Command{command::Use{*slot, {}}} : command::Throw{*slot, {}};
}

}  // namespace wickdelve::ui
