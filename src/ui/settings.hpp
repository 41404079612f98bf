// What the player has chosen about the interface. The app keeps it in settings.json.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "content/model/values.hpp"

namespace wickdelve::ui {

WICKDELVE_ENUM(KeyPreset, wasd, qweasd, vi)
WICKDELVE_ENUM(MapLook, tiles, glyphs)

constexpr MapLook other_than(MapLook look) {
    return look == MapLook::tiles ? MapLook::glyphs : MapLook::tiles;
}

/// An action's id, and the keys that replace the preset's for it, spelt as in "ui/input/keys.hpp".
using Bindings = std::map<std::string, std::vector<std::string>>;

struct Settings {
    KeyPreset key_preset = KeyPreset::wasd;
    Bounded<0, 5000> repeat_delay_ms = 250;     ///< 0 turns repeat off
    Bounded<0, 5000> repeat_interval_ms = 100;  ///< and so does 0 here
    Bindings bindings;
    MapLook look = MapLook::tiles;
    Bounded<50, 400> zoom = 100;       ///< of the map, in percent
    Bounded<50, 400> text_size = 100;  ///< percent
    bool fullscreen = false;
    Percent volume = 60;
    bool high_contrast = false;
    std::optional<bool> reduced_motion;  ///< with none, as the system prefers
    bool show_hints = true;
    bool opens_everything = false;  ///< that the town would, whichever windows are lit
    std::set<std::string> hints_seen;
};

/// Wraps around, so that a tap or a typed word, which only ever step up, can reach every value.
int step_among(std::span<const int> steps, int value, int by);

/// To the next larger size if `by` is positive, and else the next smaller. It stops at the ends.
void step_size(Bounded<50, 400>& percent, int by);

}  // namespace wickdelve::ui
