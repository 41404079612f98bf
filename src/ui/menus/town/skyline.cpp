#include "ui/menus/town/skyline.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/drawing/shading.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

using screen::mix;
using screen::Rgb;

constexpr Rgb window_amber{255, 168, 64};
constexpr Rgb window_heart{255, 226, 140};
constexpr Rgb dark_pane{14, 16, 30};
constexpr Rgb roof_snow{150, 164, 204};
constexpr Rgb house_timber{24, 21, 32};
constexpr std::array house_walls{Rgb{58, 52, 74}, Rgb{48, 54, 76}, Rgb{66, 52, 66}, Rgb{50, 48, 68}};
constexpr std::array house_roofs{Rgb{104, 56, 52}, Rgb{70, 66, 88}, Rgb{112, 76, 52}};

constexpr std::size_t most_houses_in_one_street = 9;
constexpr float widest_plot = 13;

float luck_of(int which, int salt) {
    return grain({which + 1, (7 * salt) + 3}, salt);
}

int streets_for(std::size_t houses) {
    return houses > most_houses_in_one_street ? 2 : 1;
}

/// Of the street in front, which is street 0, or of the one up the hill behind it.
float street_level(int street, float height) {
    return std::round(height - std::max(0.09F * height, 1.0F) -
                      (static_cast<float>(street) * 0.31F * height));
}

void draw_sky(Sketch& sketch, float height, float thaw) {
    const Rgb zenith = mix({8, 10, 26}, {44, 48, 98}, thaw);
    const Rgb horizon = mix({36, 44, 84}, {244, 150, 96}, thaw);
    const float band = sketch.is_fine() ? sketch.dot() : 2;
    for (float y = 0; y < height; y += band) {
        const float down = std::min(y / (0.62F * height), 1.0F);
        sketch.fill({0, y, sketch.width(), band}, mix(zenith, horizon, down * down));
    }
    const auto stars = static_cast<int>(sketch.width() * (sketch.is_fine() ? 0.9F : 0.15F));
    for (int star = 0; star < stars; ++star) {
        sketch.fill(
            {(static_cast<float>(star) + luck_of(star, 1)) * sketch.width() / static_cast<float>(stars),
             luck_of(star, 2) * 0.5F * height, sketch.dot(), sketch.dot()},
            {214, 220, 255}, (0.15F + (0.6F * luck_of(star, 3) * luck_of(star, 4))) * (1 - (0.8F * thaw)));
    }
    const screen::Spot moon{0.93F * sketch.width(), 0.14F * height};
    const float radius = std::max(0.055F * height, 1.0F);
    sketch.glow(moon, 7 * radius, {120, 140, 220}, 0.3F * (1 - thaw));
    for (float y = -radius; y < radius; y += sketch.dot()) {
        const float middle = y + (sketch.dot() / 2);
        const float half = std::sqrt(std::max((radius * radius) - (middle * middle), 0.0F));
        sketch.fill({moon.x - half, moon.y + y, 2 * half, sketch.dot()}, {226, 230, 244}, 1 - (0.7F * thaw));
    }
}

void draw_hills(Sketch& sketch, float height, float thaw) {
    for (float x = 0; x < sketch.width(); x += sketch.dot()) {
        const float far =
            height * (0.42F + (0.07F * std::sin(x * 0.075F)) + (0.03F * std::sin((x * 0.23F) + 2)));
        sketch.fill({x, far, sketch.dot(), height - far}, mix({24, 29, 58}, {106, 74, 98}, thaw));
        const float out = (2 * x / sketch.width()) - 1;
        const float near = street_level(1, height) - 1 + (0.2F * height * std::pow(std::abs(out), 8.0F));
        sketch.fill({x, near, sketch.dot(), height - near}, mix({42, 50, 82}, {58, 62, 62}, thaw));
    }
}

void draw_spire(Sketch& sketch, screen::Spot foot, float width, float height, Rgb color) {
    for (float y = 0; y < height; y += sketch.dot()) {
        const float half = std::max(width / 2 * y / height, sketch.dot() / 2);
        sketch.fill({foot.x - half, foot.y - height + y, 2 * half, sketch.dot()}, color);
    }
}

