// A whole game's content, checked and immutable. Every id in it is valid or none.
//
// This layer says what a game is made of, and does nothing with it. Monsters, items, terrain and the rest
// are plain structs in tables, and refer to each other by `Id`, an index into a table. `loading` fills them
// in from JSON, `rules` plays them, and `describe` puts them into words.
//
// Each struct lists its fields once, with WICKDELVE_FIELDS. The reader, its error messages, the schemas and
// the reference all come from that list, and a number's limits come from its type. What builds floors is in
// the `Atlas`, behind a pointer, so that most code need not compile it.
#pragma once

#include <memory>

#include "content/model/counter.hpp"
#include "content/model/edition.hpp"
#include "content/model/ending.hpp"
#include "content/model/item.hpp"
#include "content/model/laws.hpp"
#include "content/model/monster.hpp"
#include "content/model/question.hpp"
#include "content/model/route.hpp"
#include "content/model/terrain.hpp"

namespace wickdelve {

struct Art;
struct Atlas;
struct SourceFile;

/// The files of several packs, each to be laid over those before it.
using PackStack = std::vector<std::vector<SourceFile>>;

struct Pack {
    /// What saved runs know it by, however it is edited: its `id`, or else its folder's name, or else its
    /// title. Those of a stack are joined by "+". Empty for the core pack.
    std::string name;
    int edition = latest_edition;  ///< whose rules it is played by
    Laws laws;
    Table<Tag> tags;
    Table<Element> elements;
    Table<Terrain> terrain;
    Table<Reaction> reactions;
    Table<Status> statuses;
    Table<Counter> counters;
    Table<Question> questions;
    Table<Ending> endings;
    Table<Monster> monsters;
    Table<Family> families;
    Table<Item> items;
    Table<Boon> boons;
    Table<Calling> callings;
    Table<LanternSetting> settings;
    Table<Deed> deeds;
    Table<StartingLantern> starting_lanterns;
    Table<LaterStart> later_starts;
    Table<Winter> winters;
    Table<Prospect> prospects;
    /// From the top down, with several at a depth where regions stand beside each other. The first is the
    /// prologue, or a blank where there is none.
    std::vector<FloorHeading> floors;
    bool has_prologue = false;
    std::shared_ptr<const Atlas> atlas;  ///< regions, vaults and drawn maps
    std::shared_ptr<const Art> art;      ///< read through content/model/art.hpp
    std::uint64_t hash = 0;              ///< of what in its files decides play, however they are laid out
    std::uint64_t text_hash = 0;         ///< of all that they say, with the words, colours and art
    /// What it was read from, if it is not built in and a run may have begun in an earlier edition of it.
    std::shared_ptr<const PackStack> files;

    const Tag& operator[](TagId id) const { return tags[id]; }
    const Element& operator[](ElementId id) const { return elements[id]; }
    const Terrain& operator[](TerrainId id) const { return terrain[id]; }
    const Status& operator[](StatusId id) const { return statuses[id]; }
    const Counter& operator[](CounterId id) const { return counters[id]; }
    const Question& operator[](QuestionId id) const { return questions[id]; }
    const Ending& operator[](EndingId id) const { return endings[id]; }
    const Monster& operator[](MonsterId id) const { return monsters[id]; }
    const Family& operator[](FamilyId id) const { return families[id]; }
    const Item& operator[](ItemId id) const { return items[id]; }
    const Boon& operator[](BoonId id) const { return boons[id]; }
    const Calling& operator[](CallingId id) const { return callings[id]; }
    const LanternSetting& operator[](SettingId id) const { return settings[id]; }
    const Deed& operator[](DeedId id) const { return deeds[id]; }
    const StartingLantern& operator[](StartingLanternId id) const { return starting_lanterns[id]; }
    const LaterStart& operator[](LaterStartId id) const { return later_starts[id]; }

    [[nodiscard]] int last_winter() const { return static_cast<int>(winters.entries.size()); }
    [[nodiscard]] int last_depth() const;

    /// Where a leg or a route does not say which, the first floor at that depth.
    [[nodiscard]] const FloorHeading& floor_of(const Leg& leg) const;
    [[nodiscard]] const FloorHeading& floor_on(const Route& route, int depth) const;
    [[nodiscard]] std::size_t index_of(const FloorHeading& floor) const {
        return static_cast<std::size_t>(&floor - floors.data());
    }

    /// The floor that has this id, or else the first of the region that has. Null if there is neither.
    [[nodiscard]] const FloorHeading* find_floor(std::string_view floor_or_region) const;

    /// Null if nothing was promised.
    [[nodiscard]] const Prospect* prospect_of(const Leg& leg) const;
    [[nodiscard]] const Prospect* prospect_on(const Route& route, int depth) const;

    [[nodiscard]] bool has_braziers() const {
        return std::ranges::find(terrain.entries, Role::brazier, &Terrain::role) != terrain.entries.end();
    }
};

}  // namespace wickdelve
