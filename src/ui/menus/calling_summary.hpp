// What is said of a calling: a few short lines to compare it with the others, and then all of it.
#pragma once

#include "content/model/pack.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct Device;

/// Its health and oil, its skill and its kit.
std::vector<SummaryLine> summary_of(const Pack& pack, const Calling& calling, const Device& device);

/// Its flavour and its rules, of which those of its skill stand out, since the summary has most of the rest.
screen::Text detail_of(const Pack& pack, const Calling& calling);

}  // namespace wickdelve::ui
