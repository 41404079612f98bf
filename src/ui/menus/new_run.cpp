#include "ui/menus/new_run.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/menus/calling_summary.hpp"
#include "ui/menus/first_region.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/options.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

constexpr const char* callings_heading = "Choose a calling";
constexpr int callings_width = 92;
constexpr int widest_callings = 124;
constexpr int calling_card_pitch = 24;
constexpr int longest_typed_seed = 40;

using SharedChoices = std::shared_ptr<NewRunChoices>;

bool is_all_open(const Ui& ui, const NewRunChoices& choices) {
    return ui.settings().opens_everything || choices.preset.seed.find_first_not_of(' ') != std::string::npos;
}

/// Null if it is open.
const Deed* lock_on(const Ui& ui, const NewRunChoices& choices, Reward option) {
    return is_all_open(ui, choices) ? nullptr : choices.town.lock_on(*choices.pack, option);
}

/// What can be chosen for each option. An empty id is the plain lantern, or floor 1.
struct OpenOptions {
    std::vector<std::string> lanterns{""};
    std::vector<std::string> starts{""};
    int last_winter = 0;
};

OpenOptions open_options(const Ui& ui, const NewRunChoices& choices) {
    const Pack& pack = *choices.pack;
    OpenOptions open;
    if (choices.is_seed_fixed) {
        return open;
    }
    for (const StartingLanternId id : pack.starting_lanterns.ids()) {
        if (lock_on(ui, choices, {.lantern = id}) == nullptr) {
            open.lanterns.push_back(pack[id].id);
        }
    }
    for (const LaterStartId id : pack.later_starts.ids()) {
        if (pack[id].floor <= pack.last_depth() && lock_on(ui, choices, {.start = id}) == nullptr) {
            open.starts.push_back(pack[id].id);
        }
    }
    open.last_winter = is_all_open(ui, choices) ? pack.last_winter() : choices.town.last_open_winter(pack);
    return open;
}

int first_depth(const Pack& pack, const NewRun& run) {
    if (const LaterStartId start = pack.later_starts.find(run.start)) {
        return pack[start].floor;
    }
    return run.with_prologue ? 0 : 1;
}

/// The preset, less whatever is not open.
NewRun run_as_set(const Ui& ui, const NewRunChoices& choices) {
    const OpenOptions open = open_options(ui, choices);
    NewRun run = choices.preset;
    run.winter = std::clamp(run.winter, 0, open.last_winter);
    run.lantern = std::ranges::contains(open.lanterns, run.lantern) ? run.lantern : "";
    run.start = std::ranges::contains(open.starts, run.start) ? run.start : "";
    run.with_prologue = run.with_prologue && run.winter == 0 && run.start.empty();
    run.region = region_if_at(*choices.pack, first_depth(*choices.pack, run), run.region);
    return run;
}

/// It wraps around.
int place_after(std::ptrdiff_t place, int by, std::ptrdiff_t count) {
    return static_cast<int>((place + by + count) % count);
}

MenuItem calling_item(const Ui& ui, const SharedChoices& choices, CallingId calling_id) {
    const Calling& calling = (*choices->pack)[calling_id];
    MenuItem item{.label = capitalised(calling.name),
                  .choose =
                      [choices, id = calling.id](Ui& on) {
                          NewRun run = run_as_set(on, *choices);
                          run.calling = id;
                          choices->begin(run);
                      },
                  .detail = detail_of(*choices->pack, calling),
                  .portrait = portrait_of(*choices->pack, calling_id),
                  .summary = summary_of(*choices->pack, calling, ui.device)};
    if (const Deed* lock = lock_on(ui, *choices, {.calling = calling_id})) {
        item.value = "locked";
        item.detail = {{calling.flavour.empty() ? "" : calling.flavour + "\n", palette::story},
                       {"To open it: ", palette::faint},
                       {lock->how, palette::bright}};
        item.summary = {{{{"To open it: ", palette::faint}, {lock->how}}}};
        item.portrait.color = palette::rule;
        item.is_enabled = false;
    }
    return item;
}

MenuItem seed_item(const SharedChoices& choices) {
    const auto type_seed = [choices](Ui& ui) {
        ask_for_text(ui,
                     {.title = "Seed",
                      .prompt = "A number or any words. Leave it empty for a random one.",
                      .text = choices->preset.seed,
                      .longest = longest_typed_seed,
                      .on_done = [choices](Ui&, const std::string& seed) { choices->preset.seed = seed; }});
    };
    return {.label = "Seed",
            .choose = type_seed,
            .value = choices->preset.seed.empty() ? "random" : choices->preset.seed,
            .detail = {
                {"The same seed gives the same game, on any machine and for any player.", palette::faint}}};
}

screen::Text faint_note(std::string words) {
    return {{std::move(words), palette::faint}};
}

MenuItem lantern_item(const SharedChoices& choices, const NewRun& run, const OpenOptions& open) {
    const Pack& pack = *choices->pack;
    const StartingLanternId id = pack.starting_lanterns.find(run.lantern);
    const auto place = std::ranges::find(open.lanterns, run.lantern) - open.lanterns.begin();
    return {.label = reworded(pack, "Lantern"),
            .value = id ? pack[id].name : "plain",
            .detail = id ? about(pack, pack[id]) : faint_note("Each of the others has a gift and a price."),
            .adjust = [choices, place, ids = open.lanterns](Ui&, int by) {
                choices->preset.lantern =
                    ids[static_cast<std::size_t>(place_after(place, by, std::ssize(ids)))];
            }};
}

