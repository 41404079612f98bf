// A risk in words. Questions, red cells, aiming and the reasons why a walk stops all use these, so they
// agree.
#pragma once

#include "forecast/danger.hpp"

namespace wickdelve {

/// "3", or "3–5".
std::string range_text(Amount amount);

/// "you would take 8–11 damage from the ram. It could kill you." Empty if there is no risk.
std::string risk_words(const Pack& pack, const Risk& risk);

/// The same after "Here, ", or after "Here, in 2 turns, ".
std::string danger_words(const Pack& pack, const Danger& danger);

}  // namespace wickdelve
