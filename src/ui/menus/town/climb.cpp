#include "ui/menus/town/climb.hpp"

#include <algorithm>
#include <cmath>
#include <deque>

#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

using screen::mix;
using screen::Rgb;
using screen::Spot;

constexpr Rgb hearth_amber{255, 156, 56};
constexpr Rgb hearth_white{255, 244, 196};
constexpr Rgb hearth_red{214, 62, 26};
constexpr float rock_between_floors = 5;

float share_between(float from, float to, float value) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

bool lets_light_by(const Pack& pack, const Tile& tile) {
    return tile.ground &&
           (pack[tile.ground].is_passable || pack[tile.ground].is_transparent || pack[tile.ground].opens_to);
}

void draw_rock(Sketch& sketch, float from) {
    constexpr int block = 5;
    for (int y = static_cast<int>(std::max(sketch.top(), from)) / 2;
         static_cast<float>(2 * y) < sketch.bottom(); ++y) {
        for (int x = -1; static_cast<float>(x * block) < sketch.width() && sketch.is_fine(); ++x) {
            const float shift = block * grain({y, 1}, 2);
            sketch.fill({static_cast<float>(x * block) + shift, static_cast<float>(2 * y), block, 2},
                        mix(screen::background, {22, 21, 30}, grain({x, y}, 1)));
        }
    }
}

void draw_flames(Sketch& sketch, Spot foot, float half_width, float height, float seconds) {
    for (float x = -half_width; x < half_width; x += sketch.dot()) {
        const float across = x / half_width;
        const float tongues = 0.72F + (0.16F * std::sin((across * 11) + (seconds * 7))) +
                              (0.12F * std::sin((across * 23) - (seconds * 11)));
        const float tall = height * std::pow(1 - (across * across), 1.3F) * tongues;
        for (const auto& [share, color] : {std::pair{1.0F, hearth_red},
                                           {0.8F, hearth_amber},
                                           {0.52F, Rgb{255, 210, 96}},
                                           {0.27F, hearth_white}}) {
            const float part = tall * share * (1 - ((1 - share) * across * across));
            sketch.fill({foot.x + x, foot.y - part, sketch.dot(), part}, color);
        }
    }
    for (int spark = 0; spark < 24; ++spark) {
        const float age = std::fmod((0.5F * seconds) + grain({spark, 1}, 3), 1.0F);
        sketch.fill({foot.x + (half_width * (grain({spark, 2}, 4) - 0.5F) * (1 + age)) +
                         std::sin((9 * age) + static_cast<float>(spark)),
                     foot.y - (height * (0.5F + age)), sketch.dot(), sketch.dot()},
                    hearth_white, 1 - age);
    }
}

