#include "ui/drawing/map.hpp"

#include "mechanics/tiles.hpp"
#include "ui/drawing/shading.hpp"
#include "ui/input/action.hpp"
#include "ui/palette.hpp"
#include "ui/words/things.hpp"
#include "view/view.hpp"

namespace wickdelve::ui {
namespace {

using screen::mix;

constexpr screen::Rgb marked_ground{138, 18, 26};
constexpr screen::Rgb marked_glyph{255, 196, 180};
constexpr screen::Rgb friend_ground{24, 110, 60};
constexpr screen::Rgb hunter_ground{120, 30, 24};
constexpr screen::Rgb pointer_ground{72, 40, 110};
constexpr screen::Rgb path_ground{10, 110, 120};  // cool, to show in firelight
constexpr screen::Rgb area_ground{30, 100, 190};
constexpr screen::Rgb cursor_ground{236, 226, 196};

/// One tile, as it is built up.
struct DrawnTile {
    screen::Cell cell;
    bool is_figure = false;  ///< an item, a creature or a mark: it must be readable
    screen::Phrase badge;    ///< beside the glyph, where the tile has room
};

char32_t arrow_for(Point direction) {
    if (direction == Point{}) {
        return U'×';
    }
    return U"↑→↓←↗↘↙↖"[static_cast<std::size_t>(action_for(step_towards({}, direction)))];
}

/// The tiles in the viewport, painted from the ground up.
class Painting {
public:
    Painting(const Viewport& viewport, const View& view, const MapStyle& style)
        : viewport_{viewport}, daubs_{viewport.tiles.width, viewport.tiles.height} {
        viewport.tiles.for_each([&](Point at) { daub_at(at).cell = shade_tile(view, at, style); });
    }

    /// What is painted outside the viewport is thrown away.
    DrawnTile& daub_at(Point at) {
        const Point offset = at - Point{viewport_.tiles.x, viewport_.tiles.y};
        return daubs_.contains(offset) ? daubs_[offset] : outside_;
    }

    void place(Point at, char32_t glyph, screen::Rgb color) {
        DrawnTile& drawn = daub_at(at);
        drawn.cell.glyph = glyph;
        drawn.cell.fg = color;
        drawn.cell.bold = true;
        drawn.is_figure = true;
    }

    void tint(Point at, screen::Rgb color, float share) {
        screen::Cell& cell = daub_at(at).cell;
        const float had = std::min(screen::contrast(cell.fg, cell.bg), screen::high_contrast);
        cell.bg = mix(cell.bg, color, share);
        cell.fg = screen::readable(cell.fg, cell.bg, had);
    }

