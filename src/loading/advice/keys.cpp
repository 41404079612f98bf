// The player begins with whatever needs no walking to: kits, loot and the like. Each round walks as far as
// the keys so far allow, and takes all that is found there. A key that is left when a round finds none is
// lost.
#include "loading/advice/keys.hpp"

#include <fmt/format.h>

#include "loading/advice/mentions.hpp"
#include "loading/advice/routes.hpp"
#include "loading/advice/sealed_rooms.hpp"

namespace wickdelve {
namespace {

/// Over all the rounds. Past it, a vast pack gets no advice on its keys.
constexpr std::size_t most_cells_searched = 40'000'000;

/// Something that is drawn on a map or in a vault.
struct Find {
    std::size_t drawing = 0;  ///< an index into the maps, and then the vaults
    Point at;
    ItemId item;
    MonsterId monster;
    TerrainId terrain;
};

/// Items and monsters, with all that they leave or call up.
struct Haul {
    const Pack& pack;
    std::set<ItemId> items;
    std::set<MonsterId> monsters;
    std::set<TerrainId> terrain;

    void take(Mentions found) {
        while (!found.items.empty() || !found.monsters.empty()) {
            const Mentions last = std::exchange(found, {});
            for (const ItemId item : last.items) {
                if (item && items.insert(item).second) {
                    found.add(pack[item]);
                }
            }
            for (const MonsterId monster : last.monsters) {
                if (monster && monsters.insert(monster).second) {
                    found.add(pack[monster]);
                }
            }
        }
    }

    void take(const Find& find) {
        Mentions found{.monsters = {find.monster}, .items = {find.item}};
        if (find.terrain && terrain.insert(find.terrain).second) {
            found.add(pack[find.terrain]);
        }
        take(std::move(found));
    }
};

struct KeySearch {
    Reading& reading;
    const ReadPack& read;
    const Walker& walker;
    const Pack& pack = *read.pack;
    const Atlas& atlas = *pack.atlas;
    Haul haul{pack};
    std::vector<Find> finds;
    std::size_t cells = 0;
    std::size_t searched = 0;

    void list_finds() {
        std::vector<bool> gives;
        for (const Terrain& terrain : pack.terrain.entries) {
            Mentions gifts;
            gifts.add(terrain);
            const auto is_some = [](auto id) { return bool{id}; };
            gives.push_back(std::ranges::any_of(gifts.items, is_some) ||
                            std::ranges::any_of(gifts.monsters, is_some));
        }
        std::size_t drawing = 0;
        const auto add_terrain = [&](Point at, const auto& layers) {
            ++cells;
            for (const TerrainId id : layers) {
                if (id && gives[id.index]) {
                    finds.push_back({.drawing = drawing, .at = at, .terrain = id});
                }
            }
        };
        for (const DrawnMap& drawn : atlas.maps.entries) {
            drawn.map.tiles.bounds().for_each(
                [&](Point at) { add_terrain(at, drawn.map.tiles[at].layers()); });
            for (const Map::PlacedItem& item : drawn.map.items) {
                finds.push_back({.drawing = drawing, .at = item.at, .item = item.kind});
            }
            for (const Map::PlacedMonster& monster : drawn.map.monsters) {
                finds.push_back({.drawing = drawing, .at = monster.at, .monster = monster.kind});
            }
            ++drawing;
        }
        for (const Vault& vault : atlas.vaults.entries) {
            vault.cells.bounds().for_each([&](Point at) {
                const Symbol& symbol = vault.cells[at];
                add_terrain(at, symbol.terrain);
                if (symbol.item || symbol.monster) {
                    finds.push_back({drawing, at, symbol.item, symbol.monster});
                }
            });
            ++drawing;
        }
    }

