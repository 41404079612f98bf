#include "loading/maps/spreadsheet.hpp"

#include <utility>

#include <fmt/format.h>

#include "content/text.hpp"
#include "loading/maps/named_grid.hpp"

namespace wickdelve {
namespace {

using SheetRow = std::vector<std::string>;

struct Sheet {
    std::vector<SheetRow> rows;
    std::vector<int> lines;  ///< of each row
};

std::string_view take_sheet_line(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(line.size());
    rest.remove_prefix(std::min<std::size_t>(rest.starts_with("\r\n") ? 2 : 1, rest.size()));
    return line;
}

std::string trimmed_cell(std::string_view text) {
    std::string cell;
    for (const char32_t character : characters_of(text)) {
        cell += is_invisible(character) ? "" : utf8_of(plain_space(character));
    }
    cell.erase(cell.find_last_not_of(' ') + 1);
    return cell.erase(0, cell.find_first_not_of(' '));
}

/// Takes a cell and the separator after it. A quote that opens no well-formed cell is the glyph ".
std::string take_sheet_cell(std::string_view& line, char separator) {
    std::string cell;
    for (std::size_t index = 1; line.starts_with('"') && index < line.size(); ++index) {
        const bool is_last = index + 1 == line.size();
        if (line[index] != '"') {
            cell += line[index];
        } else if (!is_last && line[index + 1] == '"') {
            cell += line[++index];
        } else if ((is_last || line[index + 1] == separator) && !(separator == '\t' && cell.contains('\t'))) {
            line.remove_prefix(std::min(index + 2, line.size()));
            return trimmed_cell(cell);
        } else {
            break;
        }
    }
    const std::string_view plain = line.substr(0, line.find(separator));
    line.remove_prefix(std::min(plain.size() + 1, line.size()));
    return trimmed_cell(plain);
}

/// A comma or a semicolon may also be a cell, so the separator is whichever there are most of outside quotes.
char separator_of(std::string_view text) {
    std::map<char, std::size_t> counts;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool is_quoted =
            index > 0 && text.substr(index - 1).starts_with(std::string{'"', text[index], '"'});
        counts[text[index]] += is_quoted ? 0 : 1;
    }
    return counts['\t'] > 0 ? '\t' : counts[';'] > counts[','] ? ';' : ',';
}

bool is_whole_number(std::string_view cell) {
    return cell.find_first_not_of("0123456789", cell.starts_with('-') && cell.size() > 1 ? 1 : 0) ==
           std::string_view::npos;
}

/// A blank line is no row of cells, and nor is the fence that a chat window puts around them.
bool is_a_sheet_row(std::string_view line) {
    return line.find_first_not_of(' ') != std::string_view::npos && !line.starts_with("```");
}

/// Without the empty cells at the end of each row, and the empty rows at both ends.
std::optional<Sheet> read_sheet(Reading& reading, std::string_view rest, Position at) {
    constexpr std::size_t sample_bytes = 1U << 16U;
    char separator = separator_of(rest.substr(0, sample_bytes));
    if (constexpr std::string_view hint = "sep="; rest.starts_with(hint) && rest.size() > hint.size()) {
        separator = rest[hint.size()];
        take_sheet_line(rest);
        ++at.line;
    }
    Sheet sheet;
    for (std::size_t cells = 0; !rest.empty(); ++at.line) {
        std::string_view line = take_sheet_line(rest);
        if (!is_a_sheet_row(line)) {
            continue;
        }
        SheetRow row;
        for (std::size_t column = 0; !line.empty(); ++column) {
            if (std::string cell = take_sheet_cell(line, separator); !cell.empty()) {
                const bool is_too_wide = std::cmp_greater_equal(column, max_map_side);
                if (is_too_wide || std::cmp_greater_equal(sheet.lines.size(), max_map_side)) {
                    reading.error(at, fmt::format("the map's {} is past the limit of {} cells",
                                                  is_too_wide ? "width" : "height", max_map_side));
                    return std::nullopt;
                }
                row.resize(column);
                row.push_back(std::move(cell));
            }
        }
        if (cells += row.size(); cells > max_json_values) {
            reading.error(at, fmt::format("the sheet is past the limit of {} cells", max_json_values));
            return std::nullopt;
        }
        if (!row.empty()) {
            sheet.rows.resize(sheet.lines.size());
            sheet.rows.push_back(std::move(row));
        }
        if (!sheet.rows.empty()) {
            sheet.lines.push_back(at.line);
        }
    }
    return sheet;
}

}  // namespace

bool looks_like_copied_cells(std::string_view text) {
    std::optional<std::ptrdiff_t> tabs;
    bool has_cells_apart = false;
    while (!text.empty()) {
        if (const std::string_view line = take_sheet_line(text); !line.empty()) {
            const std::ptrdiff_t count = std::ranges::count(line, '\t');
            if (count < 2 || count != tabs.value_or(count)) {
                return false;
            }
            tabs = count;
            const std::size_t inner_tab = line.find('\t', line.find_first_not_of('\t'));
            has_cells_apart =
                has_cells_apart || line.find_first_not_of('\t', inner_tab) != std::string_view::npos;
        }
    }
    return has_cells_apart;
}

std::optional<Drawing> parse_spreadsheet(Reading& reading, std::string_view text, Position start) {
    const std::optional<Sheet> sheet = read_sheet(reading, text, start);
    if (!sheet) {
        return std::nullopt;
    }
    std::size_t width = 0;
    std::size_t left = max_map_side;
    bool is_numbers = true;
    for (const SheetRow& row : sheet->rows) {
        width = std::max(width, row.size());
        if (const auto first = std::ranges::find_if_not(row, &std::string::empty); first != row.end()) {
            left = std::min(left, static_cast<std::size_t>(first - row.begin()));
        }
        is_numbers = is_numbers && std::ranges::all_of(row, is_whole_number);
    }
    left = std::min(left, width);
    NamedGrid grid{static_cast<int>(width - left), static_cast<int>(sheet->rows.size())};
    std::map<std::string, std::size_t> names;
    grid.bounds().for_each([&](Point at) {
        const SheetRow& row = sheet->rows[static_cast<std::size_t>(at.y)];
        const std::size_t column = left + static_cast<std::size_t>(at.x);
        const std::string cell = column < row.size() ? row[column] : "";
        if (cell.empty()) {
            grid.draw(at, floor_glyph);
        } else if (count_characters(cell) == 1 && !is_numbers) {
            grid.draw(at, characters_of(cell).front());
        } else if (cell != "-1") {  // how Tiled exports a cell with no tile
            if (!names.contains(cell)) {
                names[cell] = grid.add_name({{.candidates = {cell}},
                                             {sheet->lines[static_cast<std::size_t>(at.y)],
                                              static_cast<int>(column) + 1, start.file}});
            }
            grid.lay(at, names[cell]);
        }
    });
    start.column += static_cast<int>(left);
    return grid.finish(reading, MapFormat::spreadsheet, start, sheet->lines);
}

}  // namespace wickdelve
