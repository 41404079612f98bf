#include "ui/desk.hpp"
#include "ui/input/caps_lock.hpp"

namespace wickdelve::ui {

using screen::KeyDown;
using screen::KeyUp;

TEST_CASE("no preset has a conflict, and every key of it is well spelt") {
    for (const KeyPreset preset : {KeyPreset::wasd, KeyPreset::qweasd, KeyPreset::vi}) {
        const KeyMap keys{{.key_preset = preset}};
        for (const ActionInfo& info : all_actions()) {
            CHECK(action_named(info.id) == info.action);
            for (const std::string& key : keys.keys_of(info.action)) {
                INFO(key);
                CHECK(keys.actions_on(key) == std::vector{info.action});
                CHECK(is_key_spelling(key));
            }
        }
    }
}

TEST_CASE("each preset moves and waits, in either letter case") {
    const std::pair<KeyPreset, std::u32string> presets[] = {
        {KeyPreset::wasd, U"wdsaeczqx"}, {KeyPreset::qweasd, U"wdxaeczqs"}, {KeyPreset::vi, U"kljhunby."}};
    for (const auto& [preset, letters] : presets) {
        const KeyMap keys{{.key_preset = preset}};
        for (std::size_t index = 0; index < letters.size(); ++index) {
            const Action expected = index < 8 ? action_for(eight_directions[index]) : Action::wait;
            CHECK(keys.action_of({.character = letters[index]}) == expected);
            CHECK(keys.action_of({.character = screen::upper_case(letters[index])}) == expected);
        }
    }
}

TEST_CASE("arrows and the numpad always work") {
    const KeyMap keys{{.key_preset = KeyPreset::vi, .bindings = {{"n", {}}, {"wait", {"ArrowUp"}}}}};
    CHECK(keys.action_of({"ArrowUp"}) == Action::north);
    CHECK(keys.action_of({.code = "ArrowLeft", .shift = true}) == Action::north_west);
    CHECK(keys.action_of({.code = "ArrowRight", .shift = true}) == Action::north_east);
    CHECK(keys.action_of({.code = "ArrowLeft", .control = true}) == Action::south_west);
    CHECK(keys.action_of({.code = "ArrowRight", .control = true}) == Action::south_east);
    CHECK(keys.action_of({"Numpad3"}) == Action::south_east);
    CHECK(keys.action_of({"Numpad3", U'3'}) == Action::south_east);
    CHECK(keys.action_of({.character = U'3'}) == Action::south_east);
    CHECK(keys.action_of({"PageDown"}) == Action::south_east);
}

TEST_CASE("movement goes by position and symbols by character, on any layout") {
    const KeyMap french{{}, {{{"KeyW", U'z'}, {"KeyA", U'q'}, {"KeyM", U','}}}};
    CHECK(french.action_of({"KeyW", U'z'}) == Action::north);
    CHECK(french.action_of({"KeyW", U'Z'}) == Action::north);
    CHECK(french.action_of({"KeyM", U','}) == Action::messages);
    CHECK(french.action_of({"KeyM", U'?', true}) == Action::commands);
    CHECK(french.action_of({"IntlBackslash", U'>', true}) == Action::stairs);
    CHECK(french.label_of(Action::north) == "Z");

    const KeyMap german{{}, {{{"Minus", U'ß'}}}};
    CHECK(german.action_of({"Minus", U'?', true}) == Action::commands);
    CHECK(german.action_of({"Digit7", U'/', true}) == Action::search);

    const KeyMap hungarian{{}, {{{"KeyZ", U'y'}}}};
    CHECK(hungarian.action_of({"KeyZ", U'>'}) == Action::stairs);

    const KeyMap russian{{}, {{{"KeyW", U'ц'}}}};
    CHECK(russian.action_of({"KeyW", U'ц'}) == Action::north);
    CHECK(russian.label_of(Action::north) == "Ц");
}

TEST_CASE("a key that is rebound leaves its old action, and the hints follow") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    CHECK(desk.shows("O explore"));
    desk.ui.change_settings(
        [](Settings& settings) { rebind(settings, Action::explore, spelling_of({"KeyF", U'f'}).value()); });
    desk.send(screen::KeyLabels{{{"KeyF", U'u'}}});
    CHECK(desk.shows("U explore"));
    CHECK(desk.ui.keys().actions_on("KeyF") == std::vector{Action::explore});
    CHECK_FALSE(spelling_of({"ShiftLeft"}));
    CHECK_FALSE(spelling_of({"Escape"}));
}

