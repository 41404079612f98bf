#include "bots/walking/chart.hpp"

#include "bots/judgement/worth.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve::bots {
namespace {

constexpr int most_cost = 255;
constexpr int cost_of_gas = 2 * cost_of_a_step;
constexpr int cost_of_swimming = 6 * cost_of_a_step;
constexpr int cost_of_a_barrier = 10 * cost_of_a_step;
constexpr int cost_of_a_point_of_harm = 10 * cost_of_a_step;

/// A monster that walks about is forgotten after this long.
constexpr int turns_a_sighting_lasts = 8;

/// A sleeper within this many cells may be woken by steps or a lantern.
constexpr int earshot = 2;

bool gives_way(const Pack& pack, const Terrain& terrain) {
    return std::ranges::any_of(terrain.on_bump, [&](const Effect& each) {
        const auto* place = std::get_if<effect::Place>(&each.kind);
        return place != nullptr && pack[place->terrain].is_passable &&
               pack[place->terrain].layer == Layer::ground;
    });
}

bool might_help(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& each) {
        return std::holds_alternative<effect::Heal>(each.kind) ||
               std::holds_alternative<effect::Reveal>(each.kind) ||
               std::holds_alternative<effect::Identify>(each.kind) ||
               std::holds_alternative<effect::Recharge>(each.kind);
    });
}

int entry_cost(const Pack& pack, const Spot& spot) {
    if (!spot.tile.ground || spot.footing == Footing::chasm) {
        return 0;
    }
    const Terrain& ground = pack[spot.tile.ground];
    if (!spot.is_passable) {
        return ground.key || gives_way(pack, ground) ? cost_of_a_barrier : 0;
    }
    const int footing = spot.footing == Footing::deep     ? cost_of_swimming
                        : spot.footing == Footing::wading ? cost_of_a_step
                                                          : 0;
    return cost_of_a_step + footing + (ground.noise / 2) + (spot.is_gas ? cost_of_gas : 0) +
           static_cast<int>(spot.harm * cost_of_a_point_of_harm);
}

Spot spot_of(const Pack& pack, Tile tile) {
    Spot spot{.tile = tile,
              .role = role_of(pack, tile),
              .footing = footing_of(pack, tile),
              .is_known = true,
              .is_passable = is_passable(pack, tile),
              .is_solid = is_solid(pack, tile),
              .is_gas = pack.laws.lantern && reacts_to(pack, tile, pack.laws.lantern->flame)};
    for (const TerrainId layer : tile.layers()) {
        if (!layer) {
            continue;
        }
        const Terrain& terrain = pack[layer];
        spot.is_gift = spot.is_gift || might_help(terrain.on_bump) || might_help(terrain.on_enter);
        if (terrain.is_harmful) {
            spot.harm += std::max(harm_of(pack, terrain), 1.0);
            for (const Effect& each : terrain.on_end) {
                spot.blast += each.radius > 0 ? harm_of(pack, Effects{each}) : 0;
            }
        }
    }
    spot.cost = static_cast<std::uint8_t>(std::min(entry_cost(pack, spot), most_cost));
    return spot;
}

void add_cost(Costs& costs, Point at, int extra) {
    if (costs.contains(at) && costs[at] != 0) {
        costs[at] = static_cast<std::uint8_t>(std::min(costs[at] + extra, most_cost));
    }
}

}  // namespace

bool stays_put(const Monster& kind) {
    return kind.does<behaviour::Guard>() != nullptr ||
           std::ranges::contains(kind.traits.flags, Flag::aquatic);
}

void Chart::update(const View& view) {
    if (view.depth != depth_) {
        depth_ = view.depth;
        arrived_on_ = view.turn;
        spots_ = Grid<Spot>{view.cells.width(), view.cells.height()};
        open_ = BitGrid{view.cells.width(), view.cells.height(), true};
        sightings_.clear();
    }
    view.cells.bounds().for_each([&](Point at) {
        const CellView& cell = view.cells[at];
        if (cell.knowledge != Knowledge::unknown && (!spots_[at].is_known || spots_[at].tile != cell.tile)) {
            spots_[at] = spot_of(*view.pack, cell.tile);
            open_.set(at, spots_[at].is_passable && spots_[at].footing != Footing::chasm);
        }
    });
    for (const Point at : view.visible) {
        spots_[at].seen_on = view.turn;
    }
    note_monsters(view);
}

void Chart::note_monsters(const View& view) {
    std::erase_if(sightings_, [&](const Sighting& old) {
        const bool has_moved_on = !old.is_asleep && !stays_put((*view.pack)[old.kind]) &&
                                  view.turn - old.turn > turns_a_sighting_lasts;
        return has_moved_on || view.sees(old.position) ||
               std::ranges::contains(view.monsters, old.id, &MonsterView::id);
    });
    for (const MonsterView& monster : view.monsters) {
        sightings_.push_back(
            {monster.id, monster.kind, monster.position, monster.mind == Mind::asleep, view.turn});
    }
}

int Chart::unknown_near(Point centre, int radius) const {
    int count = 0;
    square_around(centre, radius).for_each([&](Point at) { count += (*this)[at].is_known ? 0 : 1; });
    return count;
}

double Chart::blast_at(Point at) const {
    // The middle counts twice, as it takes two steps to leave.
    double harm = (*this)[at].blast;
    square_around(at, 1).for_each([&](Point near) { harm += (*this)[near].blast; });
    return harm;
}

void Chart::price(const View& view, int wariness, Costs& costs) const {
    if (costs.bounds() != spots_.bounds()) {
        costs = Costs{spots_.width(), spots_.height()};
    }
    std::ranges::transform(spots_.cells(), costs.cells().begin(), [&](const Spot& spot) -> std::uint8_t {
        if (spot.cost == cost_of_a_barrier && !spot.is_passable) {
            const ItemId key = (*view.pack)[spot.tile.ground].key;
            return !key || std::ranges::contains(view.player.pack, key, &ItemView::kind) ? spot.cost : 0;
        }
        return spot.cost;
    });
    for (const Sighting& monster : sightings_) {
        const int extra = (*view.pack)[monster.kind].is_guardian ? 3 * wariness : wariness;
        square_around(monster.position, earshot).for_each([&](Point at) {
            const int distance = steps_between(at, monster.position);
            add_cost(costs, at, distance == 0 ? 4 * extra : extra / (distance * distance));
        });
    }
}

}  // namespace wickdelve::bots
