// What the player perceived of one command, in order.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include <wickdelve/grid/point.hpp>

#include "content/model/values.hpp"

namespace wickdelve {

enum class Tone : std::uint8_t { plain, faint, good, warning, danger, story };

enum class Cue : std::uint8_t {
    door,
    pick_up,
    lantern,
    flint,
    fire,
    splash,
    noticed,
    wind_up,
    alarm,
    shade,
    heal,
    magic,
    brazier,
    boon,
    fall,
    death,
    victory,
    set_down,
    stirring,
};

namespace event {

struct Message {
    std::string text;
    Tone tone = Tone::plain;
};

struct Hurt {
    Point at;
    int damage = 0;
    bool is_player = false;
};

struct Slain {
    Point at;
    MonsterId kind;
};

struct Flew {
    std::vector<Point> path;
    char32_t glyph = 0;
    Color color;
};

struct Burst {
    std::vector<Point> cells;
    Color color;
};

struct Heard {
    Cue cue = Cue::door;
};

/// A monster came into view, or one in view noticed the player or marked an attack.
struct Threatened {};

struct Arrived {
    int depth = 0;
};

/// A turning point in the fight with a guardian.
struct Guardian {
    enum class Stage : std::uint8_t { entrance, second_phase, death };

    Stage stage = Stage::entrance;
    Point at;
    MonsterId kind;
};

}  // namespace event

using Event = std::variant<event::Message, event::Hurt, event::Slain, event::Flew, event::Burst, event::Heard,
                           event::Threatened, event::Arrived, event::Guardian>;
using Events = std::vector<Event>;

}  // namespace wickdelve
