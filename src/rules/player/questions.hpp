// Asking the player, and the answer.
//
// A question stops nothing. The effect `ask` only adds it to a list in the world, and the turn goes on. The
// `View` shows the first of that list, and the command `Choose` answers it. Any command that takes a turn
// declines all but those that wait, so a player or a bot that ignores questions can always play on.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// `asker` is null if it was terrain, on the cell `at`, or nothing at all.
void ask_question(Play& play, QuestionId question, Point at, const Actor* asker);

std::optional<QuestionView> question_in_view(Play& play);

/// `option` is an index into those of `View::question`.
void answer_question(Play& play, int option);

void decline_questions(Play& play);

/// Empty unless a question is being answered, and what asked it is on this floor.
std::vector<Point> cell_of_asker(Play& play);

}  // namespace wickdelve
