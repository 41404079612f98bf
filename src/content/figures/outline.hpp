// SVG path data, as in the `d` of a <path>, turned into polygons. It is read here because the same code must
// run in WebAssembly, for which the environments have no SVG library.
#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace wickdelve {

struct Vertex {
    double x = 0;
    double y = 0;
};

/// Its last vertex joins its first. A move that draws nothing leaves a polygon of one vertex.
using Polygon = std::vector<Vertex>;

inline constexpr std::size_t max_outline_bytes = 32'768;

/// Takes every command of SVG 1.1. An error says what is wrong and at which character.
std::expected<std::vector<Polygon>, std::string> polygons_of(std::string_view outline);

}  // namespace wickdelve
