// A pack's art: how it is read, what is refused, and the pixels that a figure gives.
#include "content/model/art.hpp"

#include <numbers>
#include <numeric>

#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "content/figures/outline.hpp"
#include "content/figures/rasterize.hpp"
#include "content/shed.hpp"
#include "loading/advice.hpp"
#include "loading/art/icon_set.hpp"
#include "loading/art/icons.hpp"

namespace wickdelve {
namespace {

/// A monster "imp", with `figure` at the start of line 2.
std::string imp_with(std::string_view figure, std::string_view icons = "") {
    return fmt::format(
        R"({{"monsters": [{{"id": "imp", "glyph": "i"}}], "art": {{"icons": {{{}}}, "monsters": {{"imp":
{}}}}}}})",
        icons, figure);
}

Figure imp_figure(std::string_view figure, std::string_view icons = "") {
    const LoadedPack loaded = load_shed_with(imp_with(figure, icons));
    require_none(loaded.problems);
    const Figure* found = figure_of(*loaded.pack, loaded.pack->monsters.find("imp"));
    REQUIRE(found != nullptr);
    return *found;
}

Figure outlined(const std::string& outline) {
    return {.outline = std::make_shared<const std::string>(outline)};
}

/// "#" is covered, "." clear, and "+" in between.
Lines pixels_of(const Figure& figure, int side, int margin = 0) {
    Lines rows(side);
    for (int index = 0; const std::uint8_t alpha : rasterize(figure, side, margin)) {
        rows[index++ / side] += alpha == 255 ? '#' : alpha == 0 ? '.' : '+';
    }
    return rows;
}

double share_covered(const Figure& figure) {
    const std::vector<std::uint8_t> mask = rasterize(figure, 64);
    return std::accumulate(mask.begin(), mask.end(), 0.0) / 255 / static_cast<double>(mask.size());
}

}  // namespace

