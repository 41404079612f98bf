#include "ui/menus/report/report.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "ui/menus/report/graph.hpp"
#include "ui/menus/report/telling.hpp"
#include "ui/menus/sheet.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/column.hpp"
#include "ui/words/options.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

constexpr int report_width = 120;
constexpr int narrowest_report_column = 35;
constexpr int report_gutter = 4;
constexpr int large_digit_width = 4;
constexpr int least_width_for_portrait = 36;
constexpr int least_width_for_large_score = 64;

/// Three dots by five, row by row.
constexpr std::array<std::string_view, 10> large_digits{
    "####.##.##.####", ".#.##..#..#.###", "###..#####..###", "###..#.##..####", "#.##.####..#..#",
    "####..###..####", "####..####.####", "###..#..#..#..#", "####.#####.####", "####.####..####"};

struct Told {
    Report report;
    RunCard card;
    LastWords last_words;
};

struct BuildPart {
    Portrait portrait;
    screen::Phrase name;
};

/// One headed part of the report.
struct ReportPart {
    std::string title;
    Paragraphs paragraphs;
    std::vector<OilShare> bar;
    std::vector<BuildPart> things;
};

std::vector<BuildPart> build_of(const View& view) {
    const Pack& pack = *view.pack;
    std::vector<BuildPart> parts;
    for (const ItemView& item : view.player.inventory) {
        if (item.is_equipped) {
            parts.push_back({portrait_of(pack, item), {name_of(pack, item)}});
        }
    }
    for (const BoonId boon : view.player.boons) {
        parts.push_back({portrait_of(pack, boon), {pack[boon].name, palette::gold}});
    }
    return parts;
}

ReportPart where_it_turned(const Told& told) {
    ReportPart part{.title = "Where it turned"};
    const std::optional<TurningPoint> turned = turning_point(told.report);
    const std::string dry = dry_text(told.report);
    if (turned || !dry.empty()) {
        part.paragraphs.push_back(
            {{turned ? turned->text + (dry.empty() ? "" : " ") : ""}, {dry, palette::warning}});
    }
    part.paragraphs.insert(part.paragraphs.end(), told.last_words.last_turns.begin(),
                           told.last_words.last_turns.end());
    return part;
}

ReportPart where_the_oil_went(const Report& report) {
    ReportPart part{.title = reworded(*report.view.pack, "Where the oil went"), .bar = oil_shares(report)};
    screen::Text legend;
    for (const OilShare& share : part.bar) {
        const std::string words = unbroken(fmt::format("{} {}", points_text(share.amount), share.name));
        legend.push_back({words + (&share == &part.bar.back() ? "." : ", "), share.color});
    }
    if (!legend.empty()) {
        part.paragraphs.push_back(std::move(legend));
    }
    return part;
}

/// In the order in which a narrow screen has them.
std::vector<ReportPart> parts_of(const Told& told) {
    const Report& report = told.report;
    std::vector<ReportPart> parts{
        where_it_turned(told),
        {.title = capitalised(town_name(*report.view.pack)), .paragraphs = town_news(report)},
        where_the_oil_went(report),
        {.title = "The build", .things = build_of(report.view)},
        {.title = "The route", .paragraphs = {route_text(report)}},
        {.title = "The score", .paragraphs = {{{score_text(report), palette::faint}}}}};
    std::erase_if(parts,
                  [](const ReportPart& part) { return part.paragraphs.empty() && part.things.empty(); });
    return parts;
}

void draw_oil_bar(screen::Canvas& canvas, Point at, int width, std::span<const OilShare> shares) {
    std::int64_t total = 0;
    for (const OilShare& share : shares) {
        total += share.amount;
    }
    std::int64_t so_far = 0;
    for (int x = 0; const OilShare& share : shares) {
        so_far += share.amount;
        for (; x < ((so_far * width) + (total / 2)) / total; ++x) {
            const Point cell{at.x + x, at.y};
            canvas.put(cell, {.glyph = share.glyph, .fg = share.color, .bg = canvas.background_at(cell)});
        }
    }
}

int draw_part(screen::Canvas& canvas, Point corner, int width, const ReportPart& part) {
    Column column{canvas, {corner.x, corner.y, width, INT16_MAX}};
    column.heading(part.title);
    if (!part.bar.empty()) {
        draw_oil_bar(canvas, column.next(), width, part.bar);
        column.gap();
    }
    for (const screen::Text& paragraph : part.paragraphs) {
        column.wrapped(paragraph);
    }
    int x = 0;
    const int half = (width + 1) / 2;
    for (const BuildPart& thing : part.things) {
        const int needed = width_with_gap(1) + screen::width_of(thing.name.text);
        if (x > 0 && x + needed > width) {
            x = 0;
            column.gap();
        }
        thing.portrait.draw(canvas, column.next() + Point{x, 0}, 1);
        canvas.write(column.next() + Point{x + width_with_gap(1), 0}, width - width_with_gap(1),
                     {thing.name});
        x += needed < half ? half : width;
    }
    return column.next().y + (x > 0 ? 1 : 0) - corner.y;
}

/// Each goes in the column that is shortest so far.
int draw_parts(screen::Canvas& canvas, Point corner, int width, std::span<const ReportPart> parts) {
    const int count = std::max((width + report_gutter) / (narrowest_report_column + report_gutter), 1);
    const int pitch = (width + report_gutter) / count;
    std::vector<int> heights(static_cast<std::size_t>(count));
    for (const ReportPart& part : parts) {
        const auto shortest = std::ranges::min_element(heights);
        const Point at{static_cast<int>(shortest - heights.begin()) * pitch, *shortest};
        *shortest += draw_part(canvas, corner + at, pitch - report_gutter, part) + 1;
    }
    return std::ranges::max(heights) - 1;
}

