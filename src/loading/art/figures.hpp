// Reads one figure: an icon's name, an outline, or rows of dots.
#pragma once

#include "loading/art/art_text.hpp"

namespace wickdelve {

inline constexpr std::size_t max_dots_side = 64;

/// What a file says of one thing. A name in quotes is short for `{ "icon": name }`.
struct ArtEntry {
    const Json* icon = nullptr;
    const Json* outline = nullptr;
    const Json* dots = nullptr;
    Bounded<10, 100> size = 100;
    bool is_mirrored = false;
    std::optional<Color> color;
    std::optional<TerrainStyle> style;
    WICKDELVE_FIELDS(icon, outline, dots, size, is_mirrored, color, style)
};

ArtEntry read_art_entry(Reading& reading, const JsonMember& member);

class FigureReader {
public:
    /// `icons` are the pack's own, which hide those that are built in.
    FigureReader(Reading& reading, const ArtText::mapped_type& icons);

    /// None if the entry gives no shape, or has a problem.
    std::optional<Figure> figure(const ArtEntry& entry);

private:
    /// Each of these gives a figure with no outline after a problem.
    Figure from_icon(const Json& name);
    Figure from_outline(const Json& outline);
    Figure from_dots(const Json& rows);

    Reading& reading_;
    std::map<std::string, Figure, std::less<>> icons_;
    std::vector<std::string> names_;  ///< to suggest
};

}  // namespace wickdelve
