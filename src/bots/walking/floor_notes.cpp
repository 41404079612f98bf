#include "bots/walking/floor_notes.hpp"

#include "bots/judgement/worth.hpp"
#include "content/model/effect.hpp"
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
constexpr int furthest_footfall = 7;

constexpr double harm_of_catching_fire = 6;

bool gives_way(const Pack& pack, const Terrain& terrain) {
    return std::ranges::any_of(terrain.on_bump, [&](const Effect& each) {
        const auto* place = std::get_if<effect::Terrain>(&each.kind);
        return place != nullptr && !each.on_tag && pack[place->terrain].is_passable &&
               pack[place->terrain].layer == Layer::ground;
    });
}

bool might_help(const Effects& effects) {
    return has_effect<effect::Heal, effect::Item, effect::Oil, effect::Dread, effect::Reveal,
                      effect::Identify, effect::Recharge, effect::Ask, effect::Give>(effects);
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
              .is_opaque = !is_transparent(pack, tile),
              .is_gas = meets_open_flame(pack, tile)};
    for (const TerrainId layer : tile.layers()) {
        if (!layer) {
            continue;
        }
        const Terrain& terrain = pack[layer];
        spot.has_sky = spot.has_sky || terrain.sky;
        spot.glow = std::max<int>(spot.glow, terrain.glow.radius);
        spot.is_gift = spot.is_gift || might_help(terrain.on_bump) || might_help(terrain.on_enter);
        spot.noise = terrain.layer == Layer::air ? spot.noise : terrain.noise.value;
        spot.key = terrain.key && !terrain.is_passable ? terrain.key : spot.key;
        if (terrain.is_harmful) {
            spot.gives = terrain.gives ? terrain.gives : spot.gives;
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

bool leaves_key(const Pack& pack, const Effects& effects) {
    return any_effect(effects, [&](const Effect& each) {
        const auto* leave = std::get_if<effect::Item>(&each.kind);
        const auto* gift = std::get_if<effect::Give>(&each.kind);
        const ItemId item = leave != nullptr ? leave->item : gift != nullptr ? gift->item : ItemId{};
        return item && std::ranges::contains(pack.terrain.entries, item, &Terrain::key);
    });
}

bool stays_put(const Monster& kind) {
    return kind.does<behaviour::Guard>() != nullptr ||
           std::ranges::contains(kind.traits.flags, Flag::aquatic);
}

void FloorNotes::update(const View& view) {
    const Point here = view.player.position;
    const bool has_arrived = view.depth != depth_;
    if (has_arrived) {
        arrive(view);
    }
    const int flame = view.player.lantern ? (*view.pack)[view.player.lantern].radius.value : 0;
    // A plain step changes only what is in sight, or was. Anything else may have revealed the map.
    if (!has_arrived && steps_between(stood_at_, here) == 1 && !view.visible.empty()) {
        for (const Point at : was_visible_) {
            note_cell(view, at);
        }
    } else {
        view.cells.bounds().for_each([&](Point at) { note_cell(view, at); });
    }
    for (const Point at : view.visible) {
        note_cell(view, at);
        spots_[at].seen_on = view.turn;
        if (view.lighting == Lighting::dark &&
            (flame == 0 || !within_radius(view.player.lantern_at.value_or(here), at, flame + 1))) {
            spots_[at].is_lit = view.cells[at].light != Color{};
        }
    }
    was_visible_ = view.visible;
    stood_at_ = here;
    note_monsters(view);
}

void FloorNotes::arrive(const View& view) {
    if (view.pack->laws.keeps_floors) {
        left_behind_[depth_] = sightings_;
    }
    depth_ = view.depth;
    arrived_on_ = view.turn;
    spots_ = Grid<Spot>{view.cells.width(), view.cells.height()};
    open_ = BitGrid{view.cells.width(), view.cells.height(), true};
    glowing_.clear();
    sightings_ = std::move(left_behind_[depth_]);
}

void FloorNotes::note_cell(const View& view, Point at) {
    const CellView& cell = view.cells[at];
    const bool was_known = spots_[at].is_known;
    if (cell.knowledge == Knowledge::unknown || (was_known && spots_[at].tile == cell.tile)) {
        return;
    }
    if (spots_[at].glow > 0) {
        std::erase(glowing_, at);
    }
    spots_[at] = spot_of(*view.pack, cell.tile);
    if (spots_[at].glow > 0) {
        glowing_.push_back(at);
    }
    open_.set(at, spots_[at].is_passable && spots_[at].footing != Footing::chasm);
    square_around(at, 1).for_each([&](Point near) {
        if (!spots_.contains(near)) {
            return;
        }
        // Void is never in sight, and is known by the ground beside it.
        if (!view.cells[near].tile.ground && view.cells[near].knowledge != Knowledge::unknown &&
            !spots_[near].is_known) {
            note_cell(view, near);
        }
        spots_[near].is_edge =
            std::ranges::any_of(four_directions, [&](Point step) { return !(*this)[near + step].is_known; });
    });
}

void FloorNotes::note_monsters(const View& view) {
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

int FloorNotes::unknown_near(Point centre, int radius) const {
    int count = 0;
    square_around(centre, radius).for_each([&](Point at) { count += (*this)[at].is_known ? 0 : 1; });
    return count;
}

double FloorNotes::blast_at(Point at) const {
    // The middle counts twice, as it takes two steps to leave.
    double harm = (*this)[at].blast;
    square_around(at, 1).for_each([&](Point near) { harm += (*this)[near].blast; });
    return harm;
}

bool FloorNotes::is_flammable(const Pack& pack, Point at, ElementId element) const {
    return std::ranges::any_of((*this)[at].tile.layers(), [&](TerrainId layer) {
        const Reaction* reaction = layer ? reaction_between(pack, element, pack[layer]) : nullptr;
        return reaction != nullptr && harm_of(pack, reaction->effects) > 0;
    });
}

double FloorNotes::kindling_at(const View& view, Point at) const {
    const Pack& pack = *view.pack;
    double odds = 0;
    // One who is alight sets fire to the ground, and is lit again by it.
    for (const Traits* part : view.player.traits.parts) {
        odds += part->gives && is_flammable(pack, at, part->gives) ? 1 : 0;
    }
    for (const Point step : four_directions) {
        const ElementId element = (*this)[at + step].gives;
        if (!element) {
            continue;
        }
        for (const TerrainId layer : (*this)[at].tile.layers()) {
            const Reaction* reaction = layer ? reaction_between(pack, element, pack[layer]) : nullptr;
            odds += reaction != nullptr && harm_of(pack, reaction->effects) > 0
                        ? share(reaction->chance_nearby)
                        : 0;
        }
        const auto fitting = std::ranges::find_if(pack.reactions.entries, [&](const Reaction& reaction) {
            return !reaction.terrain && counts_as(pack, element, reaction.element) &&
                   holds(pack, reaction.when, &view.player, nullptr);
        });
        odds += fitting != pack.reactions.entries.end() ? 2 * share(fitting->chance_nearby) : 0;
    }
    return std::min(odds, 2.0) * harm_of_catching_fire;
}

void FloorNotes::price(const View& view, int wariness, Costs& costs) const {
    if (costs.bounds() != spots_.bounds()) {
        costs = Costs{spots_.width(), spots_.height()};
    }
    std::ranges::transform(spots_.cells(), costs.cells().begin(), [&](const Spot& spot) -> std::uint8_t {
        return !spot.key || std::ranges::contains(view.player.inventory, spot.key, &ItemView::kind)
                   ? spot.cost
                   : 0;
    });
    for (const Point at : view.visible) {
        if (!spots_[at].gives) {
            continue;
        }
        for (const Point step : four_directions) {
            add_cost(costs, at + step, static_cast<int>(kindling_at(view, at + step) * cost_of_a_step * 2));
        }
    }
    constexpr int cost_of_barging = 20 * cost_of_a_step;
    for (const MonsterView& other : view.others) {
        if (const Meeting meeting = meeting_with(view, other); !meeting.gives_way) {
            costs[other.position] = 0;
        } else if (!meeting.is_harmless) {
            add_cost(costs, other.position, cost_of_barging);
        }
    }
    for (const Sighting& monster : sightings_) {
        const int extra = (*view.pack)[monster.kind].is_guardian ? 3 * wariness : wariness;
        square_around(monster.position, earshot).for_each([&](Point at) {
            const int distance = steps_between(at, monster.position);
            add_cost(costs, at, distance == 0 ? 4 * extra : extra / (distance * distance));
        });
        if (monster.is_asleep || !(*view.pack)[monster.kind].senses.sight) {
            price_noise(view, monster, extra, costs);
        }
    }
}

int FloorNotes::footfall_at(const View& view, Point at) const {
    const PlayerView& player = view.player;
    const int noise = (*this)[at].noise;
    if (noise == 0 || player.traits.has(Flag::silent)) {
        return 0;
    }
    return noise + player.traits.stats.noise -
           (player.lantern ? (*view.pack)[SettingId{0}].muffles.value : 0);
}

void FloorNotes::price_exposure(const View& view, int extra, Costs& costs) const {
    costs.bounds().for_each([&](Point at) {
        if (costs[at] != 0) {
            add_cost(costs, at,
                     (spots_[at].is_lit ? extra : 0) + (footfall_at(view, at) > 1 ? extra / 2 : 0));
        }
    });
}

/// Adds `extra` wherever even the softest step would be heard.
void FloorNotes::price_noise(const View& view, const Sighting& sleeper, int extra, Costs& costs) const {
    const Pack& pack = *view.pack;
    const int keener =
        pack[sleeper.kind].senses.hearing - (sleeper.is_asleep ? pack.laws.sleep_depth.value : 0);
    square_around(sleeper.position, furthest_footfall).for_each([&](Point at) {
        const int noise = footfall_at(view, at);
        if (noise > 0 && steps_between(at, sleeper.position) <= noise + keener) {
            add_cost(costs, at, extra / 2);
        }
    });
}

}  // namespace wickdelve::bots
