// Writes the pages of the manual in which the game describes the core pack.
#include <utility>

#include <fmt/format.h>

#include "cli/reference/pages.hpp"
#include "content/atlas/atlas.hpp"
#include "content/text.hpp"
#include "describe/describe.hpp"

namespace wickdelve::reference {
namespace {

std::string page_heading(std::string_view title, std::string_view introduction) {
    return fmt::format("<!-- Generated from packs/core. To update it, run: {} -->\n# {}\n\n{}\n",
                       how_to_regenerate, title, introduction);
}

std::string entry(std::string_view heading, std::string_view flavour, const Sentences& sentences) {
    std::string text = fmt::format("\n### {}\n\n", heading);
    if (!flavour.empty()) {
        text += fmt::format("*{}*\n\n", flavour);
    }
    return text + as_paragraph(sentences) + '\n';
}

std::string with_glyph(const std::string& name, char32_t glyph) {
    return fmt::format("{} ({})", capitalised(name), glyph == U'`' ? "`` ` ``" : '`' + utf8_of(glyph) + '`');
}

/// In the order of its card. `depth` is 0 for one that is placed on no floor.
std::string monster_entry(const Pack& pack, const Monster& monster, int depth) {
    std::string text = fmt::format("\n### {}\n\n", with_glyph(monster.name, monster.glyph));
    if (!monster.rule.empty()) {
        text += fmt::format("**{}**\n\n", monster.rule);
    }
    text += fmt::format("- {} health{}.\n", monster.health.value,
                        depth > 0 ? fmt::format(", from floor {}", depth) : "");
    for (const std::string& line : describe(pack, monster)) {
        text += fmt::format("- {}\n", line);
    }
    return monster.flavour.empty() ? text : text + fmt::format("\n*{}*\n", monster.flavour);
}

/// The first of the pack's floors on which a monster is placed, or else null.
const FloorHeading* first_floor(const Pack& pack, MonsterId monster) {
    const FloorHeading* first = nullptr;
    const auto met_at = [&](const Placement& entry) {
        const auto found = std::ranges::find_if(
            pack.floors, [&](const FloorHeading& floor) { return may_be_on(pack, entry, floor); });
        if (found != pack.floors.end() && (first == nullptr || &*found < first)) {
            first = &*found;
        }
    };
    for (const Encounter& encounter : pack.atlas->encounters.entries) {
        if (std::ranges::count(encounter.members, monster, &Member::monster) > 0) {
            met_at(encounter);
        }
    }
    for (const Vault& vault : pack.atlas->vaults.entries) {
        if (std::ranges::count(vault.cells.cells(), monster, &Symbol::monster) > 0) {
            met_at(vault);
        }
    }
    return first;
}

std::string shelf_of(const Pack& pack, const Item& item) {
    if (item.family) {
        return capitalised(pack[item.family].id);
    }
    constexpr std::array by_slot{"Supplies", "Weapons", "Armour", "Glasses", "Wicks", "Fuels"};
    static_assert(by_slot.size() == static_cast<std::size_t>(Slot::fuel) + 1);
    return std::string{item.charges > 0 ? "Charms" : by_slot[static_cast<std::size_t>(item.slot)]};
}

}  // namespace

std::string bestiary(const Pack& pack) {
    // Each region keeps together, so they go by where a region begins.
    std::multimap<std::pair<std::size_t, int>, MonsterId> by_depth;
    for (const MonsterId id : pack.monsters.ids()) {
        const FloorHeading* floor = first_floor(pack, id);
        by_depth.emplace(floor == nullptr
                             ? std::pair{pack.floors.size(), 0}
                             : std::pair{pack.index_of(*pack.find_floor(floor->region_id)), floor->depth},
                         id);
    }
    std::string page = page_heading("Bestiary", "Every monster, in the order that you may meet them, as the "
                                                "game describes it. This spoils a good deal.");
    std::string section;
    for (const auto& [place, id] : by_depth) {
        const auto [entrance, depth] = place;
        const bool is_placed = depth > 0;
        const std::string region = is_placed ? pack.floors[entrance].region : "Called up by other things";
        if (std::exchange(section, region) != region) {
            page += fmt::format("\n## {}\n", capitalised(region));
        }
        page += monster_entry(pack, pack[id], depth);
    }
    return page;
}

std::string item_list(const Pack& pack) {
    std::string page =
        page_heading("Callings, items and boons", "Everything that you can be, carry or be granted, and then "
                                                  "statuses and terrain, as the game describes them.");
    page += "\n## Callings\n";
    for (const Calling& calling : pack.callings.entries) {
        page += entry(calling.name, calling.flavour, describe(pack, calling));
    }
    std::map<std::string, std::string> shelves;
    for (const Item& item : pack.items.entries) {
        shelves[shelf_of(pack, item)] +=
            entry(with_glyph(item.name, item.glyph), item.flavour, describe(pack, item));
    }
    for (const auto& [shelf, entries] : shelves) {
        page += fmt::format("\n## {}\n{}", shelf, entries);
    }
    page += "\n## Boons\n";
    for (const Boon& boon : pack.boons.entries) {
        page += entry(boon.name, boon.flavour, describe(pack, boon));
    }
    page += "\n## Statuses\n";
    for (const Status& status : pack.statuses.entries) {
        page += entry(capitalised(status.name), {}, describe(pack, status));
    }
    page += "\n## Terrain\n";
    for (const Terrain& terrain : pack.terrain.entries) {
        if (const Sentences sentences = describe(pack, terrain); !sentences.empty()) {
            page += entry(with_glyph(terrain.name, terrain.drawn_as.value_or(terrain.glyph)), terrain.flavour,
                          sentences);
        }
    }
    return page;
}

}  // namespace wickdelve::reference