TEST_CASE("after any rebinding, no preset leaves a command without the key that the hints name") {
    for (const char letter : std::string_view{"ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) {
        const std::string key = std::string{"Key"} + letter;
        Settings settings;
        rebind(settings, Action::explore, key);
        for (const KeyPreset preset : {KeyPreset::qweasd, KeyPreset::vi, KeyPreset::wasd}) {
            change_preset(settings, preset);
            const KeyMap plain{{.key_preset = preset}};
            const KeyMap keys{settings};
            REQUIRE(keys.action_of({key}) == Action::explore);
            for (const ActionInfo& info : all_actions()) {
                INFO(key << " " << info.id);
                if (!plain.keys_of(info.action).empty()) {
                    REQUIRE(keys.actions_on(keys.keys_of(info.action).at(0)) == std::vector{info.action});
                }
            }
        }
    }
}

TEST_CASE("a key can be named as people would type it") {
    const KeyMap keys{{}};
    for (const char* name : {"j", "J", "KeyJ"}) {
        CHECK(keys.key_named(name) == "KeyJ");
    }
    CHECK(keys.key_named("shift+j") == "Shift+KeyJ");
    CHECK(keys.key_named("f3") == "F3");
    CHECK(keys.key_named("space") == "Space");
    CHECK(keys.key_named("0") == "Digit0");
    CHECK(keys.key_named(";") == ";");
    for (const char* name : {"", "shift+", "enter", "jj"}) {
        CHECK_FALSE(keys.key_named(name));
    }
    CHECK(KeyMap{{}, {{{"KeyW", U'z'}, {"KeyZ", U'w'}}}}.key_named("z") == "KeyW");
}

TEST_CASE("a terminal can shutter the lantern with Caps Lock on") {
    Scene scene{hall()};
    Desk desk{scene.game(), terminal};
    const auto setting = [&] { return desk.view().player.lantern.index; };
    REQUIRE(setting() == 1);
    desk.type("F");
    CHECK(setting() == 0);
}

TEST_CASE("in a terminal, a capital is taken for Shift unless other letters have given Caps Lock away") {
    const KeyMap keys{{}};
    CapsLockGuess guess;
    const auto typed = [&](char32_t letter) {
        return keys.action_of(guess.as_meant({.character = letter}, keys));
    };
    CHECK(typed(U'M') == Action::whole_floor);
    typed(U'D');
    CHECK(typed(U'M') == Action::messages);
    typed(U'd');
    CHECK(typed(U'M') == Action::whole_floor);
}

TEST_CASE("in a terminal, a wound stops a held key until it pauses") {
    Scene scene{Stage{.rows = {"#####", "#@h.#", "#####"}, .legend = {{'h', "hound"}}}};
    Desk desk{scene.game(), terminal};
    for (const KeyDown& key :
         {KeyDown{.code = "Tab", .will_release = false}, KeyDown{.character = U'x', .will_release = false}}) {
        const int turn = desk.view().turn;
        for (int times = 0; times < 30; ++times) {
            desk.send(key);
            desk.pass(30);
        }
        CHECK(desk.view().turn == turn + 1);
    }
}

TEST_CASE("ten different presses within 100 ms are ten steps") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    for (const char* code :
         {"KeyW", "KeyD", "KeyS", "KeyA", "KeyQ", "KeyE", "KeyZ", "KeyC", "Numpad6", "ArrowUp"}) {
        desk.send(KeyDown{code});
        desk.pass(10);
    }
    CHECK(desk.view().turn == 10);
}

TEST_CASE("a keypad digit that also sends text is one step") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    CHECK_FALSE(desk.output.wants_text);
    desk.send(KeyDown{"Numpad6", U'6'});
    desk.send(screen::TextTyped{"6"});
    CHECK(desk.view().turn == 1);
}

