#include "ui/drawing/log.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "screen/color.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {

void Log::add(const std::string& text, Tone tone, int turn) {
    constexpr std::size_t most_entries = 5000;
    // What several monsters do in one turn is told once, with a count.
    const auto this_turn = std::find_if(entries_.rbegin(), entries_.rend(), [&](const LogEntry& each) {
        return !each.is_fresh || each.turn != turn || each.is_remark;
    });
    if (const auto same = std::ranges::find(entries_.rbegin(), this_turn, text, &LogEntry::text);
        same != this_turn) {
        ++same->times;
        return;
    }
    if (entries_.empty() || entries_.back().text != text) {
        entries_.push_back({.text = text, .tone = tone, .times = 0});
    }
    LogEntry& entry = entries_.back();
    entry.turn = turn;
    entry.is_fresh = true;
    ++entry.times;
    if (entries_.size() > most_entries) {
        entries_.pop_front();
    }
}

void Log::remark(const std::string& text, int turn) {
    const auto remarks =
        std::find_if_not(entries_.rbegin(), entries_.rend(), std::mem_fn(&LogEntry::is_remark)).base();
    if (const auto same = std::ranges::find(remarks, entries_.end(), text, &LogEntry::text);
        same != entries_.end()) {
        std::rotate(same, same + 1, entries_.end());
    }
    add(text, Tone::plain, turn);
    entries_.back().is_remark = true;
}

void Log::drop_remarks() {
    while (!entries_.empty() && entries_.back().is_remark) {
        entries_.pop_back();
    }
}

void Log::age() {
    for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->is_fresh; ++entry) {
        entry->is_fresh = false;
    }
}

screen::Rgb color_of(Tone tone) {
    switch (tone) {
    case Tone::faint:
        return palette::faint;
    case Tone::good:
        return palette::good;
    case Tone::warning:
        return palette::warning;
    case Tone::danger:
        return palette::danger;
    case Tone::story:
        return palette::story;
    case Tone::plain:
        break;
    }
    return palette::text;
}

screen::Phrase phrase_of(const LogEntry& entry) {
    return {entry.times > 1 ? fmt::format("{} ×{}", entry.text, entry.times) : entry.text,
            color_of(entry.tone), entry.is_fresh && entry.tone == Tone::danger};
}

std::vector<screen::Text> last_lines(const Log& log, int width, int rows, int most_rows) {
    std::vector<screen::Text> lines;
    const auto& entries = log.entries();
    for (auto end = entries.end(); end != entries.begin() && std::ssize(lines) < rows;) {
        const LogEntry& last = *(end - 1);
        screen::Text paragraph;
        constexpr std::size_t most_phrases = 80;
        for (; end != entries.begin() && (end - 1)->is_fresh == last.is_fresh &&
               paragraph.size() < most_phrases && (last.is_fresh || (end - 1)->turn == last.turn);
             --end) {
            screen::Phrase phrase = phrase_of(*(end - 1));
            phrase.text += ' ';
            phrase.color = last.is_fresh ? phrase.color : screen::mix(phrase.color, palette::log, 0.45F);
            paragraph.insert(paragraph.begin(), std::move(phrase));
        }
        std::vector<screen::Text> wrapped = screen::wrap(paragraph, width);
        // An old message goes whole, and all before it, since its last few words would say nothing.
        const auto overflows = [&] {
            return !last.is_fresh && std::ssize(lines) + std::ssize(wrapped) > rows;
        };
        while (overflows() && paragraph.size() > 1) {
            paragraph.erase(paragraph.begin());
            wrapped = screen::wrap(paragraph, width);
            end = entries.begin();
        }
        if (overflows()) {
            break;
        }
        lines.insert(lines.begin(), wrapped.begin(), wrapped.end());
        rows = last.is_fresh ? std::clamp(static_cast<int>(lines.size()), rows, most_rows) : rows;
    }
    if (std::ssize(lines) > rows) {
        lines.erase(lines.begin(), lines.end() - rows);
        lines.front().insert(lines.front().begin(), {"… ", palette::faint});
    }
    return lines;
}

}  // namespace wickdelve::ui
