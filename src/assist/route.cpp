#include "assist/route.hpp"

#include <fmt/format.h>
#include <wickdelve/grid/paths.hpp>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "forecast/risk_words.hpp"
#include "mechanics/tiles.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

/// Most goals are near, and a map can be vast, so the search looks this far first and then further.
constexpr int first_search_reach = 12;
constexpr int search_growth = 6;

constexpr std::uint8_t wading_step_cost = 2;
constexpr std::uint8_t messy_step_cost = 4;
constexpr std::uint8_t daring_step_cost = 12;

/// Stepping there does no harm yet, but leaves a bad status, as oil does, or will when its time is up.
bool leaves_a_mark(const Pack& pack, Tile tile) {
    const auto ails = [&](const Effect& each) {
        const auto* status = std::get_if<effect::Status>(&each.kind);
        return status != nullptr && each.when.empty() && pack[status->status].is_harmful;
    };
    return tile.cover && (std::ranges::any_of(pack[tile.cover].on_enter, ails) ||
                          std::ranges::any_of(pack[tile.cover].on_end, ails));
}

bool would_ignite(const View& view, Tile tile) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    return player.lantern && !player.lantern_at && pack[player.lantern].radius > 0 &&
           !player.traits.has(Flag::cold_flame) && meets_open_flame(pack, tile);
}

/// A lock, or an obstacle that comes and goes by itself and can also be forced.
bool can_be_opened(const Terrain& obstacle) {
    return obstacle.opens_to || (!obstacle.sensors.empty() && !obstacle.on_bump.empty());
}

Rect search_window(const View& view, int reach) {
    const Point centre = view.player.position;
    const int left = std::max(centre.x - reach, 0);
    const int top = std::max(centre.y - reach, 0);
    return {left, top, std::min(centre.x + reach + 1, view.cells.width()) - left,
            std::min(centre.y + reach + 1, view.cells.height()) - top};
}

/// An object, or a neutral that is not simply stepped past.
const MonsterView* obstruction_at(const View& view, Point at) {
    const MonsterView* other = view.other_at(at);
    return other != nullptr && !meeting_with(view, *other).is_harmless ? other : nullptr;
}

/// The monster that a step would bump, or that the player's weapon would strike.
const MonsterView* monster_in_the_way(const View& view, Point step) {
    const Point from = view.player.position;
    if (const MonsterView* bumped = view.foe_at(from + step)) {
        return bumped;
    }
    if (view.other_at(from + step) != nullptr) {
        return obstruction_at(view, from + step);
    }
    if (view.monsters.empty() || view.player.attack == nullptr) {
        return nullptr;
    }
    const Blow blow = blow_for_move(view, step);
    return blow.victims.empty() ? nullptr : view.monster_at(blow.victims.front());
}

Advice checked_step(const View& view, Point to) {
    const command::Move move{to - view.player.position};
    if (const MonsterView* monster = monster_in_the_way(view, move.dir)) {
        return std::unexpected{capitalised(the_name((*view.pack)[monster->kind])) + " is in the way."};
    }
    if (auto why = refusal(view, move)) {
        return std::unexpected{std::move(*why)};
    }
    if (const Risk risk = risk_of(view, move); risk.weight > 0) {
        return std::unexpected{"On the next step " + risk_words(*view.pack, risk)};
    }
    return move;
}

}  // namespace

Advice pick_up_if_safe(const View& view) {
    if (const Risk risk = risk_of(view, command::PickUp{}); risk.weight > 0) {
        return std::unexpected{"Stopping to pick it up, " + risk_words(*view.pack, risk)};
    }
    return command::PickUp{};
}

Routes::Routes(const View& view) : view_{view} {
    for (Danger& danger : dangers_under_way(view)) {
        if (!danger.is_plain) {
            red_cells_.emplace(danger.at, std::move(danger.risk));
        }
    }
}

std::optional<RouteRisk> Routes::daring_needed(Point at) const {
    if (!view_.cells.contains(at) || view_.cells[at].knowledge == Knowledge::unknown) {
        return std::nullopt;
    }
    const Pack& pack = *view_.pack;
    const Tile tile = view_.cells[at].tile;
    if (!is_passable(pack, tile)) {
        return tile.ground && can_be_opened(pack[tile.ground]) ? std::optional{RouteRisk::unlock}
                                                               : std::nullopt;
    }
    // Even for one who could fly or tiptoe over it: flight may end half way across.
    if (is_harmful(pack, tile)) {
        return RouteRisk::anything;
    }
    if (obstruction_at(view_, at) != nullptr) {
        return RouteRisk::unlock;
    }
    if (would_ignite(view_, tile)) {
        return RouteRisk::douse;
    }
    if (red_cells_.contains(at)) {
        return RouteRisk::dodge;
    }
    return footing_of(pack, tile) == Footing::deep ? RouteRisk::swim : RouteRisk::safe;
}

