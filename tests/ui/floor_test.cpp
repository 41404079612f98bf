// A generated floor, from its start to the next, with one kind of input alone. Each player decides from the
// View, as a person does from the screen, but acts only through the interface.
#include "assist/assist.hpp"
#include "loading/load.hpp"
#include "scene/steady_pack.hpp"
#include "ui/desk.hpp"

namespace wickdelve::ui {
namespace {

constexpr int most_orders = 600;

/// Such a plain player is sometimes killed, which is no fault of the interface. So it has a few lives.
constexpr std::uint64_t lives = 4;

enum class Errand : std::uint8_t { fight, stairs, explore, wait };

Errand next_errand(const View& view) {
    if (!view.monsters.empty() && fight(view) && (nearest_threat(view) != nullptr || !explore(view))) {
        return Errand::fight;
    }
    return take_stairs(view) ? Errand::stairs : explore(view) ? Errand::explore : Errand::wait;
}

bool finishes_a_floor(screen::Resized size, bool is_text, const std::function<void(Desk&, Errand)>& pursue) {
    for (std::uint64_t seed = 1; seed <= lives; ++seed) {
        Game game = Game::begin(steady_pack(), {.seed = seed});
        Desk desk{game, size, {.reduced_motion = true}};
        desk.ui.device.is_text = is_text;
        for (int order = 0; order < most_orders && desk.view().outcome == RunState::playing; ++order) {
            pursue(desk, next_errand(desk.view()));
            if (desk.view().depth == 2) {
                return true;
            }
        }
        INFO(desk.text());
        REQUIRE(desk.view().outcome == RunState::dead);
    }
    return false;
}

bool is_questioned(const Desk& desk) {
    return desk.words.title == "Are you sure?";
}

}  // namespace

TEST_CASE("a floor can be finished with only the mouse") {
    CHECK(finishes_a_floor(window, false, [](Desk& desk, Errand errand) {
        if (is_questioned(desk)) {
            desk.click(desk.find("Do it"));
        } else if (errand == Errand::fight &&
                   steps_between(desk.position(), desk.view().monsters[0].position) <= 2) {
            desk.click(desk.cell_of(desk.view().monsters[0].position));
        } else if (errand == Errand::wait || nearest_stairs(desk.view()) == desk.position()) {
            desk.click(desk.cell_of(desk.position()));
        } else if (errand == Errand::stairs) {
            desk.click(desk.find("all commands"));
            desk.click(desk.find("Go to the stairs"));
        } else {
            desk.click(desk.find(errand == Errand::fight ? "Tab fight" : "O explore  "));
        }
    }));
}

TEST_CASE("a floor can be finished with only touch, either way up") {
    const auto press = [](Desk& desk, const std::string& label) {
        const auto button = std::ranges::find(desk.words.buttons, label, &screen::Button::label);
        REQUIRE((button != desk.words.buttons.end() && button->on_touch_bar));
        desk.send(screen::ButtonPressed{button->id});
    };
    for (const screen::Resized size : {phone, phone_on_its_side}) {
        CHECK(finishes_a_floor(size, false, [&](Desk& desk, Errand errand) {
            if (is_questioned(desk)) {
                desk.click(desk.find("Do it"), finger);
            } else if (errand == Errand::stairs &&
                       std::ranges::count(desk.words.buttons, "Stairs", &screen::Button::label) == 0) {
                desk.click(desk.cell_of(desk.position()), finger);
            } else {
                press(desk, errand == Errand::fight     ? "Fight"
                            : errand == Errand::stairs  ? "Stairs"
                            : errand == Errand::explore ? "Explore"
                                                        : "Wait");
            }
        }));
    }
}

TEST_CASE("a floor can be finished with only typed lines, each of which is answered") {
    CHECK(finishes_a_floor(terminal, true, [](Desk& desk, Errand errand) {
        const char* word = errand == Errand::fight     ? "fight"
                           : errand == Errand::stairs  ? "stairs"
                           : errand == Errand::explore ? "explore"
                                                       : "wait";
        REQUIRE_FALSE(desk.line(is_questioned(desk) ? "yes" : word).empty());
        REQUIRE_FALSE(desk.output.wake_at);
    }));
}

}  // namespace wickdelve::ui
