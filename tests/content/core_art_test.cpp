// The art of the packs that come with the game is whole, and no two things in it can be taken for each other.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_container_properties.hpp>

#include "content/model/art.hpp"
#include "content/problems.hpp"

namespace wickdelve {
namespace {

using Catch::Matchers::IsEmpty;

template <class T>
Lines without_figures(const Pack& pack, const Table<T>& table) {
    Lines ids;
    for (const Id<T> id : table.ids()) {
        if (figure_of(pack, id) == nullptr) {
            ids.push_back(table[id].id);
        }
    }
    return ids;
}

}  // namespace

TEST_CASE("art: nothing in the core pack lacks it") {
    const int edition = GENERATE(first_edition, latest_edition);
    CAPTURE(edition);
    const Pack& pack = *core_pack(edition);
    CHECK_THAT(without_figures(pack, pack.monsters), IsEmpty());
    CHECK_THAT(without_figures(pack, pack.items), IsEmpty());
    CHECK_THAT(without_figures(pack, pack.families), IsEmpty());
    CHECK_THAT(without_figures(pack, pack.boons), IsEmpty());
    CHECK_THAT(without_figures(pack, pack.callings), IsEmpty());
    CHECK_THAT(without_figures(pack, pack.statuses), IsEmpty());
    CHECK(lantern_figure(pack) != nullptr);
    for (const TerrainId id : pack.terrain.ids()) {
        CAPTURE(pack[id].id);
        const std::optional<TerrainStyle> style = style_of(pack, id);
        CHECK(style.has_value());
        CHECK((figure_of(pack, id) != nullptr || style != TerrainStyle::fitting));
    }
    for (const FloorHeading& floor : pack.floors) {
        CHECK(hue_at(pack, floor).has_value());
    }
}

TEST_CASE("art: no monster of the core pack has the figure of another, of an item or of the player") {
    const Pack& pack = *core_pack(GENERATE(first_edition, latest_edition));
    std::map<std::string, std::string> owners;
    const auto claim = [&]<class T>(const Table<T>& table) {
        for (const Id<T> id : table.ids()) {
            if (const Figure* figure = figure_of(pack, id)) {
                const auto [first, is_new] = owners.emplace(*figure->outline, table[id].id);
                CAPTURE(table[id].id, first->second);
                CHECK((is_new || std::same_as<T, Item>));
            }
        }
    };
    claim(pack.items);
    claim(pack.callings);
    claim(pack.monsters);
}

}  // namespace wickdelve
