#include "loading/packs/tables.hpp"

#include <utility>

#include <fmt/format.h>

#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

constexpr int most_copies_of_a_feature = 200;

void check_entry(const Validator& validator, const Feature& feature) {
    if (feature.terrain.empty()) {
        validator.error("/terrain", "a feature needs some \"terrain\"");
    }
    if (feature.count.most > most_copies_of_a_feature) {
        validator.error("/count", fmt::format("this is past the limit of {}", most_copies_of_a_feature));
    }
}

void check_entry(const Validator& validator, const Encounter& encounter) {
    for (std::size_t index = 0; index < encounter.props.size(); ++index) {
        if (encounter.props[index].terrain.empty()) {
            validator.error(fmt::format("/props/{}", index), "a prop needs some \"terrain\"");
        }
    }
    if (encounter.members.empty()) {
        validator.error("/members", "an encounter needs \"members\", each with a \"monster\"");
    }
}

void check_entry(const Validator& validator, const Loot& loot) {
    if (loot.items.empty()) {
        validator.warn("/items", "this has no \"items\"");
    }
}

void check_size(const Validator& validator, const Pack& pack, const Atlas& atlas, const Vault& vault) {
    const int longer = std::max(vault.cells.width(), vault.cells.height()) + vault_clearance;
    const int shorter = std::min(vault.cells.width(), vault.cells.height()) + vault_clearance;
    bool is_asked_for = false;
    for (const FloorHeading& floor : pack.floors) {
        const bool is_its_floor = may_be_on(pack, vault, floor);
        for (const Layout& layout : atlas.floors[pack.index_of(floor)].layouts) {
            if (is_its_floor && longer <= std::max<int>(layout.width, layout.height) &&
                shorter <= std::min<int>(layout.width, layout.height)) {
                return;
            }
            is_asked_for = is_asked_for || is_its_floor;
        }
    }
    if (is_asked_for) {
        validator.warn("/rows",
                       fmt::format("this vault is too large for every floor of its depths; it needs {} by {}",
                                   longer, shorter));
    }
}

template <class T>
bool names_one_of(const Validator& validator, const std::string& field, const std::string& id,
                  const Table<T>& table) {
    if (id.empty() || table.find(id)) {
        return true;
    }
    std::vector<std::string> ids(table.entries.size());
    std::ranges::transform(table.entries, ids.begin(), &T::id);
    if (!validator.reading.has_lost_text()) {
        validator.error("/" + field, fmt::format("there is no {} {}{}", field, in_quotes(id),
                                                 validator.reading.suggest(id, ids)));
    }
    return false;
}

/// `is_somewhere` is whether any floor may have the entry.
void check_whereabouts(const Validator& validator, const Pack& pack, const Atlas& atlas,
                       const Whereabouts& where, bool is_somewhere) {
    if (!names_one_of(validator, "region", where.region, atlas.regions) || is_somewhere ||
        pack.last_depth() < 1 || validator.is_misread("/region") || validator.is_misread("/floors")) {
        return;
    }
    if (where.region.empty()) {
        validator.warn("/depths",
                       fmt::format(R"(this never turns up: give it "depths" from 1 to {}, or a "region")",
                                   std::ranges::max(pack.floors, {}, &FloorHeading::counts_as).counts_as));
    } else if (where.depths.most > 0) {
        validator.warn("/depths",
                       fmt::format(R"(this never turns up: none of its floors of {} is at these "depths")",
                                   in_quotes(where.region)));
    } else {
        validator.warn("/floors",
                       fmt::format(R"(this never turns up: "floors" count within {}, from 1 to {})",
                                   in_quotes(where.region),
                                   atlas.regions[atlas.regions.find(where.region)].floors.size()));
    }
}

template <class Entry>
void check_table(Reading& reading, const Json::Object& entries, const Pack& pack, const Atlas& atlas,
                 const Table<Entry>& table) {
    for (const Id<Entry> id : table.ids()) {
        const Validator validator{reading, entries[id.index].value};
        const Entry& entry = table[id];
        if (names_one_of(validator, "prospect", entry.prospect, pack.prospects)) {
            const auto is_on = [&](const FloorHeading& floor) { return may_be_on(pack, entry, floor); };
            check_whereabouts(validator, pack, atlas, entry, std::ranges::any_of(pack.floors, is_on));
        }
        if constexpr (std::same_as<Entry, Vault>) {
            check_size(validator, pack, atlas, entry);
        } else {
            check_entry(validator, entry);
        }
    }
}

void check_prospects(Reading& reading, const Json::Object& entries, const Pack& pack, const Atlas& atlas) {
    const StairTerrain& stairs = atlas.descent.stairs;
    for (const Id<Prospect> id : pack.prospects.ids()) {
        const Validator validator{reading, entries[id.index].value};
        const auto is_on = [&](const FloorHeading& floor) { return covers(pack.prospects[id], floor); };
        check_whereabouts(validator, pack, atlas, pack.prospects[id],
                          std::ranges::any_of(pack.floors, is_on));
        if (!stairs.lit || !stairs.dark || pack.laws.keeps_floors) {
            validator.warn("/id",
                           R"(no stair will say this: a floor has two only if the "descent" names both )"
                           R"("stairs", in a game without "keepsFloors")");
        }
    }
}

}  // namespace

void check_tables(Reading& reading, PackText& text, const Pack& pack, const Atlas& atlas) {
    check_prospects(reading, text[Section::prospects], pack, atlas);
    check_table(reading, text[Section::features], pack, atlas, atlas.features);
    check_table(reading, text[Section::encounters], pack, atlas, atlas.encounters);
    check_table(reading, text[Section::loot], pack, atlas, atlas.loot);
    check_table(reading, text[Section::vaults], pack, atlas, atlas.vaults);
}

}  // namespace wickdelve
