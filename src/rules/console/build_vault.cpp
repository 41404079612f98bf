// A vault is drawn and stocked on a draft of its own, as on any floor, and then copied onto the one in play.
#include <fmt/format.h>

#include "mechanics/tiles.hpp"
#include "rules/console/console.hpp"
#include "rules/effects/tile_index.hpp"
#include "rules/floors/stock.hpp"
#include "rules/floors/vaults.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

/// Of the passage around the vault, on its draft, whose outermost cells stay rock.
constexpr Point drafted_corner{1, 1};

/// Only a generated floor is sure to have all its materials. Null if the pack has none.
const FloorHeading* floor_to_build_with(const Pack& pack, const FloorHeading& here) {
    const auto is_generated = [&](const FloorHeading& floor) {
        return recipe_of(pack, floor).map.empty() && !recipe_of(pack, floor).layouts.empty();
    };
    if (is_generated(here)) {
        return &here;
    }
    const auto found = std::ranges::find_if(pack.floors, is_generated);
    return found == pack.floors.end() ? nullptr : &*found;
}

/// Of the floors that a vault belongs to, the nearest, from whose tables it is stocked.
const FloorHeading& floor_to_stock_from(const Pack& pack, const Vault& vault, const FloorHeading& here) {
    return *std::ranges::min_element(pack.floors, {}, [&](const FloorHeading& floor) {
        return std::tuple{!may_be_on(pack, vault, floor), std::abs(floor.depth - here.depth),
                          &floor != &here};
    });
}

Map drafted_vault(Play& play, const Vault& vault, const Recipe& recipe, const FloorHeading& here) {
    const Layout layout{.width = vault.cells.width() + 4, .height = vault.cells.height() + 4};
    floors::Draft draft{play.pack, recipe, layout, Random{play.world.random.next()}};
    draft.inside().for_each([&](Point at) { draft.open_room(at); });
    draft.floor.plots.push_back(floors::turned_plot(vault, 0));
    draft.floor.plots.back().corner = drafted_corner + south_east;
    floors::draw_vaults(draft);
    floors::stock_vaults(draft, {&floor_to_stock_from(play.pack, vault, here)});
    return std::move(draft.floor.map);
}

/// Where a span begins along one axis: at the player and reaching the way that they face, but on the floor,
/// and off its outer wall if there is room.
int start_of_span(int player, int facing, int span, int floor_span) {
    const int margin = floor_span - span >= 2 ? 1 : 0;
    return std::clamp(player - ((span - 1) * (1 - facing) / 2), margin, floor_span - span - margin);
}

/// The nearest cell of the site's rim, for one that is further in.
Point out_of_the_way(Rect site, Point at) {
    if (!floors::shrunk(site, 1).contains(at)) {
        return at;
    }
    return std::ranges::min({Point{site.x, at.y}, Point{site.x + site.width - 1, at.y}, Point{at.x, site.y},
                             Point{at.x, site.y + site.height - 1}},
                            {}, [at](Point rim) { return std::pair{steps_between(at, rim), rim.x + rim.y}; });
}

void clear_site(Floor& floor, Rect site) {
    const auto lies_there = [site](const FloorItem& item) { return site.contains(item.position); };
    std::erase_if(floor.items, lies_there);
    std::erase_if(floor.remembered_items, lies_there);
    std::erase_if(floor.monsters, [site](const Actor& monster) { return site.contains(monster.position); });
    std::erase_if(floor.offers, [site](const BrazierOffer& offer) { return site.contains(offer.at); });
    floor.patches.clear();  // `populate` starts every clock again
}

}  // namespace

ConsoleResult build_vault(Play& play, const Vault& vault) {
    World& world = play.world;
    Floor& floor = world.floor;
    const FloorHeading& here = play.pack.floor_on(world.route, floor.depth);
    const FloorHeading* model = floor_to_build_with(play.pack, here);
    if (model == nullptr) {
        return std::unexpected{"Vaults are made of what generated floors are, and this game has none."};
    }
    Rect site{0, 0, vault.cells.width() + 2, vault.cells.height() + 2};
    if (site.width > floor.tiles.width() || site.height > floor.tiles.height()) {
        return std::unexpected{fmt::format("It needs {}×{} cells, and this floor has {}×{}.", site.width,
                                           site.height, floor.tiles.width(), floor.tiles.height())};
    }
    Point& player = world.player.position;
    site.x = start_of_span(player.x, world.hero.facing.x, site.width, floor.tiles.width());
    site.y = start_of_span(player.y, world.hero.facing.y, site.height, floor.tiles.height());
    const Point shift = Point{site.x, site.y} - drafted_corner;

    Map drafted = drafted_vault(play, vault, recipe_of(play.pack, *model), here);
    clear_site(floor, site);
    site.for_each([&](Point at) {
        if (const Role role = role_of(play.pack, floor.tiles[at]); role != Role::exit && role != Role::goal) {
            floor.tiles[at] = drafted.tiles[at - shift];
        }
        floor.memory[at] = floor.tiles[at];
    });
    player = out_of_the_way(site, player);
    floor.start = out_of_the_way(site, floor.start);
    for (Map::PlacedItem& item : drafted.items) {
        item.at = item.at + shift;
    }
    for (Map::PlacedMonster& monster : drafted.monsters) {
        monster.at = monster.at + shift;
    }
    for (Sign& sign : drafted.signs) {
        sign.at = sign.at + shift;
        floor.signs.push_back(std::move(sign));
    }
    index_tiles(play);
    populate(play, drafted);
    say(play, Tone::story, fmt::format("The vault {} rises beside you.", vault.id));
    return {};
}

}  // namespace wickdelve
