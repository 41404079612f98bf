#include "rules/player/outfit.hpp"

#include "rules/actors/actor.hpp"
#include "rules/player/boon_offers.hpp"
#include "rules/player/brazier.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// What the calling has in its slot is put away.
void wear_at_once(Play& play, ItemId item) {
    make_room_in_slot(play, play.pack[item].slot);
    outfit_with(play, item);
}

}  // namespace

void outfit_player(Play& play) {
    World& world = play.world;
    const Laws& laws = play.pack.laws;
    world.player = {.position = world.player.position};
    world.hero = {.calling = world.hero.calling};
    deal_looks(play);
    if (laws.lantern && !world.is_roaming) {
        world.hero.lantern.setting = laws.lantern->starts ? laws.lantern->starts : SettingId{0};
        world.hero.lantern.oil =
            world.hero.calling ? play.pack[world.hero.calling].oil : laws.lantern->capacity;
    }
    if (world.hero.calling) {
        for (const ItemId item : play.pack[world.hero.calling].kit) {
            outfit_with(play, item);
        }
    }
    if (world.starting_lantern) {
        for (const ItemId item : play.pack[world.starting_lantern].kit) {
            wear_at_once(play, item);
        }
    }
    sum_traits(play, world.player);
    world.player.health = max_health_of(play, world.player);
    world.hero.skill_charges = max_skill_charges(play);
}

void outfit_for(Play& play, const LaterStart& start) {
    for (const ItemId item : start.kit) {
        outfit_with(play, item);
    }
    for (int count = 0; count < start.boons; ++count) {
        if (const std::vector<BoonId> offered = draw_boons(play); !offered.empty()) {
            gain_boon(play, offered.front());
            say(play, Tone::good, "You begin with " + play.pack[offered.front()].name + ".");
        }
    }
}

}  // namespace wickdelve
