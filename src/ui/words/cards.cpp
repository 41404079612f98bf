#include "ui/words/cards.hpp"

#include <algorithm>
#include <ranges>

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

/// Whether a fact has no figure, and most of its longer words are the rule's.
bool only_repeats(const std::string& fact, const std::string& rule) {
    if (fact.find_first_of("0123456789:") != std::string::npos || std::ranges::count(fact, ',') > 1) {
        return false;
    }
    const std::string said = screen::lower_case(rule);
    const std::string lower = screen::lower_case(fact);
    int words = 0;
    int repeated = 0;
    for (const auto piece : std::views::split(lower, ' ')) {
        std::string_view word{piece};
        word = word.substr(0, word.find_first_of(",."));
        if (word.size() > 3 && word != "your" && word != "never") {
            ++words;
            repeated += said.contains(word) ? 1 : 0;
        }
    }
    return words > 0 && 3 * repeated >= 2 * words;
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

Sentences facts_beyond_rule(const Pack& pack, const Monster& monster) {
    Sentences facts = describe(pack, monster);
    if (!monster.described_as) {
        std::erase_if(facts, [&](const std::string& fact) { return only_repeats(fact, monster.rule); });
    }
    return facts;
}

screen::Text summary_of(const Pack& pack, const Monster& monster) {
    screen::Text text = with_flavour(facts_beyond_rule(pack, monster), monster.flavour);
    if (!monster.rule.empty()) {
        text.insert(text.begin(), {monster.rule + " ", palette::gold});
    }
    return text;
}

Sentences compared_with_worn(const View& view, const ItemView& item) {
    const Item* worn = worn_in_place_of(view, item);
    return worn == nullptr ? Sentences{} : describe_trade(*view.pack, (*view.pack)[item.kind], *worn);
}

Sentences gist_of_gear(const View& view, const ItemView& item) {
    if (Sentences comparison = compared_with_worn(view, item); !comparison.empty()) {
        return comparison;
    }
    Sentences facts = describe(*view.pack, (*view.pack)[item.kind]);
    // As long as a comparison, so that a catch is not left out.
    facts.resize(std::min<std::size_t>(facts.size(), 2));
    return facts;
}

Paragraphs card_of(const View& view, const ItemView& item) {
    const Pack& pack = *view.pack;
    if (!item.kind) {
        return {about(pack, item)};
    }
    Paragraphs card;
    for (const std::string& line : compared_with_worn(view, item)) {
        card.push_back({{line, card.empty() ? palette::good : palette::warning, true}});
    }
    std::ranges::move(as_lines(describe(pack, pack[item.kind]), pack[item.kind].flavour),
                      std::back_inserter(card));
    return card;
}

screen::Text summary_of(const View& view, const ItemView& item) {
    screen::Text text = about(*view.pack, item);
    if (const Sentences comparison = compared_with_worn(view, item); !comparison.empty()) {
        text.insert(text.begin(), {as_paragraph(comparison) + " ", palette::gold});
    }
    return text;
}

}  // namespace wickdelve::ui
