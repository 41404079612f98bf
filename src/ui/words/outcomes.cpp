#include "ui/words/outcomes.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <numeric>

#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "forecast/forecast.hpp"
#include "forecast/risk_words.hpp"
#include "ui/palette.hpp"
#include "ui/words/places.hpp"
#include "view/legal.hpp"
#include "view/preview.hpp"

namespace wickdelve::ui {
namespace {

using Clauses = std::vector<std::string>;

/// Adds "falls" or "may fall".
void add_if_likely(Clauses& clauses, Likelihood likelihood, std::string_view verb) {
    if (likelihood != Likelihood::no) {
        clauses.push_back(likelihood == Likelihood::yes ? third_person(verb) : fmt::format("may {}", verb));
    }
}

std::string where_it_ends(const View& view, const Fate& fate) {
    if (fate.ends.size() != 1) {
        return "somewhere else";
    }
    const Point end = fate.ends.front();
    return end == view.player.position ? "where you stand" : bearing(view.player.position, end);
}

/// What befalls a monster besides its wound, each as it follows "it".
Clauses clauses_of(const View& view, const Fate& fate) {
    Clauses clauses;
    add_if_likely(clauses, fate.slams, "slam to a stop");
    if (fate.falls == Likelihood::yes) {
        return {"falls into the chasm"};
    }
    if (fate.dies == Likelihood::yes) {
        clauses.emplace_back(fate.damage.most > 0 ? "dies" : "is gone");
        return clauses;
    }
    if (fate.may_move()) {
        clauses.push_back(fate.ends.size() > 1 ? "may be moved" : "ends " + where_it_ends(view, fate));
    }
    for (const StatusGain& gain : fate.gains) {
        clauses.push_back((gain.likelihood == Likelihood::yes ? "is " : "may be ") +
                          (*view.pack)[gain.status].name);
    }
    const MonsterView* before = view.monster_at(fate.from);
    if (fate.swayed_to == Mind::fleeing) {
        const bool is_held = before != nullptr && before->traits.has(Flag::held);
        clauses.emplace_back(is_held ? "fights on, since it cannot flee" : "flees");
    } else if (fate.swayed_to) {
        clauses.emplace_back(fate.swayed_to == Mind::asleep ? "falls asleep" : "loses track of you");
    }
    if (fate.turns_to) {
        constexpr std::array turnings{"turns on you", "joins you", "lets you be", "goes still"};  // by `Side`
        clauses.emplace_back(turnings[static_cast<std::size_t>(*fate.turns_to)]);
    }
    if (fate.is_unswayed) {
        clauses.emplace_back("cannot be lulled or scared");
    }
    if (before != nullptr && fate.health.least > before->health) {
        clauses.emplace_back("is healed");
    }
    add_if_likely(clauses, fate.falls, "fall");
    add_if_likely(clauses, fate.falls == Likelihood::no ? fate.dies : Likelihood::no, "die");
    return clauses;
}

/// `later` is how it stands at the end of the turn, if the command has any part in that.
std::string sentence_on(const View& view, const Fate& fate, const Fate* later) {
    const std::string name = the_name((*view.pack)[fate.kind]);
    const Clauses clauses = clauses_of(view, fate);
    const bool suffers_more =
        later != nullptr && fate.dies != Likelihood::yes && later->damage.most > fate.damage.most;
    const char* const end = !suffers_more || later->dies == fate.dies
                                ? ""
                                : (later->dies == Likelihood::yes ? ", and dies" : ", and may die");
    const std::string staying = suffers_more
                                    ? fmt::format(" If it stays, it takes {}{}{}.", range_text(later->damage),
                                                  fate.damage.most > 0 ? " in all" : "", end)
                                    : "";
    if (fate.damage.most > 0) {
        return fmt::format("Hits {} for {}{}{}.{}", name, range_text(fate.damage),
                           clauses.empty() ? "" : ": it ", listed(clauses), staying);
    }
    if (!clauses.empty()) {
        return fmt::format("{} {}.{}", capitalised(name), listed(clauses), staying);
    }
    return suffers_more ? fmt::format("Reaches {}.{}", name, staying) : "";
}

/// "Leaves burning oil on 9 cells and perhaps smoke."
std::string sentence_on(const Pack& pack, const std::vector<CellChange>& changes) {
    std::vector<TerrainId> kinds;
    Clauses parts;
    for (const CellChange& change : changes) {
        // Ash goes without saying where there are flames on it.
        const auto is_above = [&](const CellChange& other) {
            return other.at == change.at && pack[other.terrain].layer > pack[change.terrain].layer;
        };
        if (std::ranges::contains(kinds, change.terrain) || std::ranges::any_of(changes, is_above)) {
            continue;
        }
        kinds.push_back(change.terrain);
        const auto cells = std::ranges::count(changes, change.terrain, &CellChange::terrain);
        const bool is_sure = std::ranges::all_of(changes, [&](const CellChange& each) {
            return each.terrain != change.terrain || each.likelihood == Likelihood::yes;
        });
        const std::string& name = pack[change.terrain].description;
        parts.push_back(cells > 1 ? fmt::format("{} on {}{} cells", name, is_sure ? "" : "up to ", cells)
                                  : (is_sure ? name : "perhaps " + name));
    }
    return parts.empty() ? "" : "Leaves " + listed(parts) + ".";
}

std::string sentence_on_player(const View& view, const Outcome& outcome) {
    const Fate& fate = outcome.at_once.creatures.front();
    Clauses clauses;
    if (fate.may_move() && fate.falls == Likelihood::no) {
        clauses.push_back("end " + where_it_ends(view, fate));
    }
    if (const int health = view.player.health; fate.health.most > health) {
        clauses.push_back("regain " +
                          range_text({std::max(fate.health.least - health, 0), fate.health.most - health}));
    }
    for (const StatusGain& gain : fate.gains) {
        if (outcome.risk.weight == 0 || !std::ranges::contains(outcome.risk.statuses, gain.status)) {
            clauses.push_back((gain.likelihood == Likelihood::yes ? "are " : "may be ") +
                              (*view.pack)[gain.status].name);
        }
    }
    return clauses.empty() ? "" : "You " + listed(clauses) + ".";
}

std::string sentence_on(const View& view, const Detonation& blast) {
    Clauses victims;
    for (const Fate& fate : blast.aftermath.creatures) {
        if (fate.damage.most > 0) {
            victims.push_back(fmt::format("{} for {}", fate.kind ? the_name((*view.pack)[fate.kind]) : "you",
                                          range_text(fate.damage)));
        }
    }
    return fmt::format("It goes off after {}{}.", counted(blast.turns, "more turn"),
                       victims.empty() ? "" : ", and would hit " + listed(victims));
}

std::string sentence_on(const View& view, const LanternRest& lantern) {
    Clauses lit;
    for (const MonsterView& monster : view.creatures()) {
        const std::string name = the_name((*view.pack)[monster.kind]);
        if (std::ranges::contains(lantern.lit, monster.position) && !std::ranges::contains(lit, name)) {
            lit.push_back(name);
        }
    }
    const Point player = view.player.position;
    Clauses clauses{lantern.at == player ? "stands at your feet" : "stops " + bearing(player, lantern.at)};
    if (!lit.empty()) {
        clauses.push_back("lights " + listed(lit));
    }
    clauses.emplace_back(lantern.leaves_player_unlit ? "leaves you in the dark" : "leaves you lit");
    return reworded(*view.pack, "The lantern ") + listed(clauses) + ".";
}

void add_sentence(screen::Text& text, const std::string& sentence, screen::Rgb color) {
    if (!sentence.empty()) {
        text.push_back({(text.empty() ? "" : " ") + sentence, color});
    }
}

}  // namespace

screen::Text account_of(const View& view, const Command& command, const Outcome& outcome) {
    screen::Text text;
    add_sentence(text, capitalised(risk_words(*view.pack, outcome.risk)), palette::danger);
    if (const std::optional<LanternRest>& lantern = outcome.at_once.lantern) {
        add_sentence(text, sentence_on(view, *lantern),
                     lantern->leaves_player_unlit ? palette::good : palette::text);
    }
    add_sentence(text, sentence_on_player(view, outcome), palette::text);
    // Whoever is aimed at comes first, since a long account is cut short.
    std::vector<std::size_t> order(outcome.at_once.creatures.size() - 1);
    std::iota(order.begin(), order.end(), 1);
    std::ranges::stable_partition(order, [&](std::size_t index) {
        return !outcome.path.empty() && outcome.at_once.creatures[index].from == outcome.path.back();
    });
    for (const std::size_t index : order) {
        const Fate& fate = outcome.at_once.creatures[index];
        const bool is_reached = std::ranges::contains(outcome.area, fate.from);
        const std::string sentence =
            sentence_on(view, fate, is_reached ? &outcome.by_end.creatures[index] : nullptr);
        const bool hurts_bystander = view.other_at(fate.from) != nullptr && fate.damage.most > 0;
        add_sentence(text, sentence, hurts_bystander ? palette::danger : palette::good);
        if (sentence.empty() && !outcome.at_once.lantern && reaches(view, command, fate.from)) {
            const char* const doubt = outcome.is_certain ? ", to no effect" : "";
            add_sentence(text, fmt::format("Reaches {}{}.", the_name((*view.pack)[fate.kind]), doubt),
                         palette::text);
        }
    }
    add_sentence(text, sentence_on(*view.pack, outcome.at_once.changes), palette::warning);
    if (const std::optional<Detonation> blast = detonation_of(view, command)) {
        add_sentence(text, sentence_on(view, *blast), palette::warning);
    }
    if (text.empty()) {
        const bool is_flint = std::holds_alternative<command::Flint>(command);
        add_sentence(text, is_flint ? "Nothing there would catch." : "Hits nobody.", palette::text);
    }
    if (const auto* toss = std::get_if<command::Throw>(&command);
        toss != nullptr && !view.player.inventory[static_cast<std::size_t>(toss->slot)].kind) {
        add_sentence(text, "You do not know what it does.", palette::warning);
    } else if (!std::ranges::all_of(outcome.path, [&](Point at) { return view.sees(at); })) {
        add_sentence(text, "You cannot see all of its way.", palette::warning);
    } else if (!outcome.is_certain) {
        add_sentence(text, "More may happen than you can see.", palette::faint);
    }
    return text;
}

std::string side_effects_of_blow(const View& view, const MonsterView& monster) {
    const command::Move blow{step_towards(view.player.position, monster.position)};
    if (refusal(view, blow) || !reaches(view, blow, monster.position)) {
        return "";
    }
    const Aftermath aftermath = forecast_blow(view, blow);
    Sentences sentences;
    bool tells_of_target = false;
    for (Fate fate : aftermath.creatures) {
        const bool is_target = fate.id == monster.id;
        // The odds already say whether it dies of its wound.
        fate.dies = is_target && fate.falls == Likelihood::no && fate.dies == Likelihood::may ? Likelihood::no
                                                                                              : fate.dies;
        const Clauses clauses = fate.kind ? clauses_of(view, fate) : Clauses{};
        if (is_target ? !clauses.empty() && clauses != Clauses{"dies"}
                      : fate.kind && (fate.damage.most > 0 || !clauses.empty())) {
            sentences.insert(is_target ? sentences.begin() : sentences.end(),
                             sentence_on(view, fate, nullptr));
            tells_of_target = tells_of_target || is_target;
        }
    }
    if (std::string changes = sentence_on(*view.pack, aftermath.changes); !changes.empty()) {
        sentences.push_back(std::move(changes));
    }
    constexpr std::string_view hits = "Hits";
    const std::string account = as_paragraph(sentences);
    if (account.starts_with(hits)) {
        return (tells_of_target ? "Your blow hits" : "Your blow also hits") + account.substr(hits.size());
    }
    return account.empty() ? "" : "Your blow: " + account;
}

std::string red_cells_line(const View& view) {
    const Point player = view.player.position;
    Clauses parts;
    for (const Danger& danger : dangers_within(view, 1)) {
        if (danger.at == player) {
            for (const Point step : safe_steps(view)) {
                const bool is_clear = danger.turns == 1 || !danger_at(view, player + step);
                if (is_clear) {
                    parts.push_back(compass_word(step));
                }
            }
            const char* const no_way =
                danger.turns == 1 ? " No step is safe." : " No one step takes you clear.";
            return danger_words(*view.pack, danger) +
                   (parts.empty() ? no_way : " Safe steps: " + listed(parts, "or") + ".");
        }
        if (!danger.is_plain) {
            const Risk& risk = danger.risk;
            const Amount harm{risk.damage.least + risk.later.least, risk.damage.most + risk.later.most};
            const Amount shown = risk.damage.most > 0 ? risk.damage : harm;
            parts.push_back(compass_word(danger.at - player) +
                            (shown.most > 0 ? " (" + range_text(shown) + ")" : ""));
        }
    }
    return parts.empty() ? "" : "Red cells: " + listed(parts) + ".";
}

std::string threat_line(const View& view, const MonsterView& monster) {
    if (!monster.threat) {
        return "";
    }
    const bool is_on_mark = std::ranges::contains(monster.threat->cells, view.player.position);
    const Amount damage =
        damage_on_marks(is_on_mark ? dangers_within(view, 0) : dangers(view), *monster.threat);
    return damage.most == 0 ? ""
                            : (is_on_mark ? "hits you here: " : "hits marked cells: ") + range_text(damage);
}

}  // namespace wickdelve::ui
