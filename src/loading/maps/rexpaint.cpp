#include "loading/maps/rexpaint.hpp"

#include <fmt/format.h>

#include "content/problem.hpp"

namespace wickdelve {
namespace {

constexpr int most_rex_layers = 9;
constexpr std::size_t rex_number_bytes = 4;
constexpr std::size_t rex_cell_bytes = 10;
constexpr Color rex_transparent{255, 0, 255};
constexpr std::string_view rex_cut_short = "this is not a whole REXPaint file; it is cut short";

// Code page 437, before and after the printable part of ASCII.
constexpr std::u32string_view cp437_low = U" ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view cp437_high =
    U"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
    U"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
constexpr std::uint32_t cp437_high_start = 127;

char32_t from_cp437(std::uint32_t code) {
    if (code < cp437_low.size()) {
        return cp437_low[code];
    }
    if (code < cp437_high_start) {
        return code;
    }
    // Fonts with extra rows have codes past 255, which mean nothing outside that font.
    return code - cp437_high_start < cp437_high.size() ? cp437_high[code - cp437_high_start] : U'\uFFFD';
}

std::uint8_t take_byte(std::string_view& bytes) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

std::int32_t take_number(std::string_view& bytes) {
    std::uint32_t number = 0;
    for (unsigned index = 0; index < rex_number_bytes; ++index) {
        number |= std::uint32_t{take_byte(bytes)} << (8U * index);
    }
    return static_cast<std::int32_t>(number);
}

Color take_color(std::string_view& bytes) {
    return {take_byte(bytes), take_byte(bytes), take_byte(bytes)};
}

void paint_rex_layer(RexImage& image, std::string_view& bytes, bool is_bottom) {
    for (int x = 0; x < image.glyphs.width(); ++x) {
        for (int y = 0; y < image.glyphs.height(); ++y) {
            const char32_t glyph = from_cp437(static_cast<std::uint32_t>(take_number(bytes)));
            const CellColors colors{take_color(bytes), take_color(bytes)};
            if (colors.bg != rex_transparent) {
                image.glyphs[{x, y}] = glyph;
                image.colors[{x, y}] = colors;
            } else if (is_bottom && glyph != U' ') {
                image.glyphs[{x, y}] = glyph;
                image.colors[{x, y}] = {.fg = colors.fg, .bg = {}};
            }
        }
    }
}

}  // namespace

std::expected<RexImage, std::string> read_rexpaint(std::string_view bytes) {
    if (bytes.starts_with("\x1F\x8B")) {
        return std::unexpected{"this is not a whole REXPaint file; it cannot be unzipped"};
    }
    if (bytes.size() < 2 * rex_number_bytes) {
        return std::unexpected{std::string{rex_cut_short}};
    }
    std::int32_t layers = take_number(bytes);
    if (layers < 0) {  // that was a version, which old files lack
        layers = take_number(bytes);
    }
    if (layers < 1 || layers > most_rex_layers) {
        return std::unexpected{
            fmt::format("this is not a REXPaint file, which has 1 to {} layers", most_rex_layers)};
    }
    RexImage image;
    for (int layer = 0; layer < layers; ++layer) {
        if (bytes.size() < 2 * rex_number_bytes) {
            return std::unexpected{std::string{rex_cut_short}};
        }
        const Rect size{0, 0, take_number(bytes), take_number(bytes)};
        if (size.width > max_map_side || size.height > max_map_side) {
            return std::unexpected{fmt::format("the map's side is past the limit of {} cells", max_map_side)};
        }
        if (size.width < 1 || size.height < 1 || (layer > 0 && size != image.glyphs.bounds())) {
            return std::unexpected{
                fmt::format("layer {} of the REXPaint image has an impossible size", layer + 1)};
        }
        if (bytes.size() / rex_cell_bytes < static_cast<std::size_t>(size.width) * size.height) {
            return std::unexpected{std::string{rex_cut_short}};
        }
        if (layer == 0) {
            image = {{size.width, size.height, U' '}, {size.width, size.height}};
        }
        paint_rex_layer(image, bytes, layer == 0);
    }
    return image;
}

}  // namespace wickdelve
