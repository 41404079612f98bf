#include "ui/menus/history.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

constexpr int history_width = 76;
constexpr int columns_for_history_dates = 72;

/// Its glyph tells the three apart where there is no colour.
screen::Phrase outcome_icon(RunState outcome) {
    switch (outcome) {
    case RunState::won:
        return {"☼", palette::gold, true};
    case RunState::dead:
        return {"†", palette::danger};
    case RunState::playing:
        break;
    }
    return {"·", palette::faint};
}

std::string fate_of(const RunCard& card) {
    if (card.outcome == RunState::dead) {
        return capitalised(card.cause);
    }
    return card.outcome == RunState::won ? "Won" : "Abandoned";
}

std::string account_of(const RunCard& card) {
    return fmt::format("{}, on {}. {}", headline_of(card), card.day, figures_of(card));
}

void open_past_run(Ui& ui, const PastRun& run) {
    Menu menu{.title = fate_of(run.card), .paragraphs = {{{account_of(run.card)}}}};
    menu.offer("Watch the replay", run.replay);
    menu.offer("Play this seed again", run.same_seed);
    menu.offer("Share a link", run.share);
    menu.offer("Export the run", run.export_run);
    ui.open<MenuPage>(std::move(menu));
}

MenuItem past_run_item(const PastRun& run, bool is_wide) {
    const RunCard& card = run.card;
    const std::string mark = card.mode == "descent" ? "" : fmt::format(" ({})", card.mode);
    return {.label = fate_of(card) + mark,
            .choose = [run](Ui& ui) { open_past_run(ui, run); },
            .value = is_wide ? fmt::format("{}  {}", headline_of(card), card.day) : place_of(card),
            .detail = {{account_of(card), palette::faint}},
            .icon = outcome_icon(card.outcome)};
}

}  // namespace

void open_history(Ui& ui, const std::vector<PastRun>& runs, int unreadable,
                  const std::vector<std::string>& elsewhere) {
    Menu menu{.title = "History", .width = history_width};
    int wins = 0;
    int deepest = 0;
    for (const PastRun& run : runs) {
        menu.items.push_back(past_run_item(run, ui.device.columns >= columns_for_history_dates));
        if (run.card.mode != "practice") {
            wins += run.card.outcome == RunState::won ? 1 : 0;
            deepest = std::max(deepest, run.card.depth);
        }
    }
    if (runs.empty()) {
        menu.paragraphs.push_back({{"No run has ended yet. Each that does is kept here, with its replay."}});
    } else {
        menu.paragraphs.push_back(
            {{fmt::format("{}, {} won.", counted(static_cast<int>(runs.size()), "run"), wins)},
             {deepest > 0 ? fmt::format(" Deepest: floor {}.", deepest) : ""}});
    }
    for (const std::string& line : elsewhere) {
        menu.paragraphs.push_back({{line, palette::faint}});
    }
    if (unreadable > 0) {
        menu.paragraphs.push_back(
            {{fmt::format("{} could not be read.", counted(unreadable, "other run")), palette::warning}});
    }
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
