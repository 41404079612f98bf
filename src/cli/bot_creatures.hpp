// The creatures that a bot is told of, whether in words or in numbers.
#pragma once

#include "view/view.hpp"

namespace wickdelve::cli {

/// The foes and then the rest, without those that are only remembered.
inline std::vector<std::reference_wrapper<const MonsterView>> present_creatures(const View& view) {
    auto creatures = view.creatures();
    std::erase_if(creatures, [](const MonsterView& each) { return each.is_remembered; });
    return creatures;
}

/// A friend that searches is at ease.
inline Mind reported_mind(const MonsterView& monster) {
    return monster.side == Side::friend_ && monster.mind == Mind::searching ? Mind::wandering : monster.mind;
}

}  // namespace wickdelve::cli
