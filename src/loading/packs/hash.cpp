// The number by which a run knows whether its pack has changed.
#include "content/field_names.hpp"
#include "content/seed.hpp"
#include "loading/packs/pack_text.hpp"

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

std::uint64_t hash_json(const Json& json, std::uint64_t hash) {
    hash = hash_number(json.value.index(), hash);
    if (const Json::Object* members = json.object()) {
        std::uint64_t sum = 0;
        for (const JsonMember& member : *members) {
            sum += member.key == "$schema" ? 0 : hash_json(member.value, hash_text(member.key));
        }
        return hash_number(sum, hash);
    }
    if (const Json::Array* list = json.array()) {
        for (const Json& item : *list) {
            hash = hash_json(item, hash);
        }
        return hash_number(list->size(), hash);
    }
    return hash_text(json.string() != nullptr ? *json.string() : json.summary(), hash);
}

}  // namespace

std::uint64_t hash_pack_text(const PackText& text) {
    std::uint64_t hash = hash_json(text.descent, hash_json(text.laws, 0));
    for (const auto& [section, entries] : text.sections) {
        for (const JsonMember& entry : entries) {
            hash = hash_json(entry.value, hash_text(entry.key, hash_text(enum_name(section), hash)));
        }
    }
    std::map<const Json*, std::uint64_t> shared_terrain;
    for (const auto& [key, file] : text.drawings) {
        if (key.first == Section::vaults && file.drawing) {
            hash = hash_json(file.drawing->json, hash);
        }
        if (const Json* terrain = file.terrain_beside.get()) {
            const auto [known, is_new] = shared_terrain.try_emplace(terrain);
            known->second = is_new ? hash_json(*terrain, 0) : known->second;
            hash = hash_number(known->second, hash);
        }
    }
    return hash;
}

}  // namespace wickdelve
