#include "ui/words/gear.hpp"

#include <fmt/format.h>

#include "ui/words/cards.hpp"
#include "ui/words/prompts.hpp"

namespace wickdelve::ui {

const ItemView* gear_underfoot(const View& view) {
    const FloorItemView* here = view.item_at(view.player.position);
    const bool is_gear =
        here != nullptr && here->item.kind && (*view.pack)[here->item.kind].slot != Slot::none;
    return is_gear && !view.is_roaming && !is_on_lantern(view) ? &here->item : nullptr;
}

std::string equip_label(const View& view) {
    const ItemView* gear = gear_underfoot(view);
    if (gear == nullptr) {
        return "";
    }
    const Slot slot = (*view.pack)[gear->kind].slot;
    return slot == Slot::weapon ? "wield" : (slot == Slot::armour ? "wear" : "equip");
}

Events news_of_gear(const Ui& ui, const View& view) {
    Events news;
    if (const ItemView* gear = gear_underfoot(view)) {
        for (const std::string& line : gist_of_gear(view, *gear)) {
            news.emplace_back(event::Message{line, news.empty() ? Tone::good : Tone::warning});
        }
        news.emplace_back(event::Message{
            screen::plain(with_prompts(ui, fmt::format("To {} it: {{equip}}.", equip_label(view))))});
    }
    return news;
}

}  // namespace wickdelve::ui
