#include "ui/control/confirmations.hpp"

#include "describe/describe.hpp"
#include "ui/words/things.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {

std::optional<std::string> worry_about(const View& view, const Command& command) {
    if (view.is_roaming) {
        return {};
    }
    if (const auto harm = harm_in(view, command)) {
        return "That would put you in " + *harm + ".";
    }
    for (const Preview::Hit& hit : preview(view, command).hits) {
        if (hit.at == view.player.position && hit.damage.most > 0) {
            return "That would hurt you, for " + range_text(hit.damage) + ".";
        }
    }
    return {};
}

std::optional<std::string> worry_about_staying(const View& view, const Command& command) {
    const auto striker = std::ranges::find_if(view.monsters, [&](const MonsterView& each) {
        return marks(each, view.player.position) && each.threat->damage.most > 0;
    });
    if (striker == view.monsters.end() || preview(view, command).hits.empty()) {
        return {};
    }
    return "You would stay where " + the_name((*view.pack)[striker->kind]) + " is about to strike, for " +
           range_text(striker->threat->damage) + ".";
}

}  // namespace wickdelve::ui
