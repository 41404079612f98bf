#include "rules/effects/beams.hpp"

#include <map>
#include <set>

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

/// Whatever a map holds, the beams of a floor cross no more cells than this.
constexpr int most_beam_cells = 2'000;

/// A beam as it leaves an optic.
struct Ray {
    Point from;
    Point direction;
    TerrainId beam;

    friend auto operator<=>(const Ray&, const Ray&) = default;
};

class BeamTracer {
public:
    explicit BeamTracer(Play& play) : play_{play}, tiles_{play.world.floor.tiles} {}

    /// The beam on each cell. Where two cross, a harmful one shows.
    std::map<Point, TerrainId> trace() {
        for (const Point at : play_.tile_index.optics) {
            start_from(at, *optic_in(play_.pack, tiles_[at]));
        }
        // By index, since following a ray may add more.
        for (std::size_t index = 0; index < rays_.size() && cells_left_ > 0; ++index) {
            follow(Ray{rays_[index]});
        }
        return std::move(beams_);
    }

private:
    void start_from(Point at, const Optic& optic) {
        if (optic.shines) {
            for (const Point direction : four_directions) {
                add({at, direction, optic.shines});
            }
        }
        const Point from_lantern = step_towards(lantern_position(play_), at);
        if (optic.catches && std::ranges::contains(four_directions, from_lantern) && is_in_line(at) &&
            lantern_falls_on(play_, at)) {
            pass_through(optic, {at, from_lantern, optic.catches});
        }
    }

    [[nodiscard]] bool is_in_line(Point at) const {
        const Point lantern = lantern_position(play_);
        return at.x == lantern.x || at.y == lantern.y;
    }

    void add(const Ray& ray) {
        if (known_.insert(ray).second) {
            rays_.push_back(ray);
        }
    }

    /// `ray` has the optic's cell, and the direction in which it came.
    void pass_through(const Optic& optic, const Ray& ray) {
        const auto leave = [&](Point direction) {
            add({ray.from, direction, optic.tints ? optic.tints : ray.beam});
        };
        const Point way = ray.direction;
        if (optic.bends == Bend::none || optic.bends == Bend::split) {
            leave(way);
        }
        if (optic.bends == Bend::rising || optic.bends == Bend::split) {
            leave({-way.y, -way.x});
        }
        if (optic.bends == Bend::falling || optic.bends == Bend::split) {
            leave({way.y, way.x});
        }
    }

    void follow(const Ray& ray) {
        const Pack& pack = play_.pack;
        for (Point at = ray.from + ray.direction; tiles_.contains(at) && cells_left_-- > 0;
             at = at + ray.direction) {
            const Tile tile = tiles_[at];
            if (const Optic* optic = optic_in(pack, tile)) {
                follow_with(play_, optic->on_beam, {.origin = at, .thing = pack[ray.beam].description}, at);
                if (is_transparent(pack, tile)) {
                    pass_through(*optic, {at, ray.direction, ray.beam});
                }
                return;
            }
            if (is_solid(pack, tile) || !is_transparent(pack, tile) || (tile.air && !has_beam(pack, tile))) {
                return;
            }
            TerrainId& laid = beams_[at];
            laid = laid && (pack[laid].is_harmful || !pack[ray.beam].is_harmful) ? laid : ray.beam;
        }
    }

    Play& play_;
    const Grid<Tile>& tiles_;
    std::vector<Ray> rays_;
    std::set<Ray> known_;  ///< so that a ring of mirrors is gone round once
    std::map<Point, TerrainId> beams_;
    int cells_left_ = most_beam_cells;
};

}  // namespace

void trace_beams(Play& play) {
    if (play.tile_index.optics.empty() && play.tile_index.beams.empty()) {
        return;
    }
    const std::map<Point, TerrainId> beams = BeamTracer{play}.trace();
    for (const Point at : std::vector{play.tile_index.beams}) {
        // A forecast may not know where a beam comes from, so it takes none away.
        if (!beams.contains(at) && play.foresight == nullptr) {
            clear_layer(play, at, Layer::air);
        }
    }
    for (const auto& [at, beam] : beams) {
        if (play.world.floor.tiles[at].air == beam) {
            continue;
        }
        set_terrain(play, at, beam);
        if (const Actor* struck = actor_at(play, at); struck != nullptr && !struck->is_player()) {
            const Terrain& kind = play.pack[beam];
            follow_with(play, kind.each_turn, {.origin = at, .thing = kind.description}, *struck);
        }
    }
}

}  // namespace wickdelve
