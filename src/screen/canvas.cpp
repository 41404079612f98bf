#include "screen/canvas.hpp"

#include "screen/artwork.hpp"

namespace wickdelve::screen {

Rect Canvas::bounds() const {
    return screen_.bounds();
}

// The cell is about to be replaced, so if it is half of a glyph, the other half is blanked.
void Canvas::part_from_neighbour(Point at) {
    const Span span = screen_[at].span;
    if (span != Span::single) {
        Cell& other = screen_[at + (span == Span::covered ? west : east)];
        other = {.bg = other.bg};
        screen_[at].span = Span::single;
    }
}

void Canvas::put(Point at, Cell cell) {
    if (!screen_.contains(at) || (cell.covers_next() && !screen_.contains(at + east)) ||
        (window && !window->contains(at))) {
        return;
    }
    part_from_neighbour(at);
    if (cell.covers_next()) {
        part_from_neighbour(at + east);
        screen_[at + east] = {
            .fg = cell.fg, .bg = cell.bg, .span = Span::covered, .stands_out = cell.stands_out};
    }
    screen_[at] = cell;
}

void Canvas::fill(Rect area, Rgb bg, bool stands_out) {
    area.for_each([&](Point at) { put(at, {.bg = bg, .stands_out = stands_out}); });
}

bool Canvas::shows_figures() const {
    return artwork_ != nullptr && artwork_->has_figures;
}

void Canvas::put_icon(Rect box, const Shape& shape, Rgb color) {
    const Shape drawn = shows_figures() ? shape : Shape{.glyph = shape.glyph};
    if (artwork_ == nullptr || (!drawn.figure && box.height == 1)) {
        write_centred({box.x, box.y + ((box.height - 1) / 2)}, box.width,
                      {{to_utf8(shape.glyph), color, true}});
        return;
    }
    const Rgb paper = background_at({box.x, box.y});
    artwork_->icons.push_back({box, drawn, readable(color, paper, least_contrast_), paper});
    uncover_artwork(box);
}

void Canvas::put_illustration(Rect box, Grid<Rgb> dots) {
    if (artwork_ != nullptr) {
        artwork_->illustrations.push_back({box, std::move(dots)});
        uncover_artwork(box);
        return;
    }
    Rect{0, 0, box.width, box.height}.for_each([&](Point cell) {
        const Rgb upper = dots[{cell.x, 2 * cell.y}];
        const Rgb lower = dots[{cell.x, (2 * cell.y) + 1}];
        // Only what stands out is a glyph, so that the picture survives in a terminal with few colours.
        constexpr float faint_edge = 1.15F;
        const float above = contrast(upper, {});
        const float below = contrast(lower, {});
        const Point at = cell + Point{box.x, box.y};
        if (contrast(upper, lower) > faint_edge) {
            put(at, above > below ? Cell{U'▀', upper, lower} : Cell{U'▄', lower, upper});
        } else {
            put(at, {above > high_contrast ? U'█' : U' ', upper, mix(upper, lower, 0.5F)});
        }
    });
}

void Canvas::uncover_artwork(Rect area) {
    area.for_each([&](Point at) { put(at, {.bg = background_at(at), .shows_artwork = true}); });
}

void Canvas::dim(Rect area, float share) {
    if (artwork_ != nullptr) {
        for (Icon& icon : artwork_->icons) {
            if (area.contains({icon.box.x, icon.box.y})) {
                icon.color = mix(icon.color, background, share);
                icon.paper = mix(icon.paper, background, share);
            }
        }
        for (Illustration& illustration : artwork_->illustrations) {
            if (area.contains({illustration.box.x, illustration.box.y})) {
                for (Rgb& dot : illustration.dots.cells()) {
                    dot = mix(dot, background, share);
                }
            }
        }
        if (artwork_->scenery && area == bounds()) {
            artwork_->scenery->dimming = share / 2;  // it is dark already, and a question may be about it
        }
    }
    area.for_each([&](Point at) {
        if (screen_.contains(at)) {
            Cell& cell = screen_[at];
            cell.fg = mix(cell.fg, background, share);
            cell.bg = mix(cell.bg, background, share);
        }
    });
}

int Canvas::write(Point at, int width, const Text& text) {
    Point next = at;
    for (const Phrase& phrase : clip(text, width)) {
        for (const char32_t glyph : glyphs_of(phrase.text)) {
            const int cells = width_of(glyph);
            if (screen_.contains(next)) {
                const Cell under = screen_[next];
                put(next, {.glyph = glyph,
                           .fg = readable(phrase.color, under.bg, least_contrast_),
                           .bg = under.bg,
                           .span = cells == 2 ? Span::wide : Span::single,
                           .bold = phrase.bold,
                           .stands_out = under.stands_out});
            }
            next.x += cells;
        }
    }
    return next.x - at.x;
}

int Canvas::write_centred(Point at, int width, const Text& text) {
    const int margin = std::max(0, width - width_of(text)) / 2;
    return write({at.x + margin, at.y}, width - margin, text);
}

int Canvas::write_right(Point at, int width, const Text& text) {
    const int margin = std::max(0, width - width_of(text));
    return write({at.x + margin, at.y}, width - margin, text);
}

int Canvas::write_wrapped(Rect area, const Text& text) {
    int rows = 0;
    for (const Text& line : wrap(text, area.width)) {
        if (rows < area.height) {
            write({area.x, area.y + rows++}, area.width, line);
        }
    }
    return rows;
}

}  // namespace wickdelve::screen
