// What the player last threw or used, so that one key can do it again.
#pragma once

#include <optional>

#include "ui/control/item_letters.hpp"
#include "view/command.hpp"

namespace wickdelve::ui {

struct LastUse {
    enum class Verb : std::uint8_t { use, throw_item, throw_oil };

    Verb verb = Verb::use;
    char letter = 0;
    ItemView item;
};

/// None if the command is no throw and no use. `view` is from before it.
std::optional<LastUse> use_in(const View& view, const ItemLetters& letters, const Command& command);

/// The same once more, not yet aimed. None if the item has run out.
std::optional<Command> repeat_of(const View& view, const ItemLetters& letters, const LastUse& last);

}  // namespace wickdelve::ui
