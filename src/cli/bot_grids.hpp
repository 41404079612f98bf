// The grids of a bot's reply, as JSON: rows of text, of the whole floor or of a square around the player.
#pragma once

#include "view/view.hpp"

namespace wickdelve::cli {

class Grids {
public:
    /// With a `radius`, cells off the floor are unknown.
    Grids(const View& view, std::optional<int> radius);

    /// The cell of the first character of the first row.
    [[nodiscard]] Point corner() const { return {area_.x, area_.y}; }

    [[nodiscard]] std::string glyphs() const;
    [[nodiscard]] std::string visible() const;
    [[nodiscard]] std::string lit() const;

    /// Terrains share glyphs and lie on top of each other, so glyphs alone tell less than the screen does.
    /// These rows hold a key for each different tile, and `legend` says what the keys stand for.
    std::string terrain();
    std::string legend();

private:
    template <class Glyph>
    std::string rows_of(Glyph glyph_for) const;

    const View* view_;
    Rect area_;
    std::vector<Tile> tiles_;
};

}  // namespace wickdelve::cli
