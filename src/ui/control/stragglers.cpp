#include "ui/control/stragglers.hpp"

#include <fmt/format.h>

#include "describe/describe.hpp"

namespace wickdelve::ui {
namespace {

bool is_straggler(const View& view, const MonsterView& other) {
    return other.side == Side::friend_ && !other.is_in_tow &&
           (*view.pack)[other.kind].does<behaviour::FollowLight>() != nullptr;
}

/// Every walk but travel goes back for the lantern first.
bool comes_for(const View& view, const Walk& walk, const MonsterView& straggler) {
    constexpr int near = 2;
    const std::optional<Point> lantern = view.player.lantern_at;
    if (walk.purpose == Walk::Purpose::travel) {
        return walk.goal == lantern || steps_between(walk.goal, straggler.position) <= near;
    }
    return lantern && steps_between(*lantern, straggler.position) <= near;
}

}  // namespace

std::optional<std::string> Stragglers::question_before(const View& view, const Walk& walk) const {
    std::vector<std::string> names;
    bool are_frozen = true;
    for (const MonsterView& other : view.others) {
        if (is_straggler(view, other) && !left_.contains(other.id) && !comes_for(view, walk, other)) {
            names.push_back(the_name((*view.pack)[other.kind]));
            are_frozen = are_frozen && other.is_frozen;
        }
    }
    if (names.empty()) {
        return std::nullopt;
    }
    return fmt::format("You would walk off from {}, who {} {}.", listed(names),
                       names.size() > 1 ? "are" : "is", are_frozen ? "frozen in the dark" : "not keeping up");
}

void Stragglers::leave(const View& view) {
    for (const MonsterView& other : view.others) {
        if (is_straggler(view, other)) {
            left_.insert(other.id);
        }
    }
}

void Stragglers::review(const View& view) {
    for (const MonsterView& other : view.others) {
        if (other.is_in_tow) {
            left_.erase(other.id);
        }
    }
}

}  // namespace wickdelve::ui
