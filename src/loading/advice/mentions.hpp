// What definitions can bring about, found by going through their fields.
#pragma once

#include <ranges>

#include "content/field_names.hpp"
#include "content/model/effect.hpp"
#include "content/model/pack.hpp"

namespace wickdelve {

struct Mentions {
    std::vector<MonsterId> monsters;  ///< that are brought in
    std::vector<ItemId> items;
    std::vector<effect::Terrain> terrain;
    bool leaves_floor = false;  ///< by `goto` or `end`

    template <class T>
    void add(const T& value) {
        if constexpr (std::same_as<T, MonsterId>) {
            monsters.push_back(value);
        } else if constexpr (std::same_as<T, ItemId>) {
            items.push_back(value);
        } else if constexpr (std::same_as<T, effect::Terrain>) {
            terrain.push_back(value);
        } else if constexpr (std::same_as<T, effect::Take> || std::same_as<T, Condition> ||
                             std::same_as<T, Price>) {
            // These name an item, and make none.
        } else if constexpr (HasFields<T>) {
            if constexpr (requires { T::kind_field; }) {
                std::visit([this](const auto& kind) { this->add(kind); }, value.kind);
            }
            if constexpr (std::same_as<T, Effect>) {
                if (value.on_tag && std::holds_alternative<effect::Terrain>(value.kind) &&
                    !terrain.back().only_on) {
                    terrain.back().only_on = value.on_tag;
                }
                leaves_floor = leaves_floor || std::holds_alternative<effect::Goto>(value.kind) ||
                               std::holds_alternative<effect::End>(value.kind);
            }
            for_each_field(value, [this](const std::string& name, const auto& member) {
                if (name != "key" && name != "asItem" && name != "buys" &&
                    name != "speaker") {  // and so do these
                    this->add(member);
                }
            });
        } else if constexpr (requires { value.has_value(); }) {
            if (value) {
                add(*value);
            }
        } else if constexpr (std::ranges::range<T> && !std::same_as<T, std::string>) {
            for (const auto& each : value) {
                add(each);
            }
        }
    }

    /// Everything that may act in any run, whichever monsters and items turn up in it.
    void add_standing_rules(const Pack& pack) {
        add_all_but_terrain(pack);
        add(pack.terrain.entries);
    }

    void add_all_but_terrain(const Pack& pack) {
        add(pack.laws);
        add(pack.callings.entries);
        add(pack.starting_lanterns.entries);
        add(pack.later_starts.entries);
        add(pack.winters.entries);
        add(pack.boons.entries);
        add(pack.statuses.entries);
        add(pack.counters.entries);
        add(pack.questions.entries);
        add(pack.reactions.entries);
        add(pack.prospects.entries);
    }
};

}  // namespace wickdelve
