#include "ui/menus/calling_summary.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/features.hpp"
#include "ui/palette.hpp"
#include "ui/ui.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

screen::Text health_and_oil(const Pack& pack, const Calling& calling) {
    int health = pack.laws.player.health + calling.traits.stats.max_health;
    for (const ItemId id : calling.kit) {
        health += pack[id].traits.stats.max_health;
    }
    screen::Text text{{worded(pack, "{} health", std::max(health, 1)), palette::danger}};
    if (calling.oil > 0 && has_lantern(pack)) {
        text.push_back(
            {worded(pack, "  {}\u00A0{}", calling.oil.value, reworded(pack, "oil")), palette::warning});
    }
    return text;
}

screen::Text skill_line(const Pack& pack, const Skill& skill, bool says_what_it_does) {
    screen::Text text{{capitalised(skill.name), palette::gold, true}};
    if (skill.charges > 0) {
        text.push_back({fmt::format(" ×{}", skill.charges.value), palette::gold});
    }
    if (const Sentences facts = describe(pack, skill); says_what_it_does && !facts.empty()) {
        text.push_back({" " + facts.front()});
    }
    return text;
}

}  // namespace

std::vector<SummaryLine> summary_of(const Pack& pack, const Calling& calling, const Device& device) {
    std::vector<SummaryLine> lines{{health_and_oil(pack, calling)}};
    if (!calling.skill.name.empty()) {
        // A finger cannot select a calling to read about it without also choosing it.
        lines.push_back({skill_line(pack, calling.skill, device.is_touch)});
    }
    for (auto id = calling.kit.begin(); id != calling.kit.end(); ++id) {
        if (std::ranges::find(calling.kit, *id) == id) {
            const auto count = std::ranges::count(calling.kit, *id);
            lines.push_back(
                {{{pack[*id].name + (count > 1 ? fmt::format("\u00A0×{}", count) : ""), palette::faint}},
                 portrait_of(pack, *id)});
        }
    }
    return lines;
}

screen::Text detail_of(const Pack& pack, const Calling& calling) {
    const Sentences all = describe(pack, calling);
    // They end with the skill's name and what it does.
    const auto skill =
        all.end() - (calling.skill.name.empty() ? 0 : std::ssize(describe(pack, calling.skill)) + 1);
    const bool has_both = skill != all.begin() && skill != all.end();
    return {{calling.flavour.empty() ? "" : calling.flavour + "\n", palette::story},
            {as_paragraph({all.begin(), skill}) + (has_both ? " " : ""), palette::faint},
            {as_paragraph({skill, all.end()}), palette::bright}};
}

}  // namespace wickdelve::ui
