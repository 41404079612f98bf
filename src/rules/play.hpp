// What every rule is handed: the world, what has been worked out from it, and the turn's events so far.
#pragma once

#include <deque>
#include <tuple>
#include <utility>

#include <wickdelve/grid/paths.hpp>
#include <wickdelve/grid/sight.hpp>

#include "mechanics/aiming.hpp"
#include "rules/foresight.hpp"
#include "rules/world.hpp"
#include "view/event.hpp"

namespace wickdelve {

/// Who or what is behind an effect.
struct Cause {
    std::optional<ActorId> source;
    Point origin;                    ///< where it comes from
    std::string_view thing;          ///< what a death screen blames, if it is no monster's doing
    std::optional<Culprit> culprit;  ///< if that is not the source, or whoever left the terrain at the origin
};

/// Something that an effect has set off, waiting its turn.
struct Consequence {
    Cause cause;
    Point at;
    const Effects* effects = nullptr;  ///< or, if null, `element` touches the cell
    std::optional<ActorId> victim;     ///< who the effects follow, wherever it has got to
    ElementId element;
};

/// Where each way of getting about can go, and the ways to some recent goals.
struct PathCache {
    struct Route {
        unsigned gait = 0;
        Point goal;
        int limit = -1;  ///< negative while it is out of date
        DistanceField field;
    };

    std::vector<std::pair<unsigned, BitGrid>> by_gait;  ///< made when first needed
    std::array<Route, 12> routes;
    std::size_t oldest_route = 0;
};

/// The floor's tiles, sorted by what they do.
struct TileIndex {
    BitGrid transparent;
    BitGrid passable;
    std::vector<Point> glowing;  ///< sorted, so that a loaded game meets them in the same order
    std::vector<Point> giving;   ///< likewise
    std::vector<Point> sensing;  ///< likewise
    std::vector<Point> optics;   ///< likewise
    std::vector<Point> beams;    ///< likewise
    Grid<Color> sky;             ///< the light that falls on a cell alone, from above or from a beam
    PathCache paths;

    // What is worked out from the tiles notes these, to know when it is out of date.
    std::uint64_t changes_to_beams = 0;
    std::uint64_t changes_to_sight = 0;
};

/// Lines from one place, which are cast again only if they may have changed.
class KeptSight : public Sight {
public:
    void look(const TileIndex& tiles, Point from, int radius) {
        if (const Key key{from, radius, tiles.changes_to_sight}; std::exchange(key_, key) != key) {
            compute(tiles.transparent, from, radius);
        }
    }

private:
    using Key = std::tuple<Point, int, std::uint64_t>;
    std::optional<Key> key_;
};

struct LightSource {
    Point at;
    int radius = 0;
    Color color;

    friend bool operator==(const LightSource&, const LightSource&) = default;
};

/// A beam as it leaves an optic.
struct Ray {
    Point from;
    Point direction;
    TerrainId beam;

    friend auto operator<=>(const Ray&, const Ray&) = default;
};

/// The last tracing of the beams, and what it was of.
struct TracedBeams {
    std::uint64_t changes = 0;
    Point around;
    std::vector<Ray> caught;  ///< from the lantern
    std::vector<Ray> landed;  ///< on optics that do something about it
    std::vector<Ray> belied;  ///< in a forecast, those that the player can see are not there
};

/// Light from some sources, with a list of its cells so that clearing it does not cost the map's area.
struct LightMap {
    Grid<Color> cells;
    std::vector<Point> lit;
};

struct Lights {
    LightMap fixed;                     ///< from terrain, kept from turn to turn
    LightMap moving;                    ///< from creatures and flares
    LightMap havens;                    ///< the part of `fixed` that comes from lamps and braziers
    std::optional<Point> fixed_around;  ///< none when `fixed` is out of date
    std::vector<LightSource> movers;    ///< what `moving` was cast from
    std::vector<LightSource> spare_movers;
    std::uint64_t changes_to_sight = 0;  ///< when it was
    TracedBeams beams;
    int lantern_radius = 0;
    int lantern_beam = 0;
    Color lantern_color;
    bool lantern_glares = false;
    KeptSight lantern_sight;  ///< its lines, while it is out of the player's hand
};

namespace effect {
struct Goto;
}

struct TraceStep;

struct Play {
    std::shared_ptr<const Pack> shared_pack;
    const Pack& pack = *shared_pack;
    World world;
    View view;
    Events events;

    TileIndex tile_index;
    Lights lights;
    KeptSight sight;            ///< the player's lines, which are also every monster's lines to the player
    bool is_view_stale = true;  ///< the remembered map has changed beyond what is in sight

    std::deque<Consequence> consequences;
    int work_left = 0;    ///< before this command's chain of consequences is cut short
    int births_left = 0;  ///< room for new monsters, kept so that references to the others stay good
    bool is_falling = false;
    const effect::Goto* destination =
        nullptr;                     ///< where the player goes when the command has been played out
    std::optional<Asked> answering;  ///< while an option's effects are applied
    std::optional<Culprit> culprit;  ///< behind the effect that is being applied
    std::vector<const Reaction*> reported;
    std::vector<ActorId> felt_blows;  ///< monsters that the player has hit in this command

    Foresight* foresight = nullptr;           ///< null unless this is a forecast
    std::vector<TraceStep>* trace = nullptr;  ///< null unless `Game::trace` is playing

    Sight spare_sight;
    DistanceField spare_field;

    /// The player is dead, has won, or is leaving the floor: nothing more happens on it.
    [[nodiscard]] bool is_cut_short() const {
        return is_falling || world.phase == Phase::won || world.phase == Phase::dead;
    }

    // A forecast bounds what is drawn through these three. If anything is drawn from `world.random` directly,
    // it says only that it is not certain.

    [[nodiscard]] bool has_loaded_dice() const { return foresight != nullptr && foresight->luck; }

    /// `befalls` is whom the number hurts or, if it `is_welcome`, helps.
    int roll(Amount amount, ActorId befalls = ActorId::player, bool is_welcome = false) {
        return has_loaded_dice() ? foresight->roll(amount, befalls, is_welcome)
                                 : world.random.between(amount.least, amount.most);
    }

    /// Certainties draw no number, which is most of the calls.
    bool chance(int percent) {
        if (percent <= 0 || percent >= 100) {
            return percent > 0;
        }
        return has_loaded_dice() ? foresight->chance(percent) : world.random.chance(percent);
    }

    Point pick_direction(std::span<const Point> directions) {
        return has_loaded_dice() ? directions[foresight->pick(directions.size())]
                                 : world.random.pick(directions);
    }
};

}  // namespace wickdelve
