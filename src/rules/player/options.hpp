// Which of a question's options the player is offered. Nothing of this is stored: what is drawn depends only
// on the seed, the floor and the question, so walking away and asking again changes nothing.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// `asker` is the `other` of the options' conditions, and may be null.
std::vector<OptionView> options_of(const Play& play, QuestionId id, const Actor* asker);

/// Whether the answer, given now, would be given for a second time.
bool is_used_up(const Play& play, std::optional<Once> once, const Answered& answer);

}  // namespace wickdelve
