// Keeps the chronicle. Each of these does nothing in a pack that has no scoring, in a prologue or in a
// forecast.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Past these, a game whose floors can be visited again adds to its last chapter.
inline constexpr std::size_t most_chapters = 200;
inline constexpr std::size_t most_vitals = 24;  ///< in a chapter

/// On reaching a floor.
void open_chapter(Play& play);

/// After each command.
void note_vitals(Play& play);

/// `use` is what a loss went on.
void note_oil(Play& play, int change, OilUse use);

/// After a wound that the player has lived through.
void note_wound(Play& play, std::string cause);

void note_guardian_slain(Play& play, MonsterId kind);

}  // namespace wickdelve
