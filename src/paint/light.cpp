#include "paint/light.hpp"

#include <cmath>

#include "paint/noise.hpp"

namespace wickdelve::paint {
namespace {

using screen::Scenery;
using screen::Spot;

constexpr Tint night_blue{0.6F, 0.8F, 1.45F};
constexpr Tint dread_violet{0.13F, 0.03F, 0.22F};
constexpr Tint wound_red{0.55F, 0.02F, 0.03F};

/// What is blended from one tile's middle to the next. The colours are weighted by their shares.
struct TileLight {
    Tint light;
    Tint cloud;
    float lit = 0;
    float seen = 0;
    float known = 0;
    float density = 0;
    float wet = 0;

    friend TileLight operator+(const TileLight& a, const TileLight& b) {
        return {a.light + b.light, a.cloud + b.cloud,     a.lit + b.lit, a.seen + b.seen,
                a.known + b.known, a.density + b.density, a.wet + b.wet};
    }
    friend TileLight operator*(const TileLight& a, float n) {
        return {a.light * n, a.cloud * n, a.lit * n, a.seen * n, a.known * n, a.density * n, a.wet * n};
    }
};

struct LightSample {
    Tint times;
    Tint plus;
};

float share_of(std::uint8_t level) {
    return static_cast<float>(level) / 255;
}

TileLight light_of(const Scenery& scenery, const screen::Place& place) {
    const screen::Exposure& exposure = place.exposure;
    const Tint light = tint_of(exposure.light);
    const float peak = std::max(light.peak(), 0.004F);
    // Even the faintest light is well above none. A dim light is deeper in hue, or it would look like mud.
    const Tint hue = light * (1 / peak);
    const Tint deep = between(between(hue * hue, hue, 0.35F + (0.65F * peak)), full_white, 0.2F);
    // Blue and red look darker than amber, and are raised to match it.
    const Tint cast = with_lightness(deep, between(deep.lightness(), 0.8F, 0.6F)) *
                      (0.84F + ((scenery.is_high_contrast ? 0.5F : 1.1F) * peak));
    const bool is_wet = std::ranges::any_of(place.coats, [&](screen::Coat coat) {
        return scenery.looks[coat.look].material == screen::Material::liquid;
    });
    const float lit = share_of(exposure.lit);
    const float density = share_of(place.cloud_density);
    return {cast * lit,
            tint_of(place.cloud) * density,
            lit,
            share_of(exposure.seen),
            share_of(exposure.known),
            density,
            is_wet ? 1.0F : 0.0F};
}

class Lighter {
public:
    explicit Lighter(const Scenery& scenery) : scenery_{scenery} {
        const Tint hue = with_lightness(tint_of(scenery.hue), 1);
        const bool is_plain = scenery.is_high_contrast;
        memory_ = between(between(hue, night_blue, 0.5F), full_white, 0.3F) * (scenery.is_overview ? 0.8F
                                                                               : is_plain          ? 0.56F
                                                                                                   : 0.49F);
        gloom_ = between(night_blue, full_white, 0.55F) * (scenery.is_overview ? 0.8F : 0.62F);
        haze_ = is_plain ? Tint{} : between(hue, night_blue, 0.5F);
        softness_ = is_plain ? 0.04F : 0.2F;
    }

    /// `at` is in tiles.
    [[nodiscard]] LightSample sample(const TileLight& here, Spot at) const {
        const float known = ramp(0.44F, scenery_.is_high_contrast ? 0.5F : 0.76F, here.known);
        LightSample result{.plus = haze_ * 0.05F};
        if (known < 1) {
            const float mist =
                (0.65F * noise(at.x * 0.23F, at.y * 0.31F)) + (0.35F * noise(at.x * 0.7F, at.y * 0.9F));
            result.plus = haze_ * between(0.028F + (0.06F * mist * mist), 0.05F, known);
        }
        if (here.known <= 0) {
            return result;
        }
        const float time = scenery_.seconds;
        const float lit = ramp(0.47F - softness_, 0.47F + softness_, here.lit);
        Tint light = between(memory_, gloom_, ramp(0.3F, 0.7F, here.seen));
        if (here.lit > 0) {
            const float waver = scenery_.flicker > 0
                                    ? noise((at.x * 0.3F) + (time * 5), (at.y * 0.3F) - (time * 3.1F)) - 0.5F
                                    : 0;
            const Tint cast = here.light * ((1 + (0.2F * scenery_.flicker * waver)) / here.lit);
            light = between(light, cast, lit);
            const float glow = scenery_.is_high_contrast ? 0 : here.lit * known;
            result.plus = between(result.plus, cast * cast * 0.022F, glow);
        }
        result.times = light * known;
        if (here.wet > 0.5F && !scenery_.is_high_contrast) {
            // Water keeps its own colour under a warm light, and glints.
            const float wet = ramp(0.55F, 0.8F, here.wet) * known;
            const float glint = noise((at.x * 1.7F) + (time * 0.7F), at.y * 3.5F) *
                                noise((at.x * 2.3F) - (time * 0.9F), (at.y * 3) + 40);
            result.times = between(result.times, full_white * result.times.lightness(), 0.65F * wet);
            result.plus = result.plus + (light * (0.14F * wet * lit * ramp(0.3F, 0.75F, glint)));
        }
        if (here.density > 0) {
            const float billow =
                (0.6F * noise((at.x * 1.3F) + (time * 0.35F), (at.y * 1.3F) + (time * 0.2F))) +
                (0.4F * noise((at.x * 3) - (time * 0.5F), (at.y * 3) + (time * 0.6F)));
            const float cover = ramp(0.1F, 0.45F, here.density * (0.6F + (0.8F * billow))) *
                                (0.36F + (0.5F * billow)) * ramp(0.2F, 0.7F, here.known);
            const Tint cloud = here.cloud * between(light, full_white * light.lightness(), 0.7F) *
                               ((0.5F + (0.3F * billow)) / here.density);
            result = {result.times * (1 - cover), between(result.plus, cloud, cover)};
        }
        return result;
    }

