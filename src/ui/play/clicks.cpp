// What a click or a tap on the map does.
#include "ui/play/orders.hpp"
#include "ui/ui.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

bool would_strike(const View& view, const Command& command, Point tile) {
    return !refusal(view, command) && reaches(view, command, tile);
}

/// The one of the eight directions that points most nearly along the offset.
Point heading_of(Point offset) {
    const int longer = steps_between({}, offset);
    const auto part = [longer](int length) { return 2 * std::abs(length) < longer ? 0 : length; };
    return step_towards({}, {part(offset.x), part(offset.y)});
}

}  // namespace

void obey_click(Ui& ui, Control& control, Point tile) {
    const View& view = control.view();
    const Point offset = tile - view.player.position;
    if (offset == Point{}) {
        const bool has_a_use = !use_here_label(view).empty();
        obey(ui, control, has_a_use ? Action::use_here : Action::wait);
        if (has_a_use) {
            ui.drop_stray_taps();  // the second half of a double tap would wait a turn
        }
        return;
    }
    const Command step = command::Move{heading_of(offset)};
    const bool is_unknown = !view.cells.contains(tile) || view.cells[tile].knowledge == Knowledge::unknown;
    const bool is_foe = view.foe_at(tile) != nullptr;
    const Command shot = is_foe ? aimed_to_reach(view, command::Shoot{}, tile) : command::Shoot{tile};
    // A click out in the dark is a step that way.
    if (steps_between({}, offset) == 1 || (is_foe && would_strike(view, step, tile)) ||
        ((is_unknown || is_foe) && route_to(view, tile).empty() &&
         !(is_foe && would_strike(view, shot, tile)))) {
        control.order(ui, step);
    } else if (is_foe && would_strike(view, shot, tile)) {
        control.order(ui, shot);
    } else {
        control.start_walk(ui, {Walk::Purpose::travel, tile});
    }
}

}  // namespace wickdelve::ui
