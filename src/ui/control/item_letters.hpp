// The letter of each item carried. An item keeps its letter when others go, and gets it back if it is picked
// up again. The rules know only places in the inventory, so letters are no part of the world or its hash.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "view/view.hpp"

namespace wickdelve::ui {

/// Whatever their number, and whether or not they have been identified in between.
bool is_same_item(const ItemView& a, const ItemView& b);

class ItemLetters {
public:
    /// If `saved` does not fit the items, they are lettered from a.
    explicit ItemLetters(std::span<const ItemView> items, std::string_view saved = {});

    /// To be called whenever the inventory may have changed.
    void follow(std::span<const ItemView> items);

    [[nodiscard]] char letter_of(int slot) const { return letters_.at(static_cast<std::size_t>(slot)); }
    [[nodiscard]] std::optional<int> slot_of(char letter) const;

    /// Empty while they are simply a, b, c and so on.
    [[nodiscard]] std::string to_save() const;

private:
    std::string letters_;               ///< by slot
    std::map<char, ItemView> holders_;  ///< what has each letter, or had it last
};

}  // namespace wickdelve::ui
