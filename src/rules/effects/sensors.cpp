#include "rules/effects/sensors.hpp"

#include <utility>

#include "rules/actors/actor.hpp"
#include "rules/effects/effects.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

void test_sensors_of(Play& play, const Terrain& terrain, Point at) {
    constexpr int work_of_a_sensor = 4;
    for (const Sensor& sensor : terrain.sensors) {
        const bool asks_who = std::ranges::contains(sensor.when, Party::other, &Condition::who);
        const Actor* creature = asks_who ? actor_at(play, at) : nullptr;
        play.work_left -= work_of_a_sensor + static_cast<int>(sensor.when.size());
        if (conditions_hold_at(play, sensor.when, at, creature) && play.chance(sensor.chance)) {
            follow_with(play, sensor.effects, {.origin = at, .thing = terrain.description}, at);
            return;
        }
    }
}

}  // namespace

void test_sensors(Play& play) {
    bool is_light_fresh = false;
    const Point player = play.world.player.position;
    const int reach = play.pack.laws.sight_limit;
    const std::vector<Point>& sensing = play.tile_index.sensing;
    for (const Point at :
         std::ranges::subrange{std::ranges::lower_bound(sensing, player.x - reach, {}, &Point::x),
                               std::ranges::upper_bound(sensing, player.x + reach, {}, &Point::x)}) {
        if (play.work_left <= 0 || steps_between(at, player) > reach) {
            continue;
        }
        if (!std::exchange(is_light_fresh, true)) {
            cast_light(play);
        }
        for (const TerrainId layer : play.world.floor.tiles[at].layers()) {
            if (layer) {
                test_sensors_of(play, play.pack[layer], at);
            }
        }
    }
}

}  // namespace wickdelve
