#include "bots/walking/exits.hpp"

#include <wickdelve/grid/random.hpp>

namespace wickdelve::bots {

void Exits::follow(const View& view, const FloorNotes& notes) {
    const Point here = view.player.position;
    const bool is_on_exit = notes[here].role == Role::exit;
    const bool has_arrived = view.depth != depth_;
    if (stood_on_ && (has_arrived || steps_between(*stood_on_, here) > 1)) {
        ++uses_[place_of(*stood_on_)];
    }
    depth_ = view.depth;
    if (has_arrived) {
        ++visits_[depth_];
        // It most likely leads back.
        uses_[place_of(here)] += is_on_exit ? 1 : 0;
    }
    stood_on_ = is_on_exit ? std::optional{here} : std::nullopt;
}

std::optional<Point> Exits::best_of(const View& view, const std::vector<Point>& ways, const FloorNotes& notes,
                                    const DistanceField& from_player) const {
    if (ways.empty()) {
        return std::nullopt;
    }
    const bool draws_lit = Random{choice_.seed, static_cast<std::uint64_t>(view.depth)}.chance(50);
    const StairKind drawn = draws_lit ? StairKind::lit : StairKind::dark;
    const StairKind wanted = choice_.always == StairKind::none ? drawn : choice_.always;
    return std::ranges::min(ways, {}, [&](Point at) {
        const Stair* stair = stair_at(view, at);
        const auto used = uses_.find(place_of(at));
        return std::tuple{from_player.at(at) == DistanceField::unreached, notes[at].role != Role::goal,
                          used == uses_.end() ? 0 : used->second,
                          stair != nullptr && stair->to.stair != wanted, from_player.at(at)};
    });
}

}  // namespace wickdelve::bots
