#include "ui/menus/history.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/menus/bests.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::ui {
namespace {

constexpr int history_width = 92;
constexpr int columns_for_history_dates = 72;
constexpr std::size_t runs_per_page = 100;

using SharedHistory = std::shared_ptr<History>;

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
    return fmt::format("{}, on {}. {}{} Edition {}.", headline_of(card), card.day, figures_of(card),
                       card.score > 0 ? fmt::format(" {} points.", points_text(card.score)) : "",
                       card.played_edition());
}

void delete_past_runs(const SharedHistory& history, const std::vector<std::string>& files) {
    history->delete_runs(files, [history](const std::set<std::string>& gone) {
        std::erase_if(history->runs, [&](const PastRun& run) { return gone.contains(run.file); });
    });
}

void open_past_run(Ui& ui, const SharedHistory& history, const PastRun& run) {
    const auto with_run = [&run](const History::Use& use) {
        return use ? [use, run](Ui&) { use(run); } : Callback{};
    };
    const Question sure{.title = "Delete this run?",
                        .text = account_of(run.card) + " Its replay goes too, for good.",
                        .yes = "Delete it",
                        .no = "Keep it",
                        .on_yes =
                            closing([history, file = run.file](Ui&) { delete_past_runs(history, {file}); })};
    Menu menu{.title = fate_of(run.card), .paragraphs = {{{account_of(run.card)}}}};
    menu.offer("Watch the replay", with_run(history->replay));
    menu.offer("Play this seed again", with_run(history->same_seed));
    menu.offer("Copy the result",
               run.card.lows.empty() || run.card.is_practice() ? Callback{} : with_run(history->copy_result));
    menu.offer("Share a link", with_run(history->share));
    menu.offer("Export the run", with_run(history->export_run));
    menu.offer("Delete the run", [sure](Ui& on) { ask(on, sure); });
    ui.open<MenuPage>(std::move(menu));
}

void ask_to_delete_all(Ui& ui, const SharedHistory& history) {
    const auto delete_all = [history](Ui&) {
        std::vector<std::string> files(history->runs.size());
        std::ranges::transform(history->runs, files.begin(), &PastRun::file);
        delete_past_runs(history, files);
    };
    ask(ui, {.title = "Delete the whole history?",
             .text = fmt::format("All {} runs and their replays go, for good. Runs in progress are kept.",
                                 history->runs.size()),
             .yes = "Delete them",
             .no = "Keep them",
             .on_yes = delete_all});
}

MenuItem past_run_item(const SharedHistory& history, const PastRun& run, bool is_wide) {
    const RunCard& card = run.card;
    const std::string mark =
        (card.mode == "descent" ? "" : fmt::format(" ({})", card.mode)) +
        (card.winter > 0 ? fmt::format(" (winter {})", card.winter) : "") +
        (card.played_edition() == history->edition ? ""
                                                   : fmt::format(" (edition {})", card.played_edition()));
    return {.label = fate_of(card) + mark,
            .choose = [history, run](Ui& ui) { open_past_run(ui, history, run); },
            .value = is_wide ? fmt::format("{} {:>6}  {}", headline_of(card),
                                           card.score > 0 ? points_text(card.score) : "", card.day)
                             : place_of(card),
            .detail = {{account_of(card), palette::faint}},
            .icon = outcome_icon(card.outcome)};
}

std::vector<screen::Text> history_totals(const Ui& ui, const History& history, bool is_wide) {
    const auto noun = [&](std::string_view word) {
        return ui.pack ? reworded(*ui.pack, word) : std::string{word};
    };
    std::vector<RunCard> cards(history.runs.size());
    std::ranges::transform(history.runs, cards.begin(), &PastRun::card);
    const std::vector<CallingRecord> records = records_by_calling(cards);
    int wins = 0;
    int deepest = 0;
    for (const CallingRecord& record : records) {
        wins += record.wins;
        deepest = std::max(deepest, record.deepest);
    }
    const int dailies = history.day ? daily_streak(cards, history.day) : 0;
    std::vector<screen::Text> paragraphs;
    if (history.runs.empty()) {
        paragraphs.push_back({{"No run has ended yet. Each that does is kept here, with its replay."}});
    } else {
        paragraphs.push_back(
            {{fmt::format("{}, {} won.", counted(static_cast<int>(history.runs.size()), "run"), wins)},
             {deepest > 0 ? fmt::format(" Deepest: {} {}.", noun("floor"), deepest) : ""},
             {dailies > 1 ? fmt::format(" The daily: {} days running.", dailies) : "", palette::gold}});
    }
    if (is_wide && !records.empty()) {
        paragraphs.emplace_back();
    }
    std::ranges::move(records_text(records, is_wide, noun("Calling")), std::back_inserter(paragraphs));
    for (const std::string& line : history.elsewhere) {
        paragraphs.push_back({{line, palette::faint}});
    }
    if (history.unreadable > 0) {
        paragraphs.push_back({{fmt::format("{} could not be read.", counted(history.unreadable, "other run")),
                               palette::warning}});
    }
    return paragraphs;
}

void open_history_page(Ui& ui, const SharedHistory& history, std::size_t page);

Menu history_menu(const Ui& ui, const SharedHistory& history, std::size_t wanted_page) {
    const std::size_t count = history->runs.size();
    // Deleting may have emptied the last page.
    const std::size_t page = std::min(wanted_page, (std::max<std::size_t>(count, 1) - 1) / runs_per_page);
    const auto end_of = [count](std::size_t which) { return std::min(count, (which + 1) * runs_per_page); };
    const auto turning_to = [&](std::string label, std::size_t other) {
        return MenuItem{.label = std::move(label),
                        .choose =
                            closing([history, other](Ui& on) { open_history_page(on, history, other); }),
                        .value = fmt::format("{} to {}", (other * runs_per_page) + 1, end_of(other))};
    };
    const bool is_wide = ui.device.columns >= columns_for_history_dates && !ui.device.takes_words();
    Menu menu{
        .title = "History", .paragraphs = history_totals(ui, *history, is_wide), .width = history_width};
    if (page > 0) {
        menu.items.push_back(turning_to("Newer runs", page - 1));
    }
    for (std::size_t index = page * runs_per_page; index < end_of(page); ++index) {
        menu.items.push_back(past_run_item(history, history->runs[index], is_wide));
    }
    menu.offer("Export everything", count > 0 ? history->export_all : Callback{});
    if (count > 1) {
        menu.offer("Delete all", [history](Ui& on) { ask_to_delete_all(on, history); });
    }
    if (end_of(page) < count) {
        menu.items.push_back(turning_to("Older runs", page + 1));
    }
    return menu;
}

void open_history_page(Ui& ui, const SharedHistory& history, std::size_t page) {
    ui.open<MenuPage>(
        std::function{[history, page](const Ui& on) { return history_menu(on, history, page); }});
}

}  // namespace

void open_history(Ui& ui, History history) {
    open_history_page(ui, std::make_shared<History>(std::move(history)), 0);
}

}  // namespace wickdelve::ui
