#include "platform/window/window_surface.hpp"

#include <cmath>
#include <utility>

#include "platform/window/events.hpp"
#include "screen/least_size.hpp"

namespace wickdelve::platform {
namespace {

constexpr Point opening_size{1280, 720};
constexpr float plain_cell_width = 10;
constexpr int narrowest_cell = 4;
constexpr const char* game_name = "Wickdelve";

using Surface = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

/// Borrows the picture's pixels.
Surface surface_of(Picture& picture) {
    Grid<std::uint32_t>& pixels = picture.pixels();
    return {SDL_CreateSurfaceFrom(pixels.width(), pixels.height(), SDL_PIXELFORMAT_XRGB8888,
                                  pixels.cells().data(),
                                  pixels.width() * static_cast<int>(sizeof(std::uint32_t))),
            SDL_DestroySurface};
}

void set_icon(SDL_Window* window) {
    constexpr int side = 64;
    screen::Screen tile{2, 1, {.span = screen::Span::covered}};
    tile[{0, 0}] = {.glyph = U'@', .fg = {255, 230, 150}, .span = screen::Span::tile, .bold = true};
    Picture icon;
    icon.resize({side, side}, {side / 2, side});
    icon.paint(tile);
    SDL_SetWindowIcon(window, surface_of(icon).get());
}

}  // namespace

SDL_Window* open_window() {
    // X11 takes changed rectangles from shared memory; through OpenGL, each frame would be a whole one.
    if (std::string_view{SDL_GetCurrentVideoDriver()} == "x11") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    const SDL_DisplayID display = SDL_GetPrimaryDisplay();
    const float scale = std::max(SDL_GetDisplayContentScale(display), 1.0F);
    const auto scaled = [scale](int length) { return static_cast<int>(static_cast<float>(length) * scale); };
    SDL_Rect room{0, 0, scaled(opening_size.x), scaled(opening_size.y)};
    SDL_GetDisplayUsableBounds(display, &room);
    SDL_Window* window = SDL_CreateWindow(game_name, std::min(scaled(opening_size.x), room.w),
                                          std::min(scaled(opening_size.y), room.h),
                                          SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY);
    if (window == nullptr || SDL_GetWindowSurface(window) == nullptr) {
        return nullptr;
    }
    set_icon(window);
    return window;
}

std::optional<screen::Resized> WindowSurface::refit() {
    Point size;
    SDL_GetWindowSizeInPixels(window_, &size.x, &size.y);
    // A 4K window on a desktop that does not scale would otherwise hold a tiny floor in a sea of cells.
    constexpr Point full_hd{1920, 1080};
    const auto room = static_cast<float>(std::min(size.x / full_hd.x, size.y / full_hd.y));
    const float scale =
        std::max(SDL_GetWindowDisplayScale(window_), room) * static_cast<float>(display_.text_percent) / 100;
    // However large the cells are asked to be, they stop at what fits: a saved size must not lock anyone out.
    const int widest_that_fits = std::min(size.x / screen::least_columns, size.y / screen::least_rows / 2);
    const int cell_width = std::max(
        std::min(static_cast<int>(std::lround(plain_cell_width * scale)), widest_that_fits), narrowest_cell);
    picture_.resize(size, {cell_width, 2 * cell_width});
    uncover();
    const Point grid = picture_.grid_size();
    const int cell_pixels = picture_.artwork_cell_pixels();
    const float density =
        SDL_GetWindowDisplayScale(window_) * static_cast<float>(cell_pixels) / static_cast<float>(cell_width);
    const screen::Resized before = std::exchange(size_, {.columns = grid.x,
                                                         .rows = grid.y,
                                                         .cell_pixels = cell_pixels,
                                                         .density = density > 0 ? density : 1});
    if (grid != Point{before.columns, before.rows}) {
        return size_;
    }
    picture_.paint(screen_);
    picture_.paint_artwork(nullptr);
    return size_.cell_pixels == before.cell_pixels && size_.density == before.density ? std::nullopt
                                                                                      : std::optional{size_};
}

void WindowSurface::change(app::Display display) {
    if (display.fullscreen != display_.fullscreen) {
        // It is only a request. Until it is answered, `follow_desktop` would take the old state for a change.
        SDL_SetWindowFullscreen(window_, display.fullscreen);
        SDL_SyncWindow(window_);
    }
    if (display.text_percent != display_.text_percent) {
        push_event(OwnEvent::zoomed);
    }
    display_ = display;
}

bool WindowSurface::follow_desktop() {
    const bool is_fullscreen = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    return std::exchange(display_.fullscreen, is_fullscreen) != is_fullscreen;
}

void WindowSurface::name(const std::string& page, const std::string& game) {
    // X11 converts titles by the locale. In C it drops any but ASCII; in others, older tools cannot read
    // them.
    const auto can_show = [](const std::string& text) {
        return !text.empty() && std::ranges::all_of(text, [](unsigned char byte) { return byte <= '~'; });
    };
    const std::string last = can_show(game) ? game : game_name;
    const std::string full = can_show(page) && page != last ? page + " - " + last : last;
    SDL_SetWindowTitle(window_, full.c_str());
}

void WindowSurface::paint(const screen::Screen* screen, const screen::Artwork* artwork) {
    if (screen != nullptr) {
        screen_ = *screen;
        std::ranges::copy(picture_.paint(screen_), std::back_inserter(unshown_));
    }
    std::ranges::copy(picture_.paint_artwork(artwork), std::back_inserter(unshown_));
}

void WindowSurface::uncover() {
    unshown_ = {picture_.pixels().bounds()};
}

void WindowSurface::show() {
    SDL_Surface* glass = unshown_.empty() ? nullptr : SDL_GetWindowSurface(window_);
    if (glass == nullptr) {
        return;
    }
    const Surface source = surface_of(picture_);
    const SDL_Rect whole{0, 0, glass->w, glass->h};
    std::vector<SDL_Rect> areas;
    for (const Rect part : std::exchange(unshown_, {})) {
        // The window may have shrunk since the picture was fitted to it.
        const SDL_Rect painted{part.x, part.y, part.width, part.height};
        if (SDL_Rect area; SDL_GetRectIntersection(&painted, &whole, &area)) {
            SDL_BlitSurface(source.get(), &area, glass, &area);
            areas.push_back(area);
        }
    }
    SDL_UpdateWindowSurfaceRects(window_, areas.data(), static_cast<int>(areas.size()));
}

SDL_FPoint WindowSurface::cell_under_mouse(float x, float y) const {
    const float density = SDL_GetWindowPixelDensity(window_);
    return cell_at_pixel(x * density, y * density);
}

SDL_FPoint WindowSurface::cell_under_finger(float x, float y) const {
    const Point size = picture_.size();
    return cell_at_pixel(x * static_cast<float>(size.x), y * static_cast<float>(size.y));
}

SDL_FPoint WindowSurface::cell_at_pixel(float x, float y) const {
    const Rect first = picture_.area_of({0, 0});
    return {(x - static_cast<float>(first.x)) / static_cast<float>(first.width),
            (y - static_cast<float>(first.y)) / static_cast<float>(first.height)};
}

}  // namespace wickdelve::platform
