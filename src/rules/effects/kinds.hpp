// What each kind of effect does to one cell.
#pragma once

#include "content/model/effect.hpp"
#include "rules/play.hpp"

namespace wickdelve {

struct EffectTarget {
    Cause cause;
    Actor* source = nullptr;  ///< may be dead
    Point centre;             ///< of the area
    Point at;
    Actor* creature = nullptr;  ///< alive
    TagId on_tag;               ///< by which the centre was found, if it was
};

void apply_kind(Play& play, const EffectKind& kind, const EffectTarget& landing);

}  // namespace wickdelve
