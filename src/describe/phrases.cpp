#include "describe/phrases.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "content/own_words.hpp"
#include "content/text.hpp"

namespace wickdelve {
namespace {

/// What follows "it is". The last four circumstances are about the player, and have clauses of their own.
std::string circumstance_text(const Pack& pack, Circumstance circumstance, bool negate) {
    const auto either = [&](const char* holds, const char* fails) {
        return reworded(pack, negate ? fails : holds);
    };
    switch (circumstance) {
    case Circumstance::in_dark:
        return either("in the dark", "in the light");
    case Circumstance::in_glare:
        return either("in bright light", "out of bright light");
    case Circumstance::wounded:
        return either("at half health or less", "above half health");
    case Circumstance::unhurt:
        return either("unhurt", "hurt");
    case Circumstance::unaware:
        return either("unaware", "alert");
    case Circumstance::beside_wall:
        return either("beside a wall", "away from walls");
    case Circumstance::alone:
        return either("not beside a monster", "beside a monster");
    case Circumstance::guardian:
        return either("a guardian", "not a guardian");
    case Circumstance::friendly:
        return either("on your side", "not on your side");
    case Circumstance::in_lantern_light:
        return either("in your lantern's light", "out of your lantern's light");
    case Circumstance::lured:
        return either("drawn to the lantern", "not drawn to the lantern");
    case Circumstance::by_lamp:
        return either("in lamplight", "out of lamplight");
    case Circumstance::player:
        return either("the player", "not the player");
    case Circumstance::under_lantern:
        return either("under your lantern", "not under your lantern");
    case Circumstance::lantern_down:
        return either("your lantern is set down", "you carry your lantern");
    case Circumstance::lantern_shuttered:
        return either("your lantern is shuttered", "your lantern is open");
    case Circumstance::low_on_oil:
        return either("you are low on oil", "you have oil to spare");
    case Circumstance::in_dread:
        if (const std::vector<DreadLevel>& levels = pack.laws.dread.levels; levels.size() > 1) {
            return negate ? "you are " + levels[0].name : fmt::format("you are {} or worse", levels[1].name);
        }
        return either("you feel dread", "you feel no dread");
    }
    return {};
}

bool is_about_player(const Condition& condition) {
    return condition.is >= Circumstance::lantern_shuttered;
}

/// "wet and in the dark". A negated condition of several parts fails when any one of them does.
std::string state_text(const Pack& pack, const Condition& condition) {
    const std::string_view prefix = condition.negate ? "not " : "";
    Phrases parts;
    if (condition.is && !is_about_player(condition)) {
        parts.push_back(circumstance_text(pack, *condition.is, condition.negate));
    }
    if (condition.has) {
        parts.push_back(fmt::format("{}{}", prefix, pack[condition.has].name));
    }
    if (condition.tagged) {
        parts.push_back(fmt::format("{}{}", prefix, id_in_words(pack[condition.tagged].id)));
    }
    if (condition.standing_on) {
        parts.push_back(fmt::format("{}on {}", prefix, tagged_terrain(pack, condition.standing_on, "")));
    }
    return listed(parts, condition.negate ? "or" : "and");
}

/// "you have at least 3 gold". What a hidden counter stands for is the pack's secret.
std::string holdings_text(const Pack& pack, const Condition& condition) {
    if (!condition.carries && pack[condition.counter].shows == Shows::never) {
        return "the time is right";
    }
    const auto [least, most] = condition.bounds();
    const auto some = [&](int count) {
        return condition.carries ? some_of(count, pack[condition.carries].name)
                                 : fmt::format("{} {}", count, pack[condition.counter].name);
    };
    const std::string what = least == 1 && !condition.at_most
                                 ? (condition.carries ? some(1) : pack[condition.counter].name)
                             : !condition.at_most  ? "at least " + some(least)
                             : !condition.at_least ? "at most " + some(most)
                             : least == most       ? some(most)
                                                   : fmt::format("{} to {}", least, some(most));
    return fmt::format("you {}{} {}", condition.negate ? "do not " : "", condition.carries ? "carry" : "have",
                       what);
}

std::string states_of(const Pack& pack, const Conditions& conditions, Party party) {
    Phrases states;
    for (const Condition& condition : conditions) {
        if (std::string state = state_text(pack, condition); condition.who == party && !state.empty()) {
            states.push_back(std::move(state));
        }
    }
    return listed(states);
}

std::string conjugated(Person person, const std::string& phrase) {
    if (phrase.starts_with("be ")) {
        return (person.is_player ? "are" : "is") + phrase.substr(2);
    }
    if (person.is_player || phrase.starts_with("can")) {
        return phrase;
    }
    return phrase.starts_with("have ") ? "has" + phrase.substr(4) : third_person(phrase);
}

/// "drop a key" and "drop a flask" become "drop a key and a flask".
Phrases share_verbs(const Phrases& phrases) {
    constexpr std::array<std::string_view, 4> shared_verbs{"take ", "drop ", "spread ", "have "};
    Phrases shared;
    for (std::size_t index = 0; index < phrases.size();) {
        const auto verb = std::ranges::find_if(
            shared_verbs, [&](std::string_view each) { return phrases[index].starts_with(each); });
        if (verb == shared_verbs.end()) {
            shared.push_back(phrases[index++]);
            continue;
        }
        Phrases objects;
        while (index < phrases.size() && phrases[index].starts_with(*verb)) {
            objects.push_back(phrases[index++].substr(verb->size()));
        }
        shared.push_back(fmt::format("{}{}", *verb, listed(objects)));
    }
    return shared;
}

/// "your lantern is set down" and "your lantern is open" become "your lantern is set down and open".
void shorten_repeats(Phrases& clauses, const std::string& opening) {
    for (std::size_t index = clauses.size(); index-- > 1;) {
        if (clauses[index].starts_with(opening) && clauses[index - 1].starts_with(opening)) {
            clauses[index - 1] += " and " + clauses[index].substr(opening.size());
            clauses.erase(clauses.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

}  // namespace

std::string amount_text(Amount amount) {
    return amount.least == amount.most ? fmt::format("{}", amount.least)
                                       : fmt::format("{}-{}", amount.least, amount.most);
}

std::string cells_text(int count) {
    return counted(count, "cell");
}

std::string id_in_words(std::string_view id) {
    std::string words;
    for (const char letter : id) {
        if (letter >= 'A' && letter <= 'Z' && !words.empty()) {
            words += ' ';
        }
        words += letter;
    }
    return lower_case(words);
}

std::string damage_text(const Pack& pack, ElementId element) {
    return element ? id_in_words(pack[element].id) + " damage" : "damage";
}

std::string tagged_terrain(const Pack& pack, TagId tag, std::string_view before_tag) {
    Phrases descriptions;
    for (const Terrain& terrain : pack.terrain.entries) {
        if (std::ranges::count(terrain.tags, tag) > 0) {
            descriptions.push_back(terrain_words(terrain));
        }
    }
    return descriptions.size() == 1 ? descriptions.front()
                                    : std::string{before_tag} + id_in_words(pack[tag].id);
}

std::string phrase_list(const Phrases& phrases, std::optional<Person> person) {
    Phrases parts = share_verbs(phrases);
    for (std::string& part : parts) {
        part = person ? conjugated(*person, part) : part;
    }
    if (parts.size() > 1 &&
        std::ranges::any_of(parts, [](const std::string& part) { return part.contains(" and "); })) {
        parts[parts.size() - 2] += ',';
    }
    return listed(parts);
}

std::string as_done_by(Person person, const Phrases& phrases) {
    return phrase_list(phrases, person);
}

std::string terrain_words(const Terrain& terrain) {
    return terrain.description.substr(0, terrain.description.find(','));
}

std::string sentence(std::string_view words) {
    return capitalised(words) + '.';
}

void append(Sentences& sentences, const Sentences& more) {
    sentences.insert(sentences.end(), more.begin(), more.end());
}

std::string as_paragraph(const Sentences& sentences) {
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string conditions_text(const Pack& pack, const Conditions& conditions, Person self, Person other) {
    Phrases clauses;
    for (const auto& [party, person] : {std::pair{Party::self, self}, std::pair{Party::other, other}}) {
        if (const std::string states = states_of(pack, conditions, party); !states.empty()) {
            clauses.push_back(fmt::format("{} {}", person.subject, conjugated(person, "be " + states)));
        }
    }
    for (const Condition& condition : conditions) {
        if (condition.is && is_about_player(condition)) {
            clauses.push_back(circumstance_text(pack, *condition.is, condition.negate));
        }
        if (condition.is_about_holdings() &&
            !std::ranges::contains(clauses, holdings_text(pack, condition))) {
            clauses.push_back(holdings_text(pack, condition));
        } else if (!condition.is_about_holdings() && !condition.is_about_creature() &&
                   condition.who == Party::other) {
            clauses.emplace_back(condition.negate ? "nobody is there" : "somebody is there");
        }
    }
    shorten_repeats(clauses, reworded(pack, "your lantern is "));
    return listed(clauses);
}

std::string foe_conditions_text(const Pack& pack, const Conditions& conditions) {
    const std::string states = states_of(pack, conditions, Party::other);
    return states.empty() ? states : " that is " + states;
}

Conditions without_other(Conditions conditions) {
    std::erase_if(conditions, [](const Condition& each) {
        return each.who == Party::other && !is_about_player(each) && !each.is_about_holdings();
    });
    return conditions;
}

void add_effects(Sentences& sentences, const Pack& pack, std::string_view lead, const Effects& effects,
                 const Voice& voice) {
    if (const Phrases phrases = effect_phrases(pack, effects, voice); !phrases.empty()) {
        sentences.push_back(sentence(fmt::format("{} {}", lead, as_done_by(voice.source, phrases))));
    }
}

}  // namespace wickdelve
