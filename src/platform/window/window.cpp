#include "platform/window/window.hpp"

#include <memory>
#include <string_view>

#include <SDL3/SDL.h>

#include "platform/native/environment.hpp"
#include "platform/window/devices/files.hpp"
#include "platform/window/devices/gamepads.hpp"
#include "platform/window/devices/keyboard.hpp"
#include "platform/window/devices/pointer.hpp"
#include "platform/window/devices/speaker.hpp"
#include "platform/window/devices/waker.hpp"
#include "platform/window/events.hpp"
#include "platform/window/window_surface.hpp"

namespace wickdelve::platform {
namespace {

/// The shortest of some timeouts, any of which may be for ever.
int soonest(std::initializer_list<int> timeouts) {
    int least = AppRunner::forever;
    for (const int each : timeouts) {
        if (each != AppRunner::forever && (least == AppRunner::forever || each < least)) {
            least = each;
        }
    }
    return least;
}

class WindowLoop {
public:
    WindowLoop(SDL_Window* window, app::Launch launch)
        : window_(window), surface_(window),
          runner_(std::move(launch), app::Host::Kind::window, [this] { waker_.ring(OwnEvent::file_saved); }) {
    }

    ExitResult run() {
        refit();
        runner_.send(key_labels());
        for (present(); !runner_.is_over(); present()) {
            gamepads_.start();
            speaker_.rest_if_silent();
            if (!wait()) {
                runner_.leave();
                return std::unexpected(std::string{"the window stopped giving input: "} + SDL_GetError());
            }
            // All input from before the wake time comes first, so a key released by then never repeats.
            const bool is_due = runner_.timeout() == 0;
            handle_events();
            if (is_due) {
                runner_.wake_if_due();
            }
        }
        return runner_.ending();
    }

private:
    /// False if SDL has failed.
    bool wait() {
        const int timeout = soonest({runner_.timeout(), gamepads_.timeout(), speaker_.timeout()});
        if (timeout != AppRunner::forever) {
            SDL_WaitEventTimeout(nullptr, timeout);
            return true;
        }
        // A file chooser and an input method may answer over D-Bus, which only SDL's own wait looks at.
        const bool needs_bus = is_choosing_files() || runner_.wants_text();
        return (!needs_bus && waker_.sleep_until_event(window_)) || SDL_WaitEvent(nullptr);
    }

    void present() {
        runner_.present([this](const Changes& changes) {
            surface_.paint(changes.screen, changes.artwork.get());
            if (changes.display) {
                surface_.change(*changes.display);
            }
            surface_.show();
            if (!changes.words.empty()) {
                surface_.name(changes.words.back().title, changes.words.back().game);
            }
            for (const app::Samples& sound : changes.sounds) {
                speaker_.play(sound);
            }
            if (changes.copied) {
                SDL_SetClipboardText(changes.copied->c_str());
            }
            if (changes.choose_files) {
                choose_files(window_);
            }
        });
        if (runner_.wants_text() != SDL_TextInputActive(window_)) {
            runner_.wants_text() ? SDL_StartTextInput(window_) : SDL_StopTextInput(window_);
        }
    }

    void refit() {
        if (const auto resized = surface_.refit()) {
            runner_.send(*resized);
        }
    }

    void handle_events() {
        gamepads_.poll();
        SDL_PumpEvents();
        SDL_Event event;
        while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST) > 0) {
            handle(event);
        }
    }