std::uint8_t Routes::step_cost(Point at, RouteRisk risk) const {
    const std::optional<RouteRisk> needed = daring_needed(at);
    if (!needed || *needed > risk) {
        return 0;
    }
    if (*needed != RouteRisk::safe) {
        return daring_step_cost;
    }
    const Tile tile = view_.cells[at].tile;
    if (leaves_a_mark(*view_.pack, tile)) {
        return messy_step_cost;
    }
    return footing_of(*view_.pack, tile) == Footing::wading ? wading_step_cost : 1;
}

std::vector<Point> Routes::find_within(Rect window, int limit, RouteRisk risk,
                                       const CellTest& is_goal) const {
    const Point corner{window.x, window.y};
    Costs costs{window.width, window.height};
    window.for_each([&](Point at) { costs[at - corner] = step_cost(at, risk); });

    DistanceField field;
    field.compute(costs, std::array{view_.player.position - corner}, limit);
    std::optional<Point> next;
    int nearest = DistanceField::unreached;
    field.bounds().for_each([&](Point at) {
        if (const int cost = field.at(at); cost > 0 && cost < nearest && is_goal(at + corner)) {
            nearest = cost;
            next = at;
        }
    });

    std::vector<Point> route;
    for (; next && field.at(*next) > 0; next = field.step_down(*next)) {
        route.push_back(*next + corner);
    }
    std::ranges::reverse(route);
    return route;
}

std::vector<Point> Routes::find(RouteRisk risk, const CellTest& is_goal) const {
    for (int reach = first_search_reach;; reach *= search_growth) {
        const Rect window = search_window(view_, reach);
        const bool is_whole = window == view_.cells.bounds();
        std::vector<Point> route = find_within(window, is_whole ? unlimited : reach, risk, is_goal);
        if (is_whole || !route.empty()) {
            return route;
        }
    }
}

std::vector<Point> Routes::find_near(int steps, const CellTest& is_goal) const {
    return find_within(search_window(view_, steps), steps, RouteRisk::safe, is_goal);
}

Advice Routes::first_step(const std::vector<Point>& route) const {
    Advice direct = checked_step(view_, route.front());
    if (direct || route.size() < 2) {
        return direct;
    }
    for (const Point step : eight_directions) {
        const Point beside = view_.player.position + step;
        if (steps_between(beside, route[1]) == 1 && step_cost(beside, RouteRisk::safe) == 1) {
            if (Advice sidestep = checked_step(view_, beside)) {
                return sidestep;
            }
        }
    }
    return direct;
}

std::string Routes::barrier_at(Point at, RouteRisk risk) const {
    const Pack& pack = *view_.pack;
    const Tile tile = view_.cells[at].tile;
    if (const MonsterView* other = risk == RouteRisk::unlock ? obstruction_at(view_, at) : nullptr) {
        return fmt::format("past {}.", the_name(pack[other->kind]));
    }
    if (risk == RouteRisk::dodge) {
        return "through a red cell, where " + risk_words(pack, red_cells_.at(at));
    }
    if (risk == RouteRisk::douse) {
        return worded(*view_.pack, "through {}, which your lantern would ignite. Shutter it first.",
                      pack[top_of(tile)].name);
    }
    const auto is_to_blame = [&](TerrainId layer) { return layer && pack[layer].is_harmful; };
    const std::array layers = tile.layers();
    const auto harm = risk == RouteRisk::anything ? std::ranges::find_if(layers, is_to_blame) : layers.end();
    const Terrain& barrier = pack[harm != layers.end() ? *harm : tile.ground];
    // A terrain with no name of its own goes by its description, which has its article.
    const bool has_article = std::ranges::any_of(std::array{"a ", "an ", "the "}, [&](const char* article) {
        return barrier.name.starts_with(article);
    });
    return fmt::format("past {}{}.", has_article ? "" : "the ", barrier.name);
}

std::optional<std::string> Routes::barrier_before(const CellTest& is_goal) const {
    for (const RouteRisk risk :
         {RouteRisk::swim, RouteRisk::douse, RouteRisk::dodge, RouteRisk::unlock, RouteRisk::anything}) {
        for (const Point at : find(risk, is_goal)) {
            if (daring_needed(at) == risk) {
                return barrier_at(at, risk);
            }
        }
    }
    return std::nullopt;
}

}  // namespace wickdelve
