#include "loading/advice/appearances.hpp"

#include <set>

#include <fmt/format.h>

#include "loading/advice/mentions.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

struct AppearanceCheck {
    Reading& reading;
    PackText& text;
    const Pack& pack;
    const Atlas& atlas;
    std::vector<std::set<Pick>> picks;  ///< for each floor, what its vaults draw from its tables
    Mentions met;

    /// Whether some generated floor draws an entry, and if not, why. `asks(index)` is whether one wants its
    /// kind.
    template <class Entry, class Asks>
    bool is_drawn(Section section, Id<Entry> id, const Entry& entry, bool is_certain, std::string_view wanted,
                  Asks asks) const {
        const Validator validator{reading, text[section][id.index].value};
        bool is_covered = false;
        bool is_generated = false;
        bool is_asked_for = false;
        for (std::size_t index = 0; index < pack.floors.size(); ++index) {
            if (!may_be_on(pack, entry, pack.floors[index])) {
                continue;
            }
            const bool has_layout = atlas.floors[index].map.empty();
            is_covered = true;
            is_generated = is_generated || has_layout;
            is_asked_for =
                is_asked_for || (has_layout && (is_certain || !entry.prospect.empty() || asks(index)));
        }
        const std::string never = in_quotes(entry.id) + " never turns up: ";
        const bool is_promised = !entry.prospect.empty() && section != Section::vaults;
        const bool has_weight = is_certain || is_promised || entry.weight > 0;
        if (!is_covered) {
            // The loader has reported it. What a mistake hides is taken to appear, so that nothing more is
            // said.
            return validator.is_misread("/depths") ||
                   (!entry.region.empty() && !atlas.regions.find(entry.region)) ||
                   (!entry.prospect.empty() && !pack.prospects.find(entry.prospect));
        }
        if (!is_generated) {
            validator.warn("/depths", never + "every floor of its \"depths\" is a drawn map");
        } else if (!is_asked_for) {
            validator.warn("/depths", fmt::format("{}no floor of its \"depths\" has {}", never, wanted));
        } else if (!has_weight) {
            validator.warn("/weight", never + "its \"weight\" is 0");
        }
        return is_asked_for && has_weight;
    }

    void meet_vaults() {
        for (const Id<Vault> id : atlas.vaults.ids()) {
            const Vault& vault = atlas.vaults[id];
            const bool is_shrine = vault.purpose == Purpose::shrine;
            const auto asks = [&](std::size_t index) {
                const Recipe& recipe = atlas.floors[index];
                return is_shrine ? static_cast<bool>(recipe.materials.brazier)
                                 : vault.purpose != Purpose::risk || recipe.vaults.most > 0;
            };
            if (!is_drawn(Section::vaults, id, vault, false, is_shrine ? "a \"brazier\"" : "\"vaults\"",
                          asks)) {
                continue;
            }
            std::set<Pick> own_picks;
            for (const Symbol& symbol : vault.cells.cells()) {
                own_picks.insert(symbol.pick);
                met.add(symbol);
            }
            for (const FloorHeading& floor : pack.floors) {
                if (may_be_on(pack, vault, floor)) {
                    picks[pack.index_of(floor)].insert(own_picks.begin(), own_picks.end());
                }
            }
        }
    }

    void meet_tables() {
        for (const Id<Encounter> id : atlas.encounters.ids()) {
            const Encounter& encounter = atlas.encounters[id];
            const auto asks = [&](std::size_t index) {
                return encounter.is_opening || atlas.floors[index].encounters.most > 0 ||
                       picks[index].contains(Pick::monster);
            };
            if (is_drawn(Section::encounters, id, encounter, encounter.is_certain, "\"encounters\"", asks)) {
                for (const Member& member : encounter.members) {
                    met.add(member.count.most > 0 ? member.monster : MonsterId{});
                }
            }
        }
        for (const Id<Loot> id : atlas.loot.ids()) {
            const Loot& loot = atlas.loot[id];
            const auto asks = [&](std::size_t index) {
                return picks[index].contains(Pick::prize) ||
                       (!loot.is_prize &&
                        (atlas.floors[index].loot.most > 0 || picks[index].contains(Pick::loot)));
            };
            if (reading.uses.loot.contains(id) ||
                is_drawn(Section::loot, id, loot, loot.is_certain,
                         loot.is_prize ? "a vault with a prize" : "\"loot\"", asks)) {
                met.add(loot.items);
            }
        }
    }

    void meet_maps() {
        for (const DrawnMap& drawn : atlas.maps.entries) {
            for (const Map::PlacedMonster& monster : drawn.map.monsters) {
                met.add(monster.kind);
            }
            for (const Map::PlacedItem& item : drawn.map.items) {
                met.add(item.kind);
            }
        }
    }

    /// Takes one from `pending`, and meets whatever it brings in its turn.
    template <class T>
    void follow(std::vector<Id<T>>& pending, std::vector<bool>& is_met) {
        const Id<T> id = pending.back();
        pending.pop_back();
        if (id && !is_met[id.index]) {
            is_met[id.index] = true;
            met.add(pack[id]);
        }
    }

    void warn_of_unmet(Section section, const std::vector<bool>& is_met, std::string_view noun,
                       std::string_view table) const {
        for (std::size_t index = 0; index < is_met.size(); ++index) {
            if (const JsonMember& entry = text[section][index]; !is_met[index]) {
                reading.warn(
                    entry.at,
                    fmt::format("the {} {} can never appear; put it in \"{}\", in a vault or on a map", noun,
                                in_quotes(entry.key), table));
            }
        }
    }
};

}  // namespace

void advise_on_appearances(Reading& reading, ReadPack& read) {
    const Pack& pack = *read.pack;
    AppearanceCheck census{reading, read.text, pack, *pack.atlas,
                           std::vector<std::set<Pick>>(pack.floors.size())};
    census.met.add_standing_rules(pack);
    census.met.add(pack.atlas->descent.oil);
    census.meet_vaults();
    census.meet_tables();
    census.meet_maps();

    std::vector<bool> monsters(pack.monsters.entries.size());
    std::vector<bool> items(pack.items.entries.size());
    while (!census.met.monsters.empty() || !census.met.items.empty()) {
        if (census.met.monsters.empty()) {
            census.follow(census.met.items, items);
        } else {
            census.follow(census.met.monsters, monsters);
        }
    }
    census.warn_of_unmet(Section::monsters, monsters, noun_of<Monster>, "encounters");
    census.warn_of_unmet(Section::items, items, noun_of<Item>, "loot");
}

}  // namespace wickdelve