/// A vault of masonry, the bowl in it, and whoever has lit it.
void draw_hearth(Sketch& sketch, Oblong room, const Climb& climb) {
    const float middle = room.x + (room.width / 2);
    const float ground = room.y + room.height;
    const auto vault = [&](float thickness, Rgb color) {
        for (float y = -thickness; y < room.height; y += sketch.dot()) {
            const float up = std::max(1 - ((y + thickness) / ((0.6F * room.height) + thickness)), 0.0F);
            const float half = ((room.width / 2) + thickness) * std::sqrt(1 - (up * up));
            sketch.fill({middle - half, room.y + y, 2 * half, sketch.dot()}, color);
        }
    };
    vault(1.5F, mix({58, 56, 80}, {138, 84, 56}, climb.fire));
    vault(0, mix({24, 24, 40}, {62, 34, 34}, climb.fire));
    for (int course = 0; static_cast<float>(2 * course) < room.height && sketch.is_fine(); ++course) {
        const float y = room.y + static_cast<float>(2 * course);
        sketch.fill({room.x, y, room.width, sketch.dot()}, screen::background, 0.5F);
        for (float x = course % 2 == 0 ? 0 : 2.5F; x < room.width; x += 5) {
            sketch.fill({room.x + x, y, sketch.dot(), 2}, screen::background, 0.5F);
        }
    }
    const float bowl = 0.2F * room.width;
    const float deep = std::max(0.13F * room.height, 3.0F);
    const Spot foot{middle, ground - deep};
    const float flicker = 1 + (0.05F * std::sin(climb.seconds * 13));
    sketch.glow(foot, room.width * (0.15F + (0.6F * climb.fire)), hearth_amber,
                (0.12F + (0.8F * climb.fire)) * flicker);
    draw_flames(sketch, foot, bowl * (0.12F + (0.8F * climb.fire)),
                room.height * (0.06F + (0.72F * climb.fire * climb.fire)), climb.seconds);
    for (float y = 0; y < deep; y += sketch.dot()) {
        const float down = y / deep;
        const float half = bowl * (down > 0.8F ? 0.7F : 1 - (0.75F * down * down));
        sketch.fill({middle - half, foot.y + y, 2 * half, sketch.dot()},
                    mix(mix({70, 68, 92}, {176, 112, 66}, climb.fire), {26, 22, 30}, std::sqrt(down)));
    }
    sketch.fill({room.x - 1.5F, ground, room.width + 3, 1}, mix({58, 56, 80}, {190, 120, 64}, climb.fire));

    const Spot feet{std::round(middle - bowl - 5), ground};
    const Rgb cloak = mix({96, 92, 120}, {22, 16, 22}, climb.fire);
    sketch.fill({feet.x + 0.33F, feet.y - 7, 1.67F, 1.67F}, cloak);
    for (float y = 0; y < 5.33F; y += sketch.dot()) {
        sketch.fill({feet.x - (0.18F * y), feet.y - 5.33F + y, 2 + (0.28F * y), sketch.dot()}, cloak);
    }
    sketch.fill({feet.x + 2, feet.y - 5, 1.67F, 0.67F}, cloak);
    sketch.glow({feet.x + 3.5F, feet.y - 3.7F}, 7, hearth_amber, 0.6F);
    sketch.fill({feet.x + 3, feet.y - 4.33F, 1, 1.33F}, hearth_white);
}

/// Steps from one point up to another, of which the light has taken `climbed`.
void draw_stair(Sketch& sketch, Spot from, Spot to, float climbed) {
    const int steps = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 1.4F) + 1;
    const float side = sketch.is_fine() ? 0.67F : 1;
    for (int step = 0; step <= steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        const Spot at = from + ((to - from) * along);
        sketch.fill({at.x, at.y, side, side}, hearth_white,
                    along < climbed ? (climbed < 1 ? 0.9F : 0.4F) : 0);
    }
    if (climbed > 0 && climbed < 1) {
        sketch.glow(from + ((to - from) * climbed), 7, hearth_white, 0.9F);
    }
}

}  // namespace

ClimbedFloor::ClimbedFloor(const Pack& pack, const Map& map, Rgb hue, std::string caption)
    : caption_{std::move(caption)}, spots_{map.tiles.width(), map.tiles.height()}, way_up_{map.start},
      way_down_{map.start} {
    std::deque<Point> reached;
    map.tiles.bounds().for_each([&](Point at) {
        const TerrainId ground = map.tiles[at].ground;
        if (ground && (pack[ground].role == Role::exit || pack[ground].role == Role::goal)) {
            way_down_ = at;
        }
    });
    spots_[way_down_] = {0, hue, hearth_white};
    for (reached.push_back(way_down_); !reached.empty(); reached.pop_front()) {
        for (const Point direction : eight_directions) {
            const Point at = reached.front() + direction;
            if (!spots_.contains(at) || spots_[at].steps >= 0 || !map.tiles[at].ground) {
                continue;
            }
            const Tile& tile = map.tiles[at];
            const Terrain& top = pack[tile.cover ? tile.cover : tile.ground];
            const bool is_open = lets_light_by(pack, tile);
            const Rgb own = mix(mix(hue, rgb(top.fg), 0.6F), {}, 0.15F * grain(at, 0));
            const Rgb lit = !is_open                        ? mix(own, {255, 184, 88}, 0.7F)
                            : top.footing == Footing::chasm ? Rgb{34, 16, 14}
                                                            : mix(mix(own, {255, 132, 32}, 0.55F), {}, 0.4F);
            most_steps_ = spots_[reached.front()].steps + 1;
            spots_[at] = {most_steps_, mix(screen::background, own, is_open ? 0.13F : 0.36F), lit};
            if (is_open) {
                reached.push_back(at);
            }
        }
    }
}

