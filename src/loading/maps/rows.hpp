// The rows of text that a map or a vault is drawn in: their cells, and where each stands in its file.
#pragma once

#include "loading/maps/drawing.hpp"

namespace wickdelve {

/// Where a drawing's cells are in its file.
struct RowPlaces {
    std::vector<const Json*> lines;  ///< each is text
    bool are_quoted = true;

    [[nodiscard]] Position of(Point cell) const;
};

struct DrawnRows {
    std::vector<std::u32string> cells;
    RowPlaces places;
    int width = 0;

    [[nodiscard]] int height() const { return static_cast<int>(cells.size()); }
};

/// Unless it `keeps_spaces`, a row ends at its last other character, and a text file at its last such row.
/// Gives nothing if `list` is not a list of text, or is past the limit on a map's side.
std::optional<DrawnRows> read_rows(Reading& reading, const Json& list, std::string_view label,
                                   MapFormat format, bool keeps_spaces);

inline constexpr int max_vault_side = 64;

/// Reports at `at` if they have not.
bool has_a_vaults_size(Reading& reading, const DrawnRows& rows, Position at);

/// "(3,1)".
std::string cell_name(Point cell);

}  // namespace wickdelve
