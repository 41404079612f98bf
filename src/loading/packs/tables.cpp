#include "loading/packs/tables.hpp"

#include <utility>

#include <fmt/format.h>

#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

constexpr int most_copies_of_a_feature = 200;

void check_entry(const Validator& validator, const Atlas& /*atlas*/, const Feature& feature) {
    if (feature.terrain.empty()) {
        validator.error("/terrain", "a feature needs some \"terrain\"");
    }
    if (feature.count.most > most_copies_of_a_feature) {
        validator.error("/count", fmt::format("this is past the limit of {}", most_copies_of_a_feature));
    }
}

void check_entry(const Validator& validator, const Atlas& /*atlas*/, const Encounter& encounter) {
    for (std::size_t index = 0; index < encounter.props.size(); ++index) {
        if (encounter.props[index].terrain.empty()) {
            validator.error(fmt::format("/props/{}", index), "a prop needs some \"terrain\"");
        }
    }
    if (encounter.members.empty()) {
        validator.error("/members", "an encounter needs \"members\", each with a \"monster\"");
    }
}

void check_entry(const Validator& validator, const Atlas& /*atlas*/, const Loot& loot) {
    if (loot.items.empty()) {
        validator.warn("/items", "this has no \"items\"");
    }
}

void check_entry(const Validator& validator, const Atlas& atlas, const Vault& vault) {
    const int longer = std::max(vault.cells.width(), vault.cells.height()) + vault_clearance;
    const int shorter = std::min(vault.cells.width(), vault.cells.height()) + vault_clearance;
    bool is_asked_for = false;
    for (int depth = 1; std::cmp_less(depth, atlas.floors.size()); ++depth) {
        for (const Layout& layout : atlas.floors[static_cast<std::size_t>(depth)].layouts) {
            if (covers(vault.depths, depth) && longer <= std::max<int>(layout.width, layout.height) &&
                shorter <= std::min<int>(layout.width, layout.height)) {
                return;
            }
            is_asked_for = is_asked_for || covers(vault.depths, depth);
        }
    }
    if (is_asked_for) {
        validator.warn("/rows",
                       fmt::format("this vault is too large for every floor of its depths; it needs {} by {}",
                                   longer, shorter));
    }
}

template <class Entry>
void check_table(Reading& reading, const Json::Object& entries, const Atlas& atlas,
                 const Table<Entry>& table) {
    const int last_depth = static_cast<int>(atlas.floors.size()) - 1;
    for (const Id<Entry> id : table.ids()) {
        const Validator validator{reading, entries[id.index].value};
        if (last_depth > 0 && (table[id].depths.most < 1 || table[id].depths.least > last_depth)) {
            validator.warn("/depths",
                           fmt::format("this never turns up: give it \"depths\" from 1 to {}", last_depth));
        }
        check_entry(validator, atlas, table[id]);
    }
}

}  // namespace

void check_tables(Reading& reading, PackText& text, const Atlas& atlas) {
    check_table(reading, text[Section::features], atlas, atlas.features);
    check_table(reading, text[Section::encounters], atlas, atlas.encounters);
    check_table(reading, text[Section::loot], atlas, atlas.loot);
    check_table(reading, text[Section::vaults], atlas, atlas.vaults);
}

}  // namespace wickdelve