    void take_what_needs_no_walking() {
        std::set<TerrainId> drawn;
        for (const Find& find : finds) {
            drawn.insert(find.terrain);
        }
        Mentions given;
        given.add_all_but_terrain(pack);
        given.add(atlas.loot.entries);
        given.add(atlas.encounters.entries);
        for (const TerrainId id : pack.terrain.ids()) {
            if (!drawn.contains(id)) {
                given.add(pack[id]);
            }
        }
        haul.take(std::move(given));
    }

    /// Those of `finds` that these keys let the player get to.
    std::vector<const Find*> reached_with(const std::set<ItemId>& keys) {
        searched += cells + pack.terrain.entries.size();
        const Walker keyed = walker.with_keys(pack, keys);
        std::vector<BitGrid> open = cells_reached(reading, read, keyed);
        for (const Vault& vault : atlas.vaults.entries) {
            open.push_back(cells_reached(pack, keyed, vault));
        }
        std::vector<const Find*> reached;
        for (const Find& find : finds) {
            const auto is_open = [&](Point step) { return open[find.drawing][find.at + step]; };
            const ItemId wanted = find.terrain ? pack[find.terrain].key : ItemId{};
            if ((is_open({}) || (find.terrain && std::ranges::any_of(eight_directions, is_open))) &&
                (!wanted || keys.contains(wanted))) {
                reached.push_back(&find);
            }
        }
        return reached;
    }

    /// Where a player with these keys would come by `key`, or null.
    const Find* source_of(ItemId key, const std::set<ItemId>& keys) {
        Haul trial = haul;
        for (const Find* find : reached_with(keys)) {
            if (trial.take(*find); trial.items.contains(key)) {
                return find;
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::set<ItemId> lacking() const {
        std::set<ItemId> keys;
        for (const Terrain& terrain : pack.terrain.entries) {
            if (terrain.key && !haul.items.contains(terrain.key)) {
                keys.insert(terrain.key);
            }
        }
        return keys;
    }

    [[nodiscard]] bool has_given_up() const { return searched > most_cells_searched; }

    void take_all_in_reach() {
        for (std::size_t held = 0, round = 0; (round == 0 || haul.items.size() > held) && !has_given_up();
             ++round) {
            held = haul.items.size();
            for (const Find* find : reached_with(haul.items)) {
                haul.take(*find);
            }
        }
    }

    void warn(const Find& find, ItemId key, std::string_view where) {
        const std::size_t maps = read.maps.size();
        const RowPlaces& places =
            find.drawing < maps ? read.maps[find.drawing].places : read.vaults[find.drawing - maps];
        reading.warn(places.of(find.at), fmt::format("the key {}, which is found at {}, is behind {}",
                                                     in_quotes(pack[key].id), cell_name(find.at), where));
    }
};

}  // namespace

void advise_on_keys(Reading& reading, const ReadPack& read, const Walker& walker) {
    KeySearch search{reading, read, walker};
    search.list_finds();
    search.take_what_needs_no_walking();
    if (!search.lacking().empty()) {
        search.take_all_in_reach();
    }
    const std::set<ItemId> lost = search.lacking();
    std::set<ItemId> all = search.haul.items;
    all.insert(lost.begin(), lost.end());
    // A key that is lost only because another is goes unmentioned.
    std::optional<std::pair<const Find*, ItemId>> in_a_ring;
    bool has_cause = false;
    for (const ItemId key : lost) {
        const Find* source = search.has_given_up() ? nullptr : search.source_of(key, all);
        if (source == nullptr) {
            has_cause = true;  // that it is nowhere, or walled off, is the cause
            continue;
        }
        std::set<ItemId> others = all;
        others.erase(key);
        if (search.source_of(key, others) == nullptr) {
            search.warn(*source, key, "its own lock");
            has_cause = true;
        } else if (!in_a_ring) {
            in_a_ring = {source, key};
        }
    }
    if (in_a_ring && !has_cause) {
        search.warn(*in_a_ring->first, in_a_ring->second, "a lock whose own key cannot be had without it");
    }
}

}  // namespace wickdelve
