#include "ui/widgets/dialogs.hpp"

#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/panel.hpp"

namespace wickdelve::ui {
namespace {

class TextField : public Page {
public:
    explicit TextField(TextQuestion question) : question_{std::move(question)} {}

    void draw(const Ui& ui, screen::Canvas& canvas) override {
        canvas.dim(canvas.bounds(), 0.55F);
        const screen::Text prompt{{question_.prompt, palette::text}};
        const int width = std::min(56, canvas.bounds().width);
        const auto prompt_rows = static_cast<int>(screen::wrap(prompt, width - 4).size());
        const Rect inside =
            draw_panel(canvas, centred(canvas.bounds(), width, prompt_rows + 7), question_.title);
        canvas.write_wrapped({inside.x, inside.y + 1, inside.width, inside.height - 5}, prompt);

        const int bottom = inside.y + inside.height - 1;
        canvas.fill({inside.x, bottom - 2, inside.width, 1}, palette::selected, true);
        // The end of a long text shows, since that is where the player is typing.
        std::u32string glyphs = screen::glyphs_of(question_.text);
        std::string tail;
        while (!glyphs.empty() && screen::width_of(tail) < inside.width - 4) {
            tail.insert(0, screen::to_utf8(glyphs.back()));
            glyphs.pop_back();
        }
        canvas.write({inside.x + 1, bottom - 2}, inside.width - 1,
                     {{tail, palette::bright}, {"_", palette::gold, true}});
        draw_key_hints(canvas, {inside.x, bottom}, inside.width,
                       std::array{hint_for(ui, Action::confirm, "done"), hint_for(ui, Action::back, "back")});
    }

    [[nodiscard]] screen::Words words(const Ui& /*ui*/) const override {
        return {.title = question_.title,
                .lines = {question_.prompt, question_.text},
                .buttons = {{"confirm", "Done", true}, {"back", "Back", true}}};
    }

    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        if (press.code == "Backspace") {
            screen::drop_last_character(question_.text);
            return true;
        }
        const bool is_text = press.character >= U' ' && !press.control;
        if (is_text) {
            on_text(ui, screen::to_utf8(press.character));
        }
        return is_text;
    }

    bool on_action(Ui& ui, Action action) override {
        if (action != Action::confirm && action != Action::back) {
            return false;
        }
        ui.pop();
        if (action == Action::confirm) {
            question_.on_done(ui, question_.text);
        }
        return true;
    }

    bool on_line(Ui& ui, std::string_view line) override {
        question_.text.clear();
        on_text(ui, line);
        return on_action(ui, Action::confirm);
    }

    void on_text(Ui& /*ui*/, std::string_view text) override {
        int room = question_.longest - screen::width_of(question_.text);
        for (const char32_t glyph : screen::glyphs_of(text)) {
            if ((room -= screen::width_of(glyph)) >= 0) {
                question_.text += screen::to_utf8(glyph);
            }
        }
    }

    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool wants_text() const override { return true; }

private:
    TextQuestion question_;
};

bool is_a_step(const Ui& ui, const screen::KeyDown& press) {
    const auto action = ui.keys().action_of(press);
    return action && direction_of(*action);
}

/// Where Y is a step, as in vi or on a German keyboard, a second step the same way must not answer "yes".
bool is_y_a_step(const Ui& ui) {
    const auto is_y = [&](const std::string& key) { return ui.keys().label_of(key) == "Y"; };
    const auto is_on_y = [&](Point step) {
        return std::ranges::any_of(ui.keys().keys_of(action_for(step)), is_y);
    };
    return !ui.device.is_text &&
           (is_a_step(ui, {.character = U'y'}) || std::ranges::any_of(eight_directions, is_on_y));
}

Menu menu_for(const Ui& ui, Question question) {
    return {.title = std::move(question.title),
            .paragraphs = {{{std::move(question.text), palette::text}}},
            .items = {{.label = std::move(question.yes),
                       .choose = closing(std::move(question.on_yes)),
                       .key = is_y_a_step(ui) ? U'!' : U'y'},
                      {.label = std::move(question.no), .choose = closing(), .key = U'n'}},
            .width = 48,
            .first_selected = 1};
}

class MidStridePage : public MenuPage {
public:
    using MenuPage::MenuPage;

    /// Home and Page Up are steps on a numpad, and must not move the selection as they do in a list.
    bool on_key(Ui& ui, const screen::KeyDown& press) override {
        return (press.character != 0 || !is_a_step(ui, press)) && MenuPage::on_key(ui, press);
    }

    bool on_action(Ui& ui, Action action) override {
        if (ui.device.is_gamepad && action == Action::pack) {
            return on_button(ui, words(ui).buttons.front().id);
        }
        return !direction_of(action) && MenuPage::on_action(ui, action);
    }
};

}  // namespace

Callback closing(Callback then) {
    return [then = std::move(then)](Ui& ui) {
        ui.pop();
        if (then) {
            then(ui);
        }
    };
}

void tell(Ui& ui, std::string title, std::vector<screen::Text> paragraphs, Callback then) {
    ui.open<MenuPage>(Menu{.title = std::move(title),
                           .paragraphs = std::move(paragraphs),
                           .width = 64,
                           .on_close = std::move(then)});
}

void tell_of(Ui& ui, std::string title, Portrait portrait, std::vector<screen::Text> paragraphs) {
    ui.open<MenuPage>(Menu{.title = std::move(title),
                           .paragraphs = std::move(paragraphs),
                           .width = 64,
                           .portrait = std::move(portrait)});
}

void ask(Ui& ui, Question question) {
    ui.open<MenuPage>(menu_for(ui, std::move(question)));
}

void ask_in_mid_stride(Ui& ui, Question question) {
    if (ui.device.is_gamepad) {
        question.yes += " (" + ui.prompt_for(Action::pack) + ")";
    }
    ui.open<MidStridePage>(menu_for(ui, std::move(question)));
}

void ask_for_text(Ui& ui, TextQuestion question) {
    ui.open<TextField>(std::move(question));
}

}  // namespace wickdelve::ui
