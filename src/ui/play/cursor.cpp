#include "ui/play/cursor.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/places.hpp"

namespace wickdelve::ui {

CursorPage::CursorPage(Control& control, Point start, std::vector<Point> stops)
    : control_{control}, cursor_{start}, stops_{std::move(stops)}, centre_{control.view().player.position} {
    control.screen.animation.skip();
}

bool CursorPage::on_action(Ui& ui, Action action) {
    follows_cursor_ = true;
    if (const auto direction = direction_of(action)) {
        move_to(ui, cursor_ + *direction);
    } else if (action == Action::fight) {
        const auto here = std::ranges::find(stops_, cursor_);
        const bool wraps = here == stops_.end() || here + 1 == stops_.end();
        move_to(ui, stops_.empty() ? cursor_ : wraps ? stops_.front() : *(here + 1));
    } else if (action == Action::confirm || action == Action::use_here) {
        accept(ui);
    } else if (action == Action::back) {
        ui.pop();
    } else {
        return false;
    }
    return true;
}

bool CursorPage::on_line(Ui& ui, std::string_view line) {
    // A bare direction nudges the cursor. A bearing with a number in it counts from the player.
    const std::optional<Point> offset = action_named(line) ? std::nullopt : read_offset(line);
    if (offset) {
        move_to(ui, control_.view().player.position + *offset);
    }
    return offset.has_value();
}

void CursorPage::on_gesture(Ui& ui, const Gesture& gesture) {
    const std::optional<Point> tile = control_.screen.tile_meant(control_.view(), gesture);
    const bool is_press = gesture.kind == Gesture::Kind::tap || gesture.kind == Gesture::Kind::hold;
    if (gesture.kind == Gesture::Kind::hover) {
        hover(ui, tile);
    } else if (gesture.kind == Gesture::Kind::swipe) {
        follows_cursor_ = true;
        move_to(ui, swiped_to(gesture.step));
    } else if (gesture.kind == Gesture::Kind::hold && !gesture.is_finger) {
        ui.pop();
    } else if (gesture.kind == Gesture::Kind::tap && tile == cursor_ &&
               (!gesture.is_finger || tapped_ == tile)) {
        // A mouse has hovered here first. A finger's first tap only points, even at the cursor.
        accept(ui);
    } else if (tile && is_press) {
        follows_cursor_ = false;
        move_to(ui, *tile);
        tapped_ = gesture.is_finger ? tile : std::nullopt;
    }
}

void CursorPage::hover(Ui& ui, std::optional<Point> tile) {
    constexpr screen::Time rest_ms = 500;
    const bool has_rested = !borrowed_ || ui.now() - borrowed_->moved_at >= rest_ms;
    const Point chosen = has_rested ? cursor_ : borrowed_->from;
    if (!tile) {
        borrowed_.reset();
        if (chosen != cursor_) {
            move_to(ui, chosen);
        }
    } else if (tile != cursor_) {
        follows_cursor_ = false;
        move_to(ui, *tile);
        borrowed_ = Borrowed{chosen, ui.now()};
    }
}

void CursorPage::draw_with_cursor(const Ui& ui, screen::Canvas& canvas, Overlays overlays) {
    if (follows_cursor_) {
        focus_ = cursor_;
        constexpr int margin = 3;
        const Layout layout = lay_out(ui.device, control_.view().is_roaming);
        const Point reach{std::max(0, (layout.map.width / layout.tile_width / 2) - margin),
                          std::max(0, (layout.map.height / 2) - margin)};
        centre_ = {std::clamp(centre_.x, cursor_.x - reach.x, cursor_.x + reach.x),
                   std::clamp(centre_.y, cursor_.y - reach.y, cursor_.y + reach.y)};
    }
    overlays.caption = control_.game.caption;
    overlays.centre = centre_;
    overlays.focus = focus_;
    if (tapped_ && can_accept()) {
        overlays.status.push_back({" Tap again to confirm.", palette::faint});
    }
    overlays.highlights.cursor = cursor_;
    control_.screen.draw(ui, canvas, control_.view(), overlays);
    // Of the play screen's hotspots, only this page's own hints mean anything here.
    const int hint_row = control_.screen.layout().hints.y;
    for (screen::Hotspot& hotspot : canvas.hotspots) {
        if (hotspot.area.y != hint_row) {
            hotspot.button = no_button;
        }
    }
}

void CursorPage::make_room_on_the_right() {
    if (follows_cursor_) {
        centre_.x = std::max(centre_.x, cursor_.x);
    }
}

void CursorPage::move_to(Ui& ui, Point tile) {
    borrowed_.reset();
    tapped_.reset();
    const auto& cells = control_.view().cells;
    cursor_ = {std::clamp(tile.x, 0, cells.width() - 1), std::clamp(tile.y, 0, cells.height() - 1)};
    ui.say(screen::plain(reading()));
}

}  // namespace wickdelve::ui
