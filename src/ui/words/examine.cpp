#include "ui/words/examine.hpp"

#include <fmt/format.h>

#include "describe/describe.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"
#include "ui/palette.hpp"
#include "ui/words/odds.hpp"

namespace wickdelve::ui {
namespace {

/// The first thing on a cell gives the title, and each later one gets a heading.
void introduce(Examined& examined, const screen::Phrase& icon, const std::string& name) {
    if (examined.title.empty()) {
        examined.title = capitalised(name);
        return;
    }
    if (!examined.paragraphs.empty()) {
        examined.paragraphs.emplace_back();
    }
    examined.paragraphs.push_back({icon, {" " + capitalised(name), palette::bright, true}});
}

void examine_monster(Examined& examined, const View& view, const MonsterView& monster) {
    const Pack& pack = *view.pack;
    const Monster& kind = pack[monster.kind];
    introduce(examined, icon_of(kind), kind.name);
    Paragraphs& out = examined.paragraphs;
    out.push_back(
        {{fmt::format("Health {}/{}, ", monster.health, monster.max_health)}, state_of(pack, monster)});
    if (!monster.statuses.empty()) {
        out.push_back(statuses_of(pack, monster));
    }
    const Odds odds = odds_with(view, monster);
    out.push_back({{capitalised(odds.yours) + ".", palette::good}});
    out.push_back({{capitalised(odds.its) + (odds.its_heavy.empty() ? "." : ", " + odds.its_heavy + "."),
                    palette::warning}});
    if (monster.is(Circumstance::unaware)) {
        const Amount blow = blow_range(pack, view.player, monster);
        out.push_back(
            {{fmt::format("It is unaware: your first blow does {}.", range_text(blow)), palette::good}});
    }
    out.emplace_back();
    out.push_back(about(pack, kind));
}

void examine_terrain(Examined& examined, const View& view, Point at) {
    const std::array layers = view.cells[at].tile.layers();
    for (auto id = layers.rbegin(); id != layers.rend(); ++id) {
        if (!*id) {
            continue;
        }
        const Terrain& terrain = (*view.pack)[*id];
        const Sentences facts = view.is_roaming ? Sentences{} : describe(*view.pack, terrain);
        const bool has_news = !facts.empty() || (examined.title.empty() && !terrain.flavour.empty());
        if (has_news || examined.title.empty()) {
            introduce(examined, icon_of(terrain), terrain.name);
        }
        if (has_news) {
            examined.paragraphs.push_back(with_flavour(facts, terrain.flavour));
        }
    }
}

}  // namespace

Examined examine(const View& view, Point at) {
    Examined examined;
    if (const MonsterView* monster = view.monster_at(at)) {
        examine_monster(examined, view, *monster);
    } else if (at == view.player.position) {
        examined.title = "You";
    }
    for (const MonsterView& monster : view.monsters) {
        if (marks(monster, at)) {
            const std::string harm =
                monster.threat->damage.most > 0 ? ", for " + range_text(monster.threat->damage) : "";
            examined.paragraphs.push_back(
                {{fmt::format("{} strikes here next turn{}.",
                              capitalised(the_name((*view.pack)[monster.kind])), harm),
                  palette::danger, true}});
        }
    }
    for (const FloorItemView& lying : view.items) {
        if (lying.position == at) {
            introduce(examined, icon_of(*view.pack, lying.item), label_of(*view.pack, lying.item));
            examined.paragraphs.push_back(about(*view.pack, lying.item));
        }
    }
    examined.is_plain = examined.paragraphs.empty();
    const Knowledge knowledge = view.cells.contains(at) ? view.cells[at].knowledge : Knowledge::unknown;
    if (knowledge != Knowledge::unknown) {
        examine_terrain(examined, view, at);
        const TerrainId top = top_of(view.cells[at].tile);
        examined.is_plain =
            examined.is_plain && (!top || !((*view.pack)[top].is_notable || (*view.pack)[top].is_harmful));
    }
    if (examined.title.empty()) {
        examined.title = knowledge == Knowledge::unknown ? "Unexplored" : "Nothing";
    } else if (knowledge == Knowledge::remembered) {
        examined.title += " (remembered)";
    }
    return examined;
}

}  // namespace wickdelve::ui
