// A run told back, on its last screen: the score, a graph, the route, the build, where the oil went and
// where it turned.
#pragma once

#include "ui/menus/run_card.hpp"
#include "ui/menus/town/town.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/words/things.hpp"
#include "view/chronicle.hpp"

namespace wickdelve::ui {

struct Report {
    View view;
    Chronicle chronicle;  ///< not empty
    std::vector<ScorePart> score;
    std::optional<int> best_before;  ///< with this calling. None for practice, and for its first run
    std::vector<DeedId> newly_lit;
    std::optional<Town> town;  ///< none for practice
    std::string to_try;        ///< empty without a town, or without deeds
};

/// What the last screen of any run says, with or without a report.
struct LastWords {
    screen::Phrase heading;
    screen::Text fate;  ///< how it ended, unless that has been told
    std::string counted_score;
    Paragraphs last_turns;
    screen::Rgb light;
};

void open_report(Ui& ui, Report report, RunCard card, LastWords last_words, Menu actions);

}  // namespace wickdelve::ui
