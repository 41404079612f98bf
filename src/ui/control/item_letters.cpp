#include "ui/control/item_letters.hpp"

#include <algorithm>
#include <utility>

namespace wickdelve::ui {
namespace {

/// As many as a pack may give the player slots.
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";
constexpr char no_letter = ' ';

}  // namespace

bool is_same_item(const ItemView& a, const ItemView& b) {
    return a.kind && b.kind ? a.kind == b.kind : a.family == b.family && a.look == b.look;
}

ItemLetters::ItemLetters(std::span<const ItemView> items, std::string_view saved) {
    const auto is_sound = [&](char letter) {
        return alphabet.contains(letter) && std::ranges::count(saved, letter) == 1;
    };
    const bool fits = saved.size() == items.size() && std::ranges::all_of(saved, is_sound);
    letters_ = fits ? saved : alphabet.substr(0, items.size());
    for (std::size_t slot = 0; slot < letters_.size(); ++slot) {
        holders_[letters_[slot]] = items[slot];
    }
}

void ItemLetters::follow(std::span<const ItemView> items) {
    const std::string before = std::exchange(letters_, std::string(items.size(), no_letter));
    const auto deal = [&](std::string_view candidates, const auto& suits) {
        for (std::size_t slot = 0; slot < items.size(); ++slot) {
            for (const char letter : candidates) {
                if (letters_[slot] == no_letter && !letters_.contains(letter) && suits(letter, items[slot])) {
                    letters_[slot] = letter;
                }
            }
        }
    };
    const auto had_its_like = [&](char letter, const ItemView& item) {
        return holders_.contains(letter) && is_same_item(holders_.at(letter), item);
    };
    // What has not changed comes first, so that two wands of one kind do not trade letters.
    deal(before, [&](char letter, const ItemView& item) { return holders_.at(letter) == item; });
    deal(before, had_its_like);
    deal(alphabet, had_its_like);
    // A letter that the fingers know as something else is given out last.
    deal(alphabet, [&](char letter, const ItemView&) { return !holders_.contains(letter); });
    deal(alphabet, [](char, const ItemView&) { return true; });
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
        holders_[letters_[slot]] = items[slot];
    }
}

std::optional<int> ItemLetters::slot_of(char letter) const {
    const std::size_t slot = letters_.find(letter);
    return slot == std::string::npos ? std::nullopt : std::optional{static_cast<int>(slot)};
}

std::string ItemLetters::to_save() const {
    return alphabet.starts_with(letters_) ? "" : letters_;
}

}  // namespace wickdelve::ui
