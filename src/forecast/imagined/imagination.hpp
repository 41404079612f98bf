// A World made from nothing but a View. It is a window on the floor with the player in the middle, so that
// what it costs does not grow with the map, and its points count from the window's corner.
#pragma once

#include <memory>

#include "rules/play.hpp"
#include "view/command.hpp"

namespace wickdelve {

/// As far as anything can be aimed.
inline constexpr int widest_reach = Reach::most;

class Imagination {
public:
    /// Takes in the cells within `reach` steps of the player. The View must outlive it.
    Imagination(const View& view, int reach);

    [[nodiscard]] const View& view() const { return *view_; }

    /// Whether it would be imagined just the same from this View. If so, it goes on with that one.
    bool adopt(const View& view);

    /// The world as it is before anything is tried.
    [[nodiscard]] const World& start() const { return start_; }

    /// Adds a monster from beyond the window, as if it stood on a cell inside it.
    void bring_in(const MonsterView& monster, Point on_floor);

    /// Puts everything back as it was at the start, to be played with this foresight.
    Play& afresh(Foresight& foresight);

    [[nodiscard]] bool holds(Point on_floor) const { return window_.contains(on_floor); }
    [[nodiscard]] Point inside(Point on_floor) const { return on_floor - Point{window_.x, window_.y}; }
    [[nodiscard]] Point outside(Point in_window) const { return in_window + Point{window_.x, window_.y}; }
    [[nodiscard]] Command inside(Command command) const;

private:
    void imagine_floor(Floor& floor) const;
    void imagine_player(World& world) const;
    [[nodiscard]] Actor imagine_monster(const MonsterView& seen) const;
    void match_light() const;

    /// All of a View that is imagined from.
    struct Source {
        Rect window;
        std::shared_ptr<const Pack> pack;
        std::array<int, 3> turn_depth_and_lighting{};
        std::vector<CellView> cells;
        PlayerView player;
        std::vector<MonsterView> monsters;
        std::vector<MonsterView> others;
        std::vector<FloorItemView> items;
        std::vector<TimedTerrain> timed_terrain;
        std::optional<Offer> offer;
        std::optional<QuestionView> question;

        friend bool operator==(const Source&, const Source&) = default;
    };

    static Source source_in(const View& view, int reach);

    const View* view_;
    int reach_;
    Source source_;
    Rect window_;
    std::unique_ptr<Play> play_;
    World start_;
    TileIndex tile_index_;
    Lights lights_;
    KeptSight sight_;
};

}  // namespace wickdelve
