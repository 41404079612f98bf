#include "rules/floors/stock.hpp"

#include "mechanics/fighter.hpp"
#include "mechanics/tiles.hpp"
#include "rules/floors/bag.hpp"
#include "rules/floors/connections.hpp"
#include "rules/floors/props.hpp"

namespace wickdelve::floors {
namespace {

/// Of this many random cells, a thing goes on the one furthest from others of its sort.
constexpr int spacing_candidates = 6;

/// Whatever the pack asks for, so that a turn stays quick.
constexpr std::size_t most_placed_things = 400;

bool has_own_flag(const Monster& monster, Flag flag) {
    return std::ranges::contains(monster.traits.flags, flag);
}

class Stocker {
public:
    Stocker(Draft& draft, Site site, const BitGrid& calm)
        : draft_{draft}, pack_{draft.pack}, atlas_{*draft.pack.atlas}, map_{draft.floor.map}, site_{site},
          calm_{calm}, no_monster_{calm}, has_item_{calm.width(), calm.height()}, groups_{map_.start},
          finds_{map_.start} {
        fill_bags();
        open_cells_ = cells_where(draft.inside(), [&](Point at) {
            const Tile tile = draft.tile_at(at);
            return draft.use_at(at) != Use::vault && at != map_.start && is_passable(pack_, tile) &&
                   role_of(pack_, tile) == Role::none;
        });
        std::ranges::copy_if(open_cells_, std::back_inserter(shelves_), [&](Point at) {
            const Tile tile = draft.tile_at(at);
            return draft.use_at(at) == Use::room && draft.safe()[at] && is_transparent(pack_, tile);
        });
        std::ranges::copy_if(open_cells_, std::back_inserter(dead_ends_), [&](Point at) {
            return draft.use_at(at) == Use::passage && draft.safe()[at] && draft.safe_neighbours(at) == 1;
        });
    }

    void stock_vault(const Plot& plot) {
        plot.area().for_each([&](Point at) {
            const Symbol& symbol = plot.symbol_at(at);
            const MonsterId monster = symbol.pick == Pick::monster ? draw_lone_monster() : symbol.monster;
            if (monster && is_passable(pack_, draft_.tile_at(at))) {
                add_monster(monster, at, symbol.mind);
            }
            const ItemId item = symbol.item ? symbol.item : draw_item(symbol.pick);
            add_item(would_break_promise(item) ? draw_item(Pick::loot) : item, at);
        });
    }

    void add_encounters(int count) {
        for (const Encounter& encounter : atlas_.encounters.entries) {
            if (site_.promises(encounter)) {
                add_group(encounter);
            }
        }
        if (const auto opening = openings_.draw(draft_.random); opening && add_group(**opening)) {
            --count;
        }
        for (const Encounter& encounter : atlas_.encounters.entries) {
            if (encounter.is_certain && site_.draws(encounter) && add_group(encounter)) {
                --count;
            }
        }
        // A group may find nowhere to stand, as eels do on a dry floor.
        for (int tries = 2 * count; tries > 0 && count > 0; --tries) {
            const auto encounter = encounters_.draw(draft_.random);
            count -= encounter && add_group(**encounter) ? 1 : 0;
        }
    }

    void add_loot(int count) {
        for (const Loot& loot : atlas_.loot.entries) {
            if ((site_.promises(loot) || (loot.is_certain && site_.draws(loot))) && !loot.items.empty()) {
                hide(draft_.random.pick(loot.items));
            }
        }
        for (; count > 0; --count) {
            hide(draw_item(Pick::loot));
        }
    }

    /// Makes up the budget, counting what the vaults hold.
    void add_oil() {
        int left = oil_left();
        for (std::vector<ItemId> kinds = atlas_.descent.oil.items; !kinds.empty();) {
            const ItemId kind = draft_.random.pick(kinds);
            if (pack_[kind].oil <= 2 * left && hide(kind)) {
                left -= pack_[kind].oil;
            } else {
                std::erase(kinds, kind);
            }
        }
    }

private:
    [[nodiscard]] int oil_left() const {
        int left = oil_budget(pack_, site_, draft_.safe().count());
        for (const Map::PlacedItem& item : map_.items) {
            left -= pack_[item.kind].oil;
        }
        return left;
    }

    /// Where a stair has said that oil is short, a vault holds no more of it than the budget allows.
    [[nodiscard]] bool would_break_promise(ItemId kind) const {
        return kind && pack_[kind].oil > 0 && site_.prospect != nullptr &&
               site_.prospect->oil_percent < 100 && pack_[kind].oil > 2 * oil_left();
    }