void ClimbedFloor::draw(Sketch& sketch, Spot corner, float tile, float flooded) const {
    const Spot extent{tile * static_cast<float>(spots_.width()), tile * static_cast<float>(spots_.height())};
    if (corner.y > sketch.bottom() || corner.y + extent.y < sketch.top()) {
        return;
    }
    constexpr float crest = 0.16F;
    constexpr Rgb crest_gold{255, 208, 112};
    spots_.bounds().for_each([&](Point at) {
        if (const Place& place = spots_[at]; place.steps >= 0) {
            const float since =
                (flooded * (1 + crest)) - (static_cast<float>(place.steps) / static_cast<float>(most_steps_));
            sketch.fill({corner.x + (tile * static_cast<float>(at.x)),
                         corner.y + (tile * static_cast<float>(at.y)), tile, tile},
                        since <= 0 ? place.cold
                                   : mix(crest_gold, place.warm, share_between(0, crest, since)));
        }
    });
}

void draw_climb(screen::Canvas& canvas, Rect box, const Climb& climb) {
    const auto width = static_cast<float>(box.width);
    const auto height = static_cast<float>(2 * box.height);
    const auto dots = static_cast<float>(canvas.dots_per_column());

    // The scene is laid out from the town down, and `stops` are where the camera's top edge is for each part.
    struct Placed {
        Spot corner;
        float tile = 1;
    };
    const std::size_t count = climb.floors.size();
    std::vector<Placed> placed(count);
    std::vector<float> stops(count + 2);
    const auto street = static_cast<float>(2 * climb.town_rows);
    float y = street + rock_between_floors;
    for (std::size_t index = count; index-- > 0;) {
        const Point size = climb.floors[index].size();
        const float fitting =
            std::min(width / static_cast<float>(size.x), 0.6F * height / static_cast<float>(size.y));
        const float tile = std::max(std::floor(fitting * dots), 1.0F) / dots;
        placed[index] = {{std::round((width - (tile * static_cast<float>(size.x))) / 2), y}, tile};
        stops[index + 1] = std::max(y + (((tile * static_cast<float>(size.y)) - height) / 2), 0.0F);
        y = std::round(y + (tile * static_cast<float>(size.y)) + rock_between_floors);
    }
    const float room_width = std::min(0.84F * width, 1.1F * height);
    const float room_height = std::min(0.72F * height, room_width);
    const Oblong room{(width - room_width) / 2, std::round(y + ((height - room_height) / 2)), room_width,
                      std::round(room_height)};
    stops.front() = y;

    const float rung = std::clamp(climb.height, 0.0F, static_cast<float>(count) + 0.999F);
    const auto below = static_cast<std::size_t>(rung);
    Sketch sketch{canvas, box, std::lerp(stops[below], stops[below + 1], rung - static_cast<float>(below))};
    draw_rock(sketch, street);
    if (climb.town_rows > 0) {
        draw_skyline(sketch, climb.town, climb.town_rows);
    }
    if (sketch.bottom() > room.y - 2) {
        draw_hearth(sketch, room, climb);
    }
    Spot from{width / 2, room.y};
    for (std::size_t index = 0; index < count; ++index) {
        const ClimbedFloor& floor = climb.floors[index];
        const auto [corner, tile] = placed[index];
        const auto spot_on = [corner, tile](Point at) {
            return corner + (Spot{static_cast<float>(at.x), static_cast<float>(at.y)} * tile);
        };
        const float arriving = climb.height - static_cast<float>(index);
        floor.draw(sketch, corner, tile, share_between(0.6F, 1.5F, arriving));
        draw_stair(sketch, from, spot_on(floor.way_down()), share_between(0.25F, 0.6F, arriving));
        from = spot_on(floor.way_up());
    }
    draw_stair(sketch, from, {width / 2, street - 2},
               share_between(0.25F, 0.8F, climb.height - static_cast<float>(count)));
    std::move(sketch).put_on(canvas);
}

}  // namespace wickdelve::ui
