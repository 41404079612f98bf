// What the player is asked about before it is done.
#pragma once

#include <optional>
#include <string>

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve {

/// The sentence to ask with, or none if the command should just be carried out.
std::optional<std::string> question_before(const View& view, const Command& command);

}  // namespace wickdelve