    void handle(const SDL_Event& event) {
        const std::optional<OwnEvent> own = own_event_in(event);
        if (own == OwnEvent::signalled) {
            return runner_.leave();
        }
        if (own == OwnEvent::device_plugged) {
            return gamepads_.look_for_new();
        }
        if (own == OwnEvent::zoomed) {
            return refit();
        }
        switch (event.type) {
        case SDL_EVENT_QUIT:
            return runner_.send(app::Leaving{});
        case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        case SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED:
            return refit();
        case SDL_EVENT_WINDOW_ENTER_FULLSCREEN:
        case SDL_EVENT_WINDOW_LEAVE_FULLSCREEN:
            if (surface_.follow_desktop()) {
                runner_.send(screen::ButtonPressed{"fullscreen"});  // so that the setting follows too
            }
            return;
        case SDL_EVENT_RENDER_DEVICE_RESET:
            SDL_DestroyWindowSurface(window_);  // the texture behind it is gone
            return surface_.uncover();
        case SDL_EVENT_WINDOW_EXPOSED:
        case SDL_EVENT_RENDER_TARGETS_RESET:
            return surface_.uncover();
        case SDL_EVENT_WINDOW_FOCUS_LOST:
            return runner_.send(screen::FocusLost{});
        case SDL_EVENT_WINDOW_MINIMIZED:
            return runner_.send(app::Leaving{.for_good = false});
        case SDL_EVENT_KEYMAP_CHANGED:
            return runner_.send(key_labels());
        default:
            return read_devices(event);
        }
    }

    void read_devices(const SDL_Event& event) {
        const Typing typing{.is_wanted = runner_.wants_text(), .is_on = SDL_TextInputActive(window_)};
        for (const auto& input : {keyboard_input(event, typing), pointer_.input(event, surface_)}) {
            if (input) {
                runner_.send(*input);
            }
        }
        for (const screen::PadButton button : gamepads_.buttons(event)) {
            runner_.send(button);
        }
        if (auto files = arrivals_.files(event)) {
            runner_.send(std::move(*files));
        }
    }

    SDL_Window* window_;
    Waker waker_;
    WindowSurface surface_;
    PointerReader pointer_;
    Gamepads gamepads_;
    Speaker speaker_;
    FileArrivals arrivals_;
    AppRunner runner_;
};

void set_hints() {
    SDL_SetAppMetadata("Wickdelve", nullptr, "wickdelve");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // By default a finger is also a mouse, and a pen is both, so one tap would act twice.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_PEN_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // Either of these would wake an idle game every few seconds.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
}

/// X11 comes first, even where a Wayland desktop provides it. On Wayland the bundled SDL draws no frame
/// around a window, which GNOME and Weston leave to it, and it shows nothing without EGL or Vulkan.
const char* video_drivers() {
    if (variable("DISPLAY").empty()) {
        return "wayland";
    }
    return variable("WAYLAND_DISPLAY").empty() ? "x11" : "x11,wayland";
}

bool can_draw() {
    const std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> trial{
        SDL_CreateWindow("", 1, 1, SDL_WINDOW_HIDDEN), SDL_DestroyWindow};
    return SDL_GetWindowSurface(trial.get()) != nullptr;
}

}  // namespace

std::expected<void, std::string> find_display() {
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0) {
        return {};
    }
    // Left to itself, SDL would settle for a window that nobody can see, or take over the console.
    const bool is_chosen = !variable(SDL_HINT_VIDEO_DRIVER).empty() || !variable("SDL_VIDEODRIVER").empty();
    if (!is_chosen && variable("DISPLAY").empty() && variable("WAYLAND_DISPLAY").empty()) {
        return std::unexpected("there is no display");
    }
    set_hints();
    if (!is_chosen) {
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, video_drivers());
    }
    if (!SDL_Init(SDL_INIT_VIDEO)) {
        return std::unexpected(std::string{"the display does not answer ("} + SDL_GetError() + ")");
    }
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "wayland" && !can_draw()) {
        SDL_Quit();
        return std::unexpected("a window on Wayland needs EGL or Xwayland, and there is neither");
    }
    return {};
}

ExitResult run_in_window(app::Launch launch) {
    if (const auto display = find_display(); !display) {
        return std::unexpected(display.error() + "; try --ui terminal");
    }
    SDL_Window* window = open_window();
    ExitResult ending = window == nullptr
                            ? std::unexpected(std::string{"cannot open a window: "} + SDL_GetError())
                            : WindowLoop{window, std::move(launch)}.run();
    SDL_Quit();
    return ending;
}

}  // namespace wickdelve::platform
