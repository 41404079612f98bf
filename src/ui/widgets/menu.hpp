// A list to choose from or a text to read. It works by keys, mouse, touch, gamepad and words alike.
#pragma once

#include <functional>

#include "ui/page.hpp"
#include "ui/widgets/portrait.hpp"

namespace wickdelve::ui {

using Callback = std::function<void(Ui&)>;

struct SummaryLine {
    screen::Text text;
    Portrait portrait;  ///< of a thing in a list of things
};

struct MenuItem {
    std::string label;
    Callback choose;      ///< the menu stays open unless this closes it
    std::string value;    ///< at the right
    screen::Text detail;  ///< under the list, while the item is selected
    char32_t key = 0;     ///< a shortcut, in lower case
    screen::Phrase icon;  ///< before the label
    Portrait portrait;    ///< in place of the icon

    /// The gist of the detail, which takes its place wherever every item's is shown at once.
    std::vector<SummaryLine> summary;

    /// Left and right give -1 and 1. With no `choose`, choosing gives 1.
    std::function<void(Ui&, int)> adjust;
    bool is_enabled = true;
    bool is_heading = false;
};

struct Menu {
    std::string title;
    std::vector<screen::Text> paragraphs;  ///< above the items; an empty one is a blank line
    std::vector<MenuItem> items;
    int width = 56;  ///< at most
    bool can_close = true;
    Callback on_close;  ///< after Esc, or a click outside, has closed it
    bool is_searchable = false;
    bool starts_at_end = false;  ///< of its paragraphs
    int first_selected = 0;
    bool shows_all_details = false;  ///< each under its item, as they always are on a touch screen
    int cards = 0;                   ///< this many of the first items go side by side, where there is room
    int abreast = 1;                 ///< items to a row. Under a finger, several make a grid of buttons
    Portrait portrait;               ///< beside the paragraphs

    /// Adds a plain item, unless its callback is empty.
    void offer(std::string label, Callback callback) {
        if (callback) {
            items.push_back({.label = std::move(label), .choose = std::move(callback)});
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(items.size()); }
    [[nodiscard]] const MenuItem& item(int index) const { return items[static_cast<std::size_t>(index)]; }
};

class MenuPage : public Page {
public:
    explicit MenuPage(Menu menu);

    /// Built again each time that it is used, so that what it shows is always current.
    explicit MenuPage(std::function<Menu(const Ui&)> build);

    /// A centred panel over the dimmed page below. For another look, override this and call `draw_in`.
    void draw(const Ui& ui, screen::Canvas& canvas) override;
    [[nodiscard]] screen::Words words(const Ui& ui) const override;
    [[nodiscard]] std::string focus(const Ui& ui) const override;
    bool on_key(Ui& ui, const screen::KeyDown& press) override;
    bool on_action(Ui& ui, Action action) override;
    bool on_button(Ui& ui, std::string_view id) override;
    bool on_line(Ui& ui, std::string_view line) override;
    void on_gesture(Ui& ui, const Gesture& gesture) override;
    void on_text(Ui& ui, std::string_view text) override;
    [[nodiscard]] bool is_overlay() const override { return true; }
    [[nodiscard]] bool wants_text() const override { return takes_text_; }

protected:
    /// The paragraphs, items and detail, with no border or title. They scroll if `area` is too short.
    void draw_in(const Ui& ui, screen::Canvas& canvas, Rect area);
    [[nodiscard]] int rows_needed(const Ui& ui, int width) const;

    [[nodiscard]] int abreast(const Ui& ui) const { return current(ui).abreast; }

    /// -1 if there is no item to select.
    [[nodiscard]] int selection(const Ui& ui) const { return selection_in(current(ui)); }

private:
    [[nodiscard]] Menu current(const Ui& ui) const;
    [[nodiscard]] int selection_in(const Menu& menu) const;
    void choose(Ui& ui, const Menu& menu, int index);
    void move_selection(Ui& ui, const Menu& menu, int by);
    void search_for(std::string query);
    void scroll_by(int rows);
    void close(Ui& ui, const Menu& menu);

    std::function<Menu(const Ui&)> build_;
    std::string query_;
    std::optional<int> selected_;
    std::optional<int> scroll_;  ///< the first row shown
    bool follows_selection_ = true;
    bool takes_text_ = false;
    int page_rows_ = 1;
    std::optional<Rect> panel_;
};

}  // namespace wickdelve::ui
