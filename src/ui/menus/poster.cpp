#include "ui/menus/poster.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int poster_margin = 2;
constexpr int poster_hint_rows = 2;

Rect with_margin(Rect area) {
    return {area.x - poster_margin, area.y - 1, area.width + (2 * poster_margin), area.height + 2};
}

}  // namespace

PosterPage::PosterPage(Poster poster, std::function<Menu(const Ui&)> build)
    : MenuPage{std::move(build)}, poster_{std::move(poster)} {}

void PosterPage::draw(const Ui& ui, screen::Canvas& canvas) {
    const Rect screen = canvas.bounds();
    const int full_width = screen.width - (2 * poster_margin);
    const int width = std::min(poster_.width, full_width);
    const int body_rows = rows_needed(ui, width);
    std::vector<screen::Text> headings;
    if (!poster_.subheading.empty()) {
        headings = screen::wrap({{poster_.subheading, palette::faint}}, full_width);
    }

    const int heading_rows = static_cast<int>(headings.size()) + (poster_.picture_is_heading ? 0 : 1) + 1;
    const int spare_rows = screen.height - body_rows - heading_rows - poster_hint_rows;
    const auto fitting = std::ranges::find_if(poster_.pictures, [&](const Picture& each) {
        return each.width() <= full_width && each.height() < spare_rows;
    });
    const Picture* picture = fitting == poster_.pictures.end() ? nullptr : &*fitting;
    if (picture == nullptr || !poster_.picture_is_heading) {
        headings.insert(headings.begin(), {poster_.heading});
    }

    const int picture_rows = picture != nullptr ? picture->height() + 1 : 0;
    const int top_rows = picture_rows + static_cast<int>(headings.size()) + 1;
    const Rect column = centred(screen, width, top_rows + body_rows + poster_hint_rows);
    std::vector<Rect> clearings{with_margin(column)};
    Lamplight light{{screen.centre().x, column.y}, poster_.light, poster_.reach};
    Point corner;
    if (picture != nullptr) {
        corner = {(screen.width - picture->width()) / 4 * 2, column.y};
        light.at = corner + Point{picture->source.x * picture->cells_per_mark, picture->source.y};
        clearings.push_back(with_margin({corner.x, corner.y, picture->width(), picture_rows}));
    }
    int row = column.y + picture_rows;
    for (const screen::Text& line : headings) {
        clearings.push_back(with_margin(centred({0, row++, screen.width, 1}, screen::width_of(line), 1)));
    }

    // On a phone there is no room for rock beside the words, and a little of it looks like a fault.
    const bool is_plain = ui.settings().high_contrast || width == full_width;
    paint_cavern(canvas, light, is_plain ? std::span{&screen, 1} : std::span<const Rect>{clearings});
    if (picture != nullptr) {
        paint_picture(canvas, corner, *picture, light);
    }
    row = column.y + picture_rows;
    for (const screen::Text& line : headings) {
        canvas.write_centred({poster_margin, row++}, full_width, line);
    }
    draw_in(ui, canvas, {column.x, column.y + top_rows, width, column.height - top_rows - poster_hint_rows});
    draw_hints(ui, canvas, {column.x, column.y + column.height - 1}, width);
}

void PosterPage::draw_hints(const Ui& ui, screen::Canvas& canvas, Point at, int width) const {
    std::vector<KeyHint> hints;
    if (!ui.device.is_touch) {
        if (poster_.has_choices) {
            hints.push_back({"↑↓", "select", ""});
        }
        hints.push_back(hint_for(ui, Action::confirm, poster_.has_choices ? "choose" : "go on"));
    }
    if (poster_.can_close) {
        hints.push_back(hint_for(ui, Action::back, "back"));
    }
    draw_key_hints(canvas, at, width, hints);
}

}  // namespace wickdelve::ui
