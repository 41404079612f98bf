// Reading the settings and the progress at the start, and what is offered for a file that cannot be read.
#pragma once

#include "app/flow/then.hpp"
#include "app/storage/profile.hpp"
#include "ui/ui.hpp"

namespace wickdelve::app {

/// Puts the settings in force, and calls `open_first_screen`. That calls what it is given once the screen is
/// open, so that any message comes over it.
void load_profile(Profile& profile, ui::Ui& ui, std::function<void(const Then&)> open_first_screen);

}  // namespace wickdelve::app