    void stand_out(Point at, screen::Rgb color, float share) {
        tint(at, color, share);
        daub_at(at).cell.stands_out = true;
    }

private:
    Viewport viewport_;
    Grid<DrawnTile> daubs_;
    DrawnTile outside_;
};

void paint_marks(Painting& painting, const View& view, const Highlights& highlights) {
    for (const Danger& danger : highlights.red_cells) {
        const auto marker = std::ranges::find_if(view.monsters, [&](const MonsterView& each) {
            return each.threat && std::ranges::contains(each.threat->cells, danger.at);
        });
        DrawnTile& drawn = painting.daub_at(danger.at);
        if (!drawn.is_figure && !is_harmful(*view.pack, view.cells[danger.at].tile)) {
            painting.place(danger.at,
                           arrow_for(marker != view.monsters.end() ? marker->threat->direction : Point{}),
                           marked_glyph);
        }
        drawn.cell.bg = danger.turns > 1 ? mix(drawn.cell.bg, marked_ground, 0.6F) : marked_ground;
        drawn.cell.stands_out = true;
    }
}

void paint_figures(Painting& painting, const View& view) {
    const Pack& pack = *view.pack;
    for (const FloorItemView& lying : view.items) {
        const ItemView& item = view.item_at(lying.position)->item;
        const screen::Rgb color = rgb(color_of(pack, item));
        painting.place(lying.position, glyph_of(pack, item),
                       view.sees(lying.position) ? color : mix(cooled(color), color, 0.4F));
    }
    if (view.player.lantern_at) {
        painting.place(*view.player.lantern_at, U'¤', palette::gold);
    }
    for (const MonsterView& monster : view.creatures()) {
        if (monster.side == Side::friend_) {
            painting.tint(monster.position, friend_ground, 0.5F);
        } else if (is_on_the_hunt(pack, monster)) {
            painting.tint(monster.position, hunter_ground, 0.4F);
        }
        const screen::Rgb color = rgb(pack[monster.kind].color);
        painting.place(monster.position, pack[monster.kind].glyph,
                       monster.is_remembered ? mix(cooled(color), color, 0.4F) : color);
        const bool has_lantern = monster.holds_lantern && !monster.threat;
        painting.daub_at(monster.position).badge =
            has_lantern ? screen::Phrase{"¤", palette::gold, true} : badge_of(monster);
    }
    painting.place(view.player.position, pack.laws.player.glyph, rgb(pack.laws.player.color));
}

/// A monster that is in view but off the screen gets an arrow at the edge, unless that would hide something.
void paint_pointers(Painting& painting, Rect tiles, const View& view) {
    if (tiles.width < 1 || tiles.height < 1) {
        return;
    }
    for (const MonsterView& monster : view.monsters) {
        const Point edge{std::clamp(monster.position.x, tiles.x, tiles.x + tiles.width - 1),
                         std::clamp(monster.position.y, tiles.y, tiles.y + tiles.height - 1)};
        DrawnTile& drawn = painting.daub_at(edge);
        if (edge == monster.position || drawn.is_figure) {
            continue;
        }
        const auto& kind = (*view.pack)[monster.kind];
        painting.place(edge, arrow_for(monster.position - edge), rgb(kind.color));
        drawn.cell.bg = pointer_ground;
        drawn.cell.stands_out = true;
    }
}

/// A creature keeps its colour, by which it is known, so it is the ground that gives way first.
void make_readable(screen::Cell& cell, float ratio) {
    constexpr int most_steps = 12;
    const screen::Rgb fg = screen::readable(cell.fg, screen::background, ratio);
    const int steps = cell.stands_out ? 0 : most_steps;
    for (int step = 0; step < steps && screen::contrast(fg, cell.bg) < ratio; ++step) {
        cell.bg = mix(cell.bg, screen::background, 0.15F);
    }
    cell.fg = screen::readable(fg, cell.bg, ratio);
}

bool is_shade_block(char32_t glyph) {
    return glyph >= U'░' && glyph <= U'▓';
}

void put_daub(screen::Canvas& canvas, Point at, int tile_width, const DrawnTile& drawn) {
    screen::Cell cell = drawn.cell;
    cell.glyph = screen::printable(cell.glyph);
    const bool is_wide = screen::width_of(cell.glyph) == 2;
    if (tile_width == 1) {
        cell.glyph = is_wide ? U'□' : cell.glyph;
        canvas.put(at, cell);
    } else if (!is_wide && (!drawn.badge.text.empty() || is_shade_block(cell.glyph))) {
        canvas.put(at, cell);
        canvas.put(at + east, cell);
        canvas.write(at + east, 1, {drawn.badge});
    } else {
        cell.span = is_wide ? screen::Span::wide : screen::Span::tile;
        canvas.put(at, cell);
    }
}

}  // namespace

screen::Phrase badge_of(const MonsterView& monster) {
    if (monster.threat || monster.is_noticing) {
        return {"!", palette::gold, true};
    }
    if (monster.is_stirring) {
        return {"…", palette::gold, true};
    }
    switch (monster.mind) {
    case Mind::asleep:
        return {"ᶻ", palette::story};  // raised, since a plain letter would be another monster
    case Mind::searching:
        return {monster.side == Side::foe ? "?" : "", palette::gold};
    case Mind::fleeing:
        return {"»", palette::good};
    case Mind::wandering:
    case Mind::hunting:
        break;
    }
    return {};
}

void paint_map(screen::Canvas& canvas, const Viewport& viewport, const View& view, const MapStyle& style,
               const Highlights& highlights) {
    Painting painting{viewport, view, style};
    paint_figures(painting, view);
    paint_marks(painting, view, highlights);
    paint_pointers(painting, viewport.tiles, view);
    std::vector<Point> route = highlights.path;
    if (highlights.hovered) {
        route.push_back(*highlights.hovered);
    }
    for (const Point at : route) {
        // A route must not paint out the mark of an attack that crosses it.
        painting.stand_out(at, painting.daub_at(at).cell.stands_out ? marked_ground : path_ground, 0.75F);
    }
    for (const Point at : highlights.area) {
        painting.stand_out(at, area_ground, 0.75F);
    }
    for (const Fate& fate : highlights.aftermath.creatures) {
        if (fate.may_move() && fate.ends.size() == 1) {
            painting.stand_out(fate.ends.front(), cursor_ground, 0.5F);
        }
    }
    if (highlights.cursor) {
        painting.stand_out(*highlights.cursor, cursor_ground, 0.9F);
    }
    viewport.tiles.for_each([&](Point at) {
        if (DrawnTile& drawn = painting.daub_at(at); drawn.is_figure) {
            make_readable(drawn.cell, canvas.least_contrast());
        }
    });
    for (const Spark& spark : style.sparks) {
        if (spark.glyph != 0 && view.monster_at(spark.at) == nullptr && spark.at != view.player.position) {
            painting.place(spark.at, spark.glyph, screen::readable(spark.color, screen::background));
        }
        painting.tint(spark.at, spark.color, spark.glow);
    }
    viewport.tiles.for_each([&](Point at) {
        put_daub(canvas, viewport.on_screen(at), viewport.tile_width, painting.daub_at(at));
    });
}

}  // namespace wickdelve::ui
