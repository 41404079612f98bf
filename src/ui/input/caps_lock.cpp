#include "ui/input/caps_lock.hpp"

#include "screen/text.hpp"

namespace wickdelve::ui {

screen::KeyDown CapsLockGuess::as_meant(screen::KeyDown press, const KeyMap& keys) {
    const char32_t small = screen::lower_case(press.character);
    const char32_t capital = screen::upper_case(press.character);
    if (!press.code.empty() || press.control || small == capital) {
        return press;
    }
    if (press.character == small) {
        is_on_ = false;
    } else if (keys.action_of(press) == keys.action_of({.character = small})) {
        is_on_ = true;
    } else if (is_on_) {
        press.character = small;
    }
    return press;
}

}  // namespace wickdelve::ui
