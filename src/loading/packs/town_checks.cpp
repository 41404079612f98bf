#include "loading/packs/town_checks.hpp"

#include <fmt/format.h>

#include "loading/reading/validator.hpp"

namespace wickdelve {
namespace {

void check_deed(const Validator& validator, const Pack& pack, const Deed& deed, int last_floor) {
    if (deed.floor > last_floor) {
        validator.warn("/floor", fmt::format("this can never be done: the last floor is {}", last_floor));
    }
    if (deed.winter > pack.last_winter()) {
        validator.warn("/winter", "this can never be done: the pack has no such winter");
    }
    if (deed.wins && deed.on) {
        validator.error("/on", R"(a deed that "wins" is tested when the run ends, so it cannot have "on")");
    }
    if (deed.opens.calling == CallingId{0}) {
        validator.error("/opens/calling",
                        "the first calling is always open, so that there is one to begin with");
    }
}

void check_winter(const Validator& validator, const Pack& pack, const Winter& winter) {
    for (std::size_t index = 0; index < winter.terrain.size(); ++index) {
        const TerrainChange& change = winter.terrain[index];
        if (!change.from || !change.to) {
            continue;
        }
        const Terrain& from = pack[change.from];
        const Terrain& to = pack[change.to];
        if (from.is_passable != to.is_passable || from.role != to.role) {
            validator.error(fmt::format("/terrain/{}/to", index),
                            fmt::format(R"({} must have the same "isPassable" and "role" as {}, or a floor )"
                                        "might have no way on",
                                        in_quotes(to.id), in_quotes(from.id)));
        }
    }
}

}  // namespace

void check_town(Reading& reading, PackText& text, const Pack& pack, int last_floor) {
    for (const DeedId id : pack.deeds.ids()) {
        check_deed({reading, text[Section::deeds][id.index].value}, pack, pack[id], last_floor);
    }
    for (const Id<Winter> id : pack.winters.ids()) {
        check_winter({reading, text[Section::winters][id.index].value}, pack, pack.winters[id]);
    }
    for (const LaterStartId id : pack.later_starts.ids()) {
        if (pack[id].floor > last_floor) {
            Validator{reading, text[Section::later_starts][id.index].value}.warn(
                "/floor", fmt::format("this is never offered: the last floor is {}", last_floor));
        }
    }
}

}  // namespace wickdelve
