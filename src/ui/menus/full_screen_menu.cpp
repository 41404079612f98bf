#include "ui/menus/full_screen_menu.hpp"

#include "content/model/pack.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

constexpr int poster_margin = 2;
constexpr int poster_hint_rows = 2;
constexpr int least_cavern_columns = 8;
constexpr int least_rows_under_logo = 13;
constexpr int least_rows_over_figures = 4;
constexpr int roomy_button_width = 20;

/// The largest that leaves the menu its rows. A logo stays even if the menu must then scroll.
const Picture* picture_for(const FullScreenMenu& poster, Point room, int menu_rows) {
    const int whole = menu_rows + poster_hint_rows + (poster.picture_is_heading ? 0 : 1);
    for (const int needed : {whole, poster.picture_is_heading ? least_rows_under_logo : whole}) {
        for (const Picture& picture : poster.pictures) {
            const bool is_modest = needed == whole || picture.height() == poster.pictures.back().height();
            if (is_modest && picture.width() <= room.x && picture.height() < room.y - needed) {
                return &picture;
            }
        }
    }
    return nullptr;
}

/// Candles and caverns are for games that have a lantern.
bool is_by_candlelight(const Laws& laws) {
    return laws.lantern && !laws.pictures.is_plain;
}

/// The poster as the pack would have it.
FullScreenMenu in_setting_of(const Laws& laws, FullScreenMenu poster, std::span<const Picture> own_pictures) {
    if (!own_pictures.empty() || !is_by_candlelight(laws)) {
        poster.pictures = own_pictures;
        poster.picture_is_heading = poster.artwork == &Pictures::logo;
    }
    if (const std::optional<Color> light = poster.own_light ? poster.own_light : laws.pictures.light) {
        poster.light = rgb(*light);
    }
    return poster;
}

Rect with_margin(Rect area) {
    return {area.x - poster_margin, area.y - 1, area.width + (2 * poster_margin), area.height + 2};
}

}  // namespace

FullScreenMenuPage::FullScreenMenuPage(FullScreenMenu poster, std::function<Menu(const Ui&)> build)
    : MenuPage{std::move(build)}, poster_{std::move(poster)} {}

void FullScreenMenuPage::draw(const Ui& ui, screen::Canvas& canvas) {
    const std::vector<Picture> own_pictures =
        !poster_.own_artwork.rows.empty()       ? sizes_of(poster_.own_artwork)
        : ui.pack && poster_.artwork != nullptr ? sizes_of(ui.pack->laws.pictures.*poster_.artwork)
                                                : std::vector<Picture>{};
    const FullScreenMenu poster = ui.pack ? in_setting_of(ui.pack->laws, poster_, own_pictures) : poster_;
    const Rect screen = canvas.bounds();
    const int full_width = screen.width - (2 * poster_margin);
    const int width = std::min(std::max(poster.width, abreast(ui) * roomy_button_width), full_width);
    const int body_rows = rows_needed(ui, width);
    std::vector<screen::Text> headings;
    if (!poster.subheading.empty()) {
        headings = screen::wrap({{poster.subheading, palette::faint}}, full_width);
    }

    const int free_rows = screen.height - static_cast<int>(headings.size()) - 1;
    const Picture* picture = picture_for(poster, {full_width, free_rows}, body_rows);
    if (picture == nullptr || !poster.picture_is_heading) {
        headings.insert(headings.begin(), {poster.heading});
    }

    const int picture_rows = picture != nullptr ? picture->height() + 1 : 0;
    const bool has_figures = ui.shows_figures() && !poster.figures.is_empty();
    const bool figures_are_beside =
        has_figures && (full_width - width) / 2 >= title_figures_room.x + poster_margin &&
        screen.height - picture_rows >= title_figures_room.y + least_rows_over_figures;
    const int heading_rows = picture_rows + static_cast<int>(headings.size()) + 1;
    const bool figures_are_above = has_figures && !figures_are_beside &&
                                   screen.height - heading_rows - page_portrait_rows > body_rows + 1;
    const int top_rows = heading_rows + (figures_are_above ? page_portrait_rows + 1 : 0);
    const bool has_hints = !ui.device.is_touch && top_rows + body_rows + poster_hint_rows <= screen.height;
    const int hint_rows = has_hints ? poster_hint_rows : 0;
    const Rect column = centred(screen, width, top_rows + body_rows + hint_rows);
    std::vector<Rect> clearings{with_margin(column)};
    Lamplight light{{screen.centre().x, column.y}, poster.light, poster.reach};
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

    const Rect left{column.x - poster_margin - title_figures_room.x, column.y + top_rows,
                    title_figures_room.x, title_figures_room.y};
    const Rect right{column.x + width + poster_margin, left.y, left.width, left.height};
    if (figures_are_beside) {
        clearings.insert(clearings.end(), {left, right});
    }

    // On a phone there is no room for rock beside the words, and a little of it looks like a fault.
    const bool is_plain = ui.settings().high_contrast || column.x < least_cavern_columns ||
                          (ui.pack && !is_by_candlelight(ui.pack->laws));
    paint_cavern(canvas, light, is_plain ? std::span{&screen, 1} : std::span<const Rect>{clearings});
    if (picture != nullptr) {
        paint_picture(canvas, corner, *picture, light);
    }
    row = column.y + picture_rows;
    for (const screen::Text& line : headings) {
        canvas.write_centred({poster_margin, row++}, full_width, line);
    }
    if (figures_are_beside) {
        draw_beside_menu(canvas, poster.figures, left, right);
    } else if (figures_are_above) {
        draw_in_a_row(canvas, poster.figures, {column.x, column.y + heading_rows, width, page_portrait_rows});
    }
    draw_in(ui, canvas, {column.x, column.y + top_rows, width, column.height - top_rows - hint_rows});
    if (has_hints) {
        draw_hints(ui, canvas, {column.x, column.y + column.height - 1}, width);
    }
}

void FullScreenMenuPage::draw_hints(const Ui& ui, screen::Canvas& canvas, Point at, int width) const {
    std::vector<KeyHint> hints;
    if (poster_.has_choices) {
        hints.push_back({"↑↓", "select", ""});
    }
    hints.push_back(hint_for(ui, Action::confirm, poster_.has_choices ? "choose" : "go on"));
    if (poster_.can_close) {
        hints.push_back(hint_for(ui, Action::back, "back"));
    }
    draw_key_hints(canvas, at, width, hints);
}

}  // namespace wickdelve::ui
