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

/// The first floor on which a monster is placed, or else 0.
int first_depth(const Pack& pack, MonsterId monster) {
    int first = 0;
    const auto met_at = [&](Amount depths) {
        first = first == 0 ? depths.least : std::min(first, depths.least);
    };
    for (const Encounter& encounter : pack.atlas->encounters.entries) {
        if (std::ranges::count(encounter.members, monster, &Member::monster) > 0) {
            met_at(encounter.depths);
        }
    }
    for (const Vault& vault : pack.atlas->vaults.entries) {
        if (std::ranges::count(vault.cells.cells(), monster, &Symbol::monster) > 0) {
            met_at(vault.depths);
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
    std::multimap<int, MonsterId> by_depth;
    for (const MonsterId id : pack.monsters.ids()) {
        const int depth = first_depth(pack, id);
        by_depth.emplace(depth == 0 ? pack.last_depth() + 1 : depth, id);
    }
    std::string page = page_heading("Bestiary", "Every monster, in the order that you may meet them, as the "
                                                "game describes it. This spoils a good deal.");
    std::string section;
    for (const auto& [depth, id] : by_depth) {
        const bool is_placed = depth <= pack.last_depth();
        const std::string region = is_placed ? pack.floors[depth].region : "Called up by other things";
        if (std::exchange(section, region) != region) {
            page += fmt::format("\n## {}\n", capitalised(region));
        }
        const Monster& monster = pack[id];
        Sentences sentences = describe(pack, monster);
        sentences.insert(sentences.begin(),
                         fmt::format("**{} health{}.**", monster.health.value,
                                     is_placed ? fmt::format(", from floor {}", depth) : ""));
        page += entry(with_glyph(monster.name, monster.glyph), monster.flavour, sentences);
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
