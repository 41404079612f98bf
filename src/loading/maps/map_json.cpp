// Writes a map as JSON that reads back as the same map, with its terrain beside its rows.
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "loading/load.hpp"
#include "loading/maps/read_map.hpp"
#include "loading/maps/write.hpp"

namespace wickdelve {
namespace {

/// Given to tiles whose own glyph is taken. After them come the CJK ideographs, of which there are plenty.
constexpr std::u32string_view spare_glyphs = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789abcdefghijklmnopqrstuvwxyz";
constexpr char32_t first_ideograph = U'\u4E00';

using TileKey = std::array<TerrainId, 3>;

std::string json_block(std::string_view brackets, const std::vector<std::string>& lines) {
    return fmt::format("{}\n    {}\n  {}", brackets.front(), fmt::join(lines, ",\n    "), brackets.back());
}

/// A map's own terrain has the map's name before its key.
std::string own_key(const Terrain& terrain) {
    return terrain.id.substr(terrain.id.find('/') + 1);
}

int row_length(const Map& map, int y) {
    int length = map.tiles.width();
    while (length > 0 && map.tiles[{length - 1, y}] == Tile{}) {
        --length;
    }
    return length;
}

class MapWriter {
public:
    MapWriter(const Pack& pack, const Map& map) : pack_{&pack}, map_{&map} {
        for (int y = 0; y < map.tiles.height(); ++y) {
            for (int x = row_length(map, y) - 1; x >= 0; --x) {
                glyphs_.try_emplace(map.tiles[{x, y}].layers());
            }
        }
        key_terrain_by_glyph();
        name_other_terrain();
    }

    std::string write() {
        add_block("terrainTypes", "{}", terrain_lines());
        add_block("legend", "{}", legend_lines());
        add_block("terrainRows", "[]", row_lines());
        fields_.push_back(R"("start": )" + json_of(writing(), map_->start));
        fields_.push_back(fmt::format(R"("fog": {})", map_->lighting != Lighting::whole));
        if (map_->lighting == Lighting::dark) {
            fields_.push_back(R"("lighting": )" + json_of(writing(), map_->lighting));
        }
        add_list("items", map_->items,
                 [&](const Map::PlacedItem& item) { return placement(item.kind, item.at, ""); });
        add_list("mobs", map_->monsters, [&](const Map::PlacedMonster& mob) {
            return placement(mob.kind, mob.at,
                             mob.mind ? R"(, "mind": )" + json_of(writing(), mob.mind) : "");
        });
        add_block("exits", "[]", whole_objects(map_->exits));
        add_block("signs", "[]", whole_objects(map_->signs));
        add_block("cellColors", "[]", color_lines());
        return fmt::format("{{\n  {}\n}}\n", fmt::join(fields_, ",\n  "));
    }

private:
    [[nodiscard]] Writing writing() const {
        return {pack_, [this](TerrainId id) { return keys_.at(id); }};
    }

    [[nodiscard]] bool is_own(TerrainId id) const {
        return (*pack_)[id].id.starts_with(std::string{lone_map_id} + '/');
    }

    /// Plain ground is keyed by its glyph where it can be, so that most maps need no legend.
    void key_terrain_by_glyph() {
        if (const auto void_cell = glyphs_.find(TileKey{}); void_cell != glyphs_.end()) {
            void_cell->second = U' ';
            taken_glyphs_.insert(U' ');
        }
        for (const bool was_keyed_so : {true, false}) {
            for (const TerrainId id : pack_->terrain.ids()) {
                const Terrain& terrain = (*pack_)[id];
                const auto tile = glyphs_.find(Tile{.ground = id}.layers());
                const bool claims = was_keyed_so ? is_own(id) && own_key(terrain) == utf8_of(terrain.glyph)
                                                 : tile != glyphs_.end();
                if (claims && taken_glyphs_.insert(terrain.glyph).second) {
                    taken_keys_.insert(keys_[id] = utf8_of(terrain.glyph));
                    if (tile != glyphs_.end()) {
                        tile->second = terrain.glyph;
                    }
                }
            }
        }
    }

    /// Names what else the rows use, and whatever that can turn into.
    void name_other_terrain() {
        std::vector<TerrainId> pending;
        for (const TerrainId id : pack_->terrain.ids()) {
            if (is_own(id)) {
                pending.push_back(id);
            }
        }
        for (const auto& [tile, glyph] : glyphs_) {
            pending.insert(pending.end(), tile.begin(), tile.end());
        }
        const Writing following{pack_, [&](TerrainId id) {
                                    pending.push_back(id);
                                    return std::string{};
                                }};
        std::set<TerrainId> reached{TerrainId{}};
        while (!pending.empty()) {
            const TerrainId id = pending.back();
            pending.pop_back();
            if (reached.insert(id).second) {
                json_of(following, (*pack_)[id]);
            }
        }
        for (const TerrainId id : reached) {
            if (id && !keys_.contains(id)) {
                std::string key = own_key((*pack_)[id]);
                while (characters_of(key).size() < 2 || !taken_keys_.insert(key).second) {
                    key += '_';
                }
                keys_[id] = key;
            }
        }
    }

