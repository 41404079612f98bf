#include "ui/words/prologue.hpp"

#include "content/own_words.hpp"
#include "content/wording.hpp"

namespace wickdelve::ui {
namespace {

/// A game whose floors are kept lets the player keep everything too.
bool leaves_all_behind(const View& view) {
    return is_in_prologue(view) && !view.pack->laws.keeps_floors;
}

}  // namespace

bool is_in_prologue(const View& view) {
    return view.depth == 0 && !view.is_roaming;
}

std::string boon_is_on_loan(const View& view) {
    return leaves_all_behind(view)
               ? worded(*view.pack, "This is practice: the boon lasts until you leave {}.",
                        floor_of(view).region)
               : "";
}

std::string farewell_to_prologue(const View& view) {
    if (!leaves_all_behind(view)) {
        return "";
    }
    std::vector<std::string> boons;
    for (const BoonId boon : view.player.boons) {
        boons.push_back((*view.pack)[boon].name);
    }
    return fmt::format("{} was practice. You begin afresh{}.", capitalised(floor_of(view).region),
                       boons.empty() ? "" : ", without " + listed(boons));
}

}  // namespace wickdelve::ui
