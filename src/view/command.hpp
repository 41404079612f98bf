// Everything that a player can do. A `slot` is an index into the player's inventory.
#pragma once

#include <optional>
#include <variant>

#include <wickdelve/grid/point.hpp>

#include "content/model/values.hpp"

namespace wickdelve {
namespace command {

/// Steps, or strikes whatever the weapon reaches that way, or bumps a lock, a lever or a barrel.
struct Move {
    static constexpr std::string_view name = "move";
    Point dir;
    WICKDELVE_FIELDS(dir)
};

struct Wait {
    static constexpr std::string_view name = "wait";
    WICKDELVE_FIELDS()
};

/// Takes the exit underfoot or, on the goal, wins.
struct Descend {
    static constexpr std::string_view name = "descend";
    WICKDELVE_FIELDS()
};

/// Takes no turn.
struct SetLantern {
    static constexpr std::string_view name = "lantern";
    SettingId setting;
    WICKDELVE_FIELDS(setting)
};

struct PickUp {
    static constexpr std::string_view name = "pickUp";
    WICKDELVE_FIELDS()
};

struct Drop {
    static constexpr std::string_view name = "drop";
    int slot = 0;
    WICKDELVE_FIELDS(slot)
};

/// Puts an item on or, if it is on, takes it off.
struct Equip {
    static constexpr std::string_view name = "equip";
    int slot = 0;
    WICKDELVE_FIELDS(slot)
};

struct Use {
    static constexpr std::string_view name = "use";
    int slot = 0;
    std::optional<Point> target;
    WICKDELVE_FIELDS(slot, target)
};

struct Throw {
    static constexpr std::string_view name = "throw";
    int slot = 0;
    Point target;
    WICKDELVE_FIELDS(slot, target)
};

/// Makes a slick from the lantern's oil. Aimed at the player's own cell, it is poured.
struct ThrowOil {
    static constexpr std::string_view name = "throwOil";
    Point target;
    WICKDELVE_FIELDS(target)
};

struct Flint {
    static constexpr std::string_view name = "flint";
    Point dir;
    WICKDELVE_FIELDS(dir)
};

/// With a ranged weapon.
struct Shoot {
    static constexpr std::string_view name = "shoot";
    Point target;
    WICKDELVE_FIELDS(target)
};

struct UseSkill {
    static constexpr std::string_view name = "skill";
    std::optional<Point> target;
    WICKDELVE_FIELDS(target)
};

/// Lights the cold brazier underfoot.
struct LightBrazier {
    static constexpr std::string_view name = "lightBrazier";
    WICKDELVE_FIELDS()
};

/// Feeds the lit brazier underfoot, for one of `View::offer`. Takes no turn.
struct BuyBoon {
    static constexpr std::string_view name = "buyBoon";
    int choice = 0;
    WICKDELVE_FIELDS(choice)
};

/// Puts the lantern at the player's feet, or bowls it towards a cell. Stepping onto it takes it up, and so
/// does `PickUp` where it was put down.
struct SetDown {
    static constexpr std::string_view name = "setDown";
    std::optional<Point> target;
    WICKDELVE_FIELDS(target)
};

/// Answers with one of the options of `View::question`. Takes no turn.
struct Choose {
    static constexpr std::string_view name = "choose";
    int option = 0;
    WICKDELVE_FIELDS(option)
};

}  // namespace command

using Command = std::variant<command::Move, command::Wait, command::Descend, command::SetLantern,
                             command::PickUp, command::Drop, command::Equip, command::Use, command::Throw,
                             command::ThrowOil, command::Flint, command::Shoot, command::UseSkill,
                             command::LightBrazier, command::BuyBoon, command::SetDown, command::Choose>;

}  // namespace wickdelve
