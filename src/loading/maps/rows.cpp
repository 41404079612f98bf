#include "loading/maps/rows.hpp"

#include <utility>

#include <fmt/format.h>
#include <utf8.h>

#include "content/text.hpp"

namespace wickdelve {
namespace {

/// Stops one cell past the limit.
std::u32string cells_of_row(std::string_view text, bool keeps_spaces) {
    std::u32string cells;
    for (auto next = text.begin(); next != text.end() && std::cmp_less_equal(cells.size(), max_map_side);) {
        const char32_t character = plain_space(utf8::unchecked::next(next));
        const bool may_be_trailing =
            character == U' ' && !keeps_spaces && std::cmp_equal(cells.size(), max_map_side);
        if (!is_invisible(character) && !may_be_trailing) {
            cells += character;
        }
    }
    if (!keeps_spaces) {
        cells.erase(cells.find_last_not_of(U' ') + 1);
    }
    return cells;
}

Position position_in_row(const Json& line, int x, bool is_quoted) {
    Position at = line.at;
    at.column += is_quoted ? 1 : 0;
    const std::string& text = *line.string();
    for (auto next = text.begin(); x > 0 && next != text.end();) {
        const char32_t character = utf8::unchecked::next(next);
        const bool is_escaped = is_quoted && (character == U'"' || character == U'\\');
        at.column += is_escaped ? 2 : 1;
        x -= is_invisible(character) ? 0 : 1;
    }
    return at;
}

}  // namespace

Position RowPlaces::of(Point cell) const {
    return position_in_row(*lines[static_cast<std::size_t>(cell.y)], cell.x, are_quoted);
}

std::optional<DrawnRows> read_rows(Reading& reading, const Json& list, std::string_view label,
                                   MapFormat format, bool keeps_spaces) {
    if (list.array() == nullptr) {
        reading.wrong_type(list, label, "a list in [ ]");
        return std::nullopt;
    }
    DrawnRows rows{.places = {.are_quoted = format == MapFormat::json}};
    for (const Json& line : *list.array()) {
        if (line.string() == nullptr) {
            reading.wrong_type(line, label, "a list of text in quotes");
            return std::nullopt;
        }
        const auto complain = [&](std::size_t x, std::string message) {
            reading.error(position_in_row(line, static_cast<int>(x), rows.places.are_quoted),
                          std::move(message));
        };
        std::u32string cells = cells_of_row(*line.string(), keeps_spaces);
        const bool is_full = rows.height() == max_map_side;
        if (format == MapFormat::text && cells.empty() && (rows.cells.empty() || is_full)) {
            continue;
        }
        if (is_full || std::cmp_greater(cells.size(), max_map_side)) {
            complain(is_full ? 0 : max_map_side, fmt::format("the map's {} is past the limit of {} cells",
                                                             is_full ? "height" : "width", max_map_side));
            return std::nullopt;
        }
        if (const auto control = std::ranges::find_if(cells, is_control); control != cells.end()) {
            complain(control - cells.begin(), *control == U'\t'
                                                  ? "a tab could be any number of cells; use spaces"
                                                  : "a control character cannot be a cell");
        }
        rows.width = std::max(rows.width, static_cast<int>(cells.size()));
        rows.cells.push_back(std::move(cells));
        rows.places.lines.push_back(&line);
    }
    while (format == MapFormat::text && !rows.cells.empty() && rows.cells.back().empty()) {
        rows.cells.pop_back();
    }
    return rows;
}

bool has_a_vaults_size(Reading& reading, const DrawnRows& rows, Position at) {
    const bool fits = rows.width > 0 && std::max(rows.width, rows.height()) <= max_vault_side;
    if (!fits) {
        reading.error(at, fmt::format("a vault is from 1 to {} cells on each side, and this is {} by {}",
                                      max_vault_side, rows.width, rows.height()));
    }
    return fits;
}

std::string cell_name(Point cell) {
    return fmt::format("({},{})", cell.x, cell.y);
}

}  // namespace wickdelve
