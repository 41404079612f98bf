#include "ui/menus/ending.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::ui {
namespace {

constexpr int ending_width = 64;
constexpr int rows_per_last_message = 6;
constexpr int rows_per_reported_message = 8;
constexpr screen::Rgb death_light{110, 110, 200};

Paragraphs last_turns_of(const LastScreen& ending, const Ui& ui, int rows_for_each) {
    Paragraphs lines;
    if (ending.card.outcome != RunState::dead || ending.own) {
        return lines;
    }
    const std::span messages{ending.last_messages};
    const auto room =
        static_cast<std::size_t>(ui.device.is_text ? INT16_MAX : ui.device.rows / rows_for_each);
    for (const LogEntry& entry : messages.last(std::min(room, messages.size()))) {
        lines.push_back({{fmt::format("{:>{}}  ", entry.turn, std::to_string(messages.back().turn).size()),
                          palette::faint},
                         phrase_of(entry)});
    }
    return lines;
}

/// Empty for an abandoned run, and for a win whose words have been said.
screen::Text fate_text(const LastScreen& ending) {
    if (ending.own) {
        return {{ending.own->text, palette::bright}};
    }
    if (ending.card.outcome == RunState::dead) {
        return {{capitalised(ending.card.cause) + ".", palette::danger, true}};
    }
    if (ending.victory_text.empty()) {
        return {};
    }
    return {{ending.victory_text, palette::bright}};
}

/// A new window comes before a new run, and a daily's result before the town.
Menu ways_on(const LastScreen& ending, const std::string& heading) {
    Menu menu{.title = heading, .can_close = false};
    const bool has_news = ending.report && !ending.report->newly_lit.empty();
    const auto offer_town = [&](bool is_due) {
        if (is_due && ending.town) {
            menu.offer("See " + town_name(*ending.report->view.pack), ending.town);
        }
    };
    menu.offer("Undo the last turn", ending.undo);
    offer_town(has_news);
    menu.offer("New run", ending.new_run);
    menu.offer("Copy the result", ending.card.is_daily() ? ending.copy_result : Callback{});
    offer_town(!has_news);
    menu.offer("Watch the replay", ending.replay);
    menu.offer("Copy the result", ending.card.is_daily() ? Callback{} : ending.copy_result);
    menu.offer("Share a link", ending.share);
    menu.offer("Export the run", ending.export_run);
    menu.offer("Title screen", ending.to_title);
    return menu;
}

Menu ending_menu(const LastScreen& ending, const std::string& heading, const Ui& ui) {
    const RunCard& card = ending.card;
    Menu menu = ways_on(ending, heading);
    menu.paragraphs.push_back(fate_text(ending));
    if (ending.own || card.outcome == RunState::won) {
        menu.paragraphs.emplace_back();
    }
    menu.paragraphs.push_back({{fmt::format("{}. {}", headline_of(card), figures_of(card)), palette::faint}});
    if (!ending.counted_score.empty()) {
        menu.paragraphs.push_back({{ending.counted_score, palette::gold, true}});
    }
    if (const Paragraphs last_turns = last_turns_of(ending, ui, rows_per_last_message); !last_turns.empty()) {
        menu.paragraphs.emplace_back();
        menu.paragraphs.insert(menu.paragraphs.end(), last_turns.begin(), last_turns.end());
    }
    return menu;
}

}  // namespace

std::optional<Ending> own_ending(const View& view) {
    if (!view.ending) {
        return std::nullopt;
    }
    Ending own = (*view.pack)[view.ending];
    own.title = fill_in(*view.pack, view.player.holdings.counters, own.title);
    own.text = fill_in(*view.pack, view.player.holdings.counters, own.text);
    return own;
}

void open_ending(Ui& ui, LastScreen ending) {
    const OwnLines lines = ui.pack ? ui.pack->laws.words.lines : OwnLines{};
    FullScreenMenu poster{.width = ending_width, .can_close = false};
    if (ending.card.outcome == RunState::won) {
        poster.pictures = hearth_pictures();
        poster.artwork = &Pictures::won;
        poster.heading = {lines.won, palette::gold, true};
        poster.reach = 2;
    } else if (ending.card.outcome == RunState::playing) {
        poster.heading = {"You turned back", palette::bright, true};
        poster.light = death_light;
    } else {
        poster.pictures = snuffed_candle_pictures();
        poster.artwork = &Pictures::died;
        poster.heading = {lines.died, palette::bright, true};
        poster.light = death_light;
        poster.reach = 0.6F;
        if (!ui.answers_in_words()) {
            ui.say(capitalised(ending.card.cause) + ".");  // the page is too long to be read out unasked
        }
    }
    if (const std::optional<Ending>& own = ending.own) {
        poster.heading.text = !own->title.empty() ? own->title : own->wins ? poster.heading.text : "The end";
        poster.own_artwork = own->picture;
        poster.own_light = own->light;
    }
    if (ending.report) {
        open_report(ui, *ending.report, ending.card,
                    {.heading = poster.heading,
                     .fate = fate_text(ending),
                     .counted_score = ending.counted_score,
                     .last_turns = last_turns_of(ending, ui, rows_per_reported_message),
                     .light = poster.own_light.transform(rgb).value_or(poster.light)},
                    ways_on(ending, poster.heading.text));
        return;
    }
    ui.open<FullScreenMenuPage>(poster, [ending = std::move(ending), heading = poster.heading.text](
                                            const Ui& on) { return ending_menu(ending, heading, on); });
}

}  // namespace wickdelve::ui
