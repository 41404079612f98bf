#include "ui/play/offer.hpp"

#include <fmt/format.h>

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/portraits.hpp"
#include "ui/words/things.hpp"
#include "view/legal.hpp"

namespace wickdelve::ui {

void open_offer(Ui& ui, Control& control) {
    const View& view = control.view();
    const Offer& offer = view.offer.value();
    const int oil = view.player.oil;
    const screen::Phrase balance =
        oil >= offer.cost
            ? screen::Phrase{fmt::format("You have {}, and would keep {}.", oil, oil - offer.cost)}
            : screen::Phrase{fmt::format("You have only {}. It will wait while you are on this floor.", oil),
                             palette::warning};
    Menu menu{.title = "The brazier",
              .paragraphs = {{{fmt::format("Feed it {} oil for one boon. ", offer.cost), palette::bright},
                              balance}},
              .width = 90,
              .shows_all_details = true};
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
    menu.items.push_back({.label = "Keep your oil", .choose = closing()});
    control.screen.animation.skip();
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
