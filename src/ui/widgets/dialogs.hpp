// Small pages that say or ask one thing. Each closes itself before it calls back.
#pragma once

#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

/// Closes the top page, and then does `then` if there is one.
Callback closing(Callback then = {});

void tell(Ui& ui, std::string title, std::vector<screen::Text> paragraphs, Callback then = {});

void tell_of(Ui& ui, std::string title, Portrait portrait, std::vector<screen::Text> paragraphs);

struct Question {
    std::string title;
    std::string text;
    std::string yes = "Yes";
    std::string no = "No";  ///< selected at first, so that a hasty Enter is safe
    Callback on_yes;
};

void ask(Ui& ui, Question question);

/// For a player who may still be pressing steps, so no step moves the selection. A gamepad's Y answers yes.
void ask_in_mid_stride(Ui& ui, Question question);

struct TextQuestion {
    std::string title;
    std::string prompt;
    std::string text;  ///< what the field starts with
    int longest = 64;  ///< in cells
    std::function<void(Ui&, const std::string&)> on_done;
};

void ask_for_text(Ui& ui, TextQuestion question);

}  // namespace wickdelve::ui
