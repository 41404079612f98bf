#include "ui/play/offer.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/prologue.hpp"
#include "ui/words/things.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {
namespace {

screen::Text terms_of(const View& view, const Offer& offer) {
    const Pack& pack = *view.pack;
    if (offer.cost == 0) {
        return {{reworded(pack, "Choose one boon."), palette::bright}};
    }
    const int funds = boon_funds(view);
    const std::string price = fmt::format("{} {}", offer.cost, boon_currency(pack));
    return {{line_of(pack, &OwnLines::boon_offered, price) + " ", palette::bright},
            funds >= offer.cost
                ? screen::Phrase{fmt::format("You have {}, and would keep {}.", funds, funds - offer.cost)}
                : screen::Phrase{
                      worded(pack, "You have only {}. It will wait while you are on this floor.", funds),
                      palette::warning}};
}

}  // namespace

void open_offer(Ui& ui, Control& control) {
    const View& view = control.view();
    const Offer& offer = view.offer.value();
    const Pack& pack = *view.pack;
    Menu menu{.title = reworded(pack, "The brazier"),
              .paragraphs = {terms_of(view, offer)},
              .width = 90,
              .shows_all_details = true};
    if (std::string loan = boon_is_on_loan(view); !loan.empty()) {
        menu.paragraphs.push_back({{std::move(loan), palette::story}});
    }
    for (int choice = 0; const BoonId id : offer.boons) {
        const command::BuyBoon purchase{choice};
        menu.items.push_back({.label = (*view.pack)[id].name,
                              .choose = [&control, purchase](Ui& inner) { control.order(inner, purchase); },
                              .detail = about(*view.pack, (*view.pack)[id]),
                              .key = static_cast<char32_t>('1' + choice++),
                              .portrait = portrait_of(*view.pack, id),
                              .is_enabled = !refusal(view, purchase)});
    }
    menu.cards = menu.count();
    // The key that lit the brazier also confirms, so a second press of it must spend nothing.
    menu.first_selected = static_cast<int>(menu.items.size());
    menu.items.push_back(
        {.label = offer.cost == 0 ? "Not now" : "Keep your " + boon_currency(pack), .choose = closing()});
    control.screen.animation.skip();
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
