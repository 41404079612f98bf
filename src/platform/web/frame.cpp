#include "platform/web/frame.hpp"

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "paint/painter.hpp"
#include "platform/web/bridge.hpp"

// A comment names the bytes that are sent before the call.
WICKDELVE_IMPORT(screen)(const std::uint32_t* cells, int columns, int rows);
WICKDELVE_IMPORT(artwork)();  // it has changed, and the page will call `paint` when it is ready to show it
WICKDELVE_IMPORT(pixels)(const std::uint32_t* start, int width, int height);
WICKDELVE_IMPORT(glyph)(char32_t glyph, int side, float em, std::uint8_t* mask);
WICKDELVE_IMPORT(words)(std::size_t lines, std::size_t news);  // title, each line, each piece of news
WICKDELVE_IMPORT(button)(bool on_touch_bar);                   // id, label
WICKDELVE_IMPORT(game)();                                      // its title
WICKDELVE_IMPORT(sound)(const float* samples, std::size_t count, int rate);
WICKDELVE_IMPORT(storage)(int id, int verb);  // name, contents
WICKDELVE_IMPORT(download)(int id);           // name, contents
WICKDELVE_IMPORT(choose_files)();
WICKDELVE_IMPORT(share_link)(int id);  // fragment
WICKDELVE_IMPORT(copy_text)();         // text
WICKDELVE_IMPORT(forget_link)();
WICKDELVE_IMPORT(display)(int text_percent, bool fullscreen);
WICKDELVE_IMPORT(open_workshop)();
WICKDELVE_IMPORT(quit)();
WICKDELVE_IMPORT(wake_at)(double time);
WICKDELVE_IMPORT(finish)(bool wants_text, bool used_input);

namespace wickdelve::web {
namespace {

std::shared_ptr<const screen::Artwork>& latest_artwork() {
    static std::shared_ptr<const screen::Artwork> only;
    return only;
}

paint::Mask glyph_from_page(char32_t glyph, int side) {
    paint::Mask mask{side, side};
    page_glyph(glyph, side, paint::glyph_em * static_cast<float>(side), mask.cells().data());
    return mask;
}

/// 0xEERRGGBB, where EE is `extra`.
std::uint32_t packed(screen::Rgb colour, std::uint8_t extra) {
    return std::uint32_t{extra} << 24U | std::uint32_t{colour.r} << 16U | std::uint32_t{colour.g} << 8U |
           colour.b;
}

/// Three words a cell: the glyph, the foreground with two flags, and the background with the span.
void send_screen(const screen::Screen& screen) {
    std::vector<std::uint32_t> words;
    words.reserve(screen.cells().size() * 3);
    for (const screen::Cell& cell : screen.cells()) {
        words.push_back(cell.glyph);
        words.push_back(packed(cell.fg, (cell.bold ? 1 : 0) | (cell.shows_artwork ? 2 : 0)));
        words.push_back(packed(cell.bg, static_cast<std::uint8_t>(cell.span)));
    }
    page_screen(words.data(), screen.width(), screen.height());
}

void send_words(const screen::Words& words) {
    send_bytes(words.title);
    for (const std::string& line : words.lines) {
        send_bytes(line);
    }
    for (const std::string& line : words.news) {
        send_bytes(line);
    }
    page_words(words.lines.size(), words.news.size());
    for (const screen::Button& button : words.buttons) {
        send_bytes(button.id);
        send_bytes(button.label);
        page_button(button.on_touch_bar);
    }
    if (!words.game.empty()) {
        send_bytes(words.game);
        page_game();
    }
}

void send_request(const app::Storage& storage) {
    send_bytes(storage.name);
    send_bytes(storage.bytes);
    page_storage(storage.id, static_cast<int>(storage.verb));
}

void send_request(const app::Download& download) {
    send_bytes(download.name);
    send_bytes(download.bytes);
    page_download(download.id);
}

void send_request(const app::ChooseFiles& /*unused*/) {
    page_choose_files();
}

void send_request(const app::ShareLink& link) {
    send_bytes(link.fragment);
    page_share_link(link.id);
}

void send_request(const app::CopyText& copy) {
    send_bytes(copy.text);
    page_copy_text();
}

void send_request(const app::ForgetLink& /*unused*/) {
    page_forget_link();
}

void send_request(const app::OpenWorkshop& /*unused*/) {
    page_open_workshop();
}

void send_request(const app::Display& display) {
    page_display(display.text_percent, display.fullscreen);
}

void send_request(const app::Quit& /*unused*/) {
    page_quit();
}

}  // namespace

void send_artwork() {
    static paint::Painter painter{glyph_from_page};
    if (latest_artwork()) {
        const paint::Bitmap& pixels = painter.paint(*latest_artwork());
        page_pixels(pixels.cells().data(), pixels.width(), pixels.height());
    }
}

void send_frame(const app::Frame& frame) {
    if (frame.screen != nullptr) {
        send_screen(*frame.screen);
    }
    if (frame.artwork) {
        latest_artwork() = frame.artwork;
        page_artwork();
    }
    if (frame.words) {
        send_words(*frame.words);
    }
    for (const app::Samples& samples : frame.sounds) {
        page_sound(samples.data(), samples.size(), app::sample_rate);
    }
    for (const app::Request& request : frame.requests) {
        std::visit([](const auto& each) { send_request(each); }, request);
    }
    if (frame.wake_at) {
        page_wake_at(static_cast<double>(*frame.wake_at));
    }
    page_finish(frame.wants_text, frame.used_input);
}

}  // namespace wickdelve::web
