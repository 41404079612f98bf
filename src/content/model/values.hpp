// The small values that definitions are made of. Each has its limits in its type, so that the loader
// refuses a number that could overflow a sum or hang a turn.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "content/model/fields.hpp"

namespace wickdelve {

template <int Least, int Most>
struct Bounded {
    static constexpr int least = Least;
    static constexpr int most = Most;

    int value = std::clamp(0, Least, Most);

    constexpr Bounded() = default;
    constexpr Bounded(int number) : value{number} {}
    constexpr operator int() const { return value; }
};

using Percent = Bounded<0, 100>;
using Radius = Bounded<0, 12>;
using Reach = Bounded<0, 24>;
using Count = Bounded<0, 10'000>;
using Change = Bounded<-10'000, 10'000>;
using CounterNumber = Bounded<-1'000'000, 1'000'000>;

/// A number drawn evenly from a range. Files hold `3` or `[2, 4]`, within the limits of `Count`.
struct Amount {
    int least = 0;
    int most = 0;

    friend constexpr bool operator==(Amount, Amount) = default;
};

/// Like an `Amount`, within the limits of `CounterNumber`.
struct SignedAmount {
    int least = 0;
    int most = 0;
};

/// Files hold a CSS name, `#rgb` or `#rrggbb`.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;

    friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color white{255, 255, 255};

/// Light that something gives. It gives none while `radius` is 0.
struct Glow {
    Radius radius;
    Color color = white;
    WICKDELVE_FIELDS(radius, color)
};

/// A pack's words in place of the game's. With none, the game's stand. Empty, nothing is said.
using OwnText = std::optional<std::string>;

/// An entry of a pack's table of `T`, or none. Files hold the entry's `id`.
template <class T>
struct Id {
    static constexpr std::uint16_t none = 0xFFFF;

    std::uint16_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// Definitions, in the order of their files. Each has a `std::string id`.
template <class T>
struct Table {
    std::vector<T> entries;

    [[nodiscard]] const T& operator[](Id<T> id) const { return entries[id.index]; }

    [[nodiscard]] Id<T> find(std::string_view id) const {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (entries[index].id == id) {
                return {static_cast<std::uint16_t>(index)};
            }
        }
        return {};
    }

    [[nodiscard]] std::vector<Id<T>> ids() const {
        std::vector<Id<T>> all(entries.size());
        for (std::size_t index = 0; index < all.size(); ++index) {
            all[index].index = static_cast<std::uint16_t>(index);
        }
        return all;
    }
};

/// A word that terrain and monsters share, such as "tinder". Listing one in `tags` defines it.
struct Tag {
    std::string id;
};

using TagId = Id<Tag>;
using BoonId = Id<struct Boon>;
using CallingId = Id<struct Calling>;
using CounterId = Id<struct Counter>;
using ElementId = Id<struct Element>;
using EndingId = Id<struct Ending>;
using FamilyId = Id<struct Family>;
using ItemId = Id<struct Item>;
using LootId = Id<struct Loot>;
using MapId = Id<struct DrawnMap>;
using MonsterId = Id<struct Monster>;
using QuestionId = Id<struct Question>;
using SettingId = Id<struct LanternSetting>;
using StatusId = Id<struct Status>;
using TerrainId = Id<struct Terrain>;

}  // namespace wickdelve