void draw_large_number(screen::Canvas& canvas, Point at, std::string_view digits) {
    for (const char digit : digits) {
        const std::string_view dots = large_digits.at(static_cast<std::size_t>(digit - '0'));
        const auto is_set = [&](int x, int y) {
            return y >= 1 && dots[(3 * static_cast<std::size_t>(y - 1)) + static_cast<std::size_t>(x)] == '#';
        };
        Rect{0, 0, 3, 3}.for_each([&](Point cell) {
            const bool upper = is_set(cell.x, 2 * cell.y);
            const bool lower = is_set(cell.x, (2 * cell.y) + 1);
            canvas.put(at + cell,
                       {.glyph = upper && lower ? U'█'
                                 : upper        ? U'▀'
                                 : lower        ? U'▄'
                                                : U' ',
                        .fg = screen::mix(palette::gold, palette::warning, 0.4F * static_cast<float>(cell.y)),
                        .bg = canvas.background_at(at + cell)});
        });
        at.x += large_digit_width;
    }
}

std::string facts_of(const Told& told) {
    const std::string& counted_score = told.last_words.counted_score;
    return fmt::format("{}. {}{}", headline_of(told.card), figures_of(told.card),
                       counted_score.empty() ? "" : " " + counted_score);
}

int draw_masthead(const Ui& ui, screen::Canvas& canvas, Point corner, int width, const Told& told) {
    const View& view = told.report.view;
    const screen::Phrase standing = standing_of(told.report, told.card);
    const std::string digits = std::to_string(std::max(told.card.score, 0));
    const bool is_wide = width >= least_width_for_large_score;
    const int number_width = (static_cast<int>(digits.size()) * large_digit_width) - 1;
    const int score_width = is_wide ? number_width + 2 : 0;
    const Portrait portrait = view.player.calling ? portrait_of(*view.pack, view.player.calling) : Portrait{};
    const int indent = ui.shows_figures() && portrait.has_figure() && width >= least_width_for_portrait
                           ? width_with_gap(page_portrait_rows)
                           : 0;
    if (indent > 0) {
        portrait.draw(canvas, corner, page_portrait_rows);
    }
    Column column{canvas, {corner.x + indent, corner.y, width - indent - score_width, INT16_MAX}};
    const screen::Phrase points{points_text(told.card.score) + " points", palette::gold, true};
    column.row({told.last_words.heading}, {!is_wide                ? points
                                           : standing.text.empty() ? screen::Phrase{"Points", palette::faint}
                                                                   : standing});
    if (!told.last_words.fate.empty()) {
        column.wrapped(told.last_words.fate);
    }
    column.wrapped({{facts_of(told), palette::faint}});
    if (is_wide) {
        draw_large_number(canvas, {corner.x + width - number_width, corner.y}, digits);
    } else if (!standing.text.empty()) {
        column.wrapped({standing});
    }
    return std::max(column.next().y - corner.y, page_portrait_rows);
}

int draw_report(const Ui& ui, screen::Canvas& canvas, Point corner, int width, const Told& told) {
    constexpr int rows_round_the_charts = 12;  // the graph's own, the menu's and the gaps
    const std::vector<ReportPart> parts = parts_of(told);
    screen::Screen nowhere;
    screen::Canvas measuring{nowhere};
    int rows = draw_masthead(ui, canvas, corner, width, told);
    const int spare = ui.device.rows - rows - draw_parts(measuring, {}, width, parts) - rows_round_the_charts;
    const bool is_short = ui.device.rows <= 24;
    rows += draw_graph(canvas, corner + Point{0, rows}, width, std::clamp(spare / 2, is_short ? 2 : 3, 6),
                       told.report);
    rows += is_short ? 0 : 1;
    return rows + draw_parts(canvas, corner + Point{0, rows}, width, parts);
}

std::vector<std::string> report_in_words(const Told& told) {
    const std::string standing = standing_of(told.report, told.card).text;
    std::vector<std::string> lines{screen::plain(told.last_words.fate), facts_of(told),
                                   fmt::format("{} points.{}", points_text(told.card.score),
                                               standing.empty() ? "" : " " + standing + ".")};
    for (const ReportPart& part : parts_of(told)) {
        std::vector<std::string> names;
        for (const BuildPart& thing : part.things) {
            names.push_back(thing.name.text);
        }
        lines.push_back(part.title + ": " +
                        (names.empty() ? screen::plain(part.paragraphs.front()) : listed(names) + "."));
        for (std::size_t index = 1; index < part.paragraphs.size(); ++index) {
            lines.push_back(screen::plain(part.paragraphs[index]));
        }
    }
    for (std::size_t chapter = 0; chapter < told.report.chronicle.size(); ++chapter) {
        lines.push_back(chapter_text(told.report, chapter));
    }
    std::erase(lines, "");
    return lines;
}

}  // namespace

void open_report(Ui& ui, Report report, RunCard card, LastWords last_words, Menu actions) {
    const auto told =
        std::make_shared<const Told>(Told{std::move(report), std::move(card), std::move(last_words)});
    ui.open<SheetPage>(
        Sheet{.draw = [told](const Ui& on, screen::Canvas& canvas, Point corner,
                             int width) { return draw_report(on, canvas, corner, width, *told); },
              .lines = report_in_words(*told),
              .width = report_width,
              .light = told->last_words.light},
        [actions = std::move(actions)](const Ui& on) {
            return as_buttons(on, actions, sheet_width_on(on, report_width));
        });
}

}  // namespace wickdelve::ui
