#include "platform/window/paint/glyphs.hpp"

#include <cmath>
#include <span>
#include <stdexcept>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "paint/figures.hpp"

namespace wickdelve::platform {
namespace {

// The font's licence is in licenses/.
constexpr unsigned char regular_font[] = {
#embed "regular.ttf"
};
constexpr unsigned char bold_font[] = {
#embed "bold.ttf"
};

/// FreeType measures in 64ths of a pixel.
constexpr float subpixels = 64;

/// A monospaced glyph's advance, and how far its baseline lies below the middle of the cell, in ems.
constexpr float advance_ems = 0.6F;
constexpr float baseline_ems = 0.3F;

/// A map tile has room on both sides, and reads better a little larger than text.
constexpr float tile_scale = 1.1F;

/// Blending is done on sRGB values, which makes light strokes on a dark ground look thin. This undoes it.
constexpr float coverage_gamma = 0.8F;

using Library = std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)>;

Library start_freetype() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
        throw std::runtime_error{"FreeType would not start"};
    }
    return {library, FT_Done_FreeType};
}

FT_Face open_face(FT_Library library, std::span<const unsigned char> font) {
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, font.data(), static_cast<FT_Long>(font.size()), 0, &face) != 0) {
        throw std::runtime_error{"the built-in font is damaged"};
    }
    return face;
}

/// False if the face has no such glyph.
bool draw_from_face(Mask& mask, FT_Face face, char32_t glyph, float em) {
    const FT_UInt index = FT_Get_Char_Index(face, glyph);
    // Light hinting snaps only heights to pixels, which is crisp and keeps each glyph's shape and advance.
    if (index == 0 || FT_Set_Char_Size(face, 0, std::lround(em * subpixels), 0, 0) != 0 ||
        FT_Load_Glyph(face, index, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0) {
        return false;
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const Rect inked{0, 0, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    const auto rounded = [](float length) { return static_cast<int>(std::lround(length)); };
    const Point pen{rounded((static_cast<float>(mask.width()) - (em * advance_ems)) / 2),
                    rounded((static_cast<float>(mask.height()) / 2) + (em * baseline_ems))};
    // A glyph that would overhang its cell is moved in, since a neighbour may be repainted without it.
    const Point corner{std::max(std::min(pen.x + face->glyph->bitmap_left, mask.width() - inked.width),
                                std::min((mask.width() - inked.width) / 2, 0)),
                       std::max(std::min(pen.y - face->glyph->bitmap_top, mask.height() - inked.height), 0)};
    inked.for_each([&](Point at) {
        if (mask.contains(corner + at)) {
            const float coverage = static_cast<float>(bitmap.buffer[(at.y * bitmap.pitch) + at.x]) / 255;
            mask[corner + at] = static_cast<std::uint8_t>(rounded(std::pow(coverage, coverage_gamma) * 255));
        }
    });
    return true;
}

}  // namespace

struct Glyphs::Fonts {
    Library library = start_freetype();  ///< owns the faces
    FT_Face regular = open_face(library.get(), regular_font);
    FT_Face bold = open_face(library.get(), bold_font);
};

Glyphs::Glyphs() : fonts_(std::make_unique<Fonts>()) {}

Glyphs::~Glyphs() = default;

void Glyphs::resize(Point cell_size) {
    if (cell_size != cell_size_) {
        cell_size_ = cell_size;
        masks_.clear();
    }
}

bool Glyphs::has(char32_t glyph) const {
    if (FT_Get_Char_Index(fonts_->regular, glyph) != 0) {
        return true;
    }
    Mask trial{8, 16};
    return draw_line_or_block(trial, glyph);
}

Mask Glyphs::square(char32_t glyph, int side) const {
    Mask mask{side, side};
    const float em = static_cast<float>(side) * paint::glyph_em;
    if (!draw_line_or_block(mask, glyph) && !draw_from_face(mask, fonts_->bold, glyph, em) &&
        !draw_from_face(mask, fonts_->regular, glyph, em)) {
        draw_missing_glyph(mask);
    }
    return mask;
}

const Mask& Glyphs::mask(char32_t glyph, bool is_double, bool is_bold) {
    const auto [entry, is_new] =
        masks_.try_emplace({glyph, is_double, is_bold}, cell_size_.x * (is_double ? 2 : 1), cell_size_.y);
    Mask& mask = entry->second;
    if (is_new && !draw_line_or_block(mask, glyph)) {
        const float em = static_cast<float>(cell_size_.x) / advance_ems * (is_double ? tile_scale : 1);
        if (!(is_bold && draw_from_face(mask, fonts_->bold, glyph, em)) &&
            !draw_from_face(mask, fonts_->regular, glyph, em)) {
            draw_missing_glyph(mask);
        }
    }
    return mask;
}

}  // namespace wickdelve::platform