TEST_CASE("a held key repeats at our own rate") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.send(KeyDown{"KeyD"});
    desk.pass(249);
    CHECK(desk.view().turn == 1);
    desk.pass(1);
    CHECK(desk.view().turn == 2);
    desk.pass(300);
    CHECK(desk.view().turn == 5);

    SECTION("and stops on release, however late that is handled") {
        desk.now += 5000;
        desk.send(KeyUp{"KeyD"});
    }
    SECTION("and stops on loss of focus") {
        desk.send(screen::FocusLost{});
    }
    SECTION("and stops when a menu opens") {
        desk.send(KeyDown{"KeyI"});
        desk.send(KeyDown{"Escape"});
    }
    desk.settle();
    CHECK(desk.view().turn == 5);
}

TEST_CASE("a late wake gives one step, not all that were missed") {
    Scene scene{hall()};
    Desk desk{scene.game()};
    desk.send(KeyDown{"KeyD"});
    desk.now += 5000;
    desk.send(screen::Woken{});
    desk.pass(99);
    CHECK(desk.view().turn == 2);
}

TEST_CASE("0 turns repeat off") {
    for (const Settings& settings : {Settings{.repeat_delay_ms = 0}, Settings{.repeat_interval_ms = 0}}) {
        Scene scene{hall()};
        Desk desk{scene.game(), window, settings};
        desk.send(KeyDown{"KeyD"});
        desk.settle();
        CHECK(desk.view().turn == 1);
    }
}

TEST_CASE("a new threat stops a held key") {
    Scene scene{Stage{.rows = {"####################", "#@...............r.#", "####################"},
                      .legend = {{'r', "rat asleep"}}}};
    SECTION("in a window") {
        Desk desk{scene.game()};
        desk.send(KeyDown{"KeyD"});
        desk.settle();
        CHECK(desk.view().monsters.size() == 1);
        CHECK(desk.position().x < 16);
    }
    SECTION("in a terminal, until the key pauses for 150 ms") {
        Desk desk{scene.game(), terminal};
        const auto arrive_after = [&](screen::Time gap, char32_t key = U'd') {
            desk.pass(gap);
            desk.send(KeyDown{.character = key, .will_release = false});
        };
        while (desk.view().monsters.empty()) {
            arrive_after(30);
        }
        const int turn = desk.view().turn;
        for (int times = 0; times < 20; ++times) {
            arrive_after(149);
        }
        CHECK(desk.view().turn == turn);
        SECTION("a pause") {
            arrive_after(150);
        }
        SECTION("another key") {
            arrive_after(1, U'a');
        }
        CHECK(desk.view().turn == turn + 1);
    }
}

TEST_CASE("being hurt stops a held key") {
    Scene scene{Stage{.rows = {"#####", "#@h.#", "#####"}, .legend = {{'h', "hound"}}}};
    Desk desk{scene.game()};
    desk.send(KeyDown{"KeyX"});
    desk.settle();
    CHECK(desk.view().player.health < desk.view().player.max_health);
    CHECK(desk.view().turn == 1);
}

TEST_CASE("a gamepad steps once for two buttons that go down nearly together, and repeats") {
    using Name = screen::PadButton::Name;
    Scene scene{hall()};
    Desk desk{scene.game()};
    const Point start = desk.position();
    desk.send(screen::PadButton{Name::up});
    desk.pass(20);
    desk.send(screen::PadButton{Name::right});
    desk.pass(100);
    CHECK(desk.position() == start + north_east);
    desk.pass(200);
    desk.send(screen::PadButton{Name::up, false});
    desk.send(screen::PadButton{Name::right, false});
    desk.settle();
    CHECK(desk.position() == start + (north_east * 2));

    desk.send(screen::PadButton{Name::down});
    desk.send(screen::PadButton{Name::down, false});
    CHECK(desk.position() == start + (north_east * 2) + south);
    CHECK(desk.shows("RB explore"));
    desk.send(screen::PadButton{Name::back});
    CHECK(desk.words.title == "All commands");
    CHECK_FALSE(desk.output.wants_text);
    desk.send(screen::PadButton{Name::south});
    CHECK(std::holds_alternative<command::Wait>(desk.commands.back()));
}

}  // namespace wickdelve::ui
