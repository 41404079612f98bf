#include "loading/load.hpp"
#include "screen/least_size.hpp"
#include "ui/desk.hpp"
#include "ui/drawing/play_screen.hpp"

namespace wickdelve::ui {
namespace {

Game roam_in(const std::string& json) {
    const LoadedMap loaded = load_map({"map.json", json});
    REQUIRE(loaded.pack);
    return Game::roam(loaded.pack, loaded.map);
}

float worse_contrast(const screen::Cell& cell) {
    return std::min(screen::contrast(cell.fg, cell.bg),
                    screen::contrast(screen::color_of_256(screen::foreground_of_256(cell.fg, cell.bg)),
                                     screen::color_of_256(screen::nearest_of_256(cell.bg))));
}

/// One tile, drawn alone.
screen::Cell painted(const View& view, Point at, bool is_high_contrast = false) {
    screen::Screen screen{2, 1};
    screen::Canvas canvas{screen, is_high_contrast ? screen::high_contrast : screen::readable_contrast};
    paint_map(canvas, {.tiles = {at.x, at.y, 1, 1}}, view, {.is_high_contrast = is_high_contrast});
    return screen[{0, 0}];
}

constexpr Color lights[] = {{0, 0, 0}, {40, 30, 18}, {255, 196, 120}, {40, 168, 144}, {255, 255, 255}};

void check_cells_are_whole(const Desk& desk) {
    int faults = 0;
    desk.screen.bounds().for_each([&](Point at) {
        const screen::Cell& cell = desk.screen[at];
        const bool covers =
            desk.screen.contains(at + east) && desk.screen[at + east].span == screen::Span::covered;
        const int width = cell.span == screen::Span::wide ? 2 : 1;
        faults += cell.covers_next() != covers || screen::width_of(cell.glyph) != width ||
                          screen::printable(cell.glyph) != cell.glyph
                      ? 1
                      : 0;
    });
    INFO(desk.text());
    CHECK(faults == 0);
}

}  // namespace

TEST_CASE("the viewport is centred on the player, stops at the edges, and centres a small map") {
    const Rect area{0, 0, 40, 10};
    CHECK(fit_viewport(area, 2, {100, 100}, {50, 50}).on_screen({50, 50}) == Point{20, 5});
    CHECK(fit_viewport(area, 2, {100, 100}, {1, 1}).tiles == Rect{0, 0, 20, 10});
    CHECK(fit_viewport(area, 1, {100, 100}, {99, 98}).tiles == Rect{60, 90, 40, 10});
    const Viewport small = fit_viewport(area, 2, {10, 4}, {9, 3});
    CHECK(small.corner == Point{10, 3});
    CHECK(small.tile_at({11, 3}) == Point{0, 0});
    CHECK_FALSE(small.tile_at({9, 3}));
}

TEST_CASE("tiles are square except in a small terminal, and a resize refits at once") {
    Scene scene{hall(101, 61)};
    Desk desk{scene.game()};
    CHECK(desk.drawn(desk.position()).span == screen::Span::tile);
    CHECK(desk.drawn(desk.position()).fg == screen::Rgb{255, 230, 150});
    desk.send(terminal);
    CHECK(desk.drawn(desk.position()).span == screen::Span::single);
    CHECK(desk.cell_of(desk.position()) == desk.page->screen().layout().map.centre());
    CHECK(desk.shows("? more"));
    desk.send(phone);
    CHECK(desk.find("Health").y == 0);
    CHECK(desk.page->screen().layout().map.width == phone.columns);
}

TEST_CASE("a monster in view but off the screen has an arrow at the edge") {
    Scene scene{"#######", "#@..r.#", "#######"};
    REQUIRE(scene.view().monsters.size() == 1);
    CHECK(painted(scene.view(), {3, 1}).glyph == U'→');
    CHECK(painted(scene.view(), {4, 0}).glyph == U'↓');
    CHECK(painted(scene.view(), {4, 1}).glyph == U'r');
    CHECK(painted(scene.view(), {1, 1}).glyph == U'@');
}

TEST_CASE("roam shows a 64×33 map whole, in the base colours, with no sidebar") {
    std::string rows;
    for (const std::string& row : hall(64, 33).rows) {
        rows += (rows.empty() ? "\"" : ",\"") + row + "\"";
    }
    Game game = roam_in("{\"terrainRows\":[" + rows + "]}");
    Desk desk{game};
    CHECK(desk.page->screen().viewport().tiles == Rect{0, 0, 64, 33});
    CHECK(desk.drawn({63, 32}).fg == screen::Rgb{130, 120, 150});
    CHECK(desk.drawn({1, 1}).fg == screen::Rgb{72, 66, 60});
    CHECK(desk.drawn({1, 1}).bg == screen::background);
    CHECK_FALSE(desk.shows("Health"));
    desk.press("Space");
    desk.press("Escape");
    CHECK(desk.app_actions == std::vector{Action::new_dungeon, Action::quit});
}

TEST_CASE("the terrain sentence is in the terrain's colour, lightened if it must be") {
    Game game = roam_in(R"({"terrainRows": ["ab"], "start": {"x": 0, "y": 0}, "terrainTypes": {
        "a": {"fg": "#f0c000", "sameSquareInteraction": "standing on", "description": "sand", "isPassable": true},
        "b": {"fg": "navy", "sameSquareInteraction": "wading in", "description": "ink", "isPassable": true}}})");
    Desk desk{game};
    CHECK(desk.screen[desk.find("You are standing on sand.")].fg == screen::Rgb{240, 192, 0});
    desk.press("KeyD");
    const screen::Cell ink = desk.screen[desk.find("You are wading in ink.")];
    CHECK(worse_contrast(ink) >= screen::readable_contrast);
    CHECK(ink.fg.b > ink.fg.r);
}

