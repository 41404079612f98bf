// Figures in menus and on cards, and the choices that are laid out side by side.
#include <catch2/generators/catch_generators.hpp>

#include "content/model/art.hpp"
#include "loading/load.hpp"
#include "screen/artwork.hpp"
#include "ui/desk.hpp"
#include "ui/menus/new_run.hpp"

namespace wickdelve::ui {
namespace {

constexpr screen::Resized small_phone{.columns = 40, .rows = 32, .is_touch = true};

screen::Resized with_pixels(screen::Resized size) {
    size.cell_pixels = size.is_terminal ? 0 : 10;
    return size;
}

/// The choice of calling in the first edition, which notes what was chosen.
struct CallingsDesk {
    Scene scene{hall()};
    Desk desk;
    std::string chosen;

    explicit CallingsDesk(screen::Resized size) : desk{scene.game(), with_pixels(size)} {
        open_callings(desk.ui, {.pack = core_pack(first_edition),
                                .mode = "Descent",
                                .begin = [this](const NewRun& run) { chosen = run.calling; }});
        desk.send(screen::Woken{});
    }
};

/// Those of the last frame that nothing has covered.
std::vector<screen::Icon> icons_shown(const Desk& desk) {
    std::vector<screen::Icon> icons =
        desk.output.artwork ? desk.output.artwork->icons : std::vector<screen::Icon>{};
    std::erase_if(icons, [&](const screen::Icon& icon) {
        bool is_whole = true;
        icon.box.for_each([&](Point at) {
            is_whole = is_whole && desk.screen.contains(at) && desk.screen[at].shows_artwork;
        });
        return !is_whole;
    });
    return icons;
}

bool shows_figure(const Desk& desk, const Figure* figure) {
    REQUIRE(figure != nullptr);
    return std::ranges::any_of(
        icons_shown(desk), [&](const screen::Icon& icon) { return icon.shape.figure_key == figure->key; });
}

}  // namespace

TEST_CASE("all three callings are seen at once, with their figures, on every screen") {
    const screen::Resized size = GENERATE(window, terminal, phone, small_phone);
    const CallingsDesk callings{size};
    const Desk& desk = callings.desk;
    INFO(desk.text());
    const Pack& pack = *core_pack(first_edition);
    for (const CallingId id : pack.callings.ids()) {
        CHECK(desk.shows(pack[id].name));
        CHECK(desk.shows(pack[id].skill.name));
        CHECK(shows_figure(desk, figure_of(pack, id)) == !size.is_terminal);
    }
    CHECK(desk.shows("30 health"));
    CHECK(desk.shows("26 health"));
    CHECK((desk.find("Warden").y == desk.find("Prowler").y) == !size.is_touch);
}

TEST_CASE("a card is chosen by the arrow keys or by a click anywhere on it") {
    CallingsDesk callings{window};
    callings.desk.press("ArrowRight");
    callings.desk.press("Enter");
    CHECK(callings.chosen == "lamplighter");
    callings.desk.click(callings.desk.find("felt coat"));
    CHECK(callings.chosen == "prowler");
}

TEST_CASE("whatever the screen's size, each calling can be brought into sight") {
    CallingsDesk callings{window};
    for (int rows = 12; rows <= 40; rows += 2) {
        for (const int columns : {30, 74, 75, 128}) {
            callings.desk.send(with_pixels({columns, rows}));
            callings.desk.press("Home");
            for (const char* name : {"Warden", "Lamplighter", "Prowler"}) {
                INFO(callings.desk.text());
                CHECK(callings.desk.shows(name));
                callings.desk.press("ArrowDown");
            }
        }
    }
}

TEST_CASE("the pack shows an unknown item by its family's figure, and glyphs when they are asked for") {
    Stage stage = hall();
    stage.mod = R"({"families": [{"id": "eggs", "glyph": "0", "looks": [{"name": "blue egg"}]}],
        "items": [{"id": "badEgg", "family": "eggs", "use": {"effects": [{"effect": "heal", "amount": 1}]}}],
        "art": {"families": {"eggs": {"dots": ["#"]}}, "items": {"badEgg": {"dots": ["#.#"]}}}})";
    stage.items = {"badEgg"};
    Scene scene{stage};
    scene.edit([](World& world) {
        for (Disguise& disguise : world.disguises) {
            disguise.is_named = false;
        }
    });
    const Pack& pack = scene.pack();

    Desk tiles{scene.game(), with_pixels(GENERATE(window, small_phone))};
    tiles.send(screen::ButtonPressed{"pack"});
    CHECK(shows_figure(tiles, figure_of(pack, pack.families.find("eggs"))));
    CHECK_FALSE(shows_figure(tiles, figure_of(pack, pack.items.find("badEgg"))));

    Desk glyphs{scene.game(), with_pixels(window), {.look = MapLook::glyphs, .show_hints = false}};
    glyphs.send(screen::ButtonPressed{"pack"});
    CHECK(glyphs.shows("0 blue egg"));
}

}  // namespace wickdelve::ui
