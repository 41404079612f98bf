// A whole screen to read: perhaps a picture across the top, then a sheet that scrolls if it must, and under
// that a menu which stays in sight.
#pragma once

#include "ui/menus/cavern.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

struct Sheet {
    /// From `corner` down, and returns the rows that it took. It is also called only to measure.
    std::function<int(const Ui&, screen::Canvas&, Point corner, int width)> draw;
    std::vector<std::string> lines;  ///< the same in words

    /// `selected` is the menu's item.
    std::function<void(const Ui&, screen::Canvas&, Rect, int selected)> picture;
    int width = 64;  ///< at most
    screen::Rgb light;
};

/// The height of a sheet's picture: none on a screen that is too short for one.
int picture_rows_on(const Ui& ui);

/// The width of a sheet, and of its menu.
int sheet_width_on(const Ui& ui, int most);

/// Sets the items side by side. Where they would take too much of the screen, the later ones go under "More".
Menu as_buttons(const Ui& ui, Menu menu, int width);

class SheetPage : public MenuPage {
public:
    SheetPage(Sheet sheet, std::function<Menu(const Ui&)> build);

    void draw(const Ui& ui, screen::Canvas& canvas) override;
    [[nodiscard]] screen::Words words(const Ui& ui) const override;
    bool on_key(Ui& ui, const screen::KeyDown& press) override;
    bool on_action(Ui& ui, Action action) override;
    void on_gesture(Ui& ui, const Gesture& gesture) override;
    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    /// False if it is already at that end.
    bool scroll_sheet(int rows);
    void draw_hints(const Ui& ui, screen::Canvas& canvas, Rect row) const;

    Sheet sheet_;
    int first_row_ = 0;
    int rows_shown_ = 0;
    int rows_hidden_ = 0;
};

}  // namespace wickdelve::ui
