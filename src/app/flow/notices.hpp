// Telling the player something, in plain lines.
#pragma once

#include <string>
#include <vector>

#include "content/problem.hpp"
#include "ui/widgets/menu.hpp"
#include "view/event.hpp"

namespace wickdelve::app {

/// The first few, a line for each.
std::vector<std::string> problem_lines(const Problems& problems);
Events warnings_for_log(const Problems& problems);

void tell_lines(ui::Ui& ui, std::string title, const std::vector<std::string>& lines, ui::Callback then = {});

}  // namespace wickdelve::app
