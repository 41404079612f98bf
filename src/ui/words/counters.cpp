#include "ui/words/counters.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {

std::string counter_figure(const Counter& counter, int value) {
    if (counter.shows == Shows::name) {
        return value > 1 ? fmt::format("×{}", value) : "";
    }
    const int next = span_around(counter, value).most;
    return counter.shows == Shows::bar && next < CounterNumber::most ? fmt::format("{}/{}", value, next)
                                                                     : std::to_string(value);
}

screen::Phrase counter_phrase(const Counter& counter, int value) {
    const std::string figure = counter_figure(counter, value);
    return {capitalised(counter.name) + (figure.empty() ? "" : " ") + figure,
            counter.is_harmful && counter.color == white ? palette::warning : rgb(counter.color)};
}

std::string counters_line(const View& view, bool with_clocks) {
    std::string line;
    for (const auto& [id, value] : shown_counters(*view.pack, view.player.holdings)) {
        if (const Counter& counter = (*view.pack)[id]; with_clocks || counter.per_turn == 0) {
            line += " " + counter_phrase(counter, value).text + ".";
        }
    }
    return line;
}

std::string counted_score_line(const View& view) {
    const Pack& pack = *view.pack;
    const CounterId score = score_counter(pack);
    return score ? fmt::format("{} {}.", capitalised(pack[score].name),
                               value_of(pack, view.player.holdings, score))
                 : "";
}

}  // namespace wickdelve::ui