    void fill_bags() {
        for (const Encounter& encounter : atlas_.encounters.entries) {
            if (site_.draws(encounter) && encounter.is_opening) {
                openings_.add(&encounter, encounter.weight);
            } else if (site_.draws(encounter)) {
                encounters_.add(&encounter, encounter.weight);
                lone_monsters_.add(encounter.members.front().monster,
                                   encounter.on ? 0 : encounter.weight.value);
            }
        }
        for (const Loot& loot : atlas_.loot.entries) {
            for (const ItemId item : site_.draws(loot) ? loot.items : std::vector<ItemId>{}) {
                (loot.is_prize ? prizes_ : loot_).add(item, loot.weight);
            }
        }
    }

    MonsterId draw_lone_monster() { return lone_monsters_.draw(draft_.random).value_or(MonsterId{}); }

    ItemId draw_item(Pick pick) {
        if (pick == Pick::oil && !atlas_.descent.oil.items.empty()) {
            return draft_.random.pick(atlas_.descent.oil.items);
        }
        if (const auto prize = pick == Pick::prize ? prizes_.take(draft_.random) : std::nullopt) {
            return *prize;
        }
        const bool is_item = pick == Pick::loot || pick == Pick::prize;
        return is_item ? loot_.draw(draft_.random).value_or(ItemId{}) : ItemId{};
    }

    void add_monster(MonsterId kind, Point at, std::optional<Mind> mind) {
        if (!no_monster_[at] && map_.monsters.size() < most_placed_things) {
            const bool is_promised =
                site_.prospect != nullptr && site_.prospect->mind && !pack_[kind].is_guardian;
            map_.monsters.push_back({kind, at, is_promised ? site_.prospect->mind : mind});
            no_monster_.set(at, true);
        }
    }

    bool add_item(ItemId kind, Point at) {
        if (!kind || !draft_.safe()[at] || has_item_[at] || map_.items.size() >= most_placed_things) {
            return false;
        }
        map_.items.push_back({kind, at});
        has_item_.set(at, true);
        return true;
    }

    /// One of `cells` that is well away from `others`, which it then joins.
    Point spaced_out(const std::vector<Point>& cells, std::vector<Point>& others) {
        Point best;
        int best_gap = -1;
        for (int tries = 0; tries < spacing_candidates; ++tries) {
            const Point at = draft_.random.pick(cells);
            const auto gap_to = [&](Point other) { return squared_distance(at, other); };
            if (const int gap = gap_to(std::ranges::min(others, {}, gap_to)); gap > best_gap) {
                best = at;
                best_gap = gap;
            }
        }
        others.push_back(best);
        return best;
    }

    /// Leaves an item at the end of a blind passage, so that it was worth the walk, or else in some room.
    bool hide(ItemId kind) {
        if (kind && !dead_ends_.empty()) {
            finds_.push_back(dead_ends_.back());
            dead_ends_.pop_back();
            return add_item(kind, finds_.back());
        }
        if (!kind || shelves_.empty()) {
            return false;
        }
        const Point at = spaced_out(shelves_, finds_);
        std::erase(shelves_, at);
        return add_item(kind, at);
    }

    [[nodiscard]] bool can_stand(const Monster& monster, Point at) const {
        const Tile tile = draft_.tile_at(at);
        if (no_monster_[at] || (monster.traits.gives && reacts_to(pack_, tile, monster.traits.gives))) {
            return false;
        }
        if (has_own_flag(monster, Flag::aquatic)) {
            return footing_of(pack_, tile) == Footing::deep;
        }
        return draft_.safe()[at];
    }

    bool add_group(const Encounter& encounter) {
        const Monster& leader = pack_[encounter.members.front().monster];
        std::vector<Point> cells;
        std::ranges::copy_if(open_cells_, std::back_inserter(cells), [&](Point at) {
            const bool is_home = encounter.on ? has_tag(pack_, draft_.tile_at(at), encounter.on)
                                              : draft_.use_at(at) != Use::passage;
            return is_home && can_stand(leader, at) && (encounter.props.empty() || has_room_for_props(at));
        });
        if (cells.empty() || map_.monsters.size() >= most_placed_things) {
            return false;
        }
        const Point middle = encounter.is_opening ? nearest_to_start(cells) : spaced_out(cells, groups_);
        const std::vector<Point> camp = cells_around(middle);
        for (const Prop& prop : encounter.props) {
            add_prop(prop, camp);
        }
        for (const Member& member : encounter.members) {
            add_members(member, camp);
        }
        return true;
    }

    [[nodiscard]] bool has_room_for_props(Point at) const {
        constexpr int least_open_neighbours = 6;
        return draft_.use_at(at) == Use::room && draft_.safe_neighbours(at) >= least_open_neighbours &&
               is_transparent(pack_, draft_.tile_at(at)) && outlasts_fire(pack_, draft_.tile_at(at).ground);
    }

    Point nearest_to_start(const std::vector<Point>& cells) {
        const DistanceField steps = draft_.walk_from(map_.start);
        return groups_.emplace_back(std::ranges::min(cells, {}, [&](Point at) { return steps.at(at); }));
    }

