#include "rules/record/deeds.hpp"

#include <algorithm>

#include "rules/actors/actor.hpp"

namespace wickdelve {

void note_deeds(Play& play, std::optional<Moment> moment, const Actor* other, ElementId element) {
    World& world = play.world;
    if (play.foresight != nullptr || world.is_roaming || world.floor.depth == 0) {
        return;
    }
    for (std::size_t index = 0; index < play.pack.deeds.entries.size(); ++index) {
        const DeedId id{static_cast<std::uint16_t>(index)};
        const Deed& deed = play.pack[id];
        const bool is_due = deed.on == moment || (!deed.on && moment == Moment::arrive);
        if (!is_due || (deed.element && deed.element != element) ||
            !deed.is_reached(world.floor.depth, world.winter, world.phase == Phase::won)) {
            continue;
        }
        const auto tally = std::ranges::find(world.deeds, id, &DeedTally::deed);
        const bool is_begun = tally != world.deeds.end();
        if ((is_begun && tally->count >= deed.times) ||
            !conditions_hold(play, deed.when, &world.player, other)) {
            continue;
        }
        ++(is_begun ? *tally : world.deeds.emplace_back(id)).count;
    }
}

std::vector<DeedId> deeds_done(const Pack& pack, const World& world) {
    std::vector<DeedId> done;
    for (const DeedTally& tally : world.deeds) {
        if (tally.count >= pack[tally.deed].times) {
            done.push_back(tally.deed);
        }
    }
    return done;
}

}  // namespace wickdelve
