#include "ui/words/commands.hpp"

#include "mechanics/carrying.hpp"

namespace wickdelve::ui {

bool has_use_for(const Pack& pack, Action action) {
    constexpr Action of_the_lantern[] = {Action::lantern, Action::brighten, Action::throw_oil, Action::flint};
    if (action == Action::set_down) {
        return can_set_down(pack);
    }
    return pack.laws.lantern || !std::ranges::contains(of_the_lantern, action);
}

ActionInfo info_in(const Pack& pack, Action action) {
    ActionInfo info = info_of(action);
    if (action == Action::stairs && !pack.laws.is_descent) {
        info.label = "Go to an exit";
        info.about = "Walks to one or, on one, takes it.";
    } else if (action == Action::use_here && !(pack.laws.is_descent && pack.has_braziers())) {
        info.about = "Pick up an item, or take an exit.";
    } else if (action == Action::skill && !pack.has_braziers()) {
        info.about = "It has only a few charges.";
    } else if (action == Action::character && pack.boons.entries.empty()) {
        info.about = "Your skill, gear and statuses, in full.";
    } else if (action == Action::throw_item && !pack.laws.lantern) {
        info.about = "Some things break where they land. Anything makes a noise.";
    }
    return info;
}

}  // namespace wickdelve::ui
