// The grids of a bot's reply, as JSON: rows of text, of the whole floor or of a square around the player.
#pragma once

#include "cli/bot_json.hpp"
#include "view/view.hpp"

namespace wickdelve::cli {

class Grids {
public:
    /// With a `radius`, cells off the floor are unknown.
    Grids(const View& view, std::optional<int> radius);

    /// The cells that the rows stand for.
    [[nodiscard]] Rect area() const { return area_; }

    void write_glyphs(JsonWriter& out) const;
    void write_visible(JsonWriter& out) const;
    void write_lit(JsonWriter& out) const;

    /// Terrains share glyphs and lie on top of each other, so glyphs alone tell less than the screen does.
    /// These rows hold a key for each different tile, and the legend says what the keys stand for.
    void write_terrain(JsonWriter& out);
    void write_legend(JsonWriter& out);

private:
    /// `glyph_for` is asked only about cells that are known.
    template <class Glyph>
    std::string rows_of(char unknown, Glyph glyph_for) const;

    /// Adds the tile if it is new.
    std::size_t place_in_legend(Tile tile);

    const View* view_;
    Rect area_;
    std::vector<Tile> tiles_;
};

/// Calls `visit(Point, const CellView&)` for each cell of the area that is known, row by row.
template <class Visit>
void for_each_known(const View& view, Rect area, Visit visit) {
    const int left = std::max(area.x, 0);
    const int right = std::min(area.x + area.width, view.cells.width());
    const int bottom = std::min(area.y + area.height, view.cells.height());
    for (Point at{left, std::max(area.y, 0)}; at.y < bottom; ++at.y) {
        for (at.x = left; at.x < right; ++at.x) {
            if (const CellView& cell = view.cells[at]; cell.knowledge != Knowledge::unknown) {
                visit(at, cell);
            }
        }
    }
}

inline bool is_seen_lit(const CellView& cell) {
    return cell.knowledge == Knowledge::visible && cell.light != Color{};
}

}  // namespace wickdelve::cli
