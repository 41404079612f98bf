// A menu that takes the whole screen, under a picture and a heading.
#pragma once

#include "ui/menus/pictures.hpp"
#include "ui/menus/title_figures.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {

inline constexpr screen::Rgb lamp_color{255, 160, 60};

struct FullScreenMenu {
    std::span<const Picture> pictures;      ///< the first that fits is shown
    Artwork Pictures::* artwork = nullptr;  ///< the pack's own, which takes their place
    Artwork own_artwork;                    ///< this page's alone, which comes before either
    std::optional<Color> own_light;
    screen::Phrase heading;
    bool picture_is_heading = false;
    std::string subheading;
    int width = 56;  ///< of the menu, at most
    screen::Rgb light = lamp_color;
    float reach = 1;
    bool can_close = true;
    bool has_choices = true;  ///< or else only one way on
    TitleFigures figures;     ///< beside the menu or, on a narrow screen, above it
};

class FullScreenMenuPage : public MenuPage {
public:
    FullScreenMenuPage(FullScreenMenu poster, std::function<Menu(const Ui&)> build);

    void draw(const Ui& ui, screen::Canvas& canvas) override;
    [[nodiscard]] bool is_overlay() const override { return false; }

private:
    void draw_hints(const Ui& ui, screen::Canvas& canvas, Point at, int width) const;

    FullScreenMenu poster_;
};

}  // namespace wickdelve::ui
