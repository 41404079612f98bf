// The typed commands that name a place: "look rat", "go 3n 2e".
#include "ui/play/look.hpp"
#include "ui/play/orders.hpp"
#include "ui/ui.hpp"
#include "ui/words/places.hpp"

namespace wickdelve::ui {
namespace {

/// A bearing, or the nearest monster, item or place whose name holds the words.
std::optional<Point> place_named(const View& view, std::string_view words) {
    if (const auto offset = read_offset(words)) {
        return view.player.position + *offset;
    }
    for (const MonsterView& monster : view.creatures()) {
        if (screen::lower_case((*view.pack)[monster.kind].name).contains(words)) {
            return monster.position;
        }
    }
    for (const Landmark& landmark : landmarks(view)) {
        if (screen::lower_case(landmark.name).contains(words)) {
            return landmark.position;
        }
    }
    return {};
}

}  // namespace

bool obey_line(Ui& ui, Control& control, std::string_view line) {
    const std::string typed = screen::lower_case(line);
    const std::size_t gap = typed.find(' ');
    const std::optional<Action> verb = action_named(typed.substr(0, gap));
    if (verb == Action::console && gap != std::string::npos && control.game.console) {
        control.game.console(std::string_view{typed}.substr(gap + 1));
        return true;
    }
    if (gap == std::string::npos || (verb != Action::look && verb != Action::search) || action_named(typed)) {
        return false;
    }
    std::string_view words = std::string_view{typed}.substr(gap + 1);
    for (const std::string_view filler : {"at ", "to ", "the "}) {
        words.remove_prefix(words.starts_with(filler) ? filler.size() : 0);
    }
    const std::optional<Point> place = place_named(control.view(), words);
    if (!place) {
        ui.say("You know of no such thing here. Give a name, or a bearing such as 3n 2e.");
    } else if (verb == Action::look) {
        look_at(ui, control, *place);
    } else {
        control.start_walk(ui, {Walk::Purpose::travel, *place});
    }
    return true;
}

}  // namespace wickdelve::ui
