#include "ui/widgets/portrait.hpp"

#include <algorithm>

namespace wickdelve::ui {

std::vector<screen::Text> wrap_beside(std::span<const screen::Text> paragraphs, int width,
                                      int portrait_rows) {
    std::vector<screen::Text> lines;
    for (const screen::Text& paragraph : paragraphs) {
        const int indent = std::ssize(lines) < portrait_rows ? width_with_gap(portrait_rows) : 0;
        for (screen::Text& line : screen::wrap(paragraph, width - indent)) {
            if (indent > 0) {
                line.insert(line.begin(), {std::string(static_cast<std::size_t>(indent), ' ')});
            }
            lines.push_back(std::move(line));
        }
    }
    lines.resize(std::max(lines.size(), static_cast<std::size_t>(portrait_rows)));
    return lines;
}

}  // namespace wickdelve::ui
