// What a bot sees, as arrays of numbers that another program can take in without reading them one by one.
// docs/bots.md gives their shapes, which python/wickdelve/observations.py relies on.
#pragma once

#include "view/view.hpp"

namespace wickdelve::cli {

/// The arrays, end to end, as a JSON string. Each number but 0 is there as its place and then its value, in
/// eight hexadecimal digits each. The map is of `area`.
std::string arrays_json(const View& view, Rect area);

}  // namespace wickdelve::cli
