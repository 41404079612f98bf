#include "run/snapshot/tile_runs.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t letter_count = 26;

void append_palette_index(std::string& text, std::size_t index) {
    std::string letters(1, static_cast<char>('a' + (index % letter_count)));
    while ((index /= letter_count) > 0) {
        letters.insert(letters.begin(), static_cast<char>('A' + (index % letter_count)));
    }
    text += letters;
}

}  // namespace

TileRuns to_runs(const Grid<Tile>& tiles) {
    TileRuns runs;
    const std::span<const Tile> cells = tiles.cells();
    for (auto first = cells.begin(); first != cells.end();) {
        const Tile tile = *first;
        const auto last = std::find_if(first, cells.end(), [&](Tile other) { return other != tile; });
        if (last - first > 1) {
            runs.cells += std::to_string(last - first);
        }
        const auto known = std::ranges::find(runs.palette, tile);
        append_palette_index(runs.cells, static_cast<std::size_t>(known - runs.palette.begin()));
        if (known == runs.palette.end()) {
            runs.palette.push_back(tile);
        }
        first = last;
    }
    return runs;
}

bool fill_from_runs(const TileRuns& runs, Grid<Tile>& tiles) {
    std::span<Tile> left = tiles.cells();
    std::size_t length = 0;
    std::size_t index = 0;
    for (const char mark : runs.cells) {
        const bool ends_run = mark >= 'a' && mark <= 'z';
        if (mark >= '0' && mark <= '9') {
            length = (length * 10) + static_cast<std::size_t>(mark - '0');
        } else if (ends_run || (mark >= 'A' && mark <= 'Z')) {
            index = (index * letter_count) + static_cast<std::size_t>(mark - (ends_run ? 'a' : 'A'));
        } else {
            return false;
        }
        if (left.empty() || length > left.size() || index >= runs.palette.size()) {
            return false;
        }
        if (ends_run) {
            length = std::max<std::size_t>(length, 1);
            std::ranges::fill(left.first(length), runs.palette[index]);
            left = left.subspan(length);
            length = 0;
            index = 0;
        }
    }
    return left.empty();
}

}  // namespace wickdelve
