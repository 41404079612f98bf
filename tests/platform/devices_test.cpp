// The devices that a virtual display cannot give: these run on SDL's dummy drivers and virtual gamepad.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "platform/native/disk.hpp"
#include "platform/scratch.hpp"
#include "platform/window/devices/files.hpp"
#include "platform/window/devices/gamepads.hpp"
#include "platform/window/devices/keyboard.hpp"
#include "platform/window/devices/pointer.hpp"
#include "platform/window/devices/speaker.hpp"
#include "platform/window/events.hpp"

namespace wickdelve::platform {
namespace {

struct DummyDesktop {
    DummyDesktop() {
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        REQUIRE(SDL_Init(SDL_INIT_VIDEO));
        window = SDL_CreateWindow("", 405, 300, 0);
    }
    ~DummyDesktop() { SDL_Quit(); }

    SDL_Window* window = nullptr;
};

TEST_CASE_METHOD(DummyDesktop, "a gamepad's buttons, stick and triggers arrive as buttons") {
    Gamepads gamepads;
    gamepads.start();
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_COUNT;
    SDL_Joystick* pad = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
    REQUIRE(pad != nullptr);

    using enum screen::PadButton::Name;
    using Seen = std::vector<std::pair<screen::PadButton::Name, bool>>;
    const auto seen = [&] {
        Seen all;
        SDL_UpdateGamepads();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            for (const screen::PadButton button : gamepads.buttons(event)) {
                all.emplace_back(button.name, button.is_down);
            }
        }
        return all;
    };
    const auto after_leaning = [&](SDL_GamepadAxis axis, Sint16 amount) {
        SDL_SetJoystickVirtualAxis(pad, axis, amount);
        return seen();
    };
    CHECK(seen().empty());
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    CHECK(seen() == Seen{{south, true}});
    CHECK(after_leaning(SDL_GAMEPAD_AXIS_LEFTX, 8000).empty());
    CHECK(after_leaning(SDL_GAMEPAD_AXIS_LEFTX, 20000) == Seen{{right, true}});
    CHECK(after_leaning(SDL_GAMEPAD_AXIS_LEFTX, 15000).empty());
    CHECK(after_leaning(SDL_GAMEPAD_AXIS_LEFTX, -32768) == Seen{{right, false}, {left, true}});
    CHECK(after_leaning(SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 32767) == Seen{{right_trigger, true}});

    // What was pressed for another window is dropped.
    SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_NORTH, true);
    gamepads.buttons({.type = SDL_EVENT_WINDOW_FOCUS_GAINED});
    CHECK(seen().empty());
}

TEST_CASE_METHOD(DummyDesktop, "the audio device opens for a sound, and having none is no error") {
    const bool has_device = GENERATE(true, false);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, has_device ? "dummy" : "absent", SDL_HINT_OVERRIDE);
    Speaker speaker;
    CHECK(SDL_WasInit(SDL_INIT_AUDIO) == 0);
    speaker.play(app::Samples(100));
    CHECK((SDL_WasInit(SDL_INIT_AUDIO) != 0) == has_device);
    CHECK((speaker.timeout() >= 0) == has_device);
}

TEST_CASE_METHOD(DummyDesktop, "files that are dropped together arrive together, unzipped") {
    using namespace std::string_view_literals;
    const Scratch scratch;
    const std::string plain = scratch / "map.json";
    const std::string zipped = scratch / "map.xp";
    REQUIRE(write_file(plain, "{}"));
    REQUIRE(write_file(zipped, "\x1f\x8b\x08\0\0\0\0\0\0\x03\xab\0\0\x83\x16\xdc\x8c\x01\0\0\0"sv));
    FileArrivals arrivals;
    for (const std::string* path : {&plain, &zipped}) {
        CHECK_FALSE(arrivals.files({.drop = {.type = SDL_EVENT_DROP_FILE, .data = path->c_str()}}));
    }
    const auto files = arrivals.files({.type = SDL_EVENT_DROP_COMPLETE}).value().files;
    REQUIRE(files.size() == 2);
    CHECK(files[0].name == plain);
    CHECK(files[0].bytes == "{}");
    CHECK(files[1].bytes == "x");
}

TEST_CASE_METHOD(DummyDesktop, "a desktop with no file chooser is reported to the app") {
    push_event(OwnEvent::chooser_failed);
    SDL_Event event;
    REQUIRE(SDL_PeepEvents(&event, 1, SDL_GETEVENT, own_event_type(), own_event_type()) == 1);
    CHECK(FileArrivals{}.files(event).value().failure.contains("no file chooser"));
}