    /// `from_middle` is 1 at the middle of each edge of the picture.
    void close_in(LightSample& sample, Spot from_middle) const {
        const float out = (from_middle.x * from_middle.x) + (from_middle.y * from_middle.y);
        if (scenery_.dread > 0 && out > 0.1F) {
            const float inverse = 1 / std::sqrt(out);
            const float tendril = noise((from_middle.x * inverse * 6) + (scenery_.seconds * 0.25F) + 20,
                                        (from_middle.y * inverse * 6) + out + 20);
            const float reach = ramp(between(1.0F, 0.15F, scenery_.dread),
                                     between(2.3F, 1.0F, scenery_.dread), out * (0.7F + (0.6F * tendril))) *
                                unit(4 * scenery_.dread);
            sample = {sample.times * (1 - (0.65F * reach)),
                      between(sample.plus, dread_violet * (0.4F + tendril), reach)};
        }
        sample.plus = sample.plus + (wound_red * (scenery_.wound * ramp(0.45F, 2, out)));
    }

private:
    const Scenery& scenery_;
    Tint memory_;
    Tint gloom_;
    Tint haze_;
    float softness_ = 0;
};

/// Samples lie `step` pixels apart. They are fixed to the map, so that nothing shimmers as the camera moves.
struct LightGrid {
    int step = 1;
    Point corner;  ///< the pixel of the first
    Grid<LightSample> samples;

