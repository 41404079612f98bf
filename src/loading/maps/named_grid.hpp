// A grid from another tool, whose cells hold names such as "wall" and "rat" in place of glyphs.
//
// Each different pile of names is given a character that nobody types, so the grid becomes rows like any
// other map's. The names go beside the rows as `cellNames`, which named_cells.hpp looks up.
#pragma once

#include "loading/maps/drawing.hpp"
#include "loading/maps/map_file.hpp"

namespace wickdelve {

inline constexpr std::string_view cell_names_field = "cellNames";

/// One tile, object or word on a cell.
struct CellName {
    std::vector<std::string>
        candidates;          ///< the first that names anything counts, and messages use the first
    bool is_object = false;  ///< if it names nothing, it is left out and gets no placeholder
    WICKDELVE_FIELDS(candidates, is_object)
};

/// By the character that stands for each pile, from the bottom of the pile up.
using CellNames = std::map<char32_t, std::vector<Located<CellName>>>;

class NamedGrid {
public:
    NamedGrid(int width, int height) : cells_{width, height, U' '} {}

    [[nodiscard]] Rect bounds() const { return cells_.bounds(); }
    [[nodiscard]] bool is_past_limit() const { return is_past_limit_; }
    void draw(Point cell, char32_t glyph) { cells_[cell] = glyph; }

    /// Gives the number that `lay` takes.
    std::size_t add_name(Located<CellName> name);
    /// Puts a name on top of those that the cell has.
    void lay(Point cell, std::size_t name);

    /// Nothing, after an error, if there were too many different piles. `lines` has the line of each row in
    /// the file, or is empty if they are all at `first_row`.
    std::optional<Drawing> finish(Reading& reading, MapFormat format, Position first_row,
                                  std::span<const int> lines = {}) const;

private:
    Grid<char32_t> cells_;
    std::vector<Located<CellName>> names_;
    std::vector<std::vector<std::size_t>> piles_;
    std::map<std::pair<char32_t, std::size_t>, char32_t> with_one_more_;
    bool is_past_limit_ = false;
};

}  // namespace wickdelve
