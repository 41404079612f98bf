#include "loading/art/read_art.hpp"

#include <fmt/format.h>

#include "loading/art/figures.hpp"
#include "loading/reading/read.hpp"

namespace wickdelve {
namespace {

struct ArtReader {
    Reading& reading;
    ArtText& text;
    const Pack& pack;
    FigureReader figures{reading, text[ArtGroup::icons]};

    /// What `read_entry` makes of each entry of a group, in the order of `ids`.
    template <class Read>
    auto by_id(ArtGroup group, std::string_view noun, const std::vector<std::string>& ids, Read read_entry) {
        std::multimap<std::string_view, std::size_t> indices;
        for (const std::string& id : ids) {
            indices.emplace(id, indices.size());
        }
        std::vector<std::invoke_result_t<Read, const JsonMember&>> values(ids.size());
        for (const auto& [id, entry] : text[group]) {
            const auto value = read_entry(entry);
            const auto [first, last] = indices.equal_range(id);
            std::for_each(first, last, [&](const auto& index) { values[index.second] = value; });
            // The core pack's art serves every edition, so it has entries that this one does not need.
            if (first == last && !pack.name.empty() && !reading.excuses(entry.at, id)) {
                reading.warn(entry.at, fmt::format("there is no {} {} for this art{}", noun, in_quotes(id),
                                                   reading.suggest(id, ids)));
            }
        }
        return values;
    }

    template <class T>
    static std::vector<std::string> ids_in(const Table<T>& table) {
        std::vector<std::string> ids(table.entries.size());
        std::ranges::transform(table.entries, ids.begin(), &T::id);
        return ids;
    }

    /// Of anything but terrain.
    std::optional<Figure> figure(const JsonMember& member) {
        const int errors = reading.error_count();
        const ArtEntry entry = read_art_entry(reading, member);
        if (entry.style) {
            reading.error(member.value.find("style")->at, R"(only terrain has a "style")");
        } else if (member.value.object() != nullptr && reading.error_count() == errors &&
                   entry.icon == nullptr && entry.outline == nullptr && entry.dots == nullptr) {
            reading.error(member.value.at, R"(a figure needs "icon", "outline" or "dots")");
        }
        return figures.figure(entry);
    }

    Art::ById<Figure> figures_for(ArtGroup group, std::string_view noun,
                                  const std::vector<std::string>& ids) {
        return by_id(group, noun, ids, [&](const JsonMember& member) { return figure(member); });
    }

    std::optional<Figure> lone_figure(ArtGroup group) {
        return text[group].empty() ? std::nullopt : figure(text[group].begin()->second);
    }

    void add_terrain(Art& art) {
        const auto read_entry = [&](const JsonMember& member) {
            const ArtEntry entry = read_art_entry(reading, member);
            return std::pair{figures.figure(entry), entry.style};
        };
        for (const auto& [drawn, style] :
             by_id(ArtGroup::terrain, "terrain", ids_in(pack.terrain), read_entry)) {
            art.terrain.push_back(drawn);
            art.styles.push_back(drawn && !style ? TerrainStyle::fitting : style);
        }
    }

    /// For a group that goes by region.
    template <class T>
    Art::ById<T> for_each_floor(ArtGroup group, const Atlas& atlas) {
        std::vector<std::string> ids{"prologue"};
        std::ranges::copy(ids_in(atlas.regions), std::back_inserter(ids));
        const Art::ById<T> given = by_id(group, "region", ids, [&](const JsonMember& member) {
            std::optional<T> value;
            if (!member.value.is_null()) {
                read(reading, member.value, member.key, value);
            }
            return value;
        });
        Art::ById<T> by_floor;
        for (const FloorHeading& floor : pack.floors) {
            by_floor.push_back(given[floor.depth == 0 ? 0 : atlas.regions.find(floor.region_id).index + 1U]);
        }
        return by_floor;
    }
};

}  // namespace

Art read_art(Reading& reading, ArtText& text, const Pack& pack, const Atlas& atlas) {
    ArtReader reader{reading, text, pack};
    Art art{.monsters = reader.figures_for(ArtGroup::monsters, "monster", ArtReader::ids_in(pack.monsters)),
            .items = reader.figures_for(ArtGroup::items, "item", ArtReader::ids_in(pack.items)),
            .families = reader.figures_for(ArtGroup::families, "family", ArtReader::ids_in(pack.families)),
            .boons = reader.figures_for(ArtGroup::boons, "boon", ArtReader::ids_in(pack.boons)),
            .callings = reader.figures_for(ArtGroup::callings, "calling", ArtReader::ids_in(pack.callings)),
            .statuses = reader.figures_for(ArtGroup::statuses, "status", ArtReader::ids_in(pack.statuses)),
            .hues = reader.for_each_floor<Color>(ArtGroup::regions, atlas),
            .sounds = reader.for_each_floor<Soundscape>(ArtGroup::sounds, atlas),
            .lantern = reader.lone_figure(ArtGroup::lantern),
            .emblem = reader.lone_figure(ArtGroup::emblem)};
    reader.add_terrain(art);
    return art;
}

}  // namespace wickdelve
