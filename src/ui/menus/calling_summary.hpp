// A calling in a few short lines, to be compared with the others.
#pragma once

#include "content/model/pack.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct Device;

/// Its health and oil, its skill and its kit.
std::vector<SummaryLine> summary_of(const Pack& pack, const Calling& calling, const Device& device);

}  // namespace wickdelve::ui
