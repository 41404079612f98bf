// What the player is told of the options that a town opens: lanterns, later starts and winters.
#pragma once

#include "ui/words/things.hpp"

namespace wickdelve::ui {

/// "Tallow".
std::string town_name(const Pack& pack);

/// "the Tinker", "the watch lantern", "a start on floor 4". Empty if it opens nothing.
std::string names_of_reward(const Pack& pack, Reward reward);

screen::Text about(const Pack& pack, const StartingLantern& lantern);
screen::Text about(const Pack& pack, const LaterStart& start);

/// "Winter 2, Black Ice. Shallow water is frozen over."
screen::Text about_winter(const Pack& pack, int winter);

/// The winters and the lantern that a run has, a paragraph for each.
Paragraphs terms_of(const View& view);

}  // namespace wickdelve::ui