    void add_prop(const Prop& prop, const std::vector<Point>& camp) {
        if (prop.is_trail) {
            lay_trail(draft_, prop, camp.front(), roll(draft_.random, prop.size));
            return;
        }
        // What blocks sight is itself seen from a wider angle, and so is a monster that stands in it.
        const bool is_opaque = !is_transparent(pack_, painted(pack_, {draft_.materials.floor}, prop.terrain));
        const auto would_show = [&](Point at) {
            return is_opaque &&
                   std::ranges::any_of(eight_directions, [&](Point step) { return calm_[at + step]; });
        };
        std::vector<Point> cells;
        std::ranges::copy_if(camp, std::back_inserter(cells), [&](Point at) {
            return !no_monster_[at] && !has_item_[at] && !would_show(at) &&
                   steps_between(at, camp.front()) >= prop.distance;
        });
        if (cells.empty()) {
            return;
        }
        // It lies in one piece, round the first cell that is far enough out.
        const auto from_middle = [&](Point at) { return steps_between(at, camp.front()); };
        const Point first = std::ranges::min(cells, {}, from_middle);
        std::ranges::stable_sort(cells, {}, [&](Point at) { return squared_distance(at, first); });
        for (const Point at : lay_prop(draft_, prop, cells, roll(draft_.random, prop.size))) {
            std::erase(shelves_, at);
        }
    }

    void add_members(const Member& member, std::vector<Point> camp) {
        std::ranges::stable_sort(camp, {}, [&, middle = camp.front()](Point at) {
            return std::pair{member.on && !has_tag(pack_, draft_.tile_at(at), member.on),
                             std::max(member.distance - steps_between(at, middle), 0)};
        });
        int count = roll(draft_.random, member.count);
        for (const Point at : camp) {
            if (count > 0 && can_stand(pack_[member.monster], at)) {
                add_monster(member.monster, at, member.mind);
                --count;
            }
        }
    }

    /// `middle`, and then the open cells that a short walk from it reaches, loosely nearest first.
    std::vector<Point> cells_around(Point middle) {
        BitGrid open{no_monster_.width(), no_monster_.height()};
        for (const Point at : open_cells_) {
            if (steps_between(at, middle) <= group_radius) {
                open.set(at, true);
            }
        }
        DistanceField steps;
        steps.compute(open, std::array{middle}, group_radius);
        std::vector<Point> cells{middle};
        for (const Amount ring : {Amount{1, 2}, Amount{3, group_radius}}) {
            auto more = cells_where(steps.bounds(), [&](Point at) { return covers(ring, steps.at(at)); });
            draft_.random.shuffle(more);
            cells.insert(cells.end(), more.begin(), more.end());
        }
        return cells;
    }

    Draft& draft_;
    const Pack& pack_;
    const Atlas& atlas_;
    Map& map_;
    Site site_;
    Bag<const Encounter*> openings_;
    Bag<const Encounter*> encounters_;
    Bag<MonsterId> lone_monsters_;
    Bag<ItemId> loot_;
    Bag<ItemId> prizes_;
    BitGrid calm_;
    BitGrid no_monster_;
    BitGrid has_item_;
    std::vector<Point> open_cells_;  ///< where a monster might be
    std::vector<Point> shelves_;     ///< where an item might still be
    std::vector<Point> dead_ends_;
    std::vector<Point> groups_;
    std::vector<Point> finds_;
};

}  // namespace

int oil_budget(const Pack& pack, Site site, int safe_cells) {
    const OilBudget& oil = pack.atlas->descent.oil;
    const int burnt = safe_cells * oil.burnt_per_hundred / 100;
    const int usual = burnt * oil.percent / 100 * recipe_of(pack, *site.floor).oil_percent / 100;
    return site.prospect != nullptr ? scaled(usual, site.prospect->oil_percent - 100) : usual;
}

void stock_vaults(Draft& draft, Site site) {
    Stocker stocker{draft, site, BitGrid{draft.layout.width, draft.layout.height}};
    for (const Plot& plot : draft.floor.plots) {
        stocker.stock_vault(plot);
    }
}

void stock_floor(Draft& draft, Site site, const BitGrid& calm) {
    const Recipe& recipe = recipe_of(draft.pack, *site.floor);
    const bool is_promised = site.prospect != nullptr;
    Stocker stocker{draft, site, calm};
    for (const Plot& plot : draft.floor.plots) {
        stocker.stock_vault(plot);
    }
    stocker.add_encounters(roll(draft.random, recipe.encounters) +
                           (is_promised ? site.prospect->encounters.value : 0));
    stocker.add_loot(roll(draft.random, recipe.loot) + (is_promised ? site.prospect->loot.value : 0));
    stocker.add_oil();
}

}  // namespace wickdelve::floors