/// Firs and a steeple, behind the houses.
void draw_outskirts(Sketch& sketch, float height, float thaw) {
    const Rgb shade = mix({16, 22, 42}, {52, 44, 68}, thaw);
    const float hill = street_level(1, height);
    for (int tree = 0; static_cast<float>(3 * tree) < sketch.width(); ++tree) {
        const float x = static_cast<float>(3 * tree) + (2 * luck_of(tree, 8));
        const float out = std::abs((2 * x / sketch.width()) - 1);
        const float tall = height * (0.12F + (0.14F * luck_of(tree, 9)));
        if (out > 0.8F) {
            draw_spire(sketch, {x, hill + (0.2F * height * std::pow(out, 8.0F))}, 0.5F * tall, tall, shade);
        }
    }
    const Oblong tower{std::round((sketch.width() / 2) - (0.055F * height)), std::round(0.22F * height),
                       std::round(0.11F * height), hill - std::round(0.22F * height)};
    const Rgb stone = mix({40, 44, 74}, {70, 54, 82}, thaw);
    sketch.fill(tower, stone);
    draw_spire(sketch, {tower.x + (tower.width / 2), tower.y}, tower.width + 1, 0.2F * height, stone);
    sketch.fill({tower.x + (tower.width / 2) - 0.5F, tower.y + 0.67F, 1, 1.67F}, dark_pane);
}

void draw_roof(Sketch& sketch, Oblong front, int which, const Skyline& skyline, float light) {
    const float rise =
        std::round(std::min(front.width * (0.36F + (0.16F * luck_of(which, 5))), 0.7F * front.height));
    const float middle = front.x + (front.width / 2);
    const float eave = sketch.is_fine() ? 0.67F : 0;
    const float stack = std::round(front.x + (front.width * (which % 3 == 0 ? 0.14F : 0.72F)));
    sketch.fill({stack, front.y - rise, 1, rise}, {52, 42, 54});
    for (int puff = 0; puff < 7 && sketch.is_fine(); ++puff) {
        const auto age = static_cast<float>(puff);
        sketch.glow({stack + 0.5F + (0.07F * age * age) + (0.4F * std::sin(age + static_cast<float>(which))),
                     front.y - rise - 0.6F - (0.75F * age)},
                    0.9F + (0.25F * age), {190, 186, 200}, light * (0.26F - (0.032F * age)));
    }
    const Rgb tiles = house_roofs.at(static_cast<std::size_t>(which) % house_roofs.size());
    // The snow slides off a house that is warm.
    const Rgb top =
        mix(mix(roof_snow, dark_pane, sketch.is_fine() ? 0 : 0.35F), tiles, std::max(light, skyline.thaw));
    const Rgb wall = house_walls.at(static_cast<std::size_t>(which) % house_walls.size());
    for (float y = 0; y < rise; y += sketch.dot()) {
        const float half = ((front.width / 2) + eave) * (y + sketch.dot()) / rise;
        sketch.fill({middle - half, front.y - rise + y, 2 * half, sketch.dot()}, top);
        if (const float gable = half - 1.7F; sketch.is_fine() && gable > 0) {
            sketch.fill({middle - gable, front.y - rise + y, 2 * gable, sketch.dot()}, house_timber);
            sketch.fill({middle - gable + 0.4F, front.y - rise + y, (2 * gable) - 0.8F, sketch.dot()}, wall);
        }
    }
}

Oblong window_of(Oblong front) {
    const float side = front.width >= 9 && front.height >= 6 ? 3 : front.width >= 4 ? 2 : 1;
    const float across = front.width >= 7 ? 0.28F : 0.5F;
    return {std::round(front.x + ((front.width - side) * across)), front.y + 1, side, std::max(side, 2.0F)};
}

void draw_townsperson(Sketch& sketch, screen::Spot feet) {
    sketch.fill({feet.x, feet.y - 2, 1, 2}, {226, 132, 84});
    sketch.fill({feet.x, feet.y - 3, 1, 1}, {255, 222, 180});
    if (sketch.is_fine()) {
        sketch.fill({feet.x + 1, feet.y - 2.33F, 0.33F, 0.67F}, {226, 132, 84});
        sketch.fill({feet.x + 1.33F, feet.y - 3, 0.33F, 0.67F}, {255, 222, 180});
        sketch.fill({feet.x + 0.33F, feet.y - 0.67F, 0.33F, 0.67F}, house_timber);
    }
}

