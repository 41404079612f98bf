#include "paint/terrain.hpp"

#include <cmath>
#include <numbers>

#include "paint/noise.hpp"

namespace wickdelve::paint {
namespace {

using screen::Material;
using screen::Spot;

/// The share of a wall's tile that its face takes.
constexpr float face_height = 0.66F;
constexpr float far_away = 9;

struct Sample {
    Tint color;
    float opacity = 1;
};

float length_of(float x, float y) {
    return std::sqrt((x * x) + (y * y));
}

/// One point of one tile. All lengths are in tiles.
struct Probe {
    Spot in_tile;
    Spot in_pattern;
    float pixel = 0;
    std::uint8_t joins = 0;
    Tint color;
    Tint accent;
    float texture = 1;  ///< how much of the patterns shows

    /// From -0.5 to 0.5. Each frequency is a power of two.
    [[nodiscard]] float grain(int across, int down) const {
        return noise(in_pattern.x * static_cast<float>(across), in_pattern.y * static_cast<float>(down),
                     across * pattern_tiles) -
               0.5F;
    }

    /// 0 short of `edge` and 1 past it, over the width of a pixel.
    [[nodiscard]] float past(float edge, float distance) const {
        return unit(((distance - edge) / pixel) + 0.5F);
    }

    [[nodiscard]] bool is_open(std::size_t direction) const { return (joins >> direction & 1U) == 0; }

    [[nodiscard]] Tint shaded(Tint base, float by) const { return base * between(1.0F, by, texture); }

    /// To the nearest neighbour that it does not join, each of which reaches `rise` further north.
    [[nodiscard]] float to_open(float rise = 0) const {
        float least = far_away;
        for (std::size_t each = 0; each < eight_directions.size() && joins != 0xFF; ++each) {
            if (is_open(each)) {
                const auto x = static_cast<float>(eight_directions[each].x);
                const auto y = static_cast<float>(eight_directions[each].y);
                const float across = std::max(std::max(x - in_tile.x, in_tile.x - x - 1), 0.0F);
                const float down = std::max(std::max(y - rise - in_tile.y, in_tile.y - y - 1), 0.0F);
                least = std::min(least, (across * across) + (down * down));
            }
        }
        return std::sqrt(least);
    }

