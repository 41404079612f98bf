#include "ui/control/sightings.hpp"

#include "content/model/effect.hpp"
#include "content/wording.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve::ui {
namespace {

bool eases_dread(const Terrain& terrain) {
    return std::ranges::any_of(terrain.on_bump, [](const Effect& effect) {
        const auto* dread = std::get_if<effect::Dread>(&effect.kind);
        return dread != nullptr && dread->change < 0;
    });
}

bool is_worth_a_visit(const Terrain& terrain, bool is_in_dread) {
    return (is_in_dread && eases_dread(terrain)) ||
           (terrain.is_notable && (has_effect<effect::Ask>(terrain.on_bump) || !terrain.sensors.empty()));
}

bool has_something_to_say(const View& view, const MonsterView& other) {
    return other.side == Side::neutral && !(*view.pack)[other.kind].on_bump.empty();
}

}  // namespace

void Sightings::start_floor(const View& view) {
    *this = {};
    if (!view.is_roaming) {
        view.cells.bounds().for_each([&](Point at) { note_place(view, at); });
    }
    take_new(view);
    note_visit(view);
}

const Terrain* Sightings::note_place(const View& view, Point at) {
    const CellView& cell = view.cells[at];
    if (cell.knowledge == Knowledge::unknown || !cell.tile.ground) {
        return nullptr;
    }
    const Terrain& ground = (*view.pack)[cell.tile.ground];
    include_stairs_ = include_stairs_ || ground.role == Role::exit || ground.role == Role::goal;
    return ground.is_notable && ground.role != Role::none && places_.insert(at).second ? &ground : nullptr;
}

std::vector<Point> Sightings::places_to_call_at(const View& view) const {
    const Pack& pack = *view.pack;
    std::vector<Point> calls;
    for (const Point at : places_) {
        if (role_of(pack, view.cells[at].tile) == Role::brazier) {
            calls.push_back(at);
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (!lying.was_dropped && !is_gathered(pack, lying.item) &&
            !std::ranges::contains(view.player.inventory, lying.item.kind, &ItemView::kind)) {
            calls.push_back(lying.position);
        }
    }
    std::erase_if(calls, [&](Point at) { return view.is_roaming || visited_.contains(at); });
    for (const MonsterView& other : view.others) {
        if (has_something_to_say(view, other) && !met_.contains(other.id)) {
            for (const Point step : eight_directions) {
                calls.push_back(other.position + step);
            }
        }
    }
    return calls;
}

bool Sightings::note_visit(const View& view) {
    const Point here = view.player.position;
    const bool is_call = std::ranges::contains(places_to_call_at(view), here);
    if (is_call) {
        visited_.insert(here);
    }
    for (const MonsterView& other : view.others) {
        if (steps_between(other.position, here) == 1) {
            met_.insert(other.id);
        }
    }
    return is_call;
}

bool Sightings::note_foes(const View& view) {
    bool are_old_news = !view.monsters.empty();
    for (const MonsterView& foe : view.monsters) {
        const bool is_new = !is_far_off(view, foe.position) && foes_.insert(foe.id).second;
        are_old_news = are_old_news && !is_new && foe.is(Circumstance::unaware) && !foe.is_stirring &&
                       (foes_.contains(foe.id) || foe.mind == Mind::asleep);
    }
    return are_old_news;
}

std::vector<std::string> Sightings::take_new(const View& view) {
    std::vector<std::string> names;
    const auto add = [&](std::string name) {
        if (std::ranges::find(names, name) == names.end()) {
            names.push_back(std::move(name));
        }
    };
    const DreadLevel* dread = dread_level(view);
    const bool is_in_dread = dread != nullptr && dread->at > 0;
    are_worth_a_stop_ = false;
    for (const Point at : view.visible) {
        const TerrainId ground = view.cells[at].tile.ground;
        if (const Terrain* place = note_place(view, at)) {
            add(place->description);
            are_worth_a_stop_ = are_worth_a_stop_ || is_way_out(*view.pack, view.cells[at].tile);
        } else if (ground && is_worth_a_visit((*view.pack)[ground], is_in_dread) &&
                   places_.insert(at).second) {
            add((*view.pack)[ground].description);
            are_worth_a_stop_ = true;
        }
    }
    // The second of two stairs is known with the first, though it may be out of sight.
    for (const Stair& stair : view.stairs) {
        if (const Terrain* place = note_place(view, stair.at)) {
            add(place->description);
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (!is_far_off(view, lying.position) && items_.insert(lying.position).second && !lying.was_dropped) {
            add(with_article(name_of(*view.pack, lying.item)));
        }
    }
    return names;
}

}  // namespace wickdelve::ui
