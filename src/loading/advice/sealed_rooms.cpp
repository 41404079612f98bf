#include "loading/advice/sealed_rooms.hpp"

#include <set>

#include <fmt/format.h>
#include <wickdelve/grid/regions.hpp>

namespace wickdelve {
namespace {

/// Whether `is_open` holds of each terrain in the symbol, and its part is open or is overlaid with ground.
template <class Test>
bool is_open_symbol(const Pack& pack, const Symbol& symbol, Test is_open) {
    const bool is_overlaid = std::ranges::any_of(
        symbol.terrain, [&](TerrainId id) { return id && pack[id].layer == Layer::ground; });
    const bool part_blocks =
        symbol.part == Part::wall || symbol.part == Part::stack || symbol.part == Part::gulf;
    return (is_overlaid || !part_blocks) && std::ranges::all_of(symbol.terrain, is_open);
}

/// With a margin, so that all of the outside is one region.
Regions regions_of_vault(const Pack& pack, const Walker& walker, const Vault& vault) {
    const auto may_cross = [&](TerrainId id) { return walker.may_cross(id); };
    BitGrid open{vault.cells.width() + 2, vault.cells.height() + 2, true};
    vault.cells.bounds().for_each(
        [&](Point at) { open.set(at + south_east, is_open_symbol(pack, vault.cells[at], may_cross)); });
    return find_regions(open, Moves::eight);
}

}  // namespace

BitGrid cells_reached(const Pack& pack, const Walker& walker, const Vault& vault) {
    const Regions regions = regions_of_vault(pack, walker, vault);
    BitGrid reached{vault.cells.width(), vault.cells.height()};
    vault.cells.bounds().for_each(
        [&](Point at) { reached.set(at, regions.labels[at + south_east] == regions.labels[{0, 0}]); });
    return reached;
}

void advise_on_sealed_rooms(Reading& reading, const Pack& pack, const Walker& walker, const Vault& vault,
                            const RowPlaces& places) {
    const auto is_floor = [&](TerrainId id) { return !id || (pack[id].is_passable && !pack[id].is_harmful); };
    const Regions regions = regions_of_vault(pack, walker, vault);

    std::set<int> settled{Regions::none, regions.labels[{0, 0}]};
    vault.cells.bounds().for_each([&](Point at) {
        const Symbol& symbol = vault.cells[at];
        if (symbol.part != Part::outside && is_open_symbol(pack, symbol, is_floor) &&
            settled.insert(regions.labels[at + south_east]).second) {
            reading.warn(
                places.of(at),
                fmt::format("the vault {} has a sealed room at {}; give it a door or a gap that leads to "
                            "the vault's edge",
                            in_quotes(vault.id), cell_name(at)));
        }
    });
}

}  // namespace wickdelve
