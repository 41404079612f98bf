// The lantern: its settings, its oil, and its open flame.
#pragma once

#include "rules/play.hpp"

namespace wickdelve {

/// The setting that is giving light; null if there is no lantern. While the world takes its turn, that is
/// the brightest one that the player chose during theirs, so there is no free peek.
const LanternSetting* shining_setting(const Play& play);

bool is_lantern_open(const Play& play);
/// The player's own cell, while it is carried.
Point lantern_position(const Play& play);

/// What tells on the player's steps and hearing. With the lantern out of hand, it is as good as shuttered.
SettingId carried_setting(const Play& play);

bool is_low_on_oil(const Play& play);

void set_lantern(Play& play, SettingId setting);

/// Shutters it, with `news` if it was open, and keeps it so for `turns`.
void snuff_lantern(Play& play, int turns, std::string_view news);

/// Opens a lantern that was put out, as soon as that is possible and safe. Nobody should die of the dark
/// because they missed one line about a moth.
void relight_lantern(Play& play);

/// Returns the change that there was room, or oil, for.
int change_oil(Play& play, int change, OilUse use = OilUse::spent);

void burn_oil(Play& play);

/// Gas is checked after the step and the flame sputters first, so a player who shutters at once is safe.
void expose_flame(Play& play);

}  // namespace wickdelve
