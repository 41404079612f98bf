// The box in which the player answers `View::question`.
#pragma once

namespace wickdelve::ui {

class Control;
class Ui;

void open_question(Ui& ui, Control& control);

}  // namespace wickdelve::ui
