#include "rules/player/outfit.hpp"

#include "rules/actors/actor.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"

namespace wickdelve {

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
    sum_traits(play, world.player);
    world.player.health = max_health_of(play, world.player);
    world.hero.skill_charges = max_skill_charges(play);
}

}  // namespace wickdelve