TEST_CASE("light is warm and fades, memory is dim in its region's hue, and the unknown is blank") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    const Point start = desk.position();
    desk.type("dddddd");
    const screen::Rgb near = desk.drawn(desk.position() + east).bg;
    const screen::Rgb far = desk.drawn(desk.position() + (east * 3)).bg;
    CHECK((near.r > near.b && near.r > far.r));
    CHECK(desk.drawn(start).fg.r < desk.drawn(desk.position() + (east * 3)).fg.r);
    View deeper = desk.view();
    deeper.depth = scene.pack().last_depth();
    CHECK(painted(deeper, start).fg != desk.drawn(start).fg);
    CHECK(desk.drawn(start + (north * 8)).glyph == U' ');
}

TEST_CASE("an announced attack and a state of mind show by more than colour") {
    Scene scene{Stage{.rows = {"#########", "#R..@...#", "#......r#", "#########"},
                      .legend = {{'R', "ram"}, {'r', "rat asleep"}}}};
    Desk desk{scene.game()};
    CHECK(desk.screen[desk.cell_of(scene.place('r')) + east].glyph == U'ᶻ');
    desk.press("KeyX");
    CHECK(desk.drawn({2, 1}).glyph == U'→');
    CHECK(desk.drawn(desk.position()).stands_out);
    CHECK(desk.shows("charging!"));
    CHECK(desk.said.contains("Safe steps: south"));
}

TEST_CASE("every monster, item and harmful terrain is readable, in any light and on any ground") {
    Scene scene{"#####", "#@..#", "#####"};
    View view = scene.view();
    const Pack& pack = scene.pack();
    const Point at{2, 1};
    const Tile floor = view.cells[at].tile;
    std::set<std::string> unreadable;
    const auto check = [&](const std::string& what) {
        const screen::Cell strong = painted(view, at, true);
        if (worse_contrast(painted(view, at)) < screen::readable_contrast ||
            screen::contrast(strong.fg, strong.bg) < screen::high_contrast) {
            unreadable.insert(what);
        }
    };
    for (const TerrainId ground : pack.terrain.ids()) {
        view.cells[at].tile = floor;
        view.cells[at].tile[pack[ground].layer] = ground;
        for (const Color light : lights) {
            view.cells[at].light = light;
            for (const Knowledge knowledge : {Knowledge::remembered, Knowledge::visible}) {
                view.cells[at].knowledge = knowledge;
                if (pack[ground].is_harmful) {
                    check(pack[ground].id);
                }
            }
            for (const MonsterId kind :
                 pack[ground].is_passable ? pack.monsters.ids() : std::vector<MonsterId>{}) {
                MonsterView& monster = view.monsters.emplace_back();
                monster.kind = kind;
                monster.position = at;
                monster.mind = light.r == 0 ? Mind::hunting : Mind::asleep;
                check(pack[kind].id + " on " + pack[ground].id);
                view.monsters.clear();
            }
        }
    }
    view.cells[at].tile = floor;
    for (const ItemId kind : pack.items.ids()) {
        view.items = {{.item = {.kind = kind, .family = pack[kind].family}, .position = at}};
        check(pack[kind].id);
    }
    CAPTURE(unreadable);
    CHECK(unreadable.empty());
}

