// Everything that a key, a button or a typed word can ask for.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <wickdelve/grid/point.hpp>

namespace wickdelve::ui {

enum class Action : std::uint8_t {
    // In the order of `eight_directions`.
    north,
    east,
    south,
    west,
    north_east,
    south_east,
    south_west,
    north_west,

    wait,
    use_here,
    equip,
    lantern,
    brighten,
    set_down,
    pack,
    throw_item,
    again,
    throw_oil,
    flint,
    shoot,
    skill,
    fight,
    explore,
    stairs,
    search,
    look,
    whole_floor,
    describe,
    character,
    messages,
    discoveries,
    commands,
    help,
    confirm,
    back,

    // These are about the game, and are no part of playing it.
    menu,
    settings,
    undo,
    console,
    new_dungeon,
    quit,
    zoom_in,
    zoom_out,
    zoom_reset,
    switch_look,
    fullscreen,
};

struct ActionInfo {
    Action action;
    std::string_view id;     ///< in settings, as a button's id, and as a word in the text interface
    std::string_view label;  ///< "Throw an item"
    std::string_view about;  ///< a sentence, where the label is not enough
};

std::span<const ActionInfo> all_actions();
const ActionInfo& info_of(Action action);

/// By id, in any letter case. The directions' ids are "n", "ne" and so on, but "north-east" is known too.
std::optional<Action> action_named(std::string_view id);

std::optional<Point> direction_of(Action action);
Action action_for(Point direction);

/// Zoom, the look and fullscreen, which work on every page.
constexpr bool is_about_display(Action action) {
    return action >= Action::zoom_in && action <= Action::fullscreen;
}

}  // namespace wickdelve::ui
