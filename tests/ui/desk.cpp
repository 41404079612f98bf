#include "ui/desk.hpp"

#include "ui/drawing/play_screen.hpp"

namespace wickdelve::ui {
namespace {

std::string row_text(const screen::Screen& screen, int row, int from = 0) {
    std::string text;
    for (int x = from; x < screen.width(); ++x) {
        if (screen[{x, row}].span != screen::Span::covered) {
            text += screen::to_utf8(screen[{x, row}].glyph);
        }
    }
    return text;
}

}  // namespace

Desk::Desk(Game& game, screen::Resized size, const Settings& settings) : game_{game} {
    ui.change_settings([&](Settings& current) { current = settings; });
    ui.pack = game.view().pack;
    ui.handle(size, now);
    const auto act = [this](const Command& command) {
        auto events = game_.act(command);
        if (events) {
            commands.push_back(command);
        }
        return events;
    };
    page = &open_play(ui, {.view = [this]() -> const View& { return game_.view(); },
                           .act = act,
                           .on_action = [this](Action action) { app_actions.push_back(action); },
                           .on_end = [this] { ++endings; },
                           .caption = "seed 1",
                           .can_make_dungeon = game.view().is_roaming});
    page->witness(ui, game.events());
    send(screen::Woken{});
    settle();
}

bool Desk::send(const screen::Input& input) {
    ui.handle(input, now);
    output = ui.present();
    if (output.screen != nullptr) {
        screen = *output.screen;
    }
    if (output.artwork) {
        artwork = output.artwork;
    }
    if (output.words) {
        words = *output.words;
        for (const std::string& news : words.news) {
            said += news + "\n";
        }
    }
    return output.screen != nullptr;
}

void Desk::pass(screen::Time duration) {
    const screen::Time until = now + duration;
    while (output.wake_at && *output.wake_at <= until) {
        now = std::max(now, *output.wake_at);
        send(screen::Woken{});
    }
    now = until;
}

void Desk::settle() {
    constexpr screen::Time patience_ms = 60'000;
    constexpr screen::Time pause_ms = 200;
    const screen::Time start = now;
    while (output.wake_at && now - start < patience_ms) {
        pass(*output.wake_at - now);
    }
    REQUIRE_FALSE(output.wake_at);
    now += pause_ms;
}

void Desk::press(const std::string& code) {
    send(screen::KeyDown{code});
    send(screen::KeyUp{code});
    settle();
}

void Desk::type(std::string_view characters) {
    for (const char32_t character : screen::glyphs_of(characters)) {
        if (output.wants_text) {
            send(screen::TextTyped{screen::to_utf8(character)});
        } else {
            send(screen::KeyDown{.character = character, .will_release = false});
        }
        settle();
    }
}

std::string Desk::line(const std::string& text) {
    said.clear();
    send(screen::LineTyped{text});
    return said;
}

void Desk::point(screen::Pointer::Phase phase, screen::Pointer::Kind kind, Point cell, int finger_id) {
    send(screen::Pointer{phase, kind, finger_id, static_cast<float>(cell.x) + 0.5F,
                         static_cast<float>(cell.y) + 0.5F});
}

void Desk::click(Point cell, screen::Pointer::Kind kind) {
    constexpr screen::Time time_to_read_ms = 1000;
    pass(time_to_read_ms);
    if (kind != finger) {
        point(Phase::moved, kind, cell);
    }
    point(Phase::down, kind, cell);
    point(Phase::up, kind, cell);
    settle();
}

std::string Desk::text() const {
    std::string all;
    for (int row = 0; row < screen.height(); ++row) {
        all += row_text(screen, row) + "\n";
    }
    return all;
}

Point Desk::find(std::string_view sought) const {
    for (int row = 0; row < screen.height(); ++row) {
        for (int x = row_text(screen, row).contains(sought) ? 0 : screen.width(); x < screen.width(); ++x) {
            if (screen[{x, row}].span != screen::Span::covered &&
                row_text(screen, row, x).starts_with(sought)) {
                return {x, row};
            }
        }
    }
    FAIL("no \"" << sought << "\" in\n" << text());
    return {};
}

Point Desk::cell_of(Point tile) const {
    return page->screen().viewport().on_screen(tile);
}

Stage hall(int width, int height) {
    const auto columns = static_cast<std::size_t>(width);
    std::vector<std::string> rows(static_cast<std::size_t>(height),
                                  "#" + std::string(columns - 2, '.') + "#");
    rows.front() = rows.back() = std::string(columns, '#');
    rows[rows.size() / 2][columns / 2] = '@';
    return {.rows = rows};
}

std::string letter_of(const Scene& scene, std::string_view item) {
    return {static_cast<char>('a' + scene.slot_of(item))};
}

Stage corridor(const std::string& inside, std::map<char, std::string> legend) {
    const std::string wall(inside.size() + 2, '#');
    return {.rows = {wall, "#" + inside + "#", wall}, .legend = std::move(legend)};
}

}  // namespace wickdelve::ui