TEST_CASE("all words on every page are readable, and more so in high contrast") {
    for (const bool is_high : {false, true}) {
        Scene scene{Stage{.rows = {"#######", "#R..@.#", "#######"},
                          .legend = {{'R', "ram"}},
                          .calling = "lamplighter",
                          .health = 9}};
        scene.wait();
        Desk desk{scene.game(), window, {.high_contrast = is_high}};
        const Rect map = desk.page->screen().layout().map;
        int faint = 0;
        const auto count_faint = [&](Rect area) {
            area.for_each([&](Point at) {
                const screen::Cell& cell = desk.screen[at];
                const bool is_word = cell.glyph > U' ' && cell.glyph < 0x7F;
                faint += is_word && (is_high ? screen::contrast(cell.fg, cell.bg) < screen::high_contrast
                                             : worse_contrast(cell) < screen::readable_contrast)
                             ? 1
                             : 0;
            });
        };
        count_faint({map.width, 0, window.columns - map.width, window.rows});
        count_faint({0, map.height, map.width, window.rows - map.height});
        for (const char* key : {"i", "t", "m", "n", "?", "@"}) {
            desk.type(key);
            const Point corner = desk.find("┌");
            const Point size = desk.find("┘") - corner;
            count_faint({corner.x, corner.y, size.x + 1, size.y + 1});
            desk.press("Escape");
        }
        CHECK(faint == 0);
    }
}

TEST_CASE("awkward names and messages break no page at any size") {
    const Stage stage{.rows = {"#######", "#.x.@.#", "#######"},
                      .legend = {{'x', "odd"}},
                      .calling = "warden",
                      .mod =
                          R"({"monsters": [{"id": "odd", "glyph": "鼠", "health": 99, "attack": {"damage": 1},
                          "name": "深い迷宮のねずみ 🔥 крыса Cafe\u0301 Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch"}]})"};
    for (const screen::Resized size :
         {window, terminal, phone, phone_on_its_side,
          screen::Resized{screen::least_columns, screen::least_rows}, screen::Resized{69, 13}}) {
        Scene scene{stage};
        Desk desk{scene.game(), size};
        desk.page->witness(desk.ui, {event::Message{"\x1b[2J\a 迷宮\r\n\xff👩‍👩‍👧"}});
        desk.type("x");
        check_cells_are_whole(desk);
        for (const char* key : {"v", "i", "t", "p", "m", "n", "?", "@"}) {
            desk.type(key);
            CHECK_FALSE(desk.is_on_map());
            check_cells_are_whole(desk);
            desk.press("Escape");
        }
        CHECK(desk.drawn(desk.position()).glyph == U'@');
    }
}

TEST_CASE("a screen that shrinks with a menu open shows a notice, and then the same menu") {
    Scene scene{Stage{.rows = hall().rows, .calling = "warden"}};
    Desk desk{scene.game(), terminal};
    desk.type("i");
    desk.press("ArrowDown");
    const screen::Screen before = desk.screen;
    desk.send(screen::Resized{10, 3, true});
    CHECK(desk.shows("Too small"));
    desk.press("Escape");
    desk.send(screen::Resized{0, 0, true});
    desk.send(terminal);
    CHECK(desk.screen == before);
}

TEST_CASE("on a screen that is too small, words and their buttons still play, and keys do not") {
    Scene scene{corridor("@.........")};
    Desk desk{scene.game()};
    desk.send(screen::Resized{20, 5});
    desk.press("KeyD");
    CHECK(desk.view().turn == 0);
    desk.send(screen::ButtonPressed{"e"});
    desk.line("go 2e");
    desk.settle();
    CHECK(desk.position() == Point{4, 1});
}

TEST_CASE("a blocked move takes no turn, draws no frame and asks for no wake") {
    Scene scene{"###", "#@#", "###"};
    Desk desk{scene.game()};
    CHECK_FALSE(desk.send(screen::KeyDown{"KeyW"}));
    CHECK_FALSE(desk.output.wake_at);
    CHECK(desk.view().turn == 0);
}

TEST_CASE("animation ends, any key skips it, and reduced motion has none") {
    const Stage stage{.rows = {"########", "#@...h.#", "########"},
                      .legend = {{'h', "hound"}},
                      .calling = "prowler",
                      .lantern = "bright"};
    const auto throw_dart = [](Desk& desk) {
        desk.press("KeyT");
        desk.press("Enter");
        desk.send(screen::KeyDown{"Enter"});
        REQUIRE(std::holds_alternative<command::Throw>(desk.commands.at(0)));
    };
    Scene watched{stage};
    Desk watcher{watched.game()};
    throw_dart(watcher);
    const screen::Screen first_frame = watcher.screen;
    watcher.pass(1000);
    CHECK_FALSE(watcher.output.wake_at);
    CHECK(watcher.screen != first_frame);

    Scene skipped{stage};
    Desk skipper{skipped.game()};
    throw_dart(skipper);
    skipper.send(screen::KeyDown{"F9"});
    CHECK_FALSE(skipper.output.wake_at);
    CHECK(skipper.screen == watcher.screen);

    Scene still{stage};
    Desk sitter{still.game(), window, {.reduced_motion = true, .show_hints = false}};
    throw_dart(sitter);
    CHECK_FALSE(sitter.output.wake_at);
    CHECK(sitter.screen == watcher.screen);
}

}  // namespace wickdelve::ui
