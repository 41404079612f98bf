#include "ui/menus/bests.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {
namespace {

constexpr int calling_column_width = 14;

std::string or_dash(int number) {
    return number > 0 ? points_text(number) : "-";
}

screen::Text record_row(const CallingRecord& record) {
    std::string name = screen::plain(screen::clip({{record.calling}}, calling_column_width));
    name.append(static_cast<std::size_t>(calling_column_width - screen::width_of(name)), ' ');
    return {{name, palette::bright},
            {fmt::format("{:>5}{:>5}{:>9}", record.runs, or_dash(record.wins), or_dash(record.deepest))},
            {fmt::format("{:>8}", or_dash(record.best_score)), palette::gold},
            {fmt::format("{:>8}{:>8}{:>9}", or_dash(record.hardest_winter), or_dash(record.streak),
                         or_dash(record.best_streak))}};
}

screen::Text record_sentence(const CallingRecord& record) {
    std::string text = fmt::format("{} of {} won", record.wins, record.runs);
    const auto add = [&text](int number, std::string_view name) {
        text += number > 0 ? fmt::format(", {}\u00A0{}", name, points_text(number)) : "";
    };
    add(record.wins == 0 ? record.deepest : 0, "floor");
    add(record.best_score, "best");
    add(record.hardest_winter, "winter");
    add(record.streak, "streak");
    add(record.best_streak > record.streak ? record.best_streak : 0, "longest streak");
    return {{record.calling + ": ", palette::bright}, {text + ".", palette::faint}};
}

}  // namespace

std::vector<CallingRecord> records_by_calling(std::span<const RunCard> cards) {
    std::vector<CallingRecord> records;
    for (const RunCard& card : cards | std::views::reverse) {
        if (card.is_practice() || card.calling.empty()) {
            continue;
        }
        const auto found = std::ranges::find(records, card.calling, &CallingRecord::calling);
        CallingRecord& record = found != records.end() ? *found : records.emplace_back(card.calling);
        const bool has_won = card.outcome == RunState::won;
        ++record.runs;
        record.wins += has_won ? 1 : 0;
        record.deepest = std::max(record.deepest, card.depth);
        record.best_score = std::max(record.best_score, card.score);
        record.hardest_winter = std::max(record.hardest_winter, has_won ? card.winter : 0);
        record.streak = has_won ? record.streak + 1 : 0;
        record.best_streak = std::max(record.best_streak, record.streak);
    }
    std::ranges::stable_sort(records, std::greater{}, &CallingRecord::runs);
    return records;
}

int daily_streak(std::span<const RunCard> cards, const std::function<std::string(int days_ago)>& day) {
    std::set<std::string> played;
    for (const RunCard& card : cards) {
        if (card.is_daily()) {
            played.insert(card.seed);
        }
    }
    const int first = played.contains(day(0)) ? 0 : 1;
    int days = 0;
    while (played.contains(day(first + days))) {
        ++days;
    }
    return days;
}

std::vector<screen::Text> records_text(std::span<const CallingRecord> records, bool as_table,
                                       std::string_view heading) {
    std::vector<screen::Text> lines;
    if (as_table && !records.empty()) {
        lines.push_back(
            {{fmt::format("{:{}}{:>5}{:>5}{:>9}{:>8}{:>8}{:>8}{:>9}", heading, calling_column_width, "Runs",
                          "Won", "Deepest", "Best", "Winter", "Streak", "Longest"),
              palette::faint}});
    }
    for (const CallingRecord& record : records) {
        lines.push_back(as_table ? record_row(record) : record_sentence(record));
    }
    return lines;
}

}  // namespace wickdelve::ui
