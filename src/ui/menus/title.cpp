#include "ui/menus/title.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "mechanics/features.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/menus/help.hpp"
#include "ui/menus/settings.hpp"
#include "ui/menus/town/town_page.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::ui {
namespace {

constexpr std::string_view title_of_logo = "Wickdelve";
constexpr int title_width = 40;
constexpr int narrowest_title_button = 14;

MenuItem item_for_saved(const SavedRun& run) {
    if (!run.card) {
        return {.label = "A run that will not open",
                .choose = run.resume,
                .detail = {{run.problem, palette::warning}}};
    }
    return {.label = headline_of(*run.card),
            .choose = run.resume,
            .value = fmt::format("turn {}", run.card->turns),
            .detail = {{figures_of(*run.card), palette::faint}}};
}

void open_saved_runs(Ui& ui, std::span<const SavedRun> runs) {
    Menu menu{.title = "Runs in progress"};
    for (const SavedRun& run : runs) {
        menu.items.push_back(item_for_saved(run));
    }
    ui.open<MenuPage>(std::move(menu));
}

/// A finger needs tall items, so on a phone they go side by side: as few as lets all show under the logo.
int items_abreast(const Device& device, int count) {
    constexpr int rows_for_logo = 11;
    constexpr int least_button_rows = 4;
    const int fitting =
        std::max((device.rows - rows_for_logo) / std::max(device.rows_for_a_finger(), least_button_rows), 1);
    const int most = std::max(device.columns / narrowest_title_button, 2);
    return device.is_touch ? std::clamp((count + fitting - 1) / fitting, 2, most) : 1;
}

Menu title_menu(const Title& title, const Ui& ui) {
    const Laws& laws = title.pack->laws;
    Menu menu{.title = laws.title, .can_close = false};
    const auto add = [&](std::string label, const Callback& callback, std::string about,
                         std::string value = {}) {
        if (!callback) {
            return;
        }
        menu.items.push_back({.label = std::move(label), .choose = callback, .value = std::move(value)});
        // On a phone every item's detail would show at once, and crowd the screen.
        if (!ui.device.is_touch) {
            menu.items.back().detail = {{std::move(about), palette::faint}};
        }
    };
    const std::vector<SavedRun>& saved = title.saved_runs;
    if (!saved.empty()) {
        const std::optional<RunCard>& card = saved.front().card;
        add("Continue", saved.front().resume, card ? figures_of(*card) : "The save will not open.",
            card ? headline_of(*card) : "");
    }
    if (saved.size() > 1) {
        add(
            "All runs", [saved](Ui& ui) { open_saved_runs(ui, saved); }, "Choose another run to go on with.",
            fmt::format("{} in progress", saved.size()));
    }
    add(name_of_descent(*title.pack), title.descent,
        saved.empty() ? "Begin a new run. Death is final." : "Begin a new run. The others are kept.",
        title.seed         ? "seed " + *title.seed
        : title.winter > 0 ? fmt::format("winter {}", title.winter)
                           : "");
    add("Daily", title.daily, "Everyone gets the same game today.", title.today());
    if (title.town) {
        const Town town = title.town_now();
        add(capitalised(town_name(*title.pack)), title.town, "The town, and what to try next.",
            state_of(*title.pack, town));
    }
    add("Practice", title.practice, "A run in which turns can be undone.");
    add("Roam", title.roam, "Walk a map in peace, with no monsters.");
    add("Demo", title.demo, "Watch a bot play, and take over.");
    add("History", title.history, "Finished runs, and their replays.");
    add("Import", title.import_file, "Open a run, a map, a pack or an export.");
    for (const MenuItem& item : title.about_packs) {
        add(item.label, item.choose, screen::plain(item.detail), item.value);
    }
    add("Settings", open_settings, "Keys, display and sound.");
    add("Help", open_help, "How to play, in a page.");
    add("Quit", title.quit, "Runs save themselves.");
    menu.abreast = items_abreast(ui.device, menu.count());
    return menu;
}

}  // namespace

std::string name_of_descent(const Pack& pack) {
    const std::string& name = pack.laws.words.lines.descent;
    return name.empty() || (!pack.laws.is_descent && name == OwnLines{}.descent) ? "New game" : name;
}

void open_title(Ui& ui, Title title) {
    const Laws& laws = title.pack->laws;
    const bool has_logo = laws.title == title_of_logo;
    FullScreenMenu poster{.pictures = has_logo ? logo_pictures() : lit_candle_pictures(),
                          .artwork = &Pictures::title,
                          .heading = {laws.title, palette::gold, true},
                          .picture_is_heading = has_logo,
                          .subheading = laws.tagline,
                          .width = title_width,
                          .reach = 1.25F,
                          .can_close = false,
                          .figures = title_figures(*title.pack)};
    if (!laws.pictures.logo.rows.empty()) {
        poster.artwork = &Pictures::logo;
    }
    ui.open<FullScreenMenuPage>(std::move(poster),
                                [title = std::move(title)](const Ui& on) { return title_menu(title, on); });
}

void open_roam_choices(Ui& ui, const RoamChoices& choices) {
    const bool is_dark = ui.pack && has_lantern(*ui.pack) && has_dread(*ui.pack);
    Menu menu{.title = "Roam",
              .paragraphs = {{{is_dark ? reworded(*ui.pack, "No monsters, no oil and no dread.")
                                       : "No monsters."}}},
              .width = title_width};
    menu.items.push_back({.label = "A new dungeon", .choose = choices.dungeon});
    for (const std::string& id : choices.map_ids) {
        menu.items.push_back({.label = capitalised(id), .choose = [id, map = choices.map](Ui&) { map(id); }});
    }
    menu.items.push_back({.label = "A map from a file", .choose = choices.file});
    ui.open<MenuPage>(std::move(menu));
}

}  // namespace wickdelve::ui
