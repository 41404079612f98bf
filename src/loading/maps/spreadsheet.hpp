// Reads a grid that a spreadsheet has saved as CSV, or whose cells were copied from one.
#pragma once

#include "loading/maps/drawing.hpp"

namespace wickdelve {

/// Whether every line of a text has the same number of tabs, as copied cells have and indented rows do not.
bool looks_like_copied_cells(std::string_view text);

/// `start` is the position of the file's first character.
std::optional<Drawing> parse_spreadsheet(Reading& reading, std::string_view text, Position start);

}  // namespace wickdelve