    /// Inwards from a shore that has round corners and wanders by `wobble`. It is negative on the bank.
    [[nodiscard]] float from_shore(float wobble) const {
        if (joins == 0xFF) {
            return 0.5F;
        }
        constexpr float rounding = 0.48F;
        const float across =
            std::min(is_open(3) ? in_tile.x : far_away, is_open(1) ? 1 - in_tile.x : far_away);
        const float down = std::min(is_open(0) ? in_tile.y : far_away, is_open(2) ? 1 - in_tile.y : far_away);
        const float rounded =
            rounding - length_of(std::max(rounding - across, 0.0F), std::max(rounding - down, 0.0F));
        const float inside = std::min(rounded, to_open());
        const float wander = wobble * (0.55F + grain(2, 2) + (0.4F * grain(8, 8)));
        return std::min(inside - (wander * (1 - ramp(0.25F, rounding, inside))), rounding) +
               0.02F * ramp(0.4F, rounding, inside);
    }
};

/// Rows of blocks, each lit from above, in a bed of mortar. `at` is in blocks, and `size` is one block's.
float blockwork(const Probe& probe, Spot at, Spot size, int period, float mortar) {
    const int row = whole_part(at.y);
    const float along = at.x + (row % 2 == 0 ? 0 : 0.5F);
    const float left = fraction_of(along) * size.x;
    const float top = fraction_of(at.y) * size.y;
    const float to_edge =
        std::min(std::min(left, size.x - left), std::min(top, size.y - top)) + (0.018F * probe.grain(16, 16));
    const float own = 0.84F + (0.3F * scatter(whole_part(along) % period, row, 3));
    const float relief =
        (0.16F * (1 - ramp(0.03F, 0.075F, top))) - (0.14F * (1 - ramp(0.02F, 0.08F, size.y - top)));
    return between(mortar, own + relief, probe.past(0.016F, to_edge));
}

/// Stones of no regular shape, `count` to a tile each way.
float stonework(const Probe& probe, Spot count, float cracks) {
    const Spot at{probe.in_pattern.x * count.x, probe.in_pattern.y * count.y};
    const int period = static_cast<int>(count.x) * pattern_tiles;
    float nearest = far_away;
    float second = far_away;
    float own = 0;
    float below_middle = 0;
    Rect{whole_part(at.x) - 1, whole_part(at.y) - 1, 3, 3}.for_each([&](Point stone) {
        const float chance = scatter((stone.x + period) % period, (stone.y + period) % period);
        const float across = at.x - static_cast<float>(stone.x) - 0.15F - (0.7F * chance);
        const float down = at.y - static_cast<float>(stone.y) - 0.15F - (0.7F * fraction_of(chance * 37));
        const float squared = (across * across) + (down * down);
        second = std::min(second, std::max(squared, nearest));
        if (squared < nearest) {
            nearest = squared;
            own = fraction_of(chance * 91);
            below_middle = down;
        }
    });
    const float to_crack = (std::sqrt(second) - std::sqrt(nearest)) / count.x;
    const float face = 1 + ((1 - cracks) * ((0.5F * (own - 0.5F)) - (0.55F * below_middle)));
    return between(cracks, face, ramp(0.01F, 0.045F + probe.pixel, to_crack));
}

/// A faint line between tiles, to count steps by.
float tile_line(const Probe& probe) {
    return between(0.88F, 1.0F, probe.past(probe.pixel, std::min(probe.in_tile.x, probe.in_tile.y)));
}

float ragged_edge(const Probe& probe) {
    return probe.joins == 0xFF ? 1
                               : ramp(-0.05F, 0.07F, probe.from_shore(0.16F) + (0.06F * probe.grain(16, 16)));
}

Sample paving(const Probe& probe) {
    const Spot slab{fraction_of(probe.in_tile.x), fraction_of(probe.in_tile.y)};
    const float to_edge =
        std::min(std::min(slab.x, 1 - slab.x), std::min(slab.y, 1 - slab.y)) + (0.02F * probe.grain(8, 8));
    const float own =
        0.9F + (0.18F * scatter(whole_part(probe.in_pattern.x), whole_part(probe.in_pattern.y), 5));
    const float worn = (0.13F * probe.grain(2, 2)) + (0.08F * probe.grain(16, 16)) +
                       (0.1F * (1 - ramp(0.03F, 0.09F, std::min(slab.x, slab.y))));
    const float crack =
        (1 - probe.past(0.004F, std::abs(probe.grain(2, 2) + (0.2F * probe.grain(8, 8))) * 0.4F)) *
        ramp(0.12F, 0.3F, probe.grain(1, 1));
    return {
        probe.shaded(probe.color, between(0.6F, own + worn - (0.3F * crack), probe.past(0.018F, to_edge)))};
}

Sample cobbles(const Probe& probe) {
    const float stones = between(1.0F, stonework(probe, {3, 3}, 0.66F),
                                 0.25F + (0.75F * ramp(-0.15F, 0.2F, probe.grain(1, 1))));
    const float level = stones + (0.12F * probe.grain(2, 2)) + (0.09F * probe.grain(16, 16));
    return {probe.shaded(probe.color, level) * tile_line(probe), ragged_edge(probe)};
}

Sample planks(const Probe& probe) {
    const bool runs_across = !probe.is_open(1) || !probe.is_open(3) || (probe.is_open(0) && probe.is_open(2));
    const float along = (runs_across ? probe.in_pattern.x : probe.in_pattern.y) * 4;
    const float gap = std::min(fraction_of(along), 1 - fraction_of(along)) / 4;
    const float wood = 0.85F + (0.28F * scatter(whole_part(along), 0, 7)) +
                       (0.2F * (runs_across ? probe.grain(32, 2) : probe.grain(2, 32)));
    const float rail = between(0.55F, 1.0F, probe.past(0.06F, probe.to_open()));
    return {probe.color * (between(0.3F, wood, probe.past(0.016F, gap)) * rail)};
}

/// Leaves that overlap, with deep shade between them.
float leafwork(const Probe& probe) {
    return (0.55F * stonework(probe, {4, 4}, 0.25F)) + 0.45F + (0.7F * probe.grain(8, 8));
}

/// Slanting streaks of light.
float gleam(const Probe& probe) {
    const float along = std::abs(fraction_of(probe.in_tile.x + (0.6F * probe.in_tile.y)) - 0.45F);
    return 0.8F + (0.75F * (1 - probe.past(0.05F, along))) +
           (0.4F * (1 - probe.past(0.015F, std::abs(along - 0.16F))));
}

/// What the face of a wall shows, `down_face` of the way down it.
float face_pattern(const Probe& probe, Material material, float down_face) {
    if (material == Material::masonry) {
        return blockwork(probe, {probe.in_pattern.x * 2, down_face * 3}, {0.5F, face_height / 3},
                         2 * pattern_tiles, 0.4F);
    }
    if (material == Material::drips) {
        const float run = probe.in_pattern.x * 4;
        const float across = (2 * fraction_of(run)) - 1;
        const float length = 0.3F + (0.55F * scatter(whole_part(run), 0, 4)) - (0.2F * across * across);
        return between(1.3F - (0.25F * across * across), 0.85F, ramp(length, length + 0.05F, down_face));
    }
    return material == Material::foliage   ? leafwork(probe)
           : material == Material::glazing ? gleam(probe)
                                           : stonework(probe, {2, 4}, 0.4F);
}

/// What its top shows. Stone is left dark, and the rest are told by their tops as well.
float top_pattern(const Probe& probe, Material material) {
    return material == Material::foliage   ? 1.5F * leafwork(probe)
           : material == Material::glazing ? 1.6F * gleam(probe)
           : material == Material::drips   ? 2.9F + (0.9F * probe.grain(2, 2))
                                           : stonework(probe, {2, 2}, 0.7F);
}

Sample wall(const Probe& probe, Material material) {
    const bool is_built = material == Material::masonry || material == Material::glazing;
    const float down_face = (probe.in_tile.y - (1 - face_height)) / face_height;
    const float speckle = 0.12F * probe.grain(16, 16);
    if (probe.is_open(2) && down_face > 0) {
        const float pattern = face_pattern(probe, material, down_face);
        const float to_end =
            std::min(probe.is_open(3) ? probe.in_tile.x : 1, probe.is_open(1) ? 1 - probe.in_tile.x : 1);
        const float depth = between(1.08F, 0.66F, down_face) *
                            between(0.55F, 1.0F, ramp(0, 0.12F, down_face)) *
                            between(0.6F, 1.0F, ramp(0, 0.08F, to_end));
        return {probe.shaded(probe.color, pattern + speckle) * depth};
    }
    // The top is dark, but for a pale coping along each edge. That line is what shows a room's shape.
    const float to_edge = probe.to_open(face_height) + (is_built ? 0 : 0.07F * probe.grain(4, 4));
    const float coping = 1 - probe.past(0.15F, to_edge);
    const float top = between(0.2F, 0.36F, ramp(0.6F, 0.15F, to_edge)) *
                      between(1.0F, top_pattern(probe, material), probe.texture);
    const float lip =
        between(0.5F, 1.22F - (1.6F * to_edge), probe.past(0.025F, to_edge)) + (speckle * probe.texture);
    return {between(probe.color, full_white * probe.color.lightness(), 0.25F) * between(top, lip, coping)};
}

Sample wall_shade(const Probe& probe) {
    const float beside = 0.42F * ramp(0.3F, 0, probe.to_open());
    const float below = probe.is_open(0) ? 0.5F * ramp(0.45F, 0, probe.in_tile.y) : 0;
    return {{}, std::max(beside, below)};
}

/// Loose stuff, with a pebble or a tussock here and there.
Sample earth(const Probe& probe) {
    constexpr float specks = 5;
    const Spot at = probe.in_pattern * specks;
    const float chance = scatter(whole_part(at.x), whole_part(at.y), 9);
    const Spot off{fraction_of(at.x) - 0.3F - (0.4F * chance),
                   fraction_of(at.y) - 0.3F - (0.4F * fraction_of(chance * 29))};
    const float speck = (1 - probe.past(0.075F * (fraction_of(chance * 53) - 0.3F),
                                        length_of(off.x, 1.3F * off.y) / specks)) *
                        probe.texture;
    const Tint bed =
        probe.shaded(probe.color, 1 + (0.25F * probe.grain(2, 2)) + (0.16F * probe.grain(16, 16)));
    return {between(bed, probe.accent * (1 - off.y), 0.6F * speck) * tile_line(probe), ragged_edge(probe)};
}

/// A few tufts of three blades each, on a stain of their colour.
Sample growth(const Probe& probe, bool has_blades) {
    Sample sample{probe.shaded(probe.color, 1 + (0.4F * probe.grain(8, 8))),
                  0.7F * ramp(-0.06F, 0.2F, probe.from_shore(0.12F))};
    const Point tile{whole_part(probe.in_pattern.x), whole_part(probe.in_pattern.y)};
    for (int tuft = 0; tuft < 4 && has_blades; ++tuft) {
        const float chance = scatter(tile.x, tile.y, tuft);
        const Spot root{(tuft % 2 == 0 ? 0.17F : 0.58F) + (0.25F * chance),
                        0.42F + (0.17F * static_cast<float>(tuft))};
        const float up = (root.y - probe.in_tile.y) / (0.26F + (0.14F * fraction_of(chance * 17)));
        for (const float lean : {-0.15F, 0.02F, 0.14F}) {
            const float off = std::abs(probe.in_tile.x - root.x - (lean * (0.25F + (up * up))));
            const float blade = up > 0 && up < 1 ? 1 - probe.past(0.03F * (1 - up), off) : 0;
            sample = {between(sample.color, probe.accent * (0.55F + (0.6F * up)), blade),
                      std::max(sample.opacity, blade)};
        }
    }
    return sample;
}

Tint rippled(const Probe& probe) {
    const float swell = fraction_of((probe.in_pattern.y * 3) + (1.3F * probe.grain(2, 1)));
    const float crest =
        (1 - probe.past(0.012F, std::abs(swell - 0.5F) / 3)) * ramp(0, 0.2F, probe.grain(4, 4));
    return between(probe.shaded(probe.color, 1 + (0.22F * probe.grain(1, 2))), probe.accent, 0.55F * crest);
}

Sample liquid(const Probe& probe) {
    const float inside = probe.from_shore(0.11F);
    const float wet = probe.past(0.02F, inside);
    const float foam = 1 - probe.past(0.055F, inside);
    const Tint water =
        between(rippled(probe), probe.accent, std::max(0.75F * foam, 0.25F * ramp(0.3F, 0.05F, inside)));
    return {water * wet, std::max(wet, 0.45F * ramp(-0.06F, 0.02F, inside))};
}

Sample ice(const Probe& probe) {
    const float inside = probe.from_shore(0.06F);
    const float sheen =
        ramp(0.1F, 0.04F, std::abs(fraction_of(probe.in_pattern.x + probe.in_pattern.y) - 0.5F));
    const float crack = unit((1 - stonework(probe, {1, 1}, 0.8F)) * 5 - 0.4F);
    const float pale = std::max((0.12F * sheen) + (0.45F * crack * probe.texture) + 0.12F,
                                0.8F * (1 - probe.past(0.05F, inside)));
    return {between(probe.color, probe.accent, pale), 0.9F * probe.past(0.01F, inside)};
}

/// Black, with a broken lip, and the far side's cliff going down out of the light.
Sample chasm(const Probe& probe) {
    const float inside = probe.from_shore(0.1F);
    const float beside =
        std::min(probe.is_open(7) ? probe.in_tile.x : 1, probe.is_open(4) ? 1 - probe.in_tile.x : 1);
    const float cliff = (probe.is_open(0) ? 1 : ramp(0.15F, 0, beside)) * ramp(0.85F, 0, probe.in_tile.y) *
                        (0.6F + (0.6F * probe.grain(8, 1)));
    const float lip = 1 - probe.past(0.04F, inside);
    return {between(probe.color, probe.accent, std::max(0.9F * lip, 0.7F * cliff)), probe.past(0, inside)};
}

/// To the line that runs from the middle of the tile to each side that it joins.
float from_line(const Probe& probe) {
    const Spot off = probe.in_tile - Spot{0.5F, 0.5F};
    float least = length_of(off.x, off.y);
    for (std::size_t side = 0; side < four_directions.size(); ++side) {
        const auto x = static_cast<float>(eight_directions[side].x);
        const auto y = static_cast<float>(eight_directions[side].y);
        if (!probe.is_open(side) && (off.x * x) + (off.y * y) > 0) {
            least = std::min(least, std::abs((off.x * y) - (off.y * x)));
        }
    }
    return least;
}

/// Twisted, with a dark edge.
Sample cord(const Probe& probe) {
    const float off = from_line(probe);
    const float twist =
        ramp(0.1F, 0.3F, std::abs(fraction_of((probe.in_tile.x + probe.in_tile.y) * 5) - 0.5F));
    return {between(probe.shaded(probe.accent, 0.7F + (0.3F * twist)), probe.color, probe.past(0.055F, off)),
            1 - probe.past(0.085F, off)};
}

Sample beam(const Probe& probe) {
    const float off = from_line(probe);
    const float core = ramp(0.09F, 0.03F, off);
    const float haze = ramp(0.42F, 0, off);
    return {between(probe.color, between(probe.accent, full_white, 0.5F), core),
            std::max(core, 0.7F * haze * haze)};
}

Sample sample_of(const screen::TerrainLook& look, const Probe& probe) {
    switch (look.material) {
    case Material::none:
        break;
    case Material::flat:
        return {probe.color};
    case Material::paving:
        return paving(probe);
    case Material::cobbles:
        return cobbles(probe);
    case Material::planks:
        return planks(probe);
    case Material::masonry:
    case Material::rock:
    case Material::foliage:
    case Material::glazing:
    case Material::drips:
        return wall(probe, look.material);
    case Material::shade:
        return wall_shade(probe);
    case Material::earth:
        return earth(probe);
    case Material::growth:
        return growth(probe, look.shape.is_blank());
    case Material::liquid:
        return liquid(probe);
    case Material::depths:
        return {rippled(probe), ramp(-0.03F, 0.12F, probe.from_shore(0.12F))};
    case Material::ice:
        return ice(probe);
    case Material::chasm:
        return chasm(probe);
    case Material::cord:
        return cord(probe);
    case Material::beam:
        return beam(probe);
    case Material::flame:  // what it leaves on the ground
        return {probe.color * (0.12F + (0.5F * ramp(0.06F, 0, std::abs(probe.grain(4, 4))))),
                0.85F * ramp(-0.05F, 0.2F, probe.from_shore(0.1F))};
    }
    return {{}, 0};
}

}  // namespace

Image make_coat(const screen::TerrainLook& look, std::uint8_t joins, Point variant, int side, bool is_plain) {
    Image image{{side, side}, true};
    Probe probe{.pixel = 1 / static_cast<float>(side),
                .joins = joins,
                .color = tint_of(look.color),
                .accent = tint_of(look.accent),
                .texture = is_plain ? 0.0F : 1.0F};
    image.pixels.bounds().for_each([&](Point at) {
        probe.in_tile = Spot{static_cast<float>(at.x) + 0.5F, static_cast<float>(at.y) + 0.5F} * probe.pixel;
        probe.in_pattern = probe.in_tile + Spot{static_cast<float>(variant.x), static_cast<float>(variant.y)};
        const Sample sample = sample_of(look, probe);
        image.pixels[at] = pixel_of(sample.color, sample.opacity);
        image.is_opaque = image.is_opaque && sample.opacity >= 1;
    });
    return image;
}

Image make_flame(const screen::TerrainLook& look, int frame, int width) {
    struct Tongue {
        float x, width, height;
    };
    constexpr std::array<Tongue, 3> tongues{{{0.5F, 0.3F, 1}, {0.26F, 0.2F, 0.62F}, {0.75F, 0.19F, 0.7F}}};
    const float phase = 2 * std::numbers::pi_v<float> * static_cast<float>(frame) / flame_frames;
    const Tint edge = tint_of(look.color) * (0.95F / std::max(tint_of(look.color).peak(), 0.1F));
    const Tint core = tint_of(look.accent);
    Image image{{width, width * 4 / 3}};
    for (int y = 0; y < image.pixels.height(); ++y) {
        // Each tongue is a drop, with a wave that runs up it.
        std::array<Spot, tongues.size()> spans{};  // the middle of each, and half its width
        std::array<float, tongues.size()> heights{};
        for (std::size_t each = 0; each < tongues.size(); ++each) {
            const float own_phase = phase + (2.2F * static_cast<float>(each));
            const float up = (1 - (static_cast<float>(y) + 1) / static_cast<float>(image.pixels.height())) /
                             (tongues[each].height * (0.87F + (0.13F * std::sin(own_phase))));
            heights[each] = unit(up);
            spans[each] = {tongues[each].x + (0.1F * up * std::sin((up * 6) - own_phase)),
                           tongues[each].width * 2.75F * std::sqrt(unit(up)) * (1 - unit(up)) *
                               (1 - (0.35F * unit(up)))};
        }
        for (int x = 0; x < width; ++x) {
            float inside = -1;
            float heat = 0;
            for (std::size_t each = 0; each < tongues.size(); ++each) {
                const float depth =
                    spans[each].y > 0
                        ? spans[each].y -
                              std::abs(((static_cast<float>(x) + 0.5F) / static_cast<float>(width)) -
                                       spans[each].x)
                        : -1;
                inside = std::max(inside, depth);
                heat = std::max(heat, depth * 4.2F * (1 - (0.7F * heights[each])));
            }
            const Tint color =
                between(between(edge, core, ramp(0.05F, 0.6F, heat)), Tint{1, 1, 0.9F}, ramp(0.6F, 1, heat));
            image.pixels[{x, y}] = pixel_of(color, 0.94F * ramp(-0.01F, 0.04F, inside));
        }
    }
    return image;
}

}  // namespace wickdelve::paint
