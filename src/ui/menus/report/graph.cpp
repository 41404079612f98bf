#include "ui/menus/report/graph.hpp"

#include <cmath>

#include "content/model/art.hpp"
#include "content/own_words.hpp"
#include "ui/menus/report/telling.hpp"
#include "ui/palette.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

using screen::mix;
using screen::Rgb;

constexpr int graph_label_width = 7;
constexpr int least_width_for_labels = 56;
constexpr int unreached_floor_width = 3;
constexpr Rgb health_bars{226, 84, 84};
constexpr Rgb oil_bars{240, 168, 64};

/// The columns that one chapter has.
struct Stretch {
    const Chapter* chapter = nullptr;
    int x = 0;
    int width = 0;
};

/// Between two samples it is blended. Over several it is the least, so that no close call is lost.
float level_at(const Stretch& stretch, int column, int Vitals::* measure) {
    const std::vector<Vitals>& samples = stretch.chapter->samples;
    const auto count = static_cast<int>(samples.size());
    const auto sample = [&](int index) {
        return static_cast<float>(samples[static_cast<std::size_t>(index)].*measure);
    };
    if (count == 0) {
        return 0;
    }
    if (count < stretch.width) {
        const int reach = column * (count - 1);
        const int span = stretch.width - 1;
        const int before = reach / span;
        return std::lerp(sample(before), sample(std::min(before + 1, count - 1)),
                         static_cast<float>(reach % span) / static_cast<float>(span));
    }
    const int first = column * count / stretch.width;
    float least = sample(first);
    for (int index = first + 1; index < (column + 1) * count / stretch.width; ++index) {
        least = std::min(least, sample(index));
    }
    return least;
}

struct Chart {
    int top = 0;
    int rows = 0;
    int Vitals::* measure = nullptr;
    int most = 1;
    Rgb color;
};

void draw_chart(screen::Canvas& canvas, std::span<const Stretch> stretches, const Chart& chart) {
    for (bool is_odd = false; const Stretch& stretch : stretches) {
        is_odd = !is_odd;
        const Rgb paper = mix(palette::log, chart.color, is_odd ? 0.09F : 0.04F);
        for (int column = 0; column < stretch.width; ++column) {
            // Rounded up, so that a bar is empty only when nothing is left.
            const auto eighths = static_cast<int>(
                std::ceil(level_at(stretch, column, chart.measure) / static_cast<float>(chart.most) *
                          static_cast<float>(8 * chart.rows)));
            for (int up = 0; up < chart.rows; ++up) {
                const int filled = std::clamp(eighths - (8 * up), 0, 8);
                const float depth = static_cast<float>(chart.rows - 1 - up) / static_cast<float>(chart.rows);
                canvas.put({stretch.x + column, chart.top + chart.rows - 1 - up},
                           {.glyph = filled == 0
                                         ? U' '
                                         : static_cast<char32_t>(U'▁' + static_cast<char32_t>(filled - 1)),
                            .fg = mix(chart.color, paper, (0.4F * depth) + (is_odd ? 0 : 0.14F)),
                            .bg = paper});
            }
        }
    }
}

/// Each floor's number on its region's colour, and each region's name under its floors.
void draw_floor_names(screen::Canvas& canvas, std::span<const Stretch> stretches, int y, const View& view) {
    const Pack& pack = *view.pack;
    for (std::size_t index = 0, first = 0; index < stretches.size(); ++index) {
        const Stretch& stretch = stretches[index];
        const FloorHeading& floor = pack.floor_on(view.route, stretch.chapter->depth);
        const Rgb hue = hue_at(pack, floor).transform(rgb).value_or(palette::story);
        canvas.fill({stretch.x, y, stretch.width, 1},
                    mix(hue, screen::background, index % 2 == 0 ? 0.58F : 0.68F));
        if (const std::string number = std::to_string(floor.depth);
            pack.laws.is_descent && std::ssize(number) + (index % 2 == 0 ? 1 : 0) <= stretch.width) {
            canvas.write_centred({stretch.x, y}, stretch.width, {{number, palette::bright}});
        }
        if (index + 1 == stretches.size() ||
            pack.floor_on(view.route, stretches[index + 1].chapter->depth).region != floor.region) {
            const int left = stretches[std::exchange(first, index + 1)].x;
            const int room = stretch.x + stretch.width - left;
            const std::string last_word = floor.region.substr(floor.region.rfind(' ') + 1);
            const std::string& name = screen::width_of(floor.region) < room ? floor.region : last_word;
            if (screen::width_of(name) < room) {
                canvas.write_centred({left, y + 1}, room, {{name, hue}});
            }
        }
    }
}

