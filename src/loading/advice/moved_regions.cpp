#include "loading/advice/moved_regions.hpp"

#include <fmt/format.h>

#include "loading/load.hpp"

namespace wickdelve {

void advise_on_moved_regions(Reading& reading, const ReadPack& read) {
    // Since the first edition, the core pack's tables go by region.
    if (!read.text.extends_core || read.pack->edition != first_edition) {
        return;
    }
    const Pack& pack = *read.pack;
    const Pack& core = *core_pack(pack.edition);
    for (const FloorHeading& floor : pack.floors) {
        const FloorHeading* was = floor.number == 1 ? core.find_floor(floor.region_id) : nullptr;
        if (was != nullptr && was->counts_as != floor.counts_as) {
            reading.warn(
                read.text.laws.at,
                fmt::format(
                    "the region {} now begins at depth {}, and its monsters and vaults stay at depth {}; "
                    R"(in edition {}, a core region keeps them wherever it goes)",
                    in_quotes(floor.region_id), floor.counts_as, was->counts_as, latest_edition));
            return;
        }
    }
}

}  // namespace wickdelve
