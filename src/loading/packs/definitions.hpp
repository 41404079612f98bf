// Reads each table of a pack from its gathered text.
#pragma once

#include "content/atlas/atlas.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

/// Calls `visit(section, table)` for every section but the maps.
template <class Visit>
void for_each_table(Pack& pack, Atlas& atlas, Visit visit) {
    visit(Section::elements, pack.elements);
    visit(Section::terrain_types, pack.terrain);
    visit(Section::reactions, pack.reactions);
    visit(Section::statuses, pack.statuses);
    visit(Section::counters, pack.counters);
    visit(Section::questions, pack.questions);
    visit(Section::endings, pack.endings);
    visit(Section::monsters, pack.monsters);
    visit(Section::families, pack.families);
    visit(Section::items, pack.items);
    visit(Section::boons, pack.boons);
    visit(Section::callings, pack.callings);
    visit(Section::lantern_settings, pack.settings);
    visit(Section::deeds, pack.deeds);
    visit(Section::starting_lanterns, pack.starting_lanterns);
    visit(Section::later_starts, pack.later_starts);
    visit(Section::winters, pack.winters);
    visit(Section::prospects, pack.prospects);
    visit(Section::regions, atlas.regions);
    visit(Section::features, atlas.features);
    visit(Section::encounters, atlas.encounters);
    visit(Section::loot, atlas.loot);
    visit(Section::vaults, atlas.vaults);
}

/// The more often a table is run through, the shorter it must be: never, for each floor, or on every turn.
constexpr std::size_t most_entries(Section section) {
    switch (section) {
    case Section::terrain_types:
    case Section::monsters:
    case Section::items:
        return max_table_size;
    case Section::features:
    case Section::encounters:
    case Section::loot:
    case Section::vaults:
        return 5000;
    case Section::deeds:
    case Section::winters:
        return 60;
    default:
        return 1000;
    }
}

/// Everything but the drawn maps. Each table has an entry for each in `text`, whatever is wrong with it.
void read_definitions(Reading& reading, PackText& text, Pack& pack, Atlas& atlas);

}  // namespace wickdelve
