// A terminal cannot tell Caps Lock from Shift. A capital that would mean the same without Shift gives it
// away.
#pragma once

#include "ui/input/keys.hpp"

namespace wickdelve::ui {

class CapsLockGuess {
public:
    /// The press as it would be with Caps Lock off. To be given every press.
    screen::KeyDown as_meant(screen::KeyDown press, const KeyMap& keys);

private:
    bool is_on_ = false;
};

}  // namespace wickdelve::ui
