#include "ui/words/cards.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "mechanics/carrying.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

/// What equipping the item would take off. Null if nothing, or if it is no gear or is on already.
const Item* worn_in_place_of(const View& view, const ItemView& item) {
    const Pack& pack = *view.pack;
    if (!item.kind || item.is_equipped ||
        room_in_slot(pack, pack[item.kind].slot, view.player.inventory) > 0) {
        return nullptr;
    }
    const auto worn = std::ranges::find_if(view.player.inventory, [&](const ItemView& held) {
        return held.is_equipped && held.kind && pack[held.kind].slot == pack[item.kind].slot;
    });
    return worn == view.player.inventory.end() ? nullptr : &pack[worn->kind];
}

std::vector<std::string> differences(const Pack& pack, const Item& item, const Item& worn) {
    std::vector<std::string> parts;
    if (item.attack && worn.attack) {
        parts.push_back(item.attack->damage == worn.attack->damage
                            ? "the same damage"
                            : fmt::format("damage {} (now {})", range_text(item.attack->damage),
                                          range_text(worn.attack->damage)));
    }
    if (item.attack && worn.attack && item.attack->shape != worn.attack->shape &&
        worn.attack->shape != Shape::plain) {
        parts.push_back(fmt::format(
            "no {}", worn.attack->shape == Shape::ranged ? "shooting" : enum_name(worn.attack->shape)));
    }
    const Stats& with = item.traits.stats;
    const Stats& now = worn.traits.stats;
    const auto add = [&](std::string_view name, int change, std::string_view unit = "") {
        if (change != 0) {
            parts.push_back(fmt::format("{} {:+}{}", reworded(pack, name), change, unit));
        }
    };
    add("armour", with.armour - now.armour);
    add("each blow", with.damage - now.damage);
    add("health", with.max_health - now.max_health);
    add("noise", with.noise - now.noise);
    add("light", with.light_radius - now.light_radius);
    add("oil burnt", with.oil_percent - now.oil_percent, "%");
    return parts;
}

}  // namespace

Paragraphs as_lines(const Sentences& facts, const std::string& flavour) {
    Paragraphs lines;
    lines.reserve(facts.size() + 1);
    for (const std::string& fact : facts) {
        lines.push_back({{fact, palette::text}});
    }
    if (!flavour.empty()) {
        lines.push_back({{flavour, palette::faint}});
    }
    return lines;
}

std::string compared_with_worn(const View& view, const ItemView& item) {
    const Item* worn = worn_in_place_of(view, item);
    if (worn == nullptr) {
        return "";
    }
    std::string line = "In place of your " + worn->name;
    for (const char* gap = ": ";
         const std::string& part : differences(*view.pack, (*view.pack)[item.kind], *worn)) {
        line += std::exchange(gap, ", ") + part;
    }
    return line + ".";
}

std::string gist_of_gear(const View& view, const ItemView& item) {
    const Pack& pack = *view.pack;
    if (!item.kind || pack[item.kind].slot == Slot::none) {
        return "";
    }
    // The comparison has the damage, and the noise can wait for the card.
    Item plain{.attack = pack[item.kind].attack};
    if (plain.attack) {
        plain.attack->shape = Shape::plain;
        plain.attack->on_hit.clear();
    }
    const std::string comparison = compared_with_worn(view, item);
    const Sentences known = comparison.empty() ? Sentences{} : describe(pack, plain);
    Sentences facts = describe(pack, pack[item.kind]);
    std::erase_if(facts, [&](const std::string& fact) { return std::ranges::contains(known, fact); });
    facts.resize(std::min<std::size_t>(facts.size(), 1));
    if (!comparison.empty()) {
        facts.insert(facts.begin(), comparison);
    }
    return as_paragraph(facts);
}

Paragraphs card_of(const View& view, const ItemView& item) {
    const Pack& pack = *view.pack;
    if (!item.kind) {
        return {about(pack, item)};
    }
    const Sentences facts = describe(pack, pack[item.kind]);
    Paragraphs card = as_lines(facts, pack[item.kind].flavour);
    if (const Item* worn = worn_in_place_of(view, item)) {
        card.insert(card.begin(), screen::Text{{compared_with_worn(view, item), palette::gold, true}});
        Sentences lost = describe(pack, *worn);
        std::erase_if(lost, [&](const std::string& fact) { return std::ranges::contains(facts, fact); });
        if (!lost.empty()) {
            card.push_back({{fmt::format("Your {}: {}", worn->name, as_paragraph(lost)), palette::faint}});
        }
    }
    return card;
}

screen::Text summary_of(const View& view, const ItemView& item) {
    screen::Text text = about(*view.pack, item);
    if (const std::string comparison = compared_with_worn(view, item); !comparison.empty()) {
        text.insert(text.begin(), {comparison + " ", palette::gold});
    }
    return text;
}

}  // namespace wickdelve::ui
