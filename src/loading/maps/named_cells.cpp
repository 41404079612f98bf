#include "loading/maps/named_cells.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t most_names_in_warning = 6;

/// "Deep Water", "deep_water" and "deepWater" are one name.
std::string loose_name(std::string_view name) {
    std::string loose = lower_case(name);
    std::erase_if(loose,
                  [](char character) { return character == ' ' || character == '_' || character == '-'; });
    return loose;
}

using Meaning = std::variant<Tile, MonsterId, ItemId>;

/// An id counts before another entry's name, and terrain before a monster or an item.
std::map<std::string, Meaning> meanings_in(const Pack& pack, const Palette& palette) {
    std::map<std::string, Meaning> meanings;
    for (const bool by_id : {true, false}) {
        for (const auto& [key, id] : palette.terrain_by_key()) {
            Tile tile;
            tile[pack[id].layer] = id;
            meanings.try_emplace(loose_name(by_id ? key : pack[id].name), tile);
        }
        for (const MonsterId id : pack.monsters.ids()) {
            meanings.try_emplace(loose_name(by_id ? pack[id].id : pack[id].name), id);
        }
        for (const ItemId id : pack.items.ids()) {
            meanings.try_emplace(loose_name(by_id ? pack[id].id : pack[id].name), id);
        }
    }
    meanings.erase("");
    return meanings;
}

void lay_over(Tile& below, const Tile& above) {
    if (above.ground) {
        below = {.ground = above.ground, .air = below.air};
    }
    below.cover = above.cover ? above.cover : below.cover;
    below.air = above.air ? above.air : below.air;
}

struct NameFinder {
    Palette& palette;
    std::map<std::string, Meaning> meanings;
    std::map<std::string, Tile> placeholders;
    std::vector<std::string> unknown;  ///< quoted, in the order met
    Position first_unknown;

    /// A digit is a tile's number, so it is a glyph only where the map itself defines it.
    [[nodiscard]] std::optional<Tile> by_glyph(const std::string& name) const {
        const std::u32string glyphs = characters_of(name);
        if (glyphs.size() != 1) {
            return std::nullopt;
        }
        const bool is_digit = glyphs[0] >= U'0' && glyphs[0] <= U'9';
        return is_digit && !palette.has_own_terrain() && !palette.is_in_legend(glyphs[0])
                   ? std::nullopt
                   : palette.find(glyphs[0]);
    }

    bool add_known(NamedCell& cell, const std::string& name) const {
        const std::string loose = loose_name(name);
        if (const std::optional<Tile> tile = by_glyph(name)) {
            lay_over(cell.tile, *tile);
        } else if (loose == "start" || loose == "player" || loose == "@") {
            cell.is_start = true;
        } else if (const auto found = meanings.find(loose); found != meanings.end()) {
            std::visit(Match{[&](const Tile& above) { lay_over(cell.tile, above); },
                             [&](MonsterId monster) { cell.monster = monster; },
                             [&](ItemId item) { cell.items.push_back(item); }},
                       found->second);
        } else {
            return false;
        }
        return true;
    }

    void add(NamedCell& cell, const Located<CellName>& thing) {
        const std::vector<std::string>& candidates = thing.value.candidates;
        if (candidates.empty() ||
            std::ranges::any_of(candidates, [&](const std::string& name) { return add_known(cell, name); })) {
            return;
        }
        const std::string& name = candidates.front();
        const auto [placeholder, is_new] = placeholders.try_emplace(name);
        if (is_new) {
            first_unknown = unknown.empty() ? thing.at : first_unknown;
            unknown.push_back(in_quotes(name));
        }
        if (!thing.value.is_object) {
            if (!placeholder->second.ground) {
                placeholder->second = palette.add_placeholder(thing.at, name);
            }
            lay_over(cell.tile, placeholder->second);
        }
    }
};

std::string unknown_names_warning(std::vector<std::string> names, MapFormat format) {
    if (const std::size_t count = names.size(); count > most_names_in_warning) {
        names.resize(most_names_in_warning);
        names.back() += fmt::format(" or {} more", count - most_names_in_warning);
    }
    return fmt::format(
        "no terrain, monster or item is called {}. {}", fmt::join(names, ", "),
        format == MapFormat::tiled
            ? "Such tiles are lettered placeholders, and such objects are left out. In Tiled, set "
              "the Class (or Type) of each to an id such as wall, floor, door or start"
            : "Such cells are lettered placeholders. Put a glyph such as # or an id such as wall "
              "in each cell, or define these in a terrainTypes.json beside the map");
}

}  // namespace

std::map<char32_t, NamedCell> read_named_cells(MapContext& context, Palette& palette,
                                               const CellNames& cell_names, MapFormat format) {
    NameFinder finder{palette, meanings_in(context.pack, palette)};
    std::map<char32_t, NamedCell> cells;
    for (const auto& [glyph, pile] : cell_names) {
        NamedCell& cell = cells[glyph];
        for (const Located<CellName>& thing : pile) {
            finder.add(cell, thing);
        }
        if (!cell.tile.ground) {
            cell.tile.ground = palette.find(floor_glyph).value_or(Tile{}).ground;
        }
    }
    if (!finder.unknown.empty() && !context.reading.has_lost_text()) {
        context.reading.warn(finder.first_unknown, unknown_names_warning(std::move(finder.unknown), format));
    }
    return cells;
}

}  // namespace wickdelve
