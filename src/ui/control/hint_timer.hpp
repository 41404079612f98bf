// Which hint for a newcomer is showing, and for how long.
#pragma once

#include <set>

#include "screen/input.hpp"
#include "ui/words/tips.hpp"

namespace wickdelve::ui {

class HintTimer {
public:
    /// Comes after each order. It puts an old hint away, and shows and speaks one that is due.
    void review(Ui& ui, const View& view);

    /// A walk goes by too fast to read in, so even a long one counts as only a few orders.
    void note_walk(int steps);

    /// Null if none is showing.
    [[nodiscard]] const Tip* tip() const { return tip_; }
    void dismiss() { tip_ = nullptr; }

private:
    /// One that goes before there has been time to read it will come again, but only once.
    void withdraw(Ui& ui);

    const Tip* tip_ = nullptr;
    std::string name_;  ///< of the tip, in the settings
    std::set<const Tip*> cut_short_;
    int age_ = 0;
    screen::Time read_at_ = 0;
};

}  // namespace wickdelve::ui
