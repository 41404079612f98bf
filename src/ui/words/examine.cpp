#include "ui/words/examine.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"
#include "ui/palette.hpp"
#include "ui/words/cards.hpp"
#include "ui/words/odds.hpp"
#include "ui/words/outcomes.hpp"
#include "ui/words/portraits.hpp"

namespace wickdelve::ui {
namespace {

/// With the turns that this patch of it has left, where those are known, in place of those that it began
/// with.
Sentences describe_with_time_left(const Pack& pack, const Terrain& terrain, int turns) {
    if (turns == 0) {
        return describe(pack, terrain);
    }
    Terrain patch = terrain;
    patch.lasts = {turns, turns};
    return describe(pack, patch);
}

/// The first thing on a cell gives the title, and each later one gets a heading.
void introduce(Examined& examined, const Portrait& portrait, const std::string& name) {
    if (examined.title.empty()) {
        examined.title = capitalised(name);
        examined.portrait = portrait;
        return;
    }
    if (!examined.paragraphs.empty()) {
        examined.paragraphs.emplace_back();
    }
    examined.paragraphs.push_back({{screen::to_utf8(portrait.shape.glyph), portrait.color, true},
                                   {" " + capitalised(name), palette::bright, true}});
}

void add_odds(Paragraphs& out, const View& view, const MonsterView& monster) {
    const Odds odds = odds_with(view, monster);
    out.push_back({{capitalised(odds.yours) + ".", palette::good}});
    out.push_back({{capitalised(odds.its) + (odds.its_heavy.empty() ? "." : ", " + odds.its_heavy + "."),
                    palette::warning}});
    if (monster.is(Circumstance::unaware)) {
        const Amount blow = blow_range(*view.pack, view.player, monster);
        out.push_back(
            {{fmt::format("It is unaware: your first blow does {}.", range_text(blow)), palette::good}});
    } else if (monster.mind == Mind::searching) {
        out.push_back({{"It is searching, so no blow takes it unawares.", palette::gold}});
    }
    if (std::string blow = side_effects_of_blow(view, monster); !blow.empty()) {
        out.push_back({{std::move(blow), palette::good}});
    }
}

const char* how_to_meet(const View& view, const MonsterView& other) {
    const Meeting meeting = meeting_with(view, other);
    if (!meeting.gives_way && !meeting.answers) {
        return "It will not budge.";
    }
    if (other.side == Side::object) {
        return meeting.gives_way ? "A step into it pushes it or, if it is stuck, hauls it behind you."
                                 : "A step into it works it.";
    }
    if (other.side == Side::friend_) {
        return "On your side. A step that way changes places.";
    }
    return meeting.answers ? "No enemy of yours. A step that way says hello."
                           : "No enemy of yours. A step that way changes places.";
}

void examine_monster(Examined& examined, const View& view, const MonsterView& monster) {
    const Pack& pack = *view.pack;
    const Monster& kind = pack[monster.kind];
    introduce(examined, portrait_of(pack, monster.kind), kind.name);
    Paragraphs& out = examined.paragraphs;
    if (!kind.rule.empty()) {
        out.push_back({{kind.rule, palette::gold, true}});
    }
    if (const screen::Phrase state = state_of(pack, monster); !monster.traits.has(Flag::invulnerable)) {
        const char* const comma = state.text.empty() ? "" : ", ";
        out.push_back(
            {{worded(*view.pack, "Health {}/{}{}", monster.health, monster.max_health, comma)}, state});
    }
    if (!monster.statuses.empty()) {
        out.push_back(statuses_of(pack, monster));
    }
    if (monster.side == Side::foe) {
        add_odds(out, view, monster);
    } else {
        out.push_back({{how_to_meet(view, monster), palette::good}});
    }
    out.emplace_back();
    std::ranges::move(as_lines(facts_beyond_rule(pack, kind), kind.flavour), std::back_inserter(out));
}

void examine_terrain(Examined& examined, const View& view, Point at) {
    const std::array layers = view.cells[at].tile.layers();
    for (auto id = layers.rbegin(); id != layers.rend(); ++id) {
        if (!*id) {
            continue;
        }
        const Terrain& terrain = (*view.pack)[*id];
        const auto timed = std::ranges::find_if(view.timed_terrain, [&](const TimedTerrain& each) {
            return each.at == at && each.layer == terrain.layer;
        });
        const int turns_left = timed != view.timed_terrain.end() ? timed->turns : 0;
        const Sentences facts =
            view.is_roaming ? Sentences{} : describe_with_time_left(*view.pack, terrain, turns_left);
        const bool has_news = !facts.empty() || (examined.title.empty() && !terrain.flavour.empty());
        if (has_news || examined.title.empty()) {
            introduce(examined, portrait_of(*view.pack, *id), terrain.name);
        }
        if (const Stair* stair = terrain.role == Role::exit ? stair_at(view, at) : nullptr) {
            examined.paragraphs.push_back({{what_is_below(view, *stair), palette::gold, true}});
        } else if (has_news) {
            std::ranges::move(as_lines(facts, terrain.flavour), std::back_inserter(examined.paragraphs));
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
    if (const std::optional<Danger> danger = danger_at(view, at)) {
        examined.paragraphs.push_back({{danger_words(*view.pack, *danger), palette::danger, true}});
    }
    for (const FloorItemView& lying : view.items) {
        if (lying.position == at) {
            introduce(examined, portrait_of(*view.pack, lying.item), label_of(*view.pack, lying.item));
            std::ranges::move(card_of(view, lying.item), std::back_inserter(examined.paragraphs));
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
