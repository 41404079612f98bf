#include "rules/effects/beams.hpp"

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/light_maps.hpp"

namespace wickdelve {
namespace {

/// Whatever a map holds, the beams of a floor cross no more cells than this.
constexpr int most_beam_cells = 2'000;

/// Optics further than this beyond the player's sight send out no beam. It takes in the whole of a usual
/// floor.
constexpr int beam_margin = 16;

/// The lantern's light, as it comes to each optic that catches it.
std::vector<Ray> rays_from_lantern(const Play& play) {
    const Point lantern = lantern_position(play);
    const int reach = play.lights.lantern_radius + play.lights.lantern_beam;
    const Grid<Tile>& tiles = play.world.floor.tiles;
    std::vector<Ray> rays;
    for (const Point direction : four_directions) {
        for (Point at = lantern + direction; tiles.contains(at) && steps_between(lantern, at) <= reach;
             at = at + direction) {
            const Optic* optic = optic_in(play.pack, tiles[at]);
            if (optic != nullptr && optic->catches && lantern_falls_on(play, at)) {
                rays.push_back({at, direction, optic->catches});
            }
        }
    }
    return rays;
}

/// Sorted by cell, with one beam for each.
using BeamCells = std::vector<std::pair<Point, TerrainId>>;

class BeamTracer {
public:
    BeamTracer(const Play& play, TracedBeams& traced, std::function<bool(Point)> belies = {})
        : play_{play}, traced_{traced}, belies_{std::move(belies)}, tiles_{play.world.floor.tiles} {}

    /// The beam on each cell. Where two cross, a harmful one shows.
    BeamCells trace() {
        beams_.reserve(2 * play_.tile_index.beams.size());
        for (const Point at : play_.tile_index.optics) {
            if (steps_between(at, traced_.around) <= reach_of_block(play_) + beam_margin) {
                start_from(at, *optic_in(play_.pack, tiles_[at]));
            }
        }
        // By index, since following a ray may add more.
        for (std::size_t index = 0; index < rays_.size() && cells_left_ > 0; ++index) {
            follow(Ray{rays_[index]});
        }
        std::ranges::stable_sort(beams_, {}, &BeamCells::value_type::first);
        BeamCells cells;
        cells.reserve(beams_.size());
        for (const auto& [at, beam] : beams_) {
            if (cells.empty() || cells.back().first != at) {
                cells.emplace_back(at, beam);
            } else if (play_.pack[beam].is_harmful && !play_.pack[cells.back().second].is_harmful) {
                cells.back().second = beam;
            }
        }
        return cells;
    }

private:
    void start_from(Point at, const Optic& optic) {
        if (optic.shines) {
            for (const Point direction : four_directions) {
                add({at, direction, optic.shines});
            }
        }
        if (const auto caught = std::ranges::find(traced_.caught, at, &Ray::from);
            caught != traced_.caught.end()) {
            pass_through(optic, *caught);
        }
    }

    void add(const Ray& ray) {
        // A ring of mirrors is gone round once.
        if (rays_.size() < most_beam_cells && !std::ranges::contains(rays_, ray) &&
            !std::ranges::contains(traced_.belied, ray)) {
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
                if (!optic->on_beam.empty()) {
                    traced_.landed.push_back({at, ray.direction, ray.beam});
                }
                if (is_transparent(pack, tile)) {
                    pass_through(*optic, {at, ray.direction, ray.beam});
                }
                return;
            }
            if (is_solid(pack, tile) || !is_transparent(pack, tile) || (tile.air && !has_beam(pack, tile))) {
                return;
            }
            if (belies_ && belies_(at)) {
                traced_.belied.push_back(ray);
                return;
            }
            beams_.emplace_back(at, ray.beam);
        }
    }

    const Play& play_;
    TracedBeams& traced_;
    std::function<bool(Point)> belies_;
    const Grid<Tile>& tiles_;
    std::vector<Ray> rays_;
    std::vector<std::pair<Point, TerrainId>> beams_;  ///< as they were followed
    int cells_left_ = most_beam_cells;
};

void lay_beams(Play& play, const BeamCells& beams) {
    const auto is_gone = [&](Point at) {
        return steps_between(at, middle_of_block(play)) <= reach_of_block(play) + beam_margin &&
               !std::ranges::binary_search(beams, at, {}, &BeamCells::value_type::first);
    };
    std::vector<Point> gone;
    // A forecast may not know where a beam comes from, so it takes none away.
    if (play.foresight == nullptr) {
        std::ranges::copy_if(play.tile_index.beams, std::back_inserter(gone), is_gone);
    }
    for (const Point at : gone) {
        clear_layer(play, at, Layer::air);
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

}  // namespace

void trace_beams(Play& play) {
    if (play.tile_index.optics.empty() && play.tile_index.beams.empty()) {
        return;
    }
    TracedBeams now{play.tile_index.changes_to_beams, middle_of_block(play), rays_from_lantern(play)};
    TracedBeams& traced = play.lights.beams;
    std::optional<BeamCells> beams;
    if (now.changes != traced.changes || now.around != traced.around || now.caught != traced.caught) {
        now.belied = std::move(traced.belied);
        traced = std::move(now);
        beams = BeamTracer{play, traced}.trace();
    }
    for (const Ray& ray : traced.landed) {
        follow_with(play, optic_in(play.pack, play.world.floor.tiles[ray.from])->on_beam,
                    {.origin = ray.from, .thing = play.pack[ray.beam].description}, ray.from);
    }
    if (beams) {
        lay_beams(play, *beams);
        // Beams do not stop one another, so laying them has changed nothing that they depend on.
        traced.changes = play.tile_index.changes_to_beams;
    }
}

void drop_belied_rays(Play& play, const std::function<bool(Point)>& is_in_view) {
    TracedBeams traced{.around = middle_of_block(play)};
    BeamTracer{play, traced, [&](Point at) { return is_in_view(at) && !play.world.floor.tiles[at].air; }}
        .trace();
    play.lights.beams.belied = std::move(traced.belied);
}

}  // namespace wickdelve
