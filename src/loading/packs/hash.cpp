#include "loading/packs/hash.hpp"

#include <bit>

#include "content/atlas/atlas.hpp"
#include "content/field_names.hpp"
#include "content/seed.hpp"
#include "mechanics/mended_rules.hpp"

namespace wickdelve {
namespace {

std::uint64_t hash_number(std::uint64_t number, std::uint64_t hash) {
    std::array<char, sizeof number> bytes{};
    for (char& byte : bytes) {
        byte = static_cast<char>(number);
        number >>= 8U;
    }
    return hash_text({bytes.data(), bytes.size()}, hash);
}

/// `left_out` is null where everything counts.
std::uint64_t hash_json(const Json& json, std::uint64_t hash, const Presentation* left_out) {
    hash = hash_number(json.value.index(), hash);
    if (const Json::Object* members = json.object()) {
        std::uint64_t sum = 0;
        for (const JsonMember& member : *members) {
            const bool counts = left_out != nullptr ? !left_out->is_all(member) : member.key != "$schema";
            sum += counts ? hash_json(member.value, hash_text(member.key), left_out) : 0;
        }
        return hash_number(sum, hash);
    }
    if (const Json::Array* list = json.array()) {
        for (const Json& item : *list) {
            hash = hash_json(item, hash, left_out);
        }
        return hash_number(list->size(), hash);
    }
    if (left_out != nullptr && left_out->is_noted(json)) {
        return hash;
    }
    return hash_text(json.string() != nullptr ? *json.string() : json.summary(), hash);
}

std::uint64_t hash_pack_text(const PackText& text, const Presentation* left_out) {
    std::uint64_t hash = hash_json(text.descent, hash_json(text.laws, 0, left_out), left_out);
    for (const auto& [section, entries] : text.sections) {
        for (const JsonMember& entry : entries) {
            hash =
                hash_json(entry.value, hash_text(entry.key, hash_text(enum_name(section), hash)), left_out);
        }
    }
    std::map<const Json*, std::uint64_t> shared_terrain;
    for (const auto& [key, file] : text.drawings) {
        if (key.first == Section::vaults && file.drawing) {
            hash = hash_json(file.drawing->json, hash, left_out);
        }
        if (const Json* terrain = file.terrain_beside.get()) {
            const auto [known, is_new] = shared_terrain.try_emplace(terrain);
            known->second = is_new ? hash_json(*terrain, 0, left_out) : known->second;
            hash = hash_number(known->second, hash);
        }
    }
    return hash;
}

/// A glyph is presentation, but in a drawing it also places things. So what was placed counts.
std::uint64_t hash_drawings(const Atlas& atlas, std::uint64_t hash) {
    const auto add = [&hash](auto... numbers) {
        constexpr std::uint64_t odd_multiplier = 0x9E37'79B9'7F4A'7C15;
        ((hash = std::rotl((hash ^ static_cast<std::uint64_t>(numbers)) * odd_multiplier, 31)), ...);
    };
    for (const auto& [id, map] : atlas.maps.entries) {
        add(map.start.x, map.start.y);
        for (const Tile tile : map.tiles.cells()) {
            add(tile.ground.index, tile.cover.index, tile.air.index);
        }
        for (const Map::PlacedItem& item : map.items) {
            add(item.kind.index, item.at.x, item.at.y);
        }
        for (const Map::PlacedMonster& monster : map.monsters) {
            add(monster.kind.index, monster.at.x, monster.at.y);
        }
    }
    for (const Vault& vault : atlas.vaults.entries) {
        for (const std::string& row : vault.rows) {
            add(hash_text(row));
        }
        for (const Symbol& symbol : vault.cells.cells()) {
            add(symbol.monster.index, symbol.item.index);
            for (const TerrainId terrain : symbol.terrain) {
                add(terrain.index);
            }
        }
    }
    return hash;
}

}  // namespace

std::uint64_t hash_all_text(const PackText& text) {
    std::uint64_t hash = hash_pack_text(text, nullptr);
    for (const auto& [group, entries] : text.art) {
        for (const auto& [key, entry] : entries) {
            hash = hash_json(entry.value, hash_text(key, hash_text(enum_name(group), hash)), nullptr);
        }
    }
    return hash;
}

std::uint64_t hash_pack(const Pack& pack, const PackText& text, const Presentation& presentation) {
    if (!mended::presentation_is_no_rule(pack)) {
        return hash_pack_text(text, nullptr);
    }
    return hash_drawings(*pack.atlas, hash_pack_text(text, &presentation));
}

}  // namespace wickdelve
