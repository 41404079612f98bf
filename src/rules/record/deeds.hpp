// Counts towards the pack's deeds. Nothing in play depends on them, and none is done in a prologue.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// Something has happened to the player. With no `moment`, the run has ended.
void note_deeds(Play& play, std::optional<Moment> moment, const Actor* other = nullptr,
                ElementId element = {});

/// In the order in which they were begun.
std::vector<DeedId> deeds_done(const Pack& pack, const World& world);

}  // namespace wickdelve
