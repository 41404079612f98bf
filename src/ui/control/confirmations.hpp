// What the player is asked about before it is done. Each gives a sentence, or none if all is well.
#pragma once

#include <optional>
#include <string>

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {

/// The command would walk into a known harm, or catch the player in its own blast.
std::optional<std::string> worry_about(const View& view, const Command& command);

/// The command is a blow, struck from a cell on which an attack is about to land.
std::optional<std::string> worry_about_staying(const View& view, const Command& command);

}  // namespace wickdelve::ui
