#include "ui/menus/ending.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"

namespace wickdelve::ui {
namespace {

constexpr int ending_width = 64;
constexpr int rows_per_last_message = 6;
constexpr screen::Rgb death_light{110, 110, 200};

void add_last_turns(Menu& menu, std::span<const LogEntry> messages, int screen_rows) {
    const auto room = static_cast<std::size_t>(screen_rows / rows_per_last_message);
    const std::span<const LogEntry> shown = messages.last(std::min(room, messages.size()));
    if (!shown.empty()) {
        menu.paragraphs.emplace_back();
    }
    for (const LogEntry& entry : shown) {
        menu.paragraphs.push_back(
            {{fmt::format("{:>{}}  ", entry.turn, std::to_string(shown.back().turn).size()), palette::faint},
             phrase_of(entry)});
    }
}

Menu ending_menu(const Ending& ending, const std::string& heading, const Ui& ui) {
    const RunCard& card = ending.card;
    Menu menu{.title = heading, .can_close = false};
    if (ending.own) {
        menu.paragraphs = {{{ending.own->text, palette::bright}}, {}};
    } else if (card.outcome == RunState::won) {
        menu.paragraphs = {{{ending.victory_text, palette::bright}}, {}};
    } else {
        menu.paragraphs = {{{capitalised(card.cause) + ".", palette::danger, true}}};
    }
    menu.paragraphs.push_back({{fmt::format("{}. {}", headline_of(card), figures_of(card)), palette::faint}});
    if (!ending.counted_score.empty()) {
        menu.paragraphs.push_back({{ending.counted_score, palette::gold, true}});
    }
    if (card.outcome == RunState::dead && !ending.own) {
        add_last_turns(menu, ending.last_messages, ui.device.is_text ? INT16_MAX : ui.device.rows);
    }
    menu.offer("Undo the last turn", ending.undo);
    menu.offer("New run", ending.new_run);
    menu.offer("Watch the replay", ending.replay);
    menu.offer("Share a link", ending.share);
    menu.offer("Export the run", ending.export_run);
    menu.offer("Title screen", ending.to_title);
    return menu;
}

}  // namespace

std::optional<wickdelve::Ending> own_ending(const View& view) {
    if (!view.ending) {
        return std::nullopt;
    }
    wickdelve::Ending own = (*view.pack)[view.ending];
    own.title = fill_in(*view.pack, view.player.holdings.counters, own.title);
    own.text = fill_in(*view.pack, view.player.holdings.counters, own.text);
    return own;
}

void open_ending(Ui& ui, Ending ending) {
    const OwnLines lines = ui.pack ? ui.pack->laws.words.lines : OwnLines{};
    FullScreenMenu poster{.width = ending_width, .can_close = false};
    if (ending.card.outcome == RunState::won) {
        poster.pictures = hearth_pictures();
        poster.artwork = &Pictures::won;
        poster.heading = {lines.won, palette::gold, true};
        poster.reach = 2;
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
    if (const std::optional<wickdelve::Ending>& own = ending.own) {
        poster.heading.text = !own->title.empty() ? own->title : own->wins ? poster.heading.text : "The end";
        poster.own_artwork = own->picture;
        poster.own_light = own->light;
    }
    ui.open<FullScreenMenuPage>(poster, [ending = std::move(ending), heading = poster.heading.text](
                                            const Ui& on) { return ending_menu(ending, heading, on); });
}

}  // namespace wickdelve::ui
