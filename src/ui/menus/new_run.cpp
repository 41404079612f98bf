#include "ui/menus/new_run.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "ui/menus/calling_summary.hpp"
#include "ui/menus/full_screen_menu.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

constexpr int callings_width = 92;
constexpr int longest_typed_seed = 40;

using SharedChoices = std::shared_ptr<NewRunChoices>;

MenuItem calling_item(const SharedChoices& choices, CallingId calling_id, const Device& device) {
    const Calling& calling = (*choices->pack)[calling_id];
    return {.label = capitalised(calling.name),
            .choose =
                [choices, id = calling.id](Ui&) {
                    NewRun run = choices->preset;
                    run.calling = id;
                    choices->begin(run);
                },
            .detail = detail_of(*choices->pack, calling),
            .portrait = portrait_of(*choices->pack, calling_id),
            .summary = summary_of(*choices->pack, calling, device)};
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
            .detail = {{"The same seed gives the same game, on any machine.", palette::faint}}};
}

MenuItem prologue_item(const SharedChoices& choices) {
    const std::string& place = choices->pack->floors.front().region;
    return {
        .label = "Start",
        .value = choices->preset.with_prologue ? "in " + place : reworded(*choices->pack, "on floor 1"),
        .detail = {{place + " teaches the game in a short walk. Nothing carries out of it.", palette::faint}},
        .adjust = [choices](Ui&, int) { choices->preset.with_prologue = !choices->preset.with_prologue; }};
}

}  // namespace

void open_callings(Ui& ui, NewRunChoices choices) {
    const std::vector<Calling>& callings = choices.pack->callings.entries;
    if (callings.empty()) {
        choices.begin(choices.preset);
        return;
    }
    const bool offers_prologue = choices.pack->has_prologue && !choices.is_seed_fixed;
    const std::string heading = reworded(*choices.pack, "Choose a calling");
    FullScreenMenu poster{.heading = {heading, palette::gold, true},
                          .subheading = choices.is_seed_fixed
                                            ? fmt::format("{}, {}", choices.mode, choices.preset.seed)
                                            : choices.mode,
                          .width = callings_width};
    const auto shared = std::make_shared<NewRunChoices>(std::move(choices));
    ui.open<FullScreenMenuPage>(std::move(poster), [shared, offers_prologue, heading](const Ui& on) {
        Menu menu{.title = heading};
        for (const CallingId id : shared->pack->callings.ids()) {
            menu.first_selected =
                (*shared->pack)[id].id == shared->preset.calling ? menu.count() : menu.first_selected;
            menu.items.push_back(calling_item(shared, id, on.device));
        }
        menu.cards = menu.count();
        if (!shared->is_seed_fixed) {
            menu.items.push_back(seed_item(shared));
        }
        if (offers_prologue) {
            menu.items.push_back(prologue_item(shared));
        }
        return menu;
    });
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
