// All that is known of a cell: creature, items, terrain and marks.
#pragma once

#include "ui/widgets/portrait.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {

struct Examined {
    std::string title;
    Portrait portrait;  ///< of what the title names
    Paragraphs paragraphs;
    bool is_plain = true;  ///< the title says it all
};

Examined examine(const View& view, Point at);

}  // namespace wickdelve::ui
