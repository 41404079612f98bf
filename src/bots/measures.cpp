#include "bots/measures.hpp"

#include <algorithm>

#include "bots/walking/floor_notes.hpp"

namespace wickdelve::bots {
namespace {

/// Every step lands beside the last few, which does not make it a walk back.
constexpr int steps_of_own_trail = 3;

bool is_near_harm(const View& view) {
    const Pack& pack = *view.pack;
    bool is_near = std::ranges::any_of(view.player.statuses,
                                       [&](const auto& each) { return pack[each.status].is_harmful; });
    square_around(view.player.position, 1).for_each([&](Point at) {
        const Tile tile = view.cells.contains(at) ? view.cells[at].tile : Tile{};
        for (const TerrainId layer : {tile.ground, tile.cover, tile.air}) {
            is_near = is_near || (layer && pack[layer].is_harmful);
        }
    });
    return is_near;
}

}  // namespace

void Measurer::observe(const View& view) {
    if (view.depth != depth_) {
        depth_ = view.depth;
        position_ = view.player.position;
        seen_ = BitGrid{view.cells.width(), view.cells.height()};
        first_passed_ = Grid<int>{view.cells.width(), view.cells.height(), INT32_MAX};
    }
    note_step(view);
    note_weapon(view);
    if (view.outcome == RunState::playing) {
        measures_.was_warned = !view.monsters.empty() || view.player.health < health_ || is_near_harm(view);
    }
    measures_.health_lost += std::max(health_ - view.player.health, 0);
    health_ = view.player.health;
    measures_.times_set_down += view.player.lantern_at && !was_set_down_ ? 1 : 0;
    was_set_down_ = view.player.lantern_at.has_value();
}

void Measurer::note_step(const View& view) {
    bool shows_more = false;
    for (const Point at : view.visible) {
        shows_more = shows_more || !seen_[at];
        seen_.set(at, true);
    }
    const Point here = view.player.position;
    if (here != position_) {
        ++steps_;
        const bool is_cleared = first_passed_[here] < steps_ - steps_of_own_trail;
        measures_.cleared_steps +=
            is_cleared && !shows_more && !had_company_ && view.monsters.empty() ? 1 : 0;
        Rect{here.x - 1, here.y - 1, 3, 3}.for_each([&](Point near) {
            if (first_passed_.contains(near)) {
                first_passed_[near] = std::min(first_passed_[near], steps_);
            }
        });
    }
    position_ = here;
    had_company_ = !view.monsters.empty();
}

void Measurer::note_weapon(const View& view) {
    for (const ItemView& item : view.player.inventory) {
        if (item.is_equipped && (*view.pack)[item.kind].attack &&
            !std::ranges::contains(weapons_, item.kind)) {
            measures_.weapons_changed += weapons_.empty() ? 0 : 1;
            weapons_.push_back(item.kind);
        }
    }
}

}  // namespace wickdelve::bots