    [[nodiscard]] std::vector<std::string> terrain_lines() const {
        std::vector<std::string> lines;
        for (const auto& [id, key] : keys_) {
            const Terrain& terrain = (*pack_)[id];
            const Terrain implied{.id = terrain.id,
                                  .glyph = key == utf8_of(terrain.glyph) ? terrain.glyph : U'\0',
                                  .name = terrain.description,
                                  .is_transparent = terrain.is_passable};
            constexpr std::array<std::string_view, 3> always{"fg", "sameSquareInteraction", "isPassable"};
            std::vector<std::string> members;
            add_members(members, writing(), terrain, implied, always);
            lines.push_back(fmt::format("{}: {}", json_string(key), json_object(members)));
        }
        return lines;
    }

    char32_t free_glyph(char32_t wanted) {
        while (!taken_glyphs_.insert(wanted).second) {
            wanted = spares_used_ < spare_glyphs.size()
                         ? spare_glyphs[spares_used_]
                         : first_ideograph + static_cast<char32_t>(spares_used_ - spare_glyphs.size());
            ++spares_used_;
        }
        return wanted;
    }

    std::vector<std::string> legend_lines() {
        std::vector<std::string> lines;
        for (auto& [tile, glyph] : glyphs_) {
            if (glyph != 0) {
                continue;
            }
            std::vector<TerrainId> layers{tile.begin(), tile.end()};
            std::erase(layers, TerrainId{});
            glyph = free_glyph((*pack_)[layers.back()].glyph);
            lines.push_back(
                fmt::format("{}: {}", json_of(writing(), glyph),
                            layers.size() == 1 ? json_of(writing(), layers[0]) : json_of(writing(), layers)));
        }
        return lines;
    }

    [[nodiscard]] std::vector<std::string> row_lines() const {
        std::vector<std::string> lines;
        for (int y = 0; y < map_->tiles.height(); ++y) {
            std::string row;
            for (int x = 0, length = row_length(*map_, y); x < length; ++x) {
                row += utf8_of(glyphs_.at(map_->tiles[{x, y}].layers()));
            }
            lines.push_back(json_string(row));
        }
        return lines;
    }

    [[nodiscard]] std::vector<std::string> color_lines() const {
        const Grid<std::optional<CellColors>>& colors = map_->cell_colors;
        std::vector<std::string> lines;
        for (int y = 0; y < colors.height(); ++y) {
            for (int x = 0, end = 0; x < colors.width(); x = end) {
                const std::optional<CellColors>& run = colors[{x, y}];
                while (end < colors.width() && colors[{end, y}] == run) {
                    ++end;
                }
                if (run) {
                    lines.push_back(fmt::format(R"({{ "x": {}, "y": {}, "length": {}, "fg": {}, "bg": {} }})",
                                                x, y, end - x, json_of(writing(), run->fg),
                                                json_of(writing(), run->bg)));
                }
            }
        }
        return lines;
    }

    template <class T>
    [[nodiscard]] std::string placement(Id<T> kind, Point at, std::string_view more) const {
        return fmt::format(R"({{ "key": {}, "x": {}, "y": {}{} }})", json_of(writing(), kind), at.x, at.y,
                           more);
    }

    template <class T>
    [[nodiscard]] std::vector<std::string> whole_objects(const std::vector<T>& list) const {
        std::vector<std::string> lines(list.size());
        std::ranges::transform(list, lines.begin(), [&](const T& each) { return json_of(writing(), each); });
        return lines;
    }

    template <class T, class Write>
    void add_list(std::string_view name, const std::vector<T>& list, Write write_one) {
        std::vector<std::string> lines(list.size());
        std::ranges::transform(list, lines.begin(), write_one);
        fields_.push_back(fmt::format(R"("{}": {})", name, lines.empty() ? "[]" : json_block("[]", lines)));
    }

    void add_block(std::string_view name, std::string_view brackets, const std::vector<std::string>& lines) {
        if (!lines.empty()) {
            fields_.push_back(fmt::format(R"("{}": {})", name, json_block(brackets, lines)));
        }
    }

    const Pack* pack_;
    const Map* map_;
    std::map<TileKey, char32_t> glyphs_;
    std::map<TerrainId, std::string> keys_;
    std::set<char32_t> taken_glyphs_;
    std::set<std::string> taken_keys_;
    std::size_t spares_used_ = 0;
    std::vector<std::string> fields_;
};

}  // namespace

std::string map_as_json(const Pack& pack, const Map& map) {
    return MapWriter{pack, map}.write();
}

}  // namespace wickdelve
