#include "loading/packs/vaults.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/text.hpp"
#include "loading/reading/terrain.hpp"
#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

bool gives_field(const Json& entry, std::string_view field) {
    return entry.find(field) != nullptr && !entry.find(field)->is_null();
}

const Symbol* symbol_for(char32_t character, const VaultLegends& legends) {
    for (const Legend* legend : {&legends.own, &legends.shared}) {
        if (const auto found = legend->find(character); found != legend->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

/// A space that no legend defines is outside the vault, as is the end of a short row.
RowPlaces read_listed_rows(Reading& reading, Vault& vault, const Json& entry, const VaultLegends& legends) {
    if (!gives_field(entry, "rows")) {
        Validator{reading, entry}.error(
            "/rows", fmt::format("a vault needs \"rows\", or a file such as vaults/{}.txt{}", vault.id,
                                 reading.skipped_note(vault.id)));
        return {};
    }
    const Json& list = *entry.find("rows");
    const std::optional<DrawnRows> rows =
        Validator{reading, list}.is_misread("")
            ? std::nullopt
            : read_rows(reading, list, "rows", MapFormat::json, /*keeps_spaces=*/true);
    if (!rows || !has_a_vaults_size(reading, *rows, list.at)) {
        return {};
    }
    std::u32string unknown = U" ";
    vault.cells = {rows->width, rows->height(), {.part = Part::outside}};
    for (Point at; const std::u32string& row : rows->cells) {
        for (const char32_t character : row) {
            if (const Symbol* symbol = symbol_for(character, legends)) {
                vault.cells[at] = *symbol;
            } else if (!unknown.contains(character) && !is_control(character) && !reading.lacks_structure &&
                       !reading.lacks_legend && !Validator{reading, entry}.is_misread("/legend")) {
                unknown += character;
                reading.report(rows->places.of(at), in_quotes(utf8_of(character)) + " is not in the legend",
                               Severity::error);
            }
            ++at.x;
        }
        at = {0, at.y + 1};
    }
    return rows->places;
}

/// The part tells the generator where passages may come to the vault's edge.
Symbol symbol_of_tile(const Pack& pack, Tile tile) {
    if (tile == Tile{}) {
        return {.part = Part::outside};
    }
    Symbol symbol;
    std::ranges::copy_if(tile.layers(), std::back_inserter(symbol.terrain),
                         [](TerrainId id) { return static_cast<bool>(id); });
    const Terrain& ground = pack[symbol.terrain.front()];
    if (ground.role == Role::exit || ground.role == Role::goal || ground.role == Role::brazier) {
        return {.part = ground.role == Role::brazier ? Part::brazier : Part::exit};
    }
    if (!ground.is_passable && !ground.opens_to) {
        symbol.part = Part::wall;
    } else if (ground.footing == Footing::chasm) {
        symbol.part = Part::gulf;
    }
    return symbol;
}

/// A file alone is a whole vault: it turns up on any floor, for the purpose that its cells suggest.
void fill_in_defaults(Vault& vault, const Json& entry, const Map& map) {
    const auto holds = [&](Part part) {
        return std::ranges::count(vault.cells.cells(), part, &Symbol::part) > 0;
    };
    if (!gives_field(entry, "purpose")) {
        vault.purpose = holds(Part::exit)      ? Purpose::arena
                        : holds(Part::brazier) ? Purpose::shrine
                                               : Purpose::risk;
    }
    if (vault.sign.empty() && !map.signs.empty()) {
        vault.sign = map.signs.front().text;
    }
}

RowPlaces read_drawn_rows(MapContext& context, Vault& vault, const Json& entry, const DrawingFile& file,
                          const VaultLegends& legends) {
    if (!gives_field(entry, "depths") && vault.names_no_floors()) {
        vault.depths = {1, max_floors};
    }
    if (!file.drawing) {
        return {};
    }
    const ReadMap read =
        read_map(context, {file.drawing->json, "vault:" + vault.id, file.drawing->format,
                           file.terrain_beside ? &terrain_within(*file.terrain_beside) : nullptr, &legends});
    const Map& map = read.map;
    vault.cells = {map.tiles.width(), map.tiles.height()};
    map.tiles.bounds().for_each([&](Point at) {
        vault.cells[at] =
            read.symbols[at] != nullptr ? *read.symbols[at] : symbol_of_tile(context.pack, map.tiles[at]);
    });
    for (const Map::PlacedItem& item : map.items) {
        vault.cells[item.at].item = item.kind;
    }
    for (const Map::PlacedMonster& monster : map.monsters) {
        vault.cells[monster.at].monster = monster.kind;
        vault.cells[monster.at].mind = monster.mind;
    }
    fill_in_defaults(vault, entry, map);
    return read.places;
}

/// A floor has one exit and one brazier, so only the vault that is meant for each may hold it.
void check_unique_part(Reading& reading, const Vault& vault, Position at, Part part, Purpose holder) {
    const auto count = std::ranges::count(vault.cells.cells(), part, &Symbol::part);
    if (vault.purpose == holder && count != 1) {
        reading.error(at, fmt::format("every {} has exactly one {}, and this has {}", enum_name(holder),
                                      enum_name(part), count));
    } else if (vault.purpose != holder && count != 0) {
        reading.error(at, fmt::format("only a vault with the purpose \"{}\" may hold the {}",
                                      enum_name(holder), enum_name(part)));
    }
}

}  // namespace

RowPlaces read_vault_cells(MapContext& context, Vault& vault, const Json& entry, const DrawingFile* file,
                           const Legend& shared) {
    Reading& reading = context.reading;
    const VaultLegends legends{vault.legend, shared};
    RowPlaces places = file != nullptr ? read_drawn_rows(context, vault, entry, *file, legends)
                                       : read_listed_rows(reading, vault, entry, legends);
    if (context.key != nullptr && file == nullptr) {
        context.key->emplace(legends.own).insert(legends.shared.begin(), legends.shared.end());
    }
    const Validator validator{reading, entry};
    if (!places.lines.empty() && !reading.lacks_structure && !reading.lacks_legend &&
        !validator.is_misread("/purpose") && !validator.is_misread("/legend")) {
        check_unique_part(reading, vault, places.lines.front()->at, Part::exit, Purpose::arena);
        check_unique_part(reading, vault, places.lines.front()->at, Part::brazier, Purpose::shrine);
    }
    return places;
}

}  // namespace wickdelve