TEST_CASE_METHOD(DummyDesktop, "fingers, the mouse and a touchpad's scrolling are measured in cells") {
    WindowSurface surface{window};
    CHECK(surface.refit().value().columns == 40);
    CHECK(surface.cell_under_mouse(17, 50).x == 1.5F);
    CHECK(surface.cell_under_finger(0, 0.5F).y == 7.5F);
    PointerReader reader;
    const SDL_Event nudge{.wheel = {.type = SDL_EVENT_MOUSE_WHEEL, .y = -0.6F}};
    CHECK_FALSE(reader.input(nudge, surface));
    CHECK(std::get<screen::Wheel>(reader.input(nudge, surface).value()).notches == 1);
}

TEST_CASE_METHOD(DummyDesktop, "a pane whose pixels were lost shows them again") {
    WindowSurface surface{window};
    surface.refit();
    const screen::Screen all_red{40, 15, {.bg = {200, 0, 0}}};
    surface.paint(&all_red, nullptr);
    surface.show();
    SDL_Surface* glass = SDL_GetWindowSurface(window);
    const auto red = [&] {
        Uint8 level = 0;
        SDL_ReadSurfacePixel(glass, 100, 50, &level, nullptr, nullptr, nullptr);
        return level;
    };
    SDL_ClearSurface(glass, 0, 0, 0, 1);
    surface.show();
    CHECK(red() == 0);
    surface.uncover();
    surface.show();
    CHECK(red() == 200);
}

TEST_CASE_METHOD(DummyDesktop,
                 "a letter acts once, also when it was queued as a text field opened or closed") {
    const SDL_Event press{.key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_W}};
    const SDL_Event text{.text = {.type = SDL_EVENT_TEXT_INPUT, .text = "w"}};
    CHECK_FALSE(keyboard_input(press, {.is_wanted = true, .is_on = true}));
    CHECK(keyboard_input(text, {.is_wanted = true, .is_on = true}));
    CHECK(std::get<screen::TextTyped>(keyboard_input(press, {.is_wanted = true}).value()).text == "w");
    CHECK(std::get<screen::KeyDown>(keyboard_input(press, {.is_on = true}).value()).code == "KeyW");
    CHECK_FALSE(keyboard_input(text, {.is_on = true}));
}

TEST_CASE_METHOD(DummyDesktop, "a held Backspace repeats in a text field, and no key does elsewhere") {
    const SDL_Event held{
        .key = {.type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_BACKSPACE, .repeat = true}};
    CHECK(std::get<screen::KeyDown>(keyboard_input(held, {true, true}).value()).code == "Backspace");
    CHECK_FALSE(keyboard_input(held, {}));
}

TEST_CASE_METHOD(DummyDesktop, "Ctrl+V pastes into a text field, and nowhere else") {
    REQUIRE(SDL_SetClipboardText("ember"));
    const SDL_Event paste{
        .key = {
            .type = SDL_EVENT_KEY_DOWN, .scancode = SDL_SCANCODE_V, .key = SDLK_V, .mod = SDL_KMOD_LCTRL}};
    CHECK(std::get<screen::TextTyped>(keyboard_input(paste, {true, true}).value()).text == "ember");
    CHECK(std::holds_alternative<screen::KeyDown>(keyboard_input(paste, {}).value()));
}

TEST_CASE_METHOD(DummyDesktop, "Ctrl and a click is a right click") {
    WindowSurface surface{window};
    surface.refit();
    PointerReader reader;
    reader.input({.key = {.type = SDL_EVENT_KEY_DOWN, .mod = SDL_KMOD_LCTRL}}, surface);
    const SDL_Event click{
        .button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN, .button = SDL_BUTTON_LEFT, .down = true}};
    CHECK(std::get<screen::Pointer>(reader.input(click, surface).value()).kind ==
          screen::Pointer::Kind::right_button);
}

TEST_CASE_METHOD(DummyDesktop, "cells stop growing at what fits") {
    WindowSurface surface{window};
    SDL_SetWindowSize(window, 240, 300);
    CHECK(surface.refit().value().columns == 30);
}

TEST_CASE_METHOD(DummyDesktop, "the wheel has Ctrl as it was when the wheel turned") {
    const WindowSurface surface{window};
    PointerReader reader;
    const SDL_Event notch{.wheel = {.type = SDL_EVENT_MOUSE_WHEEL, .y = 1}};
    reader.input({.key = {.type = SDL_EVENT_KEY_DOWN, .mod = SDL_KMOD_LCTRL}}, surface);
    CHECK(std::get<screen::Wheel>(reader.input(notch, surface).value()).control);
    reader.input({.key = {.type = SDL_EVENT_KEY_UP}}, surface);
    CHECK_FALSE(std::get<screen::Wheel>(reader.input(notch, surface).value()).control);
}

TEST_CASE_METHOD(DummyDesktop, "a pane tells the desktop's changes of fullscreen from its own") {
    WindowSurface surface{window};
    surface.change({.fullscreen = true});
    CHECK_FALSE(surface.follow_desktop());
    SDL_SetWindowFullscreen(window, false);
    CHECK(surface.follow_desktop());
    CHECK_FALSE(surface.follow_desktop());
}

}  // namespace
}  // namespace wickdelve::platform
