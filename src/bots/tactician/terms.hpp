// What the player and one foe do to each other in a turn, given how each of them is lit.
#pragma once

#include "view/view.hpp"

namespace wickdelve::bots {

struct Terms {
    double blow = 0;  ///< to the player, with what comes of it
    double worst_blow = 0;
    double sniping = 0;  ///< harm a turn from afar
    double my_blow = 0;  ///< with what the foe mends, or suffers from the light, meanwhile
    double my_sneak_blow = 0;
    double my_bowl = 0;  ///< the harm of setting the lantern down beside it
};

/// `on_player` and `on_foe` are as `light_on` gives them.
Terms terms_with(const View& view, const MonsterView& foe, std::uint32_t on_player, std::uint32_t on_foe);

/// Whether its blow puts out a lantern in the hand.
bool snuffs(const Monster& kind);

}  // namespace wickdelve::bots
