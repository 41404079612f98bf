#include "content/model/art.hpp"

namespace wickdelve {
namespace {

template <class T>
const T* art_at(const Pack& pack, Art::ById<T> Art::* table, std::size_t index) {
    if (!pack.art || index >= ((*pack.art).*table).size()) {
        return nullptr;
    }
    const std::optional<T>& entry = ((*pack.art).*table)[index];
    return entry ? &*entry : nullptr;
}

}  // namespace

const Figure* figure_of(const Pack& pack, MonsterId id) {
    return art_at(pack, &Art::monsters, id.index);
}

const Figure* figure_of(const Pack& pack, ItemId id) {
    const Figure* own = art_at(pack, &Art::items, id.index);
    return own != nullptr || !id ? own : figure_of(pack, pack[id].family);
}

const Figure* figure_of(const Pack& pack, FamilyId id) {
    return art_at(pack, &Art::families, id.index);
}

const Figure* figure_of(const Pack& pack, BoonId id) {
    return art_at(pack, &Art::boons, id.index);
}

const Figure* figure_of(const Pack& pack, CallingId id) {
    return art_at(pack, &Art::callings, id.index);
}

const Figure* figure_of(const Pack& pack, StatusId id) {
    return art_at(pack, &Art::statuses, id.index);
}

const Figure* figure_of(const Pack& pack, TerrainId id) {
    return art_at(pack, &Art::terrain, id.index);
}

const Figure* lantern_figure(const Pack& pack) {
    return pack.art && pack.art->lantern ? &*pack.art->lantern : nullptr;
}

const Figure* emblem_figure(const Pack& pack) {
    return pack.art && pack.art->emblem ? &*pack.art->emblem : nullptr;
}

std::optional<TerrainStyle> style_of(const Pack& pack, TerrainId id) {
    const TerrainStyle* style = art_at(pack, &Art::styles, id.index);
    return style != nullptr ? std::optional{*style} : std::nullopt;
}

const Soundscape* soundscape_at(const Pack& pack, const FloorHeading& floor) {
    return pack.floors.empty() ? nullptr : art_at(pack, &Art::sounds, pack.index_of(floor));
}

std::optional<Color> hue_at(const Pack& pack, const FloorHeading& floor) {
    const Color* hue = pack.floors.empty() ? nullptr : art_at(pack, &Art::hues, pack.index_of(floor));
    return hue != nullptr ? std::optional{*hue} : std::nullopt;
}

}  // namespace wickdelve
