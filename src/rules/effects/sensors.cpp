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
        play.work_left -= work_of_a_sensor + static_cast<int>(sensor.when.size());
        if (conditions_hold_at(play, sensor.when, at, actor_at(play, at)) && play.chance(sensor.chance)) {
            follow_with(play, sensor.effects, {.origin = at, .thing = terrain.description}, at);
            return;
        }
    }
}

}  // namespace

void test_sensors(Play& play) {
    bool is_light_fresh = false;
    for (const Point at : play.tile_index.sensing) {
        if (play.work_left <= 0 ||
            steps_between(at, play.world.player.position) > play.pack.laws.sight_limit) {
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
