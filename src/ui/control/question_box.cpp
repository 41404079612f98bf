#include "ui/control/question_box.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/control/control.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/things.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

constexpr int options_with_a_key = 9;
constexpr int options_shown_in_full = 4;
constexpr int room_round_a_label = 14;  ///< the border, the key and the figure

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
        Sentences facts{detail_of(view, option)};
        if (entry->sells) {
            facts.push_back(as_paragraph(compared_with_worn(view, {.kind = option.ware})));
        } else if (entry->buys && item.value.empty()) {
            item.value = payment_text(pack, *entry);
            if (entry->effects.size() == 1 && entry->detail.empty() && !item.value.empty()) {
                facts.clear();  // they would say the same
            }
        }
        std::erase(facts, "");
        item.detail = with_flavour(facts, entry->sells ? pack[option.ware].flavour : "");
    }
    if (option.ware) {
        item.portrait = portrait_of(pack, option.ware);
    }
    if (why_not) {
        item.detail.insert(item.detail.begin(), {*why_not + " ", palette::warning});
    }
    return item;
}

/// "You have 400 oil.", of whatever the options cost or pay, since the box may cover the sidebar.
std::string purse_line(const View& view) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    const QuestionView& question = view.question.value();
    std::vector<std::string> parts;
    const auto note = [&](bool is_wanted, int number, std::string_view name) {
        if (std::string part = fmt::format("{} {}", number, name);
            is_wanted && !std::ranges::contains(parts, part)) {
            parts.push_back(std::move(part));
        }
    };
    for (const OptionView& option : question.options) {
        const Price& price = option.price;
        const Option* entry = definition_of(view, option);
        note(price.oil > 0 || (entry != nullptr && has_effect<effect::Oil>(entry->effects)), player.oil,
             reworded(pack, "oil"));
        note(price.health > 0, player.health, reworded(pack, "health"));
        if (price.counter) {
            // The question's own text may have said it.
            note(!pack[question.id].text.contains('{' + pack[price.counter].id + '}'),
                 value_of(pack, player.holdings, price.counter), pack[price.counter].name);
        }
    }
    return parts.empty() ? "" : "You have " + listed(parts) + ".";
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
    if (const std::string purse = purse_line(view); !purse.empty()) {
        menu.paragraphs.push_back({{purse, palette::gold}});
    }
    if (question.speaker || question.place) {
        menu.portrait =
            question.speaker ? portrait_of(pack, question.speaker) : portrait_of(pack, question.place);
    }
    for (const OptionView& option : question.options) {
        MenuItem item = item_for_option(control, option, menu.count());
        // A label that may be cut short is given again, whole.
        if (!ui.device.takes_words() && screen::width_of(item.label + item.value) + room_round_a_label >
                                            std::min(ui.device.columns, menu.width)) {
            item.detail.insert(item.detail.begin(),
                               {item.label + (item.detail.empty() ? "" : ": "), palette::bright});
        }
        menu.items.push_back(std::move(item));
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