void draw_house(Sketch& sketch, Oblong front, int which, const Skyline& skyline) {
    const House& house = skyline.houses[static_cast<std::size_t>(which)];
    const float dot = sketch.dot();
    const float ground = front.y + front.height;
    sketch.fill(front, house_walls.at(static_cast<std::size_t>(which) % house_walls.size()));
    draw_roof(sketch, front, which, skyline, house.light);
    const Oblong pane = window_of(front);
    if (sketch.is_fine()) {
        for (const Oblong beam :
             {Oblong{front.x, front.y, front.width, dot}, Oblong{front.x, front.y, dot, front.height},
              Oblong{front.x + front.width - dot, front.y, dot, front.height},
              Oblong{pane.x - dot, pane.y - dot, pane.width + (2 * dot), pane.height + (2 * dot)}}) {
            sketch.fill(beam, house_timber);
        }
    }
    if (front.width >= 7) {
        const float tall = std::round(std::min(0.55F * front.height, 4.0F));
        sketch.fill({front.x + front.width - 3, ground - tall, sketch.is_fine() ? 1.67F : 2, tall},
                    {36, 27, 34});
    }
    const screen::Spot middle{pane.x + (pane.width / 2), pane.y + (pane.height / 2)};
    sketch.glow(middle, 0.85F * front.width, window_amber, 0.62F * house.light);
    sketch.fill(pane, mix(dark_pane, window_heart, house.light));
    if (sketch.is_fine()) {
        sketch.fill({pane.x, middle.y, pane.width, pane.height / 2}, window_amber, 0.5F * house.light);
        sketch.fill({middle.x - (dot / 2), pane.y, dot, pane.height}, {84, 54, 44});
        sketch.fill({pane.x, middle.y - (dot / 2), pane.width, dot}, {84, 54, 44});
    }
    if (house.is_home) {
        draw_townsperson(sketch, {front.x + front.width - (front.width >= 7 ? 2.67F : 1), ground});
    }
}

void outline_window(Sketch& sketch, Oblong front) {
    const Oblong pane = window_of(front);
    const float gap = sketch.is_fine() ? 1 : sketch.dot();
    const Oblong frame{pane.x - gap, pane.y - gap, pane.width + (2 * gap), pane.height + (2 * gap)};
    const float dot = sketch.dot();
    for (const Oblong side :
         {Oblong{frame.x, frame.y, frame.width, dot}, Oblong{frame.x, frame.y, dot, frame.height},
          Oblong{frame.x, frame.y + frame.height - dot, frame.width, dot},
          Oblong{frame.x + frame.width - dot, frame.y, dot, frame.height}}) {
        sketch.fill(side, palette::bright);
    }
}

}  // namespace

std::vector<Oblong> house_fronts(std::size_t count, Point cells) {
    const int streets = streets_for(count);
    const auto height = static_cast<float>(2 * cells.y);
    const float plots =
        static_cast<float>(count + static_cast<std::size_t>(streets) - 1) / static_cast<float>(streets);
    const float plot =
        std::clamp(std::floor(static_cast<float>(cells.x) / std::max(plots, 1.0F)), 2.0F, widest_plot);
    const float left = (static_cast<float>(cells.x) - (plot * plots)) / 2;
    std::vector<Oblong> fronts;
    for (int which = 0; which < static_cast<int>(count); ++which) {
        const float tall =
            std::max(std::round(std::min(height * (0.2F + (0.07F * luck_of(which, 6))), plot)), 3.0F);
        const float width = plot - (plot >= 11 ? 2 + std::round(luck_of(which, 7)) : plot >= 8 ? 2 : 1);
        const float start = left + (plot * static_cast<float>(which) / static_cast<float>(streets));
        fronts.push_back({std::round(start + ((plot - width) / 2)),
                          street_level(which % streets, height) - tall, width, tall});
    }
    return fronts;
}

void draw_skyline(Sketch& sketch, const Skyline& skyline, int rows) {
    const auto height = static_cast<float>(2 * rows);
    if (sketch.top() >= height) {
        return;
    }
    draw_sky(sketch, height, skyline.thaw);
    draw_hills(sketch, height, skyline.thaw);
    if (sketch.is_fine()) {
        draw_outskirts(sketch, height, skyline.thaw);
    }
    const std::vector<Oblong> fronts =
        house_fronts(skyline.houses.size(), {static_cast<int>(sketch.width()), rows});
    const int streets = streets_for(fronts.size());
    const float ground = street_level(0, height);
    for (float y = ground; y < height; y += sketch.dot()) {
        sketch.fill({0, y, sketch.width(), sketch.dot()},
                    mix(mix({84, 96, 136}, {84, 72, 62}, skyline.thaw), screen::background,
                        (y - ground) / (height - ground)));
    }
    for (int street = streets - 1; street >= 0; --street) {
        for (int which = street; which < std::ssize(fronts); which += streets) {
            draw_house(sketch, fronts[static_cast<std::size_t>(which)], which, skyline);
        }
    }
    if (skyline.pointed_at >= 0 && skyline.pointed_at < std::ssize(fronts)) {
        outline_window(sketch, fronts[static_cast<std::size_t>(skyline.pointed_at)]);
    }
}

}  // namespace wickdelve::ui
