#include "ui/menus/pause.hpp"

#include <fmt/format.h>

#include "ui/menus/help.hpp"
#include "ui/menus/settings.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::ui {
namespace {

constexpr int pause_width = 46;

}  // namespace

void open_pause(Ui& ui, const Pause& pause) {
    Menu menu{.title = headline_of(pause.card),
              .paragraphs = {{{figures_of(pause.card), palette::faint}}},
              .width = pause_width};
    if (pause.save_failure) {
        menu.paragraphs.push_back(
            {{fmt::format("Not saved: {}. Export the run to keep it.", *pause.save_failure),
              palette::danger}});
    }
    menu.offer("Resume", closing());
    if (pause.undo) {
        menu.offer("Undo a turn", closing(pause.undo));
    }
    menu.offer("Console", pause.console);
    if (!pause.terms.empty()) {
        menu.offer("This run's rules",
                   [terms = pause.terms](Ui& on) { tell(on, "This run's rules", terms); });
    }
    menu.offer("Help", open_help);
    menu.offer("Settings", open_settings);
    menu.offer("Export the run", pause.export_run);
    menu.offer("Save and go to the title", pause.to_title);
    menu.offer("Save and quit", pause.quit);
    menu.offer("Abandon the run", [abandon = pause.abandon](Ui& on) {
        ask(on, {.title = "Abandon the run?",
                 .text = "It ends here, and only its replay is kept.",
                 .yes = "Abandon it",
                 .no = "Keep playing",
                 .on_yes = abandon});
    });
    ui.open<MenuPage>(std::move(menu));
}

void open_unsaved(Ui& ui, const Unsaved& unsaved) {
    ui.open<MenuPage>(Menu{
        .title = "The run is not saved",
        .paragraphs = {{{fmt::format("It could not be saved: {}.", unsaved.cause), palette::danger}},
                       {{"If you leave now, all since the last good save is lost."}}},
        .items = {{.label = "Export the run", .choose = unsaved.export_run},
                  {.label = "Try again", .choose = closing(unsaved.retry)},
                  {.label = "Stay", .choose = closing()},
                  {.label = "Leave anyway", .choose = closing(unsaved.leave)}},
    });
}

}  // namespace wickdelve::ui
