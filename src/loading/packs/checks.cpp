#include "loading/packs/checks.hpp"

#include <fmt/format.h>

#include "content/atlas/atlas.hpp"
#include "loading/packs/town_checks.hpp"
#include "loading/reading/terrain.hpp"
#include "mechanics/counters.hpp"
#include "mechanics/features.hpp"

namespace wickdelve {
namespace {

void check_items(Reading& reading, PackText& text, const Pack& pack) {
    std::vector<std::size_t> family_sizes(pack.families.entries.size());
    for (const ItemId id : pack.items.ids()) {
        const Item& item = pack[id];
        const Validator validator{reading, text[Section::items][id.index].value};
        if (item.glyph == 0 && !validator.is_misread("/family")) {
            validator.error("/glyph", in_quotes(item.id) + " needs a \"glyph\", or a family that has one");
        }
        if (!item.family) {
            continue;
        }
        ++family_sizes[item.family.index];
        if (item.use && item.use->aim != Aim::self) {
            validator.error("/use/aim",
                            "an item of a family cannot be aimed, since that would give away what it is");
        }
    }
    for (const FamilyId id : pack.families.ids()) {
        if (pack[id].looks.size() < family_sizes[id.index]) {
            Validator{reading, text[Section::families][id.index].value}.error(
                "/looks", fmt::format("{} needs a look for each of its {} items, and has {}",
                                      in_quotes(pack[id].id), family_sizes[id.index], pack[id].looks.size()));
        }
    }
}

void check_monster(const Validator& validator, const Monster& monster) {
    const auto* ambush = monster.does<behaviour::Ambush>();
    if (ambush != nullptr && !ambush->as_terrain && !ambush->as_item) {
        validator.error("/behaviours", R"(an ambush needs "asTerrain" or "asItem")");
    }
}

void check_reaction(const Validator& validator, const Reaction& reaction) {
    if (reaction.terrain && !reaction.when.empty()) {
        validator.warn("/when", "\"when\" is about creatures, and does nothing in a reaction of terrain");
    }
}

void check_score(Reading& reading, PackText& text, const Pack& pack) {
    for (const CounterId id : pack.counters.ids()) {
        if (const CounterId first = score_counter(pack); pack[id].is_score && id != first) {
            Validator{reading, text[Section::counters][id.index].value}.error(
                "/isScore",
                fmt::format("a game has one score, and {} is that already", in_quotes(pack[first].id)));
        }
    }
}

void check_laws(const Validator& validator, const Pack& pack) {
    if (pack.callings.entries.empty()) {
        validator.reading.report(validator.json.at, "the pack needs at least one entry in \"callings\"",
                                 Severity::error);
    }
    if (pack.laws.lantern && pack.settings.entries.size() < 2) {
        validator.error("/lantern",
                        "a lantern needs at least two \"lanternSettings\": shuttered, and then open");
    }
    const std::vector<DreadLevel>& levels = pack.laws.dread.levels;
    if (levels.size() > 1 && !has_dread(pack) && !validator.is_misread("/lantern")) {
        validator.warn("/dread",
                       R"(with no "lantern" there is no dread, unless this says "needsLantern": false)");
    }
    if (pack.laws.brazier.boon_cost > 0 && !offers_boons(pack) && !validator.is_misread("/lantern")) {
        validator.warn("/brazier",
                       R"(with no "lantern" no boons are offered, unless they are "paidIn" a counter)");
    }
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (index == 0 ? levels[index].at != 0 : levels[index].at <= levels[index - 1].at) {
            validator.error(fmt::format("/dread/levels/{}/at", index),
                            "dread levels must begin at 0, and each be higher than the last");
        }
    }
}

}  // namespace

void check_definitions(Reading& reading, PackText& text, const Pack& pack, int last_floor) {
    check_laws({reading, text.laws}, pack);
    check_items(reading, text, pack);
    check_town(reading, text, pack, last_floor);
    check_score(reading, text, pack);
    for (const auto id : pack.reactions.ids()) {
        check_reaction({reading, text[Section::reactions][id.index].value}, pack.reactions[id]);
    }
    for (const TerrainId id : pack.terrain.ids()) {
        check_terrain({reading, text[Section::terrain_types][id.index].value}, pack, pack[id], last_floor);
    }
    for (const MonsterId id : pack.monsters.ids()) {
        check_monster({reading, text[Section::monsters][id.index].value}, pack[id]);
    }
}

void check_named_floors(Reading& reading, const Pack& pack) {
    const Atlas& atlas = *pack.atlas;
    const int first = pack.has_prologue ? 0 : 1;
    for (const auto& [at, map, floor] : reading.uses.floors) {
        if (map && !std::ranges::contains(atlas.floors, atlas.maps[map].id, &Recipe::map)) {
            reading.report(at, fmt::format("no floor has the map {}", in_quotes(atlas.maps[map].id)),
                           Severity::error);
        } else if (!map && (floor < first || floor > pack.last_depth())) {
            reading.report(
                at,
                fmt::format("there is no floor {}; they run from {} to {}", floor, first, pack.last_depth()),
                Severity::error);
        }
    }
}

}  // namespace wickdelve
