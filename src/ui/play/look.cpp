#include "ui/play/look.hpp"

#include "ui/palette.hpp"
#include "ui/play/card_box.hpp"
#include "ui/play/cursor.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/words/places.hpp"
#include "ui/words/scene.hpp"

namespace wickdelve::ui {
namespace {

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
        if (std::ssize(examined.paragraphs) > lay_out(ui.device, false).map.height / 2) {
            make_room_on_the_right();
        }
        draw_with_cursor(
            ui, canvas,
            {.hints = {hint_for(ui, Action::fight, "next thing"), hint_for(ui, Action::confirm, "go there"),
                       hint_for(ui, Action::look, "read in full"), hint_for(ui, Action::back, "back")},
             .status = {{"Looking: ", palette::gold, true},
                        {headline(control_.view(), cursor_, examined), palette::bright}}});
        if (!examined.paragraphs.empty()) {
            canvas.hotspots.push_back({draw_card(canvas, control_.screen, cursor_, examined, true), "look"});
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

}  // namespace wickdelve::ui
