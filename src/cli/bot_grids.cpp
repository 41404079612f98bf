#include "cli/bot_grids.hpp"

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "content/json.hpp"
#include "content/text.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve::cli {
namespace {

/// Letters, and when those run out, characters from a long block that has no gaps.
char32_t legend_key(std::size_t index) {
    constexpr std::u32string_view letters = U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr char32_t spare_block = 0x10000;
    return index < letters.size() ? letters[index] : spare_block + static_cast<char32_t>(index);
}

void append_to_json_string(std::string& text, char32_t character) {
    if (character >= U' ' && character <= U'~' && character != U'"' && character != U'\\') {
        text += static_cast<char>(character);
    } else {
        const std::string quoted = json_string(utf8_of(character));
        text.append(quoted, 1, quoted.size() - 2);
    }
}

}  // namespace

Grids::Grids(const View& view, std::optional<int> radius) : view_{&view}, area_{view.cells.bounds()} {
    if (const Point centre = view.player.position; radius) {
        area_ = {centre.x - *radius, centre.y - *radius, (2 * *radius) + 1, (2 * *radius) + 1};
    }
}

template <class Glyph>
std::string Grids::rows_of(Glyph glyph_for) const {
    const CellView unknown;
    std::string text = "[";
    text.reserve(static_cast<std::size_t>(area_.width + 3) * static_cast<std::size_t>(area_.height));
    for (Point at{area_.x, area_.y}; at.y < area_.y + area_.height; ++at.y) {
        text += at.y == area_.y ? "\"" : ",\"";
        for (at.x = area_.x; at.x < area_.x + area_.width; ++at.x) {
            append_to_json_string(text, glyph_for(view_->cells.contains(at) ? view_->cells[at] : unknown));
        }
        text += '"';
    }
    return text + ']';
}

std::string Grids::glyphs() const {
    return rows_of([&](const CellView& cell) {
        const TerrainId top = top_of(cell.tile);
        return cell.knowledge == Knowledge::unknown || !top ? U' ' : (*view_->pack)[top].glyph;
    });
}

std::string Grids::visible() const {
    return rows_of([](const CellView& cell) { return cell.knowledge == Knowledge::visible ? U'1' : U'0'; });
}

std::string Grids::lit() const {
    return rows_of([](const CellView& cell) {
        return cell.knowledge == Knowledge::visible && cell.light != Color{} ? U'1' : U'0';
    });
}

std::string Grids::terrain() {
    return rows_of([&](const CellView& cell) {
        if (cell.knowledge == Knowledge::unknown) {
            return U' ';
        }
        const auto index = static_cast<std::size_t>(std::ranges::find(tiles_, cell.tile) - tiles_.begin());
        if (index == tiles_.size()) {
            tiles_.push_back(cell.tile);
        }
        return legend_key(index);
    });
}

std::string Grids::legend() {
    if (tiles_.empty()) {
        terrain();
    }
    const Pack& pack = *view_->pack;
    const auto name_of = [&](TerrainId id) { return id ? json_string(pack[id].id) : "null"; };
    std::string text;
    for (std::size_t index = 0; const Tile tile : tiles_) {
        text += index == 0 ? "" : ",";
        fmt::format_to(std::back_inserter(text),
                       R"("{}":{{"ground":{},"cover":{},"air":{},"role":"{}","passable":{},"safe":{}}})",
                       utf8_of(legend_key(index++)), name_of(tile.ground), name_of(tile.cover),
                       name_of(tile.air), enum_name(role_of(pack, tile)), is_passable(pack, tile),
                       is_safe(pack, tile));
    }
    return '{' + text + '}';
}

}  // namespace wickdelve::cli
