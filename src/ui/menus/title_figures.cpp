#include "ui/menus/title_figures.hpp"

#include "content/model/art.hpp"
#include "ui/palette.hpp"
#include "ui/widgets/panel.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

/// A corner within `title_figures_room`, and a size.
struct FigurePlace {
    Point at;
    int rows = 0;
};

constexpr std::array calling_places{FigurePlace{{13, 3}, 6}, FigurePlace{{4, 0}, 4}, FigurePlace{{1, 6}, 4}};
constexpr FigurePlace emblem_place{{26, 7}, 2};
constexpr std::array monster_places{FigurePlace{{1, 6}, 3}, FigurePlace{{5, 1}, 3}, FigurePlace{{11, 5}, 4},
                                    FigurePlace{{17, 0}, 4}, FigurePlace{{23, 6}, 3}};

void draw_at_places(screen::Canvas& canvas, std::span<const Portrait> portraits,
                    std::span<const FigurePlace> places, Point corner) {
    for (std::size_t index = 0; index < portraits.size(); ++index) {
        portraits[index].draw(canvas, corner + places[index].at, places[index].rows);
    }
}

}  // namespace

TitleFigures title_figures(const Pack& pack) {
    TitleFigures figures;
    for (const CallingId id : pack.callings.ids()) {
        if (figure_of(pack, id) != nullptr && figures.callings.size() < calling_places.size()) {
            figures.callings.push_back(portrait_of(pack, id));
        }
    }
    if (const Figure* emblem = emblem_figure(pack)) {
        figures.emblem = portrait_of(U' ', palette::warning, emblem);
    }
    // Spread over the table, so that they are not all from one region. Guardians are left to be met.
    std::vector<MonsterId> ids = pack.monsters.ids();
    std::erase_if(ids, [&](MonsterId id) {
        return pack[id].is_guardian || pack[id].is_named || figure_of(pack, id) == nullptr;
    });
    const std::size_t count = std::min(ids.size(), monster_places.size());
    for (std::size_t index = 0; index < count; ++index) {
        Portrait monster = portrait_of(pack, ids[index * ids.size() / count]);
        monster.color =
            screen::mix(monster.color, palette::notice, 0.3F + (0.07F * static_cast<float>(index)));
        figures.monsters.push_back(std::move(monster));
    }
    return figures;
}

void draw_beside_menu(screen::Canvas& canvas, const TitleFigures& figures, Rect left, Rect right) {
    draw_at_places(canvas, figures.callings, calling_places, {left.x, left.y});
    if (figures.emblem) {
        figures.emblem->draw(canvas, Point{left.x, left.y} + emblem_place.at, emblem_place.rows);
    }
    draw_at_places(canvas, figures.monsters, monster_places, {right.x, right.y});
}

void draw_in_a_row(screen::Canvas& canvas, const TitleFigures& figures, Rect area) {
    std::vector<Portrait> row{figures.callings.begin(),
                              figures.callings.begin() + (figures.callings.empty() ? 0 : 1)};
    if (figures.emblem) {
        row.push_back(*figures.emblem);
    }
    row.insert(row.end(), figures.monsters.begin(), figures.monsters.end());
    const int step = width_with_gap(area.height);
    const int count = std::min(static_cast<int>(row.size()), (area.width + 1) / step);
    const int left = centred(area, (count * step) - 1, area.height).x;
    for (int index = 0; index < count; ++index) {
        row[static_cast<std::size_t>(index)].draw(canvas, {left + (index * step), area.y}, area.height);
    }
}

}  // namespace wickdelve::ui
