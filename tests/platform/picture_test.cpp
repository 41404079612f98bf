#include <random>

#include <catch2/catch_test_macros.hpp>

#include "platform/window/paint/picture.hpp"

namespace wickdelve::platform {
namespace {

constexpr screen::Rgb white_ink{255, 255, 255};
constexpr std::uint32_t white_pixel = 0xFFFFFF;

screen::Screen screen_of(std::initializer_list<std::u32string_view> rows) {
    screen::Screen screen{static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size())};
    screen.bounds().for_each([&](Point at) {
        screen[at] = {rows.begin()[at.y][static_cast<std::size_t>(at.x)], white_ink, {0, 0, 0}};
    });
    return screen;
}

Grid<std::uint32_t> pixels_of(const screen::Screen& screen, int cell_width = 10) {
    Picture picture;
    picture.resize({screen.width() * cell_width, screen.height() * cell_width * 2},
                   {cell_width, 2 * cell_width});
    picture.paint(screen);
    return picture.pixels();
}

int inked_in(const Grid<std::uint32_t>& pixels, Rect area) {
    int count = 0;
    area.for_each([&](Point at) { count += pixels[at] != 0 ? 1 : 0; });
    return count;
}

TEST_CASE("only the cells that changed are painted again") {
    Picture picture;
    picture.resize({45, 44}, {10, 20});
    CHECK(picture.grid_size() == Point{4, 2});
    picture.paint(screen_of({U"@...", U"...."}));
    CHECK(picture.paint(screen_of({U"@...", U"...."})).empty());
    CHECK(picture.paint(screen_of({U".@..", U"...."})) == std::vector<Rect>{{2, 2, 20, 20}});
}

TEST_CASE("painting changes gives the same pixels as painting afresh") {
    std::mt19937 random{1};
    Picture picture;
    picture.resize({60, 20}, {10, 20});
    for (int round = 0; round < 300; ++round) {
        screen::Screen screen = screen_of({U"......"});
        for (int x = 0; x < screen.width(); ++x) {
            screen[{x, 0}].glyph = U"W@ "[random() % 3];
            if (x + 1 < screen.width() && random() % 2 == 0) {
                screen[{x, 0}].span = screen::Span::tile;
                screen[{++x, 0}] = {.bg = {0, 0, random() % 2 == 0 ? white_ink.b : screen::background.b},
                                    .span = screen::Span::covered};
            }
        }
        picture.paint(screen);
        REQUIRE(picture.pixels() == pixels_of(screen));
    }
}

TEST_CASE("lines and blocks join without a gap at every size") {
    for (int width = 5; width <= 40; ++width) {
        CAPTURE(width);
        const auto cross = pixels_of(screen_of({U" │ ", U"─┼─", U" │ "}), width);
        const Point centre{(cross.width() - 1) / 2, (cross.height() - 1) / 2};
        CHECK(inked_in(cross, {0, centre.y, cross.width(), 1}) == cross.width());
        CHECK(inked_in(cross, {centre.x, 0, 1, cross.height()}) == cross.height());
        const auto blocks = pixels_of(screen_of({U"▗▄▖", U"▐█▌", U"▝▀▘"}), width);
        const Rect inner{(width + 1) / 2, width, 2 * width, 4 * width};
        CHECK(inked_in(blocks, inner) == inner.width * inner.height);
        CHECK(std::ranges::count(blocks.cells(), white_pixel) == inner.width * inner.height);
    }
}

TEST_CASE("a tile's glyph is centred on its two cells") {
    screen::Screen screen = screen_of({U"O "});
    screen[{0, 0}].span = screen::Span::tile;
    screen[{1, 0}].span = screen::Span::covered;
    const auto pixels = pixels_of(screen, 40);
    const int left = inked_in(pixels, {0, 0, 40, 80});
    CHECK(left > 0);
    CHECK(std::abs(left - inked_in(pixels, {40, 0, 40, 80})) < left / 8);
}

TEST_CASE("bold is heavier, and a glyph that the font lacks is a hollow box") {
    screen::Screen screen = screen_of({U"ЖЖ龍"});
    screen[{1, 0}].bold = true;
    const auto pixels = pixels_of(screen, 20);
    CHECK(inked_in(pixels, {20, 0, 20, 40}) > inked_in(pixels, {0, 0, 20, 40}));
    CHECK(inked_in(pixels, {40, 20, 20, 1}) == 4);
    CHECK(inked_in(pixels, {50, 0, 1, 40}) == 4);
}

}  // namespace
TEST_CASE("artwork shows only through its cells, and again when what covered it has gone") {
    const screen::Artwork artwork{
        .grid = {3, 1}, .cell_pixels = 10, .icons = {{{0, 0, 3, 1}, {.glyph = U' '}, {}, {10, 20, 30}}}};
    screen::Screen cells{3, 1, {.shows_artwork = true}};
    cells[{1, 0}] = {.bg = white_ink};
    Picture picture;
    picture.resize({30, 20}, {10, 20});
    picture.paint(cells);
    CHECK(picture.paint_artwork(&artwork) == std::vector<Rect>{{0, 0, 10, 20}, {20, 0, 10, 20}});
    CHECK(picture.pixels()[{5, 5}] == 0x0A141E);
    CHECK(picture.pixels()[{15, 5}] == white_pixel);
    CHECK(picture.paint_artwork(nullptr).empty());

    cells[{1, 0}] = cells[{0, 0}];
    picture.paint(cells);
    picture.paint_artwork(nullptr);
    CHECK(picture.pixels()[{15, 5}] == 0x0A141E);
}

}  // namespace wickdelve::platform
