// What each character in a map's rows stands for.
#pragma once

#include "content/atlas/tables.hpp"
#include "content/model/pack.hpp"
#include "loading/maps/drawing.hpp"

namespace wickdelve {

inline constexpr int max_floors = 200;

/// The terrain of a pack, of a map, or of a terrainTypes.json.
struct TerrainSet {
    Names names;
    std::map<char32_t, Tile> tiles;
    bool is_sound = true;  ///< false if reading it gave errors
};

/// What all the maps of a pack share, so that each costs only its own size.
struct MapContext {
    /// `reading` must know the ids of `pack`, to which each map's own terrain will be added.
    MapContext(Reading& shared_reading, Pack& shared_pack);

    Reading& reading;
    Pack& pack;
    TerrainSet pack_terrain;
    std::map<const Json*, TerrainSet> own_terrain;  ///< by the "terrainTypes" that each was read from
    Amount floors{0, max_floors};                   ///< that an exit may lead to
    std::int64_t cells = 0;                         ///< of all the maps so far

    // Only a pack's maps have these, which stand on the floor wherever their glyph is no terrain's.
    bool is_pack = false;
    std::map<char32_t, MonsterId> monsters;
    std::map<char32_t, ItemId> items;

    /// Unless it is null, it is given what each character would stand for in the drawing that is read.
    std::optional<Legend>* key = nullptr;
};

class Palette {
public:
    /// From the map's own terrain, or else the pack's, and then from its legend. Both may be null.
    Palette(MapContext& context, const Json* terrain_types, const Json* legend, std::string map_id);

    /// A cover or a cloud alone lies on the ground of `floor_glyph`.
    [[nodiscard]] std::optional<Tile> find(char32_t glyph) const;

    /// Adds the red, blocking terrain that stands in for a glyph that has none.
    Tile add_unknown(Position at, char32_t glyph);

    /// Adds lettered ground that stands in for a name that has none.
    Tile add_placeholder(Position at, const std::string& name);

    /// Each character that `find` knows.
    [[nodiscard]] std::u32string glyphs() const;

    /// All that it can draw with.
    [[nodiscard]] std::vector<std::pair<std::string, TerrainId>> terrain_by_key() const;

    [[nodiscard]] bool has_own_terrain() const { return terrain_ != &context_->pack_terrain; }
    [[nodiscard]] bool is_in_legend(char32_t glyph) const { return legend_.contains(glyph); }
    /// False if an error may have left terrain out, or changed it.
    [[nodiscard]] bool is_sound() const { return is_sound_; }

private:
    Tile add_terrain(Position at, Terrain terrain);

    MapContext* context_;
    std::string map_id_;  ///< goes before the ids of its own terrain, to keep them apart
    const TerrainSet* terrain_;
    std::map<char32_t, Tile> legend_;
    std::size_t placeholders_ = 0;
    bool is_sound_ = true;
};

}  // namespace wickdelve