/// The guardians that were beaten, and where the run turned.
void draw_graph_marks(screen::Canvas& canvas, std::span<const Stretch> stretches, int y,
                      const Report& report) {
    for (const Stretch& stretch : stretches) {
        if (!stretch.chapter->guardians.empty()) {
            portrait_of(*report.view.pack, stretch.chapter->guardians.back())
                .draw(canvas, {stretch.x + stretch.width - 2, y}, 1);
        }
    }
    if (const std::optional<TurningPoint> turned = turning_point(report)) {
        const Stretch& stretch = stretches[turned->chapter];
        const Chapter& chapter = *stretch.chapter;
        const std::int64_t sample =
            (std::int64_t{turned->turn} - chapter.first_turn) / chapter.turns_per_sample;
        const std::int64_t column =
            ((2 * sample) + 1) * stretch.width / (2 * std::max<std::int64_t>(std::ssize(chapter.samples), 1));
        canvas.write({stretch.x + static_cast<int>(
                                      std::clamp<std::int64_t>(column, 0, std::max(stretch.width - 1, 0))),
                      y},
                     1, {{"▼", palette::bright}});
    }
}

}  // namespace

int draw_graph(screen::Canvas& canvas, Point corner, int width, int chart_rows, const Report& report) {
    const Pack& pack = *report.view.pack;
    const int labels = width >= least_width_for_labels ? graph_label_width : 0;
    const int unreached =
        pack.laws.is_descent && report.view.outcome != RunState::won
            ? pack.last_depth() - std::ranges::max(report.chronicle, {}, &Chapter::depth).depth
            : 0;
    const int ahead = 2 * unreached * unreached_floor_width < width - labels ? unreached : 0;
    const int room = width - labels - (ahead * unreached_floor_width);

    std::vector<Stretch> stretches;
    int most_oil = 1;
    for (const auto count = static_cast<int>(report.chronicle.size());
         const Chapter& chapter : report.chronicle) {
        const auto index = static_cast<int>(stretches.size());
        stretches.push_back({&chapter, corner.x + labels + (room * index / count),
                             (room * (index + 1) / count) - (room * index / count)});
        for (const Vitals sample : chapter.samples) {
            most_oil = std::max(most_oil, sample.oil);
        }
    }

    int y = corner.y;
    draw_graph_marks(canvas, stretches, y++, report);
    const auto chart = [&](const std::string& name, const std::string& scale, int Vitals::* measure, int most,
                           Rgb color) {
        if (labels == 0) {
            canvas.write({corner.x, measure == &Vitals::health ? y - 1 : y++}, width, {{name, color}});
        } else {
            canvas.write_right({corner.x, y}, labels - 1, {{scale, palette::faint}});
            canvas.write_right({corner.x, y + chart_rows - 1}, labels - 1, {{name, color}});
        }
        draw_chart(canvas, stretches, {y, chart_rows, measure, most, color});
        y += chart_rows;
    };
    chart(reworded(pack, "Health"), "full", &Vitals::health, 100, health_bars);
    if (report.view.player.lantern) {
        y += labels > 0 && chart_rows > 2 ? 1 : 0;
        chart(reworded(pack, "Oil"), std::to_string(most_oil), &Vitals::oil, most_oil, oil_bars);
    }
    draw_floor_names(canvas, stretches, y, report.view);
    for (int floor = 0; floor < ahead; ++floor) {
        canvas.write_right({corner.x + labels + room + (floor * unreached_floor_width), y},
                           unreached_floor_width,
                           {{std::to_string(pack.last_depth() - ahead + floor + 1), palette::faint}});
    }
    return y + 2 - corner.y;
}

}  // namespace wickdelve::ui
