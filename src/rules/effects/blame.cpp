#include "rules/effects/blame.hpp"

#include <algorithm>

#include "describe/describe.hpp"
#include "mechanics/mended_rules.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"

namespace wickdelve {

std::optional<Culprit> culprit_of(Play& play, const Cause& cause) {
    if (!mended::deaths_name_the_culprit(play.pack)) {
        return std::nullopt;
    }
    if (cause.culprit) {
        return cause.culprit->is_player || cause.culprit->kind ? cause.culprit : std::nullopt;
    }
    if (const Actor* source = find_actor(play, cause.source)) {
        return Culprit{source->is_player(), source->kind};
    }
    const std::vector<Patch>& patches = play.world.floor.patches;
    const auto patch = std::ranges::find_if(
        patches, [&](const Patch& each) { return each.at == cause.origin && each.culprit; });
    return patch != patches.end() ? patch->culprit : std::nullopt;
}

Cause caused_by_part(const Play& play, const Actor& actor, const Traits* part) {
    Cause cause = caused_by(actor);
    if (std::ranges::any_of(actor.statuses, [&](const ActiveStatus& each) {
            return &play.pack[each.status].traits == part;
        })) {
        cause.culprit = actor.ailed_by.value_or(Culprit{});
    }
    return cause;
}

std::string blame_for(Play& play, const Cause& cause, ElementId element) {
    const std::optional<Culprit> culprit = culprit_of(play, cause);
    if (!culprit) {
        return "";
    }
    const auto& lantern = play.pack.laws.lantern;
    const bool is_fire = lantern && counts_as(play.pack, element, lantern->flame);
    if (culprit->is_player) {
        return is_fire ? ", lit by your own hand" : ", by your own hand";
    }
    return (is_fire ? ", lit by " : ", the work of ") + a_name(play.pack[culprit->kind]);
}

}  // namespace wickdelve
