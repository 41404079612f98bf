#include "ui/words/options.hpp"

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "mechanics/winters.hpp"
#include "ui/palette.hpp"

namespace wickdelve::ui {

std::string town_name(const Pack& pack) {
    return pack.laws.town.empty() ? "the town" : pack.laws.town;
}

std::string names_of_reward(const Pack& pack, Reward reward) {
    std::vector<std::string> names;
    if (reward.calling) {
        names.push_back("the " + capitalised(pack[reward.calling].name));
    }
    if (reward.lantern) {
        names.push_back("the " + pack[reward.lantern].name);
    }
    if (reward.start) {
        names.push_back(worded(pack, "a start on floor {}", pack[reward.start].floor.value));
    }
    return listed(names);
}

screen::Text about(const Pack& pack, const StartingLantern& lantern) {
    return with_flavour(describe(pack, lantern), lantern.flavour);
}

screen::Text about(const Pack& pack, const LaterStart& start) {
    return with_flavour(describe(pack, start), start.flavour);
}

screen::Text about_winter(const Pack& pack, int winter) {
    const Winter& rung = winters_up_to(pack, winter).back();
    return {{fmt::format("Winter {}, {}. ", winter, rung.name), palette::story}, {rung.rule}};
}

Paragraphs terms_of(const View& view) {
    Paragraphs terms;
    for (int winter = 1; winter <= view.winter; ++winter) {
        terms.push_back(about_winter(*view.pack, winter));
    }
    if (view.player.starting_lantern) {
        const StartingLantern& lantern = (*view.pack)[view.player.starting_lantern];
        terms.push_back({{capitalised(lantern.name) + ". ", palette::gold},
                         {as_paragraph(describe(*view.pack, lantern))}});
    }
    return terms;
}

}  // namespace wickdelve::ui
