#include "ui/play/look.hpp"

#include "ui/palette.hpp"
#include "ui/play/cursor.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/places.hpp"
#include "ui/words/scene.hpp"

namespace wickdelve::ui {
namespace {

constexpr int widest_card = 46;
constexpr int narrowest_card = 30;

std::vector<Point> things_in_view(const View& view) {
    std::vector<Point> cells;
    for (const MonsterView& monster : view.creatures()) {
        if (!monster.is_remembered) {
            cells.push_back(monster.position);
        }
    }
    for (const Landmark& landmark : landmarks(view)) {
        if (is_as_good_as_seen(view, landmark.position) &&
            std::ranges::count(cells, landmark.position) == 0) {
            cells.push_back(landmark.position);
        }
    }
    return cells;
}

std::string headline(const View& view, Point tile, const Examined& examined) {
    const bool is_dark =
        view.lighting == Lighting::dark && view.sees(tile) && view.cells[tile].light == Color{};
    return examined.title + ", " + bearing(view.player.position, tile) + (is_dark ? ", unlit." : ".");
}

std::string full_account(const View& view, Point tile) {
    const Examined examined = examine(view, tile);
    std::string text = headline(view, tile, examined);
    for (const screen::Text& paragraph : examined.paragraphs) {
        if (const std::string words = screen::plain(paragraph); !words.empty()) {
            text += " " + words + (words.ends_with('.') || words.ends_with('!') ? "" : ".");
        }
    }
    return text;
}

class LookPage : public CursorPage {
public:
    LookPage(Control& control, Point start) : CursorPage{control, start, things_in_view(control.view())} {}

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        const Examined examined = examine(control_.view(), cursor_);
        draw_with_cursor(
            ui, canvas,
            {.hints = {hint_for(ui, Action::fight, "next thing"), hint_for(ui, Action::confirm, "go there"),
                       hint_for(ui, Action::look, "read in full"), hint_for(ui, Action::back, "back")},
             .status = {{"Looking: ", palette::gold, true},
                        {headline(control_.view(), cursor_, examined), palette::bright}}});
        if (!examined.paragraphs.empty()) {
            canvas.hotspots.push_back({draw_card(canvas, control_.screen, cursor_, examined), "look"});
        }
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        return {.title = "Look",
                .lines = {screen::plain(reading()),
                          "Move the cursor by a direction, or to a bearing such as 3n 2e."},
                .buttons = {{"fight", "Next", true},
                            {"confirm", "Go there", true},
                            {"look", "Read all", true},
                            {"back", "Back", true}}};
    }

    bool on_action(Ui& ui, Action action) override {
        if (action != Action::look) {
            return CursorPage::on_action(ui, action);
        }
        Examined examined = examine(control_.view(), cursor_);
        if (examined.paragraphs.empty()) {
            examined.paragraphs = {{{"There is nothing more to it."}}};
        }
        tell_of(ui, examined.title, examined.portrait, examined.paragraphs);
        return true;
    }

private:
    [[nodiscard]] screen::Text reading() const override { return {{full_account(control_.view(), cursor_)}}; }

    void accept(Ui& ui) override {
        if (cursor_ == control_.view().player.position) {
            ui.pop();
        } else {
            control_.start_walk(ui, {Walk::Purpose::travel, cursor_});
        }
    }
};

}  // namespace

void open_look(Ui& ui, Control& control) {
    const std::vector<Point> things = things_in_view(control.view());
    ui.open<LookPage>(control, things.empty() ? control.view().player.position : things.front());
}

void look_at(Ui& ui, Control& control, Point tile) {
    if (ui.answers_in_words() || !control.view().cells.contains(tile)) {
        ui.say(full_account(control.view(), tile));
    } else {
        ui.open<LookPage>(control, tile);
    }
}

Rect draw_card(screen::Canvas& canvas, const PlayScreen& screen, Point tile, const Examined& examined) {
    constexpr int clearance = 2;
    const Rect map = screen.layout().map;
    // It keeps clear of the player too, unless that would leave it no room.
    constexpr int fewest_rows = 6;
    const Rect both = canvas.keep_clear.value_or(Rect{});
    const bool has_room =
        std::max(both.x - map.x, map.x + map.width - both.x - both.width) >= narrowest_card + clearance ||
        std::max(both.y - map.y, map.y + map.height - both.y - both.height) > fewest_rows;
    const Rect spot = canvas.keep_clear && has_room ? both : screen.viewport().cells_of(tile);
    const int left = spot.x - map.x - clearance;
    const int right = map.x + map.width - spot.x - spot.width - clearance;
    // Beside the tile if there is room, and else across the whole map, above or below it.
    const bool is_beside = std::max(left, right) >= narrowest_card;
    const int width = is_beside ? std::min(widest_card, std::max(left, right)) : map.width;
    const int above = spot.y - map.y - 1;
    const int below = map.y + map.height - spot.y - spot.height - 1;

    const bool has_portrait =
        canvas.shows_figures() && examined.portrait.has_figure() && !examined.paragraphs.empty();
    const int portrait_rows = has_portrait ? page_portrait_rows : 0;
    const std::vector<screen::Text> lines = wrap_beside(examined.paragraphs, width - 4, portrait_rows);
    const int needed = static_cast<int>(lines.size()) + 2;
    const int height = std::max(3, std::min(needed, is_beside ? map.height : std::max(above, below)));
    const int x = is_beside && right > left ? map.x + map.width - width : map.x;
    const int y = is_beside || above >= below ? map.y : map.y + map.height - height;
    const Rect inside = draw_panel(canvas, {x, y, width, height}, examined.title);
    for (int row = 0; row < std::min(inside.height, needed - 2); ++row) {
        canvas.write({inside.x, inside.y + row}, inside.width, lines[static_cast<std::size_t>(row)]);
    }
    if (has_portrait) {
        examined.portrait.draw(canvas, {inside.x, inside.y}, std::min(portrait_rows, inside.height));
    }
    if (height < needed) {
        canvas.write_right({inside.x, y + height - 1}, inside.width, {{" more… ", palette::faint}});
    }
    return {x, y, width, height};
}

}  // namespace wickdelve::ui
