#include "cli/bot_grids.hpp"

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

/// As it is written inside a JSON string.
std::string spelling_of(char32_t character) {
    if (character > U'~') {
        return utf8_of(character);
    }
    const std::string quoted = json_string(utf8_of(character));
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

Grids::Grids(const View& view, std::optional<int> radius) : view_{&view}, area_{view.cells.bounds()} {
    if (const Point centre = view.player.position; radius) {
        area_ = {centre.x - *radius, centre.y - *radius, (2 * *radius) + 1, (2 * *radius) + 1};
    }
}

template <class Glyph>
std::string Grids::rows_of(char unknown, Glyph glyph_for) const {
    const auto width = static_cast<std::size_t>(area_.width);
    std::string json = "[";
    json.reserve((width + 3) * static_cast<std::size_t>(area_.height) + 1);
    for (int y = area_.y; y < area_.y + area_.height; ++y) {
        json += y == area_.y ? "\"" : ",\"";
        json.append(width, unknown);
        for_each_known(*view_, {area_.x, y, area_.width, 1}, [&](Point at, const CellView& cell) {
            // Counted from the end, since a character before it may have taken several bytes.
            const std::size_t place = json.size() - static_cast<std::size_t>(area_.x + area_.width - at.x);
            if (const char32_t glyph = glyph_for(cell); stands_for_itself(glyph)) {
                json[place] = static_cast<char>(glyph);
            } else {
                json.replace(place, 1, spelling_of(glyph));
            }
        });
        json += '"';
    }
    json += ']';
    return json;
}

void Grids::write_glyphs(JsonWriter& out) const {
    out.raw(rows_of(' ', [&](const CellView& cell) {
        const TerrainId top = top_of(cell.tile);
        return top ? (*view_->pack)[top].glyph : U' ';
    }));
}

void Grids::write_visible(JsonWriter& out) const {
    out.raw(rows_of('0',
                    [](const CellView& cell) { return cell.knowledge == Knowledge::visible ? U'1' : U'0'; }));
}

void Grids::write_lit(JsonWriter& out) const {
    out.raw(rows_of('0', [](const CellView& cell) { return is_seen_lit(cell) ? U'1' : U'0'; }));
}

std::size_t Grids::place_in_legend(Tile tile) {
    const auto place = static_cast<std::size_t>(std::ranges::find(tiles_, tile) - tiles_.begin());
    if (place == tiles_.size()) {
        tiles_.push_back(tile);
    }
    return place;
}

void Grids::write_terrain(JsonWriter& out) {
    out.raw(rows_of(' ', [&](const CellView& cell) { return legend_key(place_in_legend(cell.tile)); }));
}

void Grids::write_legend(JsonWriter& out) {
    if (tiles_.empty()) {
        for_each_known(*view_, area_,
                       [&](Point /*at*/, const CellView& cell) { place_in_legend(cell.tile); });
    }
    const Pack& pack = *view_->pack;
    out.object([&] {
        for (std::size_t index = 0; const Tile tile : tiles_) {
            out.key(utf8_of(legend_key(index++))).object([&] {
                out.key("ground").id(pack, tile.ground);
                out.key("cover").id(pack, tile.cover);
                out.key("air").id(pack, tile.air);
                out.key("role").text(enum_name(role_of(pack, tile)));
                out.key("passable").flag(is_passable(pack, tile));
                out.key("safe").flag(is_safe(pack, tile));
            });
        }
    });
}

}  // namespace wickdelve::cli