TEST_CASE("art: dots give their own pixels, with their blank edges") {
    CHECK(pixels_of(imp_figure(R"({"dots": ["#", ".X#", "", "  é."]})"), 4) ==
          Lines{"#...", ".##.", "....", "..#."});
    CHECK(pixels_of(imp_figure(R"({"dots": ["#.", "##"], "isMirrored": true})"), 2) == Lines{".#", "##"});
    CHECK(pixels_of(imp_figure(R"("dot")", R"("dot": ["#"])"), 3, 1) == Lines{"...", ".#.", "..."});
}

TEST_CASE("art: an outline is fitted and centred, whatever its units, and has smooth edges") {
    CHECK(pixels_of(outlined("M100 -7h2e2v100H100z"), 4) == Lines{"....", "####", "####", "...."});
    CHECK(pixels_of(outlined("m0,0 .5.5-.5,0"), 3) == Lines{"+..", "#+.", "##+"});
    CHECK(pixels_of(imp_figure(R"({"outline": "M0 0H1V1H0", "size": 50})"), 4) ==
          Lines{"....", ".##.", ".##.", "...."});
}

TEST_CASE("art: a shape drawn the other way round is a hole, and the same way round is not") {
    CHECK(pixels_of(outlined("M0 0H3V3H0zm1 1v1h1v-1z"), 3) == Lines{"###", "#.#", "###"});
    CHECK(pixels_of(outlined("M0 0H3V3H0zm1 1h1v1h-1z"), 3) == Lines{"###", "###", "###"});
}

TEST_CASE("art: curves and arcs enclose the areas that geometry gives") {
    constexpr double pi = std::numbers::pi;
    const auto [outline, share] = GENERATE_COPY(table<std::string, double>({
        {"M0 1a1 1 0 002 0a1 1 0 00-2 0", pi / 4},
        {"M0 0a.1 .1 0 0 1 2 0z", pi / 8},       // the radius grows to fit
        {"M1 1V0A1 1 0 1 1 0 1z", 3 * pi / 16},  // the long way round
        {"M0 0H1A1 1 0 0 0 0 1z", 1 - pi / 4},   // bulging inwards
        {"M0 0a2 1 90 0 1 0 4a2 1 90 0 1 0-4", pi / 8},
        {"M0 0Q1 2 2 0T4 0", 1.0 / 6},
        {"M0 0c0 1 1 1 1 0s1-1 1 0", 0.3},
    }));
    CAPTURE(outline);
    CHECK(std::abs(share_covered(outlined(outline)) - share) < 0.012);
}

TEST_CASE("art: no outline takes the rasteriser out of its square") {
    for (const char* outline :
         {"M0 0", "M0 0 0 0 0 0", "M0 0L1e-300 0 0 1e-300", "M0 0a1e-8 1e6 9 1 1 1e6-1e6z",
          "M0 0a1e6 1e6 0 1 1 1e-8 0z", "M0 0a0 0 0 1 1 0 0zzz", "broken"}) {
        CHECK(rasterize(outlined(outline), 7).size() == 49);
    }
    CHECK(rasterize(outlined("M0 0H1V1"), 0).empty());
}

TEST_CASE("art: every built-in icon can be drawn") {
    REQUIRE(built_in_icons().size() > 100);
    for (const auto& [name, outline] : built_in_icons()) {
        CAPTURE(name);
        CHECK(polygons_of(outline).has_value());
    }
}

TEST_CASE("art: a broken figure is an error at its place") {
    const auto [figure, message] = GENERATE(table<std::string, std::string>({
        {R"({"outline": "M0 0L1 1 2"})",
         "2:13: error: this outline is broken: it ends where it needs a number"},
        {R"({"outline": "M0 0L1 1X2"})", "needs one of the commands MLHVCSQTAZ at character 9"},
        {R"({"outline": "M0 0a1 1 0 2 0 1 1"})", "needs 0 or 1 at character 12"},
        {R"({"outline": "M0 0L1e999 1 2 2"})", "needs a number of up to a million at character 6"},
        {R"({"outline": "<svg/>"})", "it must begin with M"},
        {R"({"outline": "M0 0L1 1"})", "encloses nothing"},
        {R"({"outline": "M)" + std::string(max_outline_bytes, ' ') + "\"}", "past the limit of 32768"},
        {R"({"dots": [". ."]})", "2:10: error: these rows have no dots"},
        {R"({"dots": [")" + std::string(65, '#') + "\"]}", "2:11: error: this row is past the limit of 64"},
        {R"({"dots": "##"})", "must be a list"},
        {R"({"dots": ["#"], "icon": "rat"})", "takes only one of"},
        {R"({"icon": "rat", "style": "wall"})", "only terrain has"},
        {R"({"size": 50})", "a figure needs"},
        {R"({"icn": "rat"})", R"(did you mean "icon"?)"},
        {"3", "2:1: error: \"imp\" must be an icon's name"},
    }));
    const LoadedPack loaded = load_shed_with(imp_with(figure));
    CHECK(loaded.pack == nullptr);
    CHECK_THAT(only_problem(loaded.problems), ContainsSubstring(message));
}

TEST_CASE("art: an unknown icon or id is only a warning") {
    const LoadedPack icon = load_shed_with(imp_with(R"("pixy")", R"("pixie": ["#"], "pixyy": ["#"])"));
    CHECK(only_problem(icon.problems) ==
          R"(a.json:2:1: warning: there is no icon "pixy", so the glyph is drawn; did you mean "pixyy"?)");
    CHECK(figure_of(*icon.pack, icon.pack->monsters.find("imp")) == nullptr);

    const LoadedPack id = load_shed_with(R"({"art": {"items": {"nothing": "rat"}}})");
    CHECK(id.pack != nullptr);
    CHECK_THAT(only_problem(id.problems), StartsWith(R"(a.json:1:20: warning: there is no item "nothing")"));
}

TEST_CASE("art: two files cannot both give one thing its art") {
    const LoadedPack loaded = load_pack(shed_files(
        {{"a.json", imp_with(R"("rat")")}, {"b.json", R"({"art": {"monsters": {"imp": "bat"}}})"}}));
    CHECK(only_problem(loaded.problems) ==
          R"(b.json:1:23: error: "imp" has art twice; the first is at a.json:1)");
}

TEST_CASE("art is outside the pack's hash") {
    CHECK(load_shed_with(imp_with(R"("rat")")).pack->hash ==
          load_shed_with(R"({"monsters": [{"id": "imp", "glyph": "i"}]})").pack->hash);
}

TEST_CASE("art: a mod keeps the core pack's, and can change it or take it away") {
    const auto pack = core_pack_with(R"({"art": {"monsters": {"rat": {"dots": ["#"]}, "bat": null},
        "terrain": {"wall": {"style": "liquid"}, "floor": "rat"}, "regions": {"warrens": "red"}}})",
                                     first_edition);
    CHECK(pixels_of(*figure_of(*pack, pack->monsters.find("rat")), 1) == Lines{"#"});
    CHECK(figure_of(*pack, pack->monsters.find("bat")) == nullptr);
    CHECK(figure_of(*pack, pack->monsters.find("eel")) != nullptr);
    CHECK(style_of(*pack, pack->terrain.find("wall")) == TerrainStyle::liquid);
    CHECK(style_of(*pack, pack->terrain.find("floor")) == TerrainStyle::fitting);
    for (const FloorHeading& floor : pack->floors) {
        CHECK((hue_at(*pack, floor) == Color{255, 0, 0}) == (floor.depth >= 4 && floor.depth <= 6));
    }
}

TEST_CASE("art: a pack takes with it the icons of the set that it names, and no others") {
    constexpr std::string_view set = R"({"icons": {"wedge": {"body": "<path fill=\"red\" d=\"M0 0V1H1\"/>"},
        "unused": {"body": "<path d=\"M0 0H1V1\"/>"}}})";
    const auto with_icons = [&](std::string_view figure) {
        std::vector<SourceFile> files = shed_files({{"game-icons.json", imp_with(figure)}});
        files.push_back(file_of_icons(icons_wanted_by(files), set, files).value());
        CHECK(!files.back().bytes.contains("unused"));
        return files;
    };
    const std::vector<SourceFile> files = with_icons(R"({"icon": "wedge"})");
    CHECK(icons_wanted_by(files).empty());
    const LoadedPack loaded = load_pack(files);
    require_none(loaded.problems);
    CHECK(*figure_of(*loaded.pack, loaded.pack->monsters.find("imp"))->outline == "M0 0V1H1");
    CHECK_THAT(only_problem(load_pack(with_icons(R"("wedg")")).problems),
               ContainsSubstring(R"(mean "wedge"?)"));
}

TEST_CASE("text that the font lacks is warned of once a file, and only if it is shown") {
    const auto warnings = [](const std::string& json) {
        return lines_of(
            check_font(std::array{SourceFile{"a.json", json}}, [](char32_t each) { return each < 256; }));
    };
    CHECK(warnings(R"({"title": "é", "tagline": "灯の灯", "quest": "\u9053"})") ==
          Lines{"a.json:1:27: warning: the window's font lacks \"灯\" (U+706F) and 2 more of this file's "
                "characters, and shows a box instead"});
    CHECK(warnings(R"({"terrainTypes": {"木": {}}})").size() == 1);
    CHECK(warnings(R"({"terrainTypes": {"木": {"drawnAs": "T"}}, "terrainRows": ["木"]})").empty());
}

}  // namespace wickdelve
