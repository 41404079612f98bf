// The pack's figures on the title: those whom the player can be on one side, and what waits for them on the
// other.
#pragma once

#include "content/model/pack.hpp"
#include "ui/widgets/portrait.hpp"

namespace wickdelve::ui {

struct TitleFigures {
    std::vector<Portrait> callings;
    std::optional<Portrait> emblem;
    std::vector<Portrait> monsters;  ///< each dimmer than the last

    [[nodiscard]] bool is_empty() const { return callings.empty() && !emblem && monsters.empty(); }
};

TitleFigures title_figures(const Pack& pack);

/// The room that they need on each side of a menu.
inline constexpr Point title_figures_room{30, 10};

void draw_beside_menu(screen::Canvas& canvas, const TitleFigures& figures, Rect left, Rect right);

/// As many as fit, in one row as tall as `area`.
void draw_in_a_row(screen::Canvas& canvas, const TitleFigures& figures, Rect area);

}  // namespace wickdelve::ui
