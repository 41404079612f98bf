// The window's glass: fits a grid of cells to its pixels, at any zoom and density, and shows the picture.
#pragma once

#include <SDL3/SDL.h>

#include <optional>

#include "app/protocol.hpp"
#include "platform/window/paint/picture.hpp"

namespace wickdelve::platform {

/// 1280×720 at the desktop's scale, or as much of that as fits. Null on failure.
SDL_Window* open_window();

class WindowSurface {
public:
    explicit WindowSurface(SDL_Window* window) : window_(window) {}

    /// Follows the window's size and scale. Gives the grid's size if that, or a cell's, has changed.
    std::optional<screen::Resized> refit();

    /// A new zoom takes effect with the event `zoomed`.
    void change(app::Display display);

    /// True if the desktop has taken the window into or out of fullscreen by itself.
    bool follow_desktop();

    void name(const std::string& page, const std::string& game);

    /// Each is null if it has not changed.
    void paint(const screen::Screen* screen, const screen::Artwork* artwork);

    /// The system has lost the window's pixels.
    void uncover();

    /// Sends the display whatever has been painted or uncovered since the last time.
    void show();

    /// A place in cells, from a mouse's window coordinates or from a finger's fractions of the window.
    [[nodiscard]] SDL_FPoint cell_under_mouse(float x, float y) const;
    [[nodiscard]] SDL_FPoint cell_under_finger(float x, float y) const;

private:
    [[nodiscard]] SDL_FPoint cell_at_pixel(float x, float y) const;

    SDL_Window* window_;
    app::Display display_;
    Picture picture_;
    screen::Resized size_;
    screen::Screen screen_;
    std::vector<Rect> unshown_;
};

}  // namespace wickdelve::platform