MenuItem winter_item(const SharedChoices& choices, int winter, int last) {
    screen::Text detail = winter > 0 ? about_winter(*choices->pack, winter)
                                     : faint_note("Each winter adds one rule to those before it.");
    if (winter > 1) {
        detail.push_back({" The earlier winters' rules hold too.", palette::faint});
    }
    return {.label = "Winter",
            .value = winter > 0 ? fmt::format("{} of {}", winter, choices->pack->last_winter()) : "none",
            .detail = std::move(detail),
            .adjust = [choices, winter, last](Ui&, int by) {
                choices->preset.winter = place_after(winter, by, last + 1);
            }};
}

/// The prologue comes after the last of `open.starts`.
MenuItem start_item(const SharedChoices& choices, const NewRun& run, const OpenOptions& open,
                    bool has_prologue) {
    const Pack& pack = *choices->pack;
    const std::string& town = pack.floors.front().region;
    const LaterStartId id = pack.later_starts.find(run.start);
    const auto place = run.with_prologue ? std::ssize(open.starts)
                                         : std::ranges::find(open.starts, run.start) - open.starts.begin();
    const std::string plain = has_prologue
                                  ? town + " teaches the game in a short walk. Nothing carries out of it."
                                  : "From the top.";
    return {.label = "Start",
            .value =
                run.with_prologue ? "in " + town : worded(pack, "on floor {}", id ? pack[id].floor.value : 1),
            .detail = id ? about(pack, pack[id]) : faint_note(plain),
            .adjust = [choices, place, has_prologue, ids = open.starts](Ui&, int by) {
                const auto next = static_cast<std::size_t>(
                    place_after(place, by, std::ssize(ids) + (has_prologue ? 1 : 0)));
                choices->preset.with_prologue = next == ids.size();
                choices->preset.start = next < ids.size() ? ids[next] : "";
            }};
}

/// The callings that are open come first. The others are cards too, where all fit side by side.
void add_callings(const Ui& ui, const SharedChoices& choices, Menu& menu) {
    for (const bool is_open : {true, false}) {
        for (const CallingId id : choices->pack->callings.ids()) {
            if (MenuItem item = calling_item(ui, choices, id); item.is_enabled == is_open) {
                const bool is_preset = is_open && (*choices->pack)[id].id == choices->preset.calling;
                menu.first_selected = is_preset ? menu.count() : menu.first_selected;
                menu.items.push_back(std::move(item));
            }
        }
        menu.cards = is_open || ui.device.columns >= (menu.count() * calling_card_pitch) + 3 ? menu.count()
                                                                                             : menu.cards;
    }
}

Menu callings_menu(const Ui& ui, const SharedChoices& choices) {
    Menu menu{.title = reworded(*choices->pack, callings_heading)};
    add_callings(ui, choices, menu);
    if (choices->is_seed_fixed) {
        return menu;
    }
    const OpenOptions open = open_options(ui, *choices);
    const NewRun run = run_as_set(ui, *choices);
    menu.items.push_back(seed_item(choices));
    if (const bool has_prologue = choices->pack->has_prologue && run.winter == 0;
        choices->pack->has_prologue || open.starts.size() > 1) {
        menu.items.push_back(start_item(choices, run, open, has_prologue));
    }
    if (auto item =
            first_region_item(*choices->pack, first_depth(*choices->pack, run), run.region,
                              [choices](std::string id) { choices->preset.region = std::move(id); })) {
        menu.items.push_back(std::move(*item));
    }
    if (open.lanterns.size() > 1) {
        menu.items.push_back(lantern_item(choices, run, open));
    }
    if (open.last_winter > 0) {
        menu.items.push_back(winter_item(choices, run.winter, open.last_winter));
    }
    // On a phone these are far down the list, and a tap on a calling begins the run.
    if (ui.device.is_touch &&
        (run.winter > 0 || !run.lantern.empty() || !run.start.empty() || !run.region.empty())) {
        screen::Text set{{"As set below:", palette::faint}};
        for (const MenuItem& item : menu.items) {
            set.push_back(
                {item.adjust ? fmt::format(" {}: {}.", item.label, item.value) : "", palette::gold});
        }
        menu.paragraphs.push_back(std::move(set));
    }
    return menu;
}

}  // namespace

void open_callings(Ui& ui, NewRunChoices choices) {
    const auto callings = static_cast<int>(choices.pack->callings.entries.size());
    if (callings == 0) {
        choices.begin(run_as_set(ui, choices));
        return;
    }
    FullScreenMenu poster{
        .heading = {reworded(*choices.pack, callings_heading), palette::gold, true},
        .subheading =
            choices.is_seed_fixed ? fmt::format("{}, {}", choices.mode, choices.preset.seed) : choices.mode,
        .width = std::clamp((callings * (calling_card_pitch + 1)) - 1, callings_width, widest_callings)};
    const auto shared = std::make_shared<NewRunChoices>(std::move(choices));
    ui.open<FullScreenMenuPage>(std::move(poster),
                                [shared](const Ui& on) { return callings_menu(on, shared); });
}

void open_opening(Ui& ui, const Laws& laws) {
    Menu menu{.title = laws.title,
              .paragraphs = {{{laws.opening, palette::bright}}},
              .items = {{.label = "Begin", .choose = closing()}},
              .can_close = !ui.device.is_touch};
    ui.open<FullScreenMenuPage>(FullScreenMenu{.pictures = lit_candle_pictures(),
                                               .artwork = &Pictures::title,
                                               .heading = {laws.title, palette::gold, true},
                                               .can_close = false,
                                               .has_choices = false},
                                [menu = std::move(menu)](const Ui&) { return menu; });
}

}  // namespace wickdelve::ui
