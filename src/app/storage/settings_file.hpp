// settings.json, which people also write by hand.
#pragma once

#include <expected>

#include "content/problem.hpp"
#include "ui/settings.hpp"

namespace wickdelve::app {

inline constexpr std::string_view settings_file = "settings.json";

/// What the file leaves out has its default. Any problem refuses the whole file.
std::expected<ui::Settings, Problems> read_settings(std::string_view bytes);

/// All but the hints seen, which are not choices and are kept with the player's progress.
std::string write_settings(const ui::Settings& settings);

/// Changes `settings` wherever `after` differs from `before`, and nowhere else. Each action's keys are a
/// setting of their own.
void apply_changes(ui::Settings& settings, const ui::Settings& before, const ui::Settings& after);

}  // namespace wickdelve::app
