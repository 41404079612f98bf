// Each row of pixels is crossed by a few scan lines. Along each, what the outline winds round is filled, to
// the exact fraction of a pixel.
#include "content/figures/rasterize.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "content/figures/outline.hpp"

namespace wickdelve {
namespace {

constexpr int scan_lines_in_a_pixel = 5;

struct EdgeCrossing {
    float x = 0;
    int winding = 0;
};

/// Scales and moves the polygons so that their longer side is `span`, about the middle of the square.
void fit_to_square(std::vector<Polygon>& polygons, int side, double span, bool is_mirrored) {
    constexpr double far = std::numeric_limits<double>::max();
    Vertex least{far, far};
    Vertex most{-far, -far};
    for (const Polygon& polygon : polygons) {
        for (const Vertex vertex : polygon) {
            least = {std::min(least.x, vertex.x), std::min(least.y, vertex.y)};
            most = {std::max(most.x, vertex.x), std::max(most.y, vertex.y)};
        }
    }
    const double scale = span / std::max({most.x - least.x, most.y - least.y, 1e-6});
    for (Polygon& polygon : polygons) {
        for (Vertex& vertex : polygon) {
            vertex = {side / 2.0 + (vertex.x - (least.x + most.x) / 2) * (is_mirrored ? -scale : scale),
                      side / 2.0 + (vertex.y - (least.y + most.y) / 2) * scale};
        }
    }
}

std::vector<std::vector<EdgeCrossing>> crossings_by_line(const std::vector<Polygon>& polygons, int side) {
    const int count = side * scan_lines_in_a_pixel;
    const auto first_line_below = [&](double y) {
        return std::clamp(static_cast<int>(std::ceil(y * scan_lines_in_a_pixel - 0.5)), 0, count);
    };
    std::vector<std::vector<EdgeCrossing>> lines(static_cast<std::size_t>(count));
    for (const Polygon& polygon : polygons) {
        Vertex from = polygon.back();
        for (const Vertex to : polygon) {
            const int end = first_line_below(std::max(from.y, to.y));
            for (int line = first_line_below(std::min(from.y, to.y)); line < end; ++line) {
                const double y = (line + 0.5) / scan_lines_in_a_pixel;
                const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                lines[static_cast<std::size_t>(line)].push_back(
                    {static_cast<float>(std::clamp<double>(x, 0, side)), to.y > from.y ? 1 : -1});
            }
            from = to;
        }
    }
    return lines;
}

void cover_spans(std::vector<EdgeCrossing>& crossings, std::vector<float>& row) {
    std::ranges::sort(crossings, {}, &EdgeCrossing::x);
    int winding = 0;
    float from = 0;
    for (const EdgeCrossing crossing : crossings) {
        for (auto x = static_cast<std::size_t>(from); winding != 0 && static_cast<float>(x) < crossing.x;
             ++x) {
            row[x] += std::min(crossing.x, static_cast<float>(x + 1)) - std::max(from, static_cast<float>(x));
        }
        winding += crossing.winding;
        from = crossing.x;
    }
}

}  // namespace

std::vector<std::uint8_t> rasterize(const Figure& figure, int side, int margin) {
    const auto width = static_cast<std::size_t>(std::max(side, 0));
    std::vector<std::uint8_t> mask(width * width);
    auto polygons = polygons_of(figure.outline ? std::string_view{*figure.outline} : "");
    if (!polygons || side <= std::max(2 * margin, 0)) {
        return mask;
    }
    fit_to_square(*polygons, side, (side - 2 * margin) * figure.size / 100.0, figure.is_mirrored);
    auto lines = crossings_by_line(*polygons, side);
    for (std::size_t y = 0; y < width; ++y) {
        std::vector<float> row(width);
        for (std::size_t line = 0; line < scan_lines_in_a_pixel; ++line) {
            cover_spans(lines[y * scan_lines_in_a_pixel + line], row);
        }
        for (std::size_t x = 0; x < width; ++x) {
            mask[y * width + x] =
                static_cast<std::uint8_t>(std::lround(row[x] * 255 / scan_lines_in_a_pixel));
        }
    }
    return mask;
}

}  // namespace wickdelve
