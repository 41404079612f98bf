// The pages on which settings are changed. Each change takes effect at once.
#pragma once

#include "ui/input/action.hpp"

namespace wickdelve::ui {

class Ui;

void open_settings(Ui& ui);

/// Carries out `zoom_in`, `zoom_out`, `zoom_reset` or `fullscreen`.
void change_display(Ui& ui, Action action);

/// Every action and its keys, with any conflicts marked.
void open_key_bindings(Ui& ui);

}  // namespace wickdelve::ui
