// How a fight with one monster would go, both ways.
#pragma once

#include <string>

#include "view/view.hpp"

namespace wickdelve::ui {

struct Odds {
    std::string yours;      ///< "you kill it in 2–3 hits"
    std::string its;        ///< "it kills you in 6–8 hits"
    std::string its_heavy;  ///< "or 2–3 charges", if it has another way that is as quick as its blows
};

Odds odds_with(const View& view, const MonsterView& monster);

}  // namespace wickdelve::ui
