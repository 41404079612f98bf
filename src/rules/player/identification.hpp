// Items that go by their looks until the player learns what they are.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

ItemView view_of(const Play& play, const Stack& stack);

/// Deals each family's looks among its items.
void deal_looks(Play& play);

/// Names a kind of item, silently or in the log. Each returns whether it was unknown until now.
bool learn(Play& play, ItemId kind);
bool learn_aloud(Play& play, ItemId kind);

void name_carried_items(Play& play, int count);

}  // namespace wickdelve
