#include "rules/foresight.hpp"

#include <algorithm>

namespace wickdelve {

int Foresight::roll(Amount amount, ActorId befalls, bool is_welcome) {
    has_rolled = has_rolled || amount.least < amount.most;
    const bool is_high = luck->is_high != std::ranges::contains(luck->contrary_creatures, befalls);
    return is_high != is_welcome ? amount.most : amount.least;
}

bool Foresight::chance(int percent) {
    if (!std::ranges::contains(chances, percent)) {
        chances.push_back(percent);
    }
    return luck->is_high != std::ranges::contains(luck->contrary_chances, percent);
}

std::size_t Foresight::pick(std::size_t count) {
    widest_pick = std::max(widest_pick, static_cast<int>(count));
    return static_cast<std::size_t>(luck->pick) % count;
}

}  // namespace wickdelve
