#include "app/flow/loading_profile.hpp"

#include <fmt/format.h>

#include "app/flow/notices.hpp"
#include "app/storage/settings_file.hpp"
#include "content/wording.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/dialogs.hpp"

namespace wickdelve::app {
namespace {

struct ResetOffer {
    std::string title;
    std::string_view file;
    std::string meanwhile;
    std::string label;
    void (Profile::*reset)(OnStored);
};

/// In a browser there is no other way to mend the file. One from a newer version is not offered for it.
void offer_reset(Profile& profile, ui::Ui& ui, const Unreadable& why, const ResetOffer& offer) {
    ui::Menu menu{.title = offer.title, .width = 64};
    for (const std::string& line : why.lines) {
        menu.paragraphs.push_back({{line, ui::palette::warning}});
    }
    menu.paragraphs.insert(menu.paragraphs.end(), {{}, {{offer.meanwhile}}});
    menu.items.push_back({.label = "Leave the file as it is", .choose = ui::closing()});
    if (!why.is_newer) {
        const auto reset = [&profile, reset = offer.reset](ui::Ui& on) {
            (profile.*reset)([&on](const Stored& stored) {
                if (stored.result != Stored::Result::done) {
                    tell_lines(on, "The file could not be reset", {capitalised(stored.bytes) + "."});
                }
            });
        };
        menu.items.push_back({.label = offer.label,
                              .choose = ui::closing(reset),
                              .detail = {{fmt::format("The old file is kept as {}.previous.", offer.file),
                                          ui::palette::faint}}});
    }
    ui.open<ui::MenuPage>(std::move(menu));
}

void tell_of_unreadable_files(Profile& profile, ui::Ui& ui, const Profile::Loaded& loaded) {
    if (loaded.bad_progress) {
        offer_reset(profile, ui, *loaded.bad_progress,
                    {.title = "Your progress could not be read",
                     .file = progress_file,
                     .meanwhile = "Your runs and history are safe. While the file is left as it is, the game "
                                  "cannot remember the hints seen or the run played last. The town is relit "
                                  "from the history.",
                     .label = "Reset the progress",
                     .reset = &Profile::reset_progress});
    }
    if (loaded.bad_settings) {
        offer_reset(profile, ui, *loaded.bad_settings,
                    {.title = "The settings could not be read",
                     .file = settings_file,
                     .meanwhile =
                         "The defaults are in use. No change to the settings is kept until the file is "
                         "mended or reset.",
                     .label = "Reset the settings",
                     .reset = &Profile::reset_settings});
    }
}

}  // namespace

void load_profile(Profile& profile, ui::Ui& ui, std::function<void(const Then&)> open_first_screen) {
    const auto begin = [&profile, &ui, open = std::move(open_first_screen)](const Profile::Loaded& loaded) {
        ui.change_settings([&](ui::Settings& settings) { settings = loaded.settings; });
        open([&profile, &ui, loaded] { tell_of_unreadable_files(profile, ui, loaded); });
    };
    profile.load(begin, [&ui](const std::string& cause) {
        tell_lines(ui, "The settings could not be saved",
                   {fmt::format("They hold until the game is closed. The cause: {}.", cause)});
    });
}

}  // namespace wickdelve::app
