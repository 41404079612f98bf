#include "ui/control/question_box.hpp"

#include "ui/control/control.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/things.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

constexpr int options_with_a_key = 9;
constexpr int options_shown_in_full = 4;

/// A menu that the player can also just walk away from.
class QuestionPage : public MenuPage {
public:
    explicit QuestionPage(const Menu& menu) : MenuPage{menu}, has_choices_{menu.count() > 1} {}

    /// The numpad walks, and a step that was already on its way must not answer.
    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        return !press.code.starts_with("Numpad") && MenuPage::on_key(ui, press);
    }

    bool on_action(Ui& ui, Action action) override {
        const bool selects =
            has_choices_ && !ui.device.takes_words() && (action == Action::north || action == Action::south);
        const bool goes_on = direction_of(action) || action == Action::wait || action == Action::explore ||
                             action == Action::fight || action == Action::stairs || action == Action::undo;
        if (selects || !goes_on) {
            return MenuPage::on_action(ui, action);
        }
        ui.pop();
        return ui.act(action);
    }

    bool on_line(Ui& ui, std::string_view line) override {
        return !action_named(line) && MenuPage::on_line(ui, line);
    }

private:
    bool has_choices_;
};

MenuItem item_for_option(Control& control, const OptionView& option, int place) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    const command::Choose choice{place};
    const std::optional<std::string> why_not = refusal(view, choice);
    MenuItem item{.label = option.text,
                  .choose = [&control, choice](Ui& inner) { control.order(inner, choice); },
                  .key = place < options_with_a_key ? static_cast<char32_t>('1' + place) : 0,
                  .is_enabled = !why_not};
    if (const Option* entry = definition_of(view, option)) {
        item.value = price_text(pack, entry->price);
        const std::string detail = detail_of(view, option);
        item.detail = with_flavour(detail.empty() ? Sentences{} : Sentences{detail},
                                   entry->sells ? pack[option.ware].flavour : "");
    }
    if (option.ware) {
        item.portrait = portrait_of(pack, option.ware);
    }
    if (why_not) {
        item.detail.insert(item.detail.begin(), {*why_not + " ", palette::warning});
    }
    return item;
}

}  // namespace

void open_question(Ui& ui, Control& control) {
    const View& view = control.view();
    const Pack& pack = *view.pack;
    const QuestionView& question = view.question.value();
    Menu menu{.title = question.title,
              .paragraphs = {{{question.text, palette::bright}}},
              .width = 72,
              .shows_all_details = std::ssize(question.options) <= options_shown_in_full};
    if (question.speaker || question.place) {
        menu.portrait =
            question.speaker ? portrait_of(pack, question.speaker) : portrait_of(pack, question.place);
    }
    for (const OptionView& option : question.options) {
        menu.items.push_back(item_for_option(control, option, menu.count()));
    }
    if (question.options.front().index) {
        // A box may open under a key that is already falling, so what is selected at first spends nothing.
        const auto& entry = pack[question.id];
        const std::string usual = entry.waits ? "Decide later" : "Walk on";
        menu.first_selected = menu.count();
        menu.items.push_back({.label = entry.decline.empty()
                                           ? usual
                                           : fill_in(pack, view.player.holdings.counters, entry.decline),
                              .choose = closing()});
    }
    ui.halt_for_threat();
    ui.drop_stray_taps(true);
    control.screen.animation.skip();
    ui.open<QuestionPage>(menu);
}

}  // namespace wickdelve::ui
