// The sentences of a report. The screen, the text interface and a screen reader all have these.
#pragma once

#include "ui/menus/report/report.hpp"

namespace wickdelve::ui {

/// With spaces at which no line is broken.
std::string unbroken(std::string words);

struct TurningPoint {
    std::size_t chapter = 0;
    int turn = 0;
    std::string text;
};

/// The last time before a death that all was well, or any other run's closest call. None if neither came.
std::optional<TurningPoint> turning_point(const Report& report);

/// Where the lantern first ran dry, or nothing.
std::string dry_text(const Report& report);

struct OilShare {
    int amount = 0;
    std::string name;  ///< follows the amount: "burnt"
    screen::Rgb color;
    char32_t glyph = 0;  ///< fills its part of the bar
};

/// Each way that some went, and last what is left.
std::vector<OilShare> oil_shares(const Report& report);

/// The regions in order, what the stairs had promised, and the guardians beaten.
screen::Text route_text(const Report& report);

/// "Floor 3, The Cellars: 240 turns, health down to 20%, oil down to 310."
std::string chapter_text(const Report& report, std::size_t chapter);

/// "3 floors 300, 1 guardian 200".
std::string score_text(const Report& report);

/// How the score stands beside earlier ones, or nothing.
screen::Phrase standing_of(const Report& report, const RunCard& card);

/// What the run has lit and opened, and what to try next.
Paragraphs town_news(const Report& report);

}  // namespace wickdelve::ui
