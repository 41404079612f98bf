#include "ui/words/scene.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/features.hpp"
#include "mechanics/tiles.hpp"
#include "ui/words/counters.hpp"
#include "ui/words/light.hpp"
#include "ui/words/outcomes.hpp"
#include "ui/words/places.hpp"
#include "ui/words/things.hpp"

namespace wickdelve::ui {
namespace {

constexpr int furthest_told = 20;

bool is_known_cell(const View& view, Point at) {
    return view.cells.contains(at) && view.cells[at].knowledge != Knowledge::unknown;
}

/// "north, 4 steps to a wall". Nothing where not one step can be taken.
std::optional<std::string> way_towards(const View& view, Point direction) {
    int steps = 0;
    Point at = view.player.position + direction;
    for (; steps < furthest_told && is_known_cell(view, at); ++steps, at = at + direction) {
        const Tile tile = view.cells[at].tile;
        if (!is_safe(*view.pack, tile) || role_of(*view.pack, tile) == Role::door) {
            break;
        }
    }
    const TerrainId top = is_known_cell(view, at) ? top_of(view.cells[at].tile) : TerrainId{};
    if (steps == 0 && (!top || !is_passable(*view.pack, view.cells[at].tile))) {
        return {};
    }
    const std::string end = steps == furthest_told                                ? "more"
                            : top                                                 ? (*view.pack)[top].name
                            : is_known_cell(view, at) || !view.cells.contains(at) ? "the edge"
                                                                                  : "unknown";
    return steps == 0 ? fmt::format("{}, {}", compass_word(direction), end)
                      : fmt::format("{} {}, then {}", steps, compass_word(direction), end);
}

std::string ways_line(const View& view) {
    std::string line;
    for (const Point direction : eight_directions) {
        // A diagonal is worth hearing of only where no straight way leads to it.
        const bool is_implied = direction.x != 0 && direction.y != 0 &&
                                (way_towards(view, {direction.x, 0}) || way_towards(view, {0, direction.y}));
        if (const auto way = way_towards(view, direction); way && !is_implied) {
            line += (line.empty() ? "Open: " : "; ") + *way;
        }
    }
    return line.empty() ? "No way is open." : line + ".";
}

bool is_worth_telling(const Terrain& terrain) {
    return terrain.is_notable || terrain.is_harmful || terrain.role != Role::none ||
           terrain.layer != Layer::ground || terrain.footing != Footing::firm || !terrain.tags.empty();
}

std::string line_on_other(const View& view, const MonsterView& other) {
    const Pack& pack = *view.pack;
    const std::string state = state_of(pack, other).text;
    const bool is_friend = other.side == Side::friend_;
    return fmt::format("{}{}, {}{}{}{}{}", capitalised(pack[other.kind].name), is_friend ? " (friend)" : "",
                       bearing(view.player.position, other.position),
                       is_friend ? worded(*view.pack, ", health {} of {}", other.health, other.max_health)
                                 : "",
                       state.empty() ? "" : ": ", state, state.ends_with('!') ? "" : ".");
}

}  // namespace

bool has_number(const View& view) {
    return view.depth > 0 && view.pack->laws.is_descent;
}

std::string floor_text(const View& view) {
    return has_number(view) ? worded(*view.pack, "Floor {} of {}", view.depth, view.pack->last_depth()) : "";
}

const std::string& region_of(const View& view) {
    const std::string& name = floor_of(view).region;
    return name.empty() ? view.pack->laws.title : name;
}

bool is_low_on_oil(const View& view) {
    return view.player.lantern && view.player.oil < view.pack->laws.lantern->low_oil;
}

std::string pace_note(const View& view) {
    if (view.player.traits.stats.speed <= 0) {
        return "";
    }
    return view.player.took_quick_step ? "next step takes a turn" : "next step is free";
}

bool is_as_good_as_seen(const View& view, Point at) {
    return view.sees(at) ||
           (stair_at(view, at) != nullptr &&
            std::ranges::any_of(view.stairs, [&](const Stair& each) { return view.sees(each.at); }));
}

std::vector<TerrainInView> terrain_in_view(const View& view, bool (*is_wanted)(const Terrain&)) {
    const Point eye = view.player.position;
    const auto distance = [eye](const TerrainInView& each) { return squared_distance(eye, each.nearest); };
    std::vector<TerrainInView> found;
    // Only as far as sight goes, so that the work does not grow with a map that shows whole.
    const int reach = view.pack->laws.sight_limit;
    Rect{eye.x - reach, eye.y - reach, (2 * reach) + 1, (2 * reach) + 1}.for_each([&](Point at) {
        if (!is_as_good_as_seen(view, at)) {
            return;
        }
        for (const TerrainId id : view.cells[at].tile.layers()) {
            if (!id || !is_wanted((*view.pack)[id])) {
                continue;
            }
            const auto same = std::ranges::find(found, id, &TerrainInView::terrain);
            if (same == found.end()) {
                found.push_back({id, at});
            } else if (squared_distance(eye, at) < distance(*same)) {
                same->nearest = at;
            }
        }
    });
    std::ranges::stable_sort(found, {}, distance);
    return found;
}

std::string condition_line(const View& view) {
    const PlayerView& player = view.player;
    std::string line = worded(*view.pack, "Health {} of {}.", player.health, player.max_health);
    if (player.lantern) {
        line += worded(*view.pack, " Lantern {}, oil {} ({}).", (*view.pack)[player.lantern].name, player.oil,
                       counted(turns_of_oil(view), "turn"));
    }
    if (player.lantern_at) {
        line += is_on_lantern(view) ? " It is at your feet."
                                    : fmt::format(" It is {}.", bearing(player.position, *player.lantern_at));
    }
    if (has_darkness(*view.pack) && player.is(Circumstance::in_dark)) {
        line += " You are in the dark.";
    }
    if (const std::string lit = lit_by(view); !lit.empty()) {
        line += " You are " + lit + ".";
    }
    if (const DreadLevel* level = dread_level(view); level != nullptr && player.dread > 0) {
        line += worded(*view.pack, " Dread {}, {}.", player.dread, level->name);
    }
    if (!player.statuses.empty()) {
        line += " You are " + screen::plain(statuses_of(*view.pack, player)) + ".";
    }
    if (const std::string pace = pace_note(view); !pace.empty()) {
        line += " Your " + pace + ".";
    }
    return line + counters_line(view);
}

std::vector<std::string> danger_lines(const View& view) {
    const Pack& pack = *view.pack;
    std::vector<std::string> lines;
    for (const MonsterView& monster : view.monsters) {
        if (monster.mind == Mind::asleep && is_far_off(view, monster.position)) {
            continue;
        }
        const std::string state = state_of(pack, monster).text;
        const std::string statuses = screen::plain(statuses_of(pack, monster));
        lines.push_back(
            worded(*view.pack, "{}, {}, health {} of {}{}{}: {}{}", capitalised(pack[monster.kind].name),
                   bearing(view.player.position, monster.position), monster.health, monster.max_health,
                   has_darkness(pack) && monster.is(Circumstance::in_dark) ? ", unlit" : "",
                   statuses.empty() ? "" : ", " + statuses, state, state.ends_with('!') ? "" : "."));
    }
    for (const MonsterView& other : view.others) {
        // A friend at one's heels is no news, turn after turn.
        if (other.side == Side::friend_ && (!view.monsters.empty() || !other.is_in_tow)) {
            lines.push_back(line_on_other(view, other));
        }
    }
    if (std::string blow = view.monsters.empty() ? "" : side_effects_of_blow(view, view.monsters.front());
        !blow.empty()) {
        lines.push_back(std::move(blow));
    }
    for (const TimedTerrain& timed : view.timed_terrain) {
        const TerrainId id = view.cells[timed.at].tile.layers()[static_cast<std::size_t>(timed.layer)];
        if (id && is_fuse(pack[id])) {
            lines.push_back(fmt::format("{}, {}: {} left.", capitalised(pack[id].name),
                                        bearing(view.player.position, timed.at),
                                        counted(timed.turns, "turn")));
        }
    }
    if (std::string red = red_cells_line(view); !red.empty()) {
        lines.push_back(std::move(red));
    }
    return lines;
}

std::vector<std::string> scene_lines(const View& view) {
    const Pack& pack = *view.pack;
    const Point eye = view.player.position;
    std::vector<std::string> lines;
    if (!view.is_roaming) {
        lines.push_back(
            fmt::format("{}, turn {}.", has_number(view) ? floor_text(view) : region_of(view), view.turn));
        lines.push_back(condition_line(view));
        if (view.player.max_skill_charges > 0) {
            lines.push_back(fmt::format("{}: {}.", pack[view.player.calling].skill.name,
                                        counted(view.player.skill_charges, "charge")));
        }
    }
    lines.push_back(sentence_here(view));
    for (std::string& line : danger_lines(view)) {
        lines.push_back(std::move(line));
    }
    for (const MonsterView& other : view.others) {
        const std::string line = line_on_other(view, other);
        const bool is_near = !other.is_remembered && steps_between(eye, other.position) <= furthest_told;
        if (is_near && !std::ranges::contains(lines, line)) {
            lines.push_back(line);
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (view.sees(lying.position) && steps_between(eye, lying.position) <= furthest_told) {
            lines.push_back(fmt::format("{}, {}.", capitalised(label_of(pack, lying.item)),
                                        bearing(eye, lying.position)));
        }
    }
    for (const auto& [id, nearest] : terrain_in_view(view, is_worth_telling)) {
        const Stair* stair = pack[id].role == Role::exit ? stair_at(view, nearest) : nullptr;
        lines.push_back(fmt::format("{}{}, {}{}", capitalised(pack[id].name),
                                    pack[id].is_harmful ? " (harmful)" : "", bearing(eye, nearest),
                                    stair != nullptr ? ": " + what_is_below(view, *stair) : "."));
    }
    lines.push_back(ways_line(view));
    return lines;
}

}  // namespace wickdelve::ui
