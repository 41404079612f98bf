#include "ui/control/hint_timer.hpp"

#include "ui/ui.hpp"
#include "ui/words/prompts.hpp"

namespace wickdelve::ui {
namespace {

constexpr int tip_lifetime = 6;  ///< in orders
constexpr int steps_of_a_long_walk = 10;
constexpr int extra_age_of_a_long_walk = 2;

}  // namespace

void HintTimer::review(Ui& ui, const View& view) {
    if (++age_ >= tip_lifetime || (tip_ != nullptr && tip_->is_urgent && !tip_->applies(view))) {
        tip_ = nullptr;
    }
    const Tip* due = due_tip(ui, view);
    if (due != nullptr && (tip_ == nullptr || due->is_urgent)) {
        tip_ = due;
        age_ = 0;
        ui.say("Hint: " + screen::plain(with_prompts(ui, due->text)));
        ui.change_settings([due](Settings& settings) { settings.hints_seen.emplace(due->id); });
    }
}

void HintTimer::note_walk(int steps) {
    age_ += steps >= steps_of_a_long_walk ? extra_age_of_a_long_walk : 0;
}

}  // namespace wickdelve::ui
