// A monster's traits, as notes.
#include <algorithm>

#include <fmt/ranges.h>

#include "content/model/effect.hpp"
#include "describe/gists.hpp"

namespace wickdelve {
namespace {

/// "Flies, never lured, sees 5 cells in the dark."
void add_list(Sentences& sentences, Phrases phrases, Person person) {
    for (std::string& phrase : phrases) {
        phrase = phrase.starts_with("be ") ? phrase.substr(3) : as_done_by(person, {phrase});
    }
    if (!phrases.empty()) {
        sentences.push_back(sentence(fmt::format("{}", fmt::join(phrases, ", "))));
    }
}

std::string spaced(Phrases parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " "));
}

/// Whether it only passes into another form of itself, as a guardian does.
bool only_changes(const Pack& pack, const Monster& monster, const Effects& effects) {
    const auto* transform =
        effects.size() == 1 ? std::get_if<effect::Transform>(&effects.front().kind) : nullptr;
    return transform != nullptr && pack[transform->monster].name == monster.name;
}

/// "when struck in the dark", "in bright light" or "every 2 turns".
std::string occasion_of(const Pack& pack, const Trigger& trigger, const std::string& moment, Person person) {
    Conditions when = trigger.when;
    // That it lacks a status which it is about to be given goes without saying.
    std::erase_if(when, [&](const Condition& each) {
        return each.negate && each.has && any_effect(trigger.effects, [&](const Effect& effect) {
                   const auto* inflict = std::get_if<effect::Status>(&effect.kind);
                   return inflict != nullptr && inflict->status == each.has;
               });
    });
    const std::string happening = moment.empty()              ? ""
                                  : moment.starts_with("be ") ? "when " + moment.substr(3)
                                                              : "when it " + as_done_by(person, {moment});
    const std::string occasion =
        spaced({happening, trigger.every > 1 ? fmt::format("every {} turns", trigger.every.value) : "",
                circumstances_of(pack, when, "while")});
    return spaced({occasion.empty() ? "each turn" : occasion,
                   trigger.chance < Percent::most ? fmt::format("({}%)", trigger.chance.value) : ""});
}

void add_trigger_note(Sentences& sentences, const Pack& pack, const Monster& monster, const Trigger& trigger,
                      Person person) {
    if (std::ranges::any_of(trigger.when, [&](const Condition& each) {
            return each.who == Party::self && !each.negate && each.has && is_memo(pack[each.has]);
        })) {
        return;
    }
    if (only_changes(pack, monster, trigger.effects)) {
        const bool heals = any_effect(trigger.effects, [](const Effect& each) {
            const auto* change = std::get_if<effect::Transform>(&each.kind);
            return change != nullptr && change->heals;
        });
        sentences.push_back(sentence(
            spaced({heals ? "changes and heals" : "changes", circumstances_of(pack, trigger.when, "when")})));
        return;
    }
    const MomentWords words = moment_words(pack, trigger, person);
    const std::string gist =
        gist_of(pack, trigger.effects, {.source = person, .target = words.target, .spot = words.spot});
    const bool is_a_rate = trigger.on == Moment::turn && trigger.every == 1 && !trigger.when.empty() &&
                           has_effect<effect::Damage, effect::Heal>(trigger.effects);
    add_note(sentences, (is_a_rate ? "each turn " : "") + occasion_of(pack, trigger, words.phrase, person),
             gist);
}

}  // namespace

void add_trait_notes(Sentences& sentences, const Pack& pack, const Monster& monster, Person person) {
    const Traits& traits = monster.traits;
    add_list(sentences, nature_phrases(pack, traits, person), person);
    add_list(sentences, defence_phrases(pack, traits), person);
    for (const Edge& edge : traits.edges) {
        if (const std::string gains = edge_gains(pack, edge); !gains.empty()) {
            sentences.push_back(
                sentence(spaced({"has " + gains, circumstances_of(pack, edge.when, "while")})));
        }
    }
    for (const Trigger& trigger : traits.triggers) {
        add_trigger_note(sentences, pack, monster, trigger, person);
    }
}

}  // namespace wickdelve
