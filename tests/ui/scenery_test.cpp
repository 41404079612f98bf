// The map as a picture: what reaches it, where the camera stands, and when it comes to rest.
#include <catch2/generators/catch_generators.hpp>

#include "loading/load.hpp"
#include "paint/painter.hpp"
#include "ui/desk.hpp"
#include "ui/drawing/play_screen.hpp"
#include "ui/drawing/scenery/terrain_looks.hpp"

namespace wickdelve::ui {
namespace {

constexpr screen::Resized desktop_pixels{.columns = 128, .rows = 36, .cell_pixels = 10};
constexpr screen::Resized phone_pixels{
    .columns = 48, .rows = 45, .is_touch = true, .cell_pixels = 16, .density = 2};
constexpr screen::Resized small_phone_pixels{
    .columns = 45, .rows = 32, .is_touch = true, .cell_pixels = 14, .density = 2};
constexpr screen::Resized sideways_pixels{
    .columns = 58, .rows = 22, .is_touch = true, .cell_pixels = 14, .density = 2};

const screen::Scenery& scenery_on(const Desk& desk) {
    REQUIRE(desk.artwork);
    REQUIRE(desk.artwork->scenery);
    return *desk.artwork->scenery;
}

/// Whether the whole of a tile is in the picture, with nothing written over it.
bool is_in_plain_sight(const Desk& desk, Point tile) {
    bool is_clear = true;
    desk.page->screen().viewport().cells_of(tile).for_each([&](Point cell) {
        is_clear = is_clear && desk.screen.contains(cell) && desk.screen[cell].shows_artwork;
    });
    return is_clear;
}

/// A hall with these things in the player's row, so many steps to the east.
Stage hall_with(const std::map<int, char>& things, std::map<char, std::string> legend = {}) {
    Stage stage = hall();
    for (const auto& [steps, mark] : things) {
        stage.rows[10].at(20 + steps) = mark;
    }
    stage.legend = std::move(legend);
    stage.lantern = "bright";
    return stage;
}

screen::Artwork artwork_of(const View& view, MapLook look, bool shows_whole_floor) {
    Ui ui;
    ui.change_settings([&](Settings& settings) { settings.look = look; });
    ui.handle(desktop_pixels, 0);
    screen::Screen cells{desktop_pixels.columns, desktop_pixels.rows};
    screen::Artwork artwork;
    screen::Canvas canvas{cells, screen::readable_contrast, &artwork};
    PlayScreen play;
    play.shows_whole_floor = shows_whole_floor;
    play.draw(ui, canvas, view);
    return artwork;
}

/// The mean colour of the middle of a tile.
screen::Rgb painted_color(const paint::Bitmap& pixels, const screen::Scenery& scenery, Point tile) {
    const Point corner = scenery.origin + (tile * scenery.tile) + Point{scenery.tile / 4, scenery.tile / 4};
    const int side = scenery.tile / 2;
    const auto mean = [&](unsigned shift) {
        int sum = 0;
        Rect{corner.x, corner.y, side, side}.for_each(
            [&](Point at) { sum += static_cast<int>(pixels[at] >> shift & 0xFFU); });
        return static_cast<std::uint8_t>(sum / (side * side));
    };
    return {mean(0), mean(8), mean(16)};
}

void tap_at(Desk& desk, screen::Spot on_map, screen::Pointer::Kind kind) {
    const Viewport::Scale scale = desk.page->screen().viewport().scale.value();
    const screen::Spot spot = scale.origin + screen::Spot{(on_map.x + 0.5F) * scale.tile_width,
                                                          (on_map.y + 0.5F) * scale.tile_width / 2};
    desk.pass(1000);
    for (const Phase phase : {Phase::down, Phase::up}) {
        desk.send(screen::Pointer{phase, kind, 0, spot.x, spot.y});
    }
    desk.settle();
}

}  // namespace

TEST_CASE("nothing that is hidden from the player reaches the picture") {
    const MapLook look = GENERATE(MapLook::tiles, MapLook::glyphs);
    const bool is_whole = GENERATE(false, true);
    const auto picture_with = [&](const std::string& behind_wall, const std::string& in_the_dark,
                                  const std::string& in_the_light) {
        const Scene scene{{.rows = {"############", "#w#@.l...d.#", "############"},
                           .legend = {{'w', behind_wall}, {'d', in_the_dark}, {'l', in_the_light}},
                           .lantern = "low"}};
        return artwork_of(scene.view(), look, is_whole);
    };
    const screen::Artwork plain = picture_with("floor", "floor", "floor");
    for (const char* secret : {"rat asleep", "healing", "deepWater", "stairs", "wall", "marshGas"}) {
        CAPTURE(secret);
        CHECK(picture_with(secret, secret, "floor") == plain);
        CHECK(picture_with("floor", "floor", secret) != plain);
    }
    CHECK(picture_with("litBrazier", "floor", "floor") == plain);

    // Nor would it if a View held more than it should in the cells that it calls unknown.
    const Scene scene{hall()};
    View leaky = scene.view();
    for (CellView& cell : leaky.cells.cells()) {
        if (cell.knowledge == Knowledge::unknown) {
            cell = {.tile = {scene.pack().terrain.find("litBrazier")}, .light = white};
        }
    }
    CHECK(artwork_of(leaky, look, is_whole) == artwork_of(scene.view(), look, is_whole));
}

TEST_CASE("flasks that have not been named differ only in colour") {
    const auto shapes_with = [](const std::string& flask) {
        const Scene scene{corridor("@!", {{'!', flask}})};
        REQUIRE(!scene.view().items.at(0).item.kind);
        const screen::Artwork artwork = artwork_of(scene.view(), MapLook::tiles, false);
        std::vector<screen::Shape> shapes;
        for (const screen::Sprite& sprite : artwork.scenery.value().sprites) {
            shapes.push_back(sprite.shape);
        }
        return shapes;
    };
    const Scene any{"@"};
    const FamilyId flasks = any.pack()[any.pack().items.find("healing")].family;
    for (const Item& item : any.pack().items.entries) {
        CHECK((item.family != flasks || shapes_with(item.id) == shapes_with("healing")));
    }
}

TEST_CASE("a lit tile is told from an unlit one by lightness alone, so in any kind of colour vision") {
    for (const bool is_high_contrast : {false, true}) {
        Scene scene{{.rows = hall().rows, .lantern = "low"}};
        scene.move(east, 3);
        const Desk desk{
            scene.game(), desktop_pixels, {.high_contrast = is_high_contrast, .show_hints = false}};
        paint::Painter painter{[](char32_t, int side) { return paint::Mask{side, side}; }};
        const paint::Bitmap& pixels = painter.paint(*desk.artwork);
        const auto color = [&](int steps) {
            return painted_color(pixels, scenery_on(desk), desk.position() + (west * steps));
        };
        REQUIRE(desk.view().sees(desk.position() + (west * 3)));
        REQUIRE(!desk.view().sees(desk.position() + (west * 4)));
        const auto lightness = [&](int steps) { return paint::tint_of(color(steps)).lightness(); };
        CHECK(lightness(3) > 1.4F * lightness(4));
        CHECK(lightness(4) > 1.4F * lightness(8));  // and remembered from unknown
    }
}

TEST_CASE("the camera keeps the player in the middle of a dark floor, even in its corner") {
    Scene scene{{.rows = {"#####", "#@..#", "#####"}}};
    for (const screen::Resized size : {desktop_pixels, terminal}) {
        const Desk desk{scene.game(), size};
        CHECK(steps_between(desk.cell_of(desk.position()), desk.page->screen().layout().map.centre()) <= 1);
    }
}

TEST_CASE("the camera holds a threat, and under a finger its tiles stay 36 pixels wide") {
    for (const screen::Resized size : {desktop_pixels, phone_pixels, small_phone_pixels, sideways_pixels}) {
        CAPTURE(size.columns);
        Scene scene{hall_with({{7, 'r'}}, {{'r', "rat"}})};
        const Desk desk{scene.game(), size, {}};
        CHECK(is_in_plain_sight(desk, desk.position()));
        CHECK(is_in_plain_sight(desk, scene.place('r')));
        CHECK(static_cast<float>(scenery_on(desk).tile) >= 36 * size.density);
    }
}

TEST_CASE("the camera pulls back only as far as it must, and gives up the least important first") {
    CameraShot shot{.area = {0, 0, 400, 400},
                    .open = {0, 0, 400, 400},
                    .tile = 40,
                    .least_tile = 24,
                    .held = {{0, 0}, {0, 4}}};
    CHECK(frame_shot(shot, 40).tile == 40);
    shot.held.push_back({0, -6});
    CHECK(frame_shot(shot, 40).tile == 34);
    shot.held.push_back({0, 30});
    CHECK(frame_shot(shot, 40) == Framing{{0, -1}, 34});
}

TEST_CASE("a question and a card leave the player and what they are about in sight") {
    for (const screen::Resized size : {desktop_pixels, phone_pixels}) {
        CAPTURE(size.columns);
        Scene scene{hall_with({{1, 'c'}, {-3, '&'}}, {{'c', "chasm"}})};
        Desk desk{scene.game(), size};
        desk.press("KeyD");
        REQUIRE(!desk.is_on_map());
        CHECK(is_in_plain_sight(desk, desk.position()));
        CHECK(is_in_plain_sight(desk, scene.place('c')));
        desk.press("Escape");
        desk.press("KeyV");
        REQUIRE(desk.shows("Looking"));
        CHECK(is_in_plain_sight(desk, desk.position()));
        CHECK(is_in_plain_sight(desk, scene.place('&')));
    }
}

TEST_CASE("a finger that just misses a foe strikes it, and a mouse does not") {
    for (const auto kind : {finger, screen::Pointer::Kind::left_button}) {
        Scene scene{hall_with({{1, '&'}})};
        Desk desk{scene.game(), phone_pixels};
        const Point start = desk.position();
        tap_at(desk, spot_of(start) + screen::Spot{1, 0.7F}, kind);
        CHECK(desk.position() == (kind == finger ? start : start + south_east));
        CHECK((scene.wounds(scene.actor('&')) > 0) == (kind == finger));
    }
    Scene scene{hall_with({{1, '&'}})};
    Desk desk{scene.game(), phone_pixels};
    const Point beside = desk.position() + south_east;
    tap_at(desk, spot_of(beside), finger);
    CHECK(desk.position() == beside);
}

TEST_CASE("the zoom keys size the map and not the text, and one key shows all that is known") {
    Scene scene{{.rows = hall(81, 21).rows, .lantern = "bright"}};
    const Point start = scene.player().position;
    scene.move(east, 35);
    Desk desk{scene.game(), desktop_pixels};
    const int usual = scenery_on(desk).tile;
    desk.type("+");
    CHECK(scenery_on(desk).tile > usual);
    CHECK(desk.ui.settings().text_size == 100);
    CHECK(!is_in_plain_sight(desk, start));
    desk.type("M");
    CHECK(is_in_plain_sight(desk, start));
    CHECK(is_in_plain_sight(desk, desk.position()));
    desk.press("KeyX");
    CHECK(scenery_on(desk).tile > usual);
}

TEST_CASE("one key switches to glyphs, with the same camera and light") {
    Scene scene{hall()};
    Desk desk{scene.game(), desktop_pixels};
    const screen::Scenery tiles = scenery_on(desk);
    desk.press("F3");
    const screen::Scenery& glyphs = scenery_on(desk);
    CHECK(desk.ui.settings().look == MapLook::glyphs);
    CHECK(glyphs.origin == tiles.origin);
    CHECK(std::ranges::equal(glyphs.places.cells(), tiles.places.cells(), {}, &screen::Place::exposure,
                             &screen::Place::exposure));
    CHECK(glyphs.looks.back().material == screen::Material::flat);
    CHECK(tiles.looks.back().material != screen::Material::flat);
}

TEST_CASE("a step moves the picture at once, comes to rest, and with reduced motion is only one frame") {
    for (const bool is_reduced : {false, true}) {
        Scene scene{hall()};
        Desk desk{scene.game(), desktop_pixels, {.reduced_motion = is_reduced, .show_hints = false}};
        const screen::Scenery before = scenery_on(desk);
        desk.send(screen::KeyDown{"KeyD"});
        desk.send(screen::KeyUp{"KeyD"});
        const int moved = before.origin.x - scenery_on(desk).origin.x;
        CHECK(moved > 0);
        CHECK((moved == before.tile) == is_reduced);
        CHECK(desk.output.wake_at.has_value() != is_reduced);
        desk.pass(3000);
        CHECK(!desk.output.wake_at);
        CHECK(before.origin.x - scenery_on(desk).origin.x == before.tile);
    }
}

TEST_CASE("a step is at rest after a second, and fewer than 35 frames") {
    Scene scene{hall()};
    Desk desk{scene.game(), desktop_pixels};
    desk.send(screen::KeyDown{"KeyD"});
    desk.send(screen::KeyUp{"KeyD"});
    const screen::Time pressed = desk.now;
    int frames = 0;
    for (; desk.output.wake_at; ++frames) {
        desk.now = *desk.output.wake_at;
        desk.send(screen::Woken{});
    }
    CHECK(frames < 35);
    CHECK(desk.now - pressed < 1100);
}

TEST_CASE("under a finger, all that can be pressed round the map is 44 pixels high") {
    for (const screen::Resized size :
         {phone_pixels, small_phone_pixels, sideways_pixels, screen::Resized{80, 24, false, true, 16, 2}}) {
        Scene scene{hall_with({{3, '&'}})};
        const Desk desk{scene.game(), size};
        screen::Screen cells{size.columns, size.rows};
        screen::Artwork artwork;
        screen::Canvas canvas{cells, screen::readable_contrast, &artwork};
        PlayScreen{}.draw(desk.ui, canvas, scene.view(), {.tip = {{"A tip."}}});
        REQUIRE(canvas.hotspots.size() >= 3);
        for (const screen::Hotspot& hotspot : canvas.hotspots) {
            CAPTURE(size.columns, hotspot.button);
            CHECK(static_cast<float>(hotspot.area.height * 2 * size.cell_pixels) >= 44 * size.density);
        }
    }
}

TEST_CASE("a turn's events play in their order, and a key cuts them short") {
    const Scene scene{corridor("@..&")};
    const Point foe = scene.place('&');
    Motion motion;
    motion.start(scene.view(), {event::Flew{{foe + west, foe}, U'*', white}, event::Hurt{foe, 3}}, 1000);
    REQUIRE(motion.beats().size() == 2);
    const screen::Time lands = motion.beats()[0].starts + motion.beats()[0].length;
    CHECK(motion.beats()[1].starts == lands);
    const int id = scene.view().monsters.at(0).id;
    CHECK(motion.pose_of(id, foe, lands - 1).flash == 0);
    CHECK(motion.pose_of(id, foe, lands).flash == 1);
    motion.skip();
    CHECK(!motion.is_playing(lands));
    CHECK(motion.pose_of(id, foe, lands).flash == 0);
}

TEST_CASE("no two beams differ only in colour, nor do the panes that tint them") {
    const Pack& pack = *core_pack();
    std::vector<std::uint32_t> figures;
    for (const TerrainId id : pack.terrain.ids()) {
        if (pack[id].is_beam) {
            const std::uint32_t figure = tile_look(pack, id).shape.figure_key;
            CHECK_FALSE(std::ranges::contains(figures, figure));
            figures.push_back(figure);
        }
    }
    CHECK(figures.size() > 1);
    CHECK(tile_look(pack, pack.terrain.find("rubyPane")).shape.figure_key !=
          tile_look(pack, pack.terrain.find("cobaltPane")).shape.figure_key);
}

}  // namespace wickdelve::ui
