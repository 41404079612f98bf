#include "app/flow/notices.hpp"

#include <fmt/format.h>

#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {

constexpr std::size_t most_problems_shown = 20;

std::vector<std::string> problem_lines(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : std::span{problems}.first(std::min(problems.size(), most_problems_shown))) {
        lines.push_back(format_problem(problem));
    }
    if (problems.size() > lines.size()) {
        lines.push_back(fmt::format("And {} more.", problems.size() - lines.size()));
    }
    return lines;
}

Events warnings_for_log(const Problems& problems) {
    Events warnings;
    for (std::string& line : problem_lines(problems)) {
        warnings.emplace_back(event::Message{std::move(line), Tone::warning});
    }
    return warnings;
}

void tell_lines(ui::Ui& ui, std::string title, const std::vector<std::string>& lines, ui::Callback then) {
    std::vector<screen::Text> paragraphs;
    paragraphs.reserve(lines.size());
    for (const std::string& line : lines) {
        paragraphs.push_back({{line}});
    }
    ui::tell(ui, std::move(title), std::move(paragraphs), std::move(then));
}

}  // namespace wickdelve::app
