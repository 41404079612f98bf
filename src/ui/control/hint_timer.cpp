#include "ui/control/hint_timer.hpp"

#include "ui/ui.hpp"
#include "ui/words/prompts.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {
namespace {

constexpr int tip_lifetime = 6;  ///< in orders
constexpr screen::Time reading_ms = 4000;
constexpr int steps_of_a_long_walk = 10;
constexpr int extra_age_of_a_long_walk = 2;

}  // namespace

void HintTimer::review(Ui& ui, const View& view) {
    ++age_;
    if (tip_ != nullptr && tip_->is_followed != nullptr && tip_->is_followed(view)) {
        dismiss();
    }
    const bool is_moot = tip_ != nullptr && tip_->is_urgent && !tip_->applies(view);
    if (is_moot || (age_ >= tip_lifetime && ui.now() >= read_at_)) {
        withdraw(ui);
    }
    const Tip* due = due_tip(ui, view);
    // The tips are listed with the most pressing first.
    if (due != nullptr &&
        (tip_ == nullptr || (due->is_urgent && (ui.now() >= read_at_ || !tip_->is_urgent || due < tip_)))) {
        withdraw(ui);
        tip_ = due;
        age_ = 0;
        // What has been said in words stays there to be read.
        read_at_ = ui.now() + (ui.device.takes_words() ? 0 : reading_ms);
        ui.say("Hint: " + screen::plain(with_prompts(ui, text_of(*due, *view.pack))));
        name_ = name_when_seen(due->id, *view.pack);
        ui.change_settings([this](Settings& settings) { settings.hints_seen.insert(name_); });
    }
}

void HintTimer::withdraw(Ui& ui) {
    if (tip_ != nullptr && ui.now() < read_at_ && cut_short_.insert(tip_).second) {
        ui.change_settings([this](Settings& settings) { settings.hints_seen.erase(name_); });
    }
    tip_ = nullptr;
}

void HintTimer::note_walk(int steps) {
    age_ += steps >= steps_of_a_long_walk ? extra_age_of_a_long_walk : 0;
}

}  // namespace wickdelve::ui
