#include "bots/tactician/light_guess.hpp"

#include "mechanics/carrying.hpp"
#include "view/preview.hpp"

namespace wickdelve::bots {
namespace {

int radius_of_lantern(const View& view, const LanternPlace& lantern) {
    const Pack& pack = *view.pack;
    const int plain = lantern.setting ? pack[lantern.setting].radius.value : 0;
    const int when_down =
        can_set_down(pack) ? pack.laws.lantern->set_down->traits.stats.light_radius.value : 0;
    const int in_hand = view.player.traits.stats.light_radius - (view.player.lantern_at ? when_down : 0);
    return plain == 0 ? 0 : std::max(plain + in_hand + (lantern.is_down ? when_down : 0), 1);
}

bool shines_on(const FloorNotes& notes, Point source, int radius, Point at) {
    return radius > 0 && within_radius(source, at, radius) && has_clear_line(notes, source, at);
}

bool is_lit_otherwise(const View& view, const FloorNotes& notes, Point at) {
    const auto glows_on_it = [&](const Fighter& creature, Point source) {
        return std::ranges::any_of(creature.traits.parts, [&](const Traits* part) {
            return shines_on(notes, source, part->glow.radius, at);
        });
    };
    const LanternPlace now = lantern_now(view);
    if (view.sees(at) && !within_radius(now.at, at, radius_of_lantern(view, now))) {
        return view.cells[at].light != Color{};
    }
    return view.lighting != Lighting::dark || notes[at].has_sky ||
           glows_on_it(view.player, view.player.position) ||
           std::ranges::any_of(
               notes.glowing(),
               [&](Point source) { return shines_on(notes, source, notes[source].glow, at); }) ||
           std::ranges::any_of(view.monsters,
                               [&](const MonsterView& each) { return glows_on_it(each, each.position); });
}

}  // namespace

LanternPlace lantern_now(const View& view) {
    const PlayerView& player = view.player;
    return {player.lantern_at.value_or(player.position), player.lantern, player.lantern_at.has_value()};
}

bool has_clear_line(const FloorNotes& notes, Point from, Point to) {
    const int steps = steps_between(from, to);
    const auto part = [&](int whole, int step) {
        return ((2 * whole * step) + (whole < 0 ? -steps : steps)) / (2 * steps);
    };
    for (int step = 1; step < steps; ++step) {
        if (notes[from + Point{part(to.x - from.x, step), part(to.y - from.y, step)}].is_opaque) {
            return false;
        }
    }
    return true;
}

bool lantern_lights(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at) {
    return shines_on(notes, lantern.at, radius_of_lantern(view, lantern), at);
}

bool is_dark(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at) {
    if (lantern == lantern_now(view) && view.sees(at)) {
        return view.cells[at].light == Color{};
    }
    return !lantern_lights(view, notes, lantern, at) && !is_lit_otherwise(view, notes, at);
}

std::uint32_t light_on(const View& view, const FloorNotes& notes, const LanternPlace& lantern, Point at) {
    const auto bit = [](Circumstance one, bool holds) { return holds ? bit_of(one) : 0U; };
    const bool is_in_dark = is_dark(view, notes, lantern, at);
    const bool is_in_lantern_light = !is_in_dark && lantern_lights(view, notes, lantern, at);
    return bit(Circumstance::in_dark, is_in_dark) | bit(Circumstance::in_lantern_light, is_in_lantern_light) |
           bit(Circumstance::in_glare, is_in_lantern_light && (*view.pack)[lantern.setting].glares) |
           bit(Circumstance::lantern_down, lantern.is_down) |
           bit(Circumstance::lantern_shuttered, radius_of_lantern(view, lantern) == 0);
}

Point resting_place(const View& view, const FloorNotes& notes, Point target) {
    const Pack& pack = *view.pack;
    Point rest = view.player.position;
    const int range = bowling_range(pack, view.player.traits);
    for (const Point at : trace(Aim::lob, range, rest, target, known_obstacles(view)).path) {
        const bool is_stop = notes[at].is_known && !holds_lantern(pack, notes[at].tile);
        if (is_stop || !view.cells.contains(at) || view.monster_at(at) != nullptr) {
            break;
        }
        rest = at;
    }
    return rest;
}

std::vector<Point> bowling_targets(const View& view, const FloorNotes& notes) {
    const Point here = view.player.position;
    std::vector<Point> targets{here};
    std::vector<Point> rests{here};
    const auto add = [&](Point target) {
        if (!view.cells.contains(target) || target == here) {
            return;
        }
        const Point rest = resting_place(view, notes, target);
        if (!std::ranges::contains(rests, rest)) {
            rests.push_back(rest);
            targets.push_back(target);
        }
    };
    for (const MonsterView& monster : view.monsters) {
        add(monster.position);
    }
    const int range = bowling_range(*view.pack, view.player.traits);
    for (const Point step : eight_directions) {
        const Point aside{-step.y, step.x};
        for (const Point way : {step * range, step * (range - 1), step * (range - 2),
                                (step * (range - 1)) + aside, (step * (range - 1)) - aside}) {
            add(here + way);
        }
    }
    return targets;
}

}  // namespace wickdelve::bots
