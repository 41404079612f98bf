#include "ui/page.hpp"

namespace wickdelve::ui {

std::vector<std::string> Page::introduction(const Ui& ui) {
    screen::Words all = words(ui);
    std::erase(all.lines, "");
    for (const screen::Button& button : all.buttons) {
        const bool names_itself = screen::lower_case(button.label) == button.id;
        all.lines.push_back(names_itself ? "Or type " + button.id + "." : button.id + ": " + button.label);
    }
    return all.lines;
}

}  // namespace wickdelve::ui
