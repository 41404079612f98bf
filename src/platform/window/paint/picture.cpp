#include "platform/window/paint/picture.hpp"

#include <utility>

namespace wickdelve::platform {
namespace {

constexpr std::uint32_t pixel_of(screen::Rgb color) {
    return (std::uint32_t{color.r} << 16U) | (std::uint32_t{color.g} << 8U) | color.b;
}

constexpr std::uint32_t blend(std::uint32_t under, screen::Rgb over, unsigned coverage) {
    const auto channel = [&](unsigned shift, unsigned top) {
        return ((((under >> shift) & 0xFFU) * (255 - coverage) + top * coverage) / 255) << shift;
    };
    return channel(16, over.r) | channel(8, over.g) | channel(0, over.b);
}

}  // namespace

void Picture::resize(Point size, Point cell_size) {
    cell_size_ = cell_size;
    glyphs_.resize(cell_size);
    pixels_ = {size.x, size.y, pixel_of(screen::background)};
    painted_ = {size.x / cell_size.x, size.y / cell_size.y};
}

std::vector<Rect> Picture::paint(const screen::Screen& screen) {
    const int columns = std::min(screen.width(), painted_.width());
    std::vector<Rect> changed;
    for (int y = 0; y < std::min(screen.height(), painted_.height()); ++y) {
        std::optional<Rect> run;
        for (int x = 0, count = 1; x < columns; x += count) {
            const Point at{x, y};
            const screen::Cell& cell = screen[at];
            count = cell.covers_next() && x + 1 < columns ? 2 : 1;
            const Point last{x + count - 1, y};
            if (cell == painted_[at] && screen[last] == painted_[last]) {
                continue;
            }
            if (cell.shows_artwork) {
                painted_[at] = cell;
                has_uncovered_artwork_ = true;
                continue;
            }
            for (int part = x; part <= last.x; ++part) {
                painted_[{part, y}] = screen[{part, y}];
                fill(area_of({part, y}), screen[{part, y}].bg);
            }
            const Rect area = area_of(at);
            if (cell.glyph != U' ' && cell.span != screen::Span::covered) {
                stamp({area.x, area.y}, glyphs_.mask(cell.glyph, count == 2, cell.bold), cell.fg);
            }
            run = run.value_or(area);
            run->width = area.x + (count * area.width) - run->x;
        }
        if (run) {
            changed.push_back(*run);
        }
    }
    return changed;
}

int Picture::artwork_cell_pixels() const {
    constexpr int most_pixels = 2560 * 1600;
    return pixels_.width() * pixels_.height() > most_pixels ? (cell_size_.x + 1) / 2 : cell_size_.x;
}

std::vector<Rect> Picture::paint_artwork(const screen::Artwork* artwork) {
    if (artwork != nullptr) {
        artwork_ = &painter_.paint(*artwork);
    }
    const bool is_stale = std::exchange(has_uncovered_artwork_, false) || artwork != nullptr;
    const int cell = artwork_cell_pixels();
    if (!is_stale || artwork_ == nullptr ||
        artwork_->bounds() != Rect{0, 0, painted_.width() * cell, painted_.height() * 2 * cell}) {
        return {};
    }
    std::vector<Rect> changed;
    for (int y = 0; y < painted_.height(); ++y) {
        for (int x = 0; x < painted_.width(); ++x) {
            const int first = x;
            while (x < painted_.width() && painted_[{x, y}].shows_artwork) {
                ++x;
            }
            if (x > first) {
                copy_artwork({first, y, x - first, 1});
                changed.push_back(area_of({first, y}));
                changed.back().width *= x - first;
            }
        }
    }
    return changed;
}

void Picture::copy_artwork(Rect cells) {
    const int cell = artwork_cell_pixels();
    const Rect first = area_of({cells.x, cells.y});
    const int width = cells.width * cell_size_.x;
    const auto reordered = [](paint::Pixel pixel) {
        return ((pixel & 0xFFU) << 16U) | (pixel & 0xFF00U) | ((pixel >> 16U) & 0xFFU);
    };
    const int stride = (cell << 16) / cell_size_.x;  // in 65536ths of a pixel
    for (int y = 0; y < first.height; ++y) {
        const paint::Pixel* from =
            &(*artwork_)[{cells.x * cell, (cells.y * 2 * cell) + (y * cell / cell_size_.x)}];
        std::uint32_t* row = &pixels_[{first.x, first.y + y}];
        if (cell == cell_size_.x) {
            std::transform(from, from + width, row, reordered);
            continue;
        }
        for (int x = 0; x < width; ++x) {
            row[x] = reordered(from[(x * stride) >> 16]);
        }
    }
}

Rect Picture::area_of(Point cell) const {
    return {(pixels_.width() % cell_size_.x / 2) + (cell.x * cell_size_.x),
            (pixels_.height() % cell_size_.y / 2) + (cell.y * cell_size_.y), cell_size_.x, cell_size_.y};
}

void Picture::fill(Rect area, screen::Rgb color) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        std::fill_n(&pixels_[{area.x, y}], area.width, pixel_of(color));
    }
}

void Picture::stamp(Point corner, const Mask& mask, screen::Rgb color) {
    for (int y = 0; y < mask.height(); ++y) {
        const std::uint8_t* coverage = &mask[{0, y}];
        std::uint32_t* row = &pixels_[corner + Point{0, y}];
        for (int x = 0; x < mask.width(); ++x) {
            if (coverage[x] != 0) {
                row[x] = blend(row[x], color, coverage[x]);
            }
        }
    }
}

}  // namespace wickdelve::platform