    [[nodiscard]] Spot tile_at(const Scenery& scenery, Point sample) const {
        const Point pixel = corner + (sample * step) - scenery.origin;
        return (Spot{static_cast<float>(pixel.x), static_cast<float>(pixel.y)} *
                (1 / static_cast<float>(scenery.tile))) -
               Spot{0.5F, 0.5F};
    }
};

void add_halo(LightGrid& grid, const Scenery& scenery, const screen::Halo& halo) {
    const float per_tile = static_cast<float>(scenery.tile) / static_cast<float>(grid.step);
    const Spot middle = (halo.at - grid.tile_at(scenery, {})) * per_tile;
    const float radius = std::max(halo.radius * per_tile, 1.0F);
    const int reach = static_cast<int>(radius) + 1;
    const Tint color = tint_of(halo.color) * halo.strength;
    const Rect box{whole_part(middle.x) - reach, whole_part(middle.y) - reach, (2 * reach) + 1,
                   (2 * reach) + 1};
    overlap(box, grid.samples.bounds()).for_each([&](Point at) {
        const Spot offset =
            (Spot{static_cast<float>(at.x), static_cast<float>(at.y)} - middle) * (1 / radius);
        const float out = (offset.x * offset.x) + (offset.y * offset.y);
        const float left = unit(1 - out);
        const float strength =
            halo.is_ring ? ramp(0.45F, 0.88F, out) * ramp(1, 0.88F, out) : left * left * left;
        // Added as light on a screen is, so that many flames together do not burn out to white.
        Tint& plus = grid.samples[at].plus;
        plus = plus + (color * (strength * unit(1 - (1.6F * plus.peak()))));
    });
}

LightGrid sample_light(const Scenery& scenery, Rect area) {
    LightGrid grid{.step = std::max(4, scenery.tile / 7)};
    const auto start = [&](int pixel, int origin) {
        return pixel - ((((pixel - origin) % grid.step) + grid.step) % grid.step);
    };
    grid.corner = {start(area.x, scenery.origin.x), start(area.y, scenery.origin.y)};
    grid.samples = {(area.width / grid.step) + 3, (area.height / grid.step) + 3};

    Grid<TileLight> tiles{scenery.places.width(), scenery.places.height()};
    std::ranges::transform(scenery.places.cells(), tiles.cells().begin(),
                           [&](const screen::Place& place) { return light_of(scenery, place); });
    const auto tile = [&](Point at) { return tiles.contains(at) ? tiles[at] : TileLight{}; };
    const Lighter lighter{scenery};
    const Spot half{static_cast<float>(grid.samples.width()) / 2,
                    static_cast<float>(grid.samples.height()) / 2};
    std::vector<TileLight> row(static_cast<std::size_t>(tiles.width()) + 2);  // with a blank at each end
    for (int y = 0; y < grid.samples.height(); ++y) {
        const float down = grid.tile_at(scenery, {0, y}).y;
        const int above = whole_part(down) - scenery.first.y;
        for (int x = 0; x < tiles.width(); ++x) {
            row[static_cast<std::size_t>(x) + 1] =
                between(tile({x, above}), tile({x, above + 1}), fraction_of(down));
        }
        for (int x = 0; x < grid.samples.width(); ++x) {
            const Spot at = grid.tile_at(scenery, {x, y});
            const auto left = static_cast<std::size_t>(
                std::clamp(whole_part(at.x) - scenery.first.x + 1, 0, tiles.width()));
            LightSample& sample = grid.samples[{x, y}];
            sample = lighter.sample(between(row[left], row[left + 1], fraction_of(at.x)), at);
            lighter.close_in(sample,
                             {(static_cast<float>(x) / half.x) - 1, (static_cast<float>(y) / half.y) - 1});
        }
    }
    for (const screen::Halo& halo : scenery.halos) {
        add_halo(grid, scenery, halo);
    }
    return grid;
}

/// One row of samples, stretched to a value for each byte of a row of pixels. `times` is 255 at `most_times`.
struct StretchedRow {
    std::vector<Pixel> times;
    std::vector<Pixel> plus;
};

constexpr float most_times = 2;

void stretch(const LightGrid& grid, int row, StretchedRow& into) {
    const auto step = static_cast<std::size_t>(grid.step);
    const auto count = static_cast<std::size_t>(grid.samples.width());
    into.times.resize(count * step);
    into.plus.resize(count * step);
    const auto fill = [step](Pixel* out, Pixel from, Pixel to) {
        constexpr Pixel every_other = 0x00FF00FF;
        const auto stride = static_cast<Pixel>(256 / step);
        for (Pixel each = 0, share = 0; each < step; ++each, share += stride) {
            const Pixel even = ((from & every_other) * (256 - share)) + ((to & every_other) * share);
            const Pixel odd =
                (((from >> 8U) & every_other) * (256 - share)) + (((to >> 8U) & every_other) * share);
            out[each] = ((even >> 8U) & every_other) | (odd & ~every_other);
        }
    };
    const LightSample* samples = &grid.samples[{0, row}];
    Pixel times = pixel_of(samples[0].times * (1 / most_times));
    Pixel plus = pixel_of(samples[0].plus);
    for (std::size_t x = 0; x + 1 < count; ++x) {
        const Pixel next_times = pixel_of(samples[x + 1].times * (1 / most_times));
        const Pixel next_plus = pixel_of(samples[x + 1].plus);
        fill(&into.times[x * step], times, next_times);
        fill(&into.plus[x * step], plus, next_plus);
        times = next_times;
        plus = next_plus;
    }
}

const std::uint8_t* bytes_from(const std::vector<Pixel>& pixels, int first) {
    return reinterpret_cast<const std::uint8_t*>(pixels.data() + first);
}

/// Byte by byte and within 16 bits, so that a compiler does eight or more at once. Opacity comes out full.
void light_row(Pixel* pixels, int count, const StretchedRow& above, const StretchedRow& below, int first,
               std::uint16_t down) {
    auto* bytes = reinterpret_cast<std::uint8_t*>(pixels);
    const std::uint8_t* times_above = bytes_from(above.times, first);
    const std::uint8_t* times_below = bytes_from(below.times, first);
    const std::uint8_t* plus_above = bytes_from(above.plus, first);
    const std::uint8_t* plus_below = bytes_from(below.plus, first);
    const auto up = static_cast<std::uint16_t>(256 - down);
    const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
    for (int each = 0; each < count * 4; ++each) {
        const std::uint16_t times = narrow((times_above[each] * up) + (times_below[each] * down)) >> 8U;
        const std::uint16_t plus = narrow((plus_above[each] * up) + (plus_below[each] * down)) >> 8U;
        const std::uint16_t sum = narrow((narrow(bytes[each] * times) >> 7U) + plus);
        bytes[each] = static_cast<std::uint8_t>(sum > 255 ? 255 : sum);
    }
}

}  // namespace

void apply_light(Target target, const Scenery& scenery) {
    const Rect area = target.clip;
    const LightGrid grid = sample_light(scenery, area);
    StretchedRow above;
    StretchedRow below;
    stretch(grid, 0, below);
    for (int y = area.y, row = -1; y < area.y + area.height; ++y) {
        const int down = y - grid.corner.y;
        if (down / grid.step != row) {
            row = down / grid.step;
            std::swap(above, below);
            stretch(grid, row + 1, below);
        }
        light_row(&target.pixels[{area.x, y}], area.width, above, below, area.x - grid.corner.x,
                  static_cast<std::uint16_t>(down % grid.step * 256 / grid.step));
    }
}

}  // namespace wickdelve::paint
