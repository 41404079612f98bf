// Traits and attacks, which monsters, the player, items and statuses all have.
#include <algorithm>
#include <span>

#include "content/own_words.hpp"
#include "describe/phrases.hpp"
#include "mechanics/features.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t phrases_in_a_sentence = 3;
constexpr std::size_t longest_shared_phrase = 30;

std::string_view more_or_less(int change) {
    return change > 0 ? "more" : "less";
}

void add_fighting_stats(Phrases& phrases, const Pack& pack, const Stats& stats, Person person) {
    for (const auto& [change, noun] :
         {std::pair{stats.armour.value, "armour"}, std::pair{stats.damage.value, "damage"},
          std::pair{stats.max_health.value, "maximum health"}, std::pair{stats.noise.value, "step noise"}}) {
        if (change != 0) {
            phrases.push_back(fmt::format("have {}{} {}", person.is_player && change > 0 ? "+" : "", change,
                                          reworded(pack, noun)));
        }
    }
    if (stats.speed != 0) {
        phrases.emplace_back(stats.speed > 0 ? "move two cells a turn" : "act only every other turn");
    }
}

void add_other_stats(Phrases& phrases, const Pack& pack, const Stats& stats, Person person) {
    const auto add = [&](int change, std::string_view wording, std::string_view up, std::string_view down) {
        if (change != 0) {
            const int size = std::abs(change);
            const std::string pattern = reworded_format(pack, wording);
            phrases.push_back(fmt::format(fmt::runtime(pattern), fmt::arg("n", size),
                                          fmt::arg("cells", cells_text(size)),
                                          fmt::arg("way", change > 0 ? up : down)));
        }
    };
    if (person.is_player) {
        add(stats.night_sight, "see {cells} {way} in the dark", "further", "less far");
    } else if (stats.night_sight > 0) {
        phrases.push_back(fmt::format("see {} in the dark", cells_text(stats.night_sight + 1)));
    }

    add(stats.light_radius, "{way} {cells} of lantern light", "gain", "lose");
    if (stats.sneak_multiplier != 0) {
        phrases.push_back(fmt::format("strike the unaware for {} times the damage, not {}",
                                      std::max(pack.laws.sneak_multiplier + stats.sneak_multiplier, 1),
                                      pack.laws.sneak_multiplier.value));
    }
    add(stats.push, "push and pull {cells} {way}", "further", "less far");
    add(stats.area, "make every burst and cloud reach {cells} {way}", "further", "less far");
    add(stats.throw_range, "throw {cells} {way}", "further", "less far");
    add(stats.charges, "get {n} {way} use from your skill and each charm", "more", "less");
    if (stats.dread_percent == decltype(stats.dread_percent)::least) {
        phrases.emplace_back(reworded(pack, "gather no dread"));
    } else {
        add(stats.dread_percent, "gather dread {n}% {way}", "faster", "slower");
    }
    add(stats.oil_percent, "burn {n}% {way} oil", "more", "less");
    add(stats.healing_percent, "heal {n}% {way}", "more", "less");
    add(stats.lure_turns, "keep monsters staring at your lantern for {n} turns {way}", "more", "less");
    add(stats.boon_cost_percent, "pay {n}% {way} for boons", "more", "less");
}

std::string flag_phrase(const Pack& pack, Flag flag, Person person) {
    switch (flag) {
    case Flag::flies:
        return person.is_player ? "float over chasms, water and whatever is underfoot" : "fly";
    case Flag::swims:
        return person.is_player && has_lantern(pack) ? reworded(pack, "keep your lantern lit in deep water")
                                                     : "swim";
    case Flag::aquatic:
        return "keep to water";
    case Flag::wades:
        return "wade at full speed";
    case Flag::anchored:
        return "cannot be pushed or pulled";
    case Flag::held:
        return "cannot step";
    case Flag::stunned:
        return "cannot act";
    case Flag::confused:
        return pack.laws.tuning.stagger_chance * 2 == Percent::most
                   ? "go astray on half of all steps"
                   : fmt::format("go astray on {}% of steps", pack.laws.tuning.stagger_chance.value);
    case Flag::blind:
        return "see only what is adjacent";
    case Flag::silent:
        return "make no noise with steps or blows";
    case Flag::scentless:
        return "leave no scent";
    case Flag::light_footed:
        return "step safely over traps";
    case Flag::soft_landing:
        return "fall without harm";
    case Flag::shut_out:
        return "cannot open doors";
    case Flag::cold_flame:
        return "carry a flame that sets nothing alight";
    case Flag::hidden_light:
        return "shed a light that monsters neither see by nor wake to";
    case Flag::senses_minds:
        return "sense nearby monsters through walls";
    case Flag::wary:
        return reworded(pack, "be never fooled by a lantern") + " on the floor";
    case Flag::shuns_lamps:
        return "keep out of lamplight";
    case Flag::gentle_light:
        return "shed a light that wakes nobody";
    case Flag::steady_flame:
        return "carry a flame that nothing can snuff";
    case Flag::charmed:
        return "fight on your side";
    case Flag::maddened:
        return "attack whoever is nearest";
    case Flag::invulnerable:
        return "cannot be wounded";
    }
    return {};
}

void add_defences(Phrases& phrases, const Pack& pack, const Traits& traits) {
    for (const Resistance& resistance : traits.resists) {
        const std::string harm = damage_text(pack, resistance.element);
        if (resistance.percent == Percent::most) {
            phrases.push_back("take no " + harm);
        } else if (resistance.percent == -Percent::most) {
            phrases.push_back("take double " + harm);
        } else if (resistance.percent == -2 * Percent::most) {
            phrases.push_back("take triple " + harm);
        } else if (resistance.percent != 0) {
            phrases.push_back(fmt::format("take {}% {} {}", std::abs(resistance.percent),
                                          more_or_less(-resistance.percent), harm));
        }
    }
    if (!traits.immune.empty()) {
        Phrases names(traits.immune.size());
        std::ranges::transform(traits.immune, names.begin(), [&](StatusId id) { return pack[id].name; });
        phrases.push_back("be never " + listed(names, "or"));
    }
}

/// Short phrases share a sentence, and a long or branching one has its own.
Sentences in_sentences(const Phrases& phrases, Person person) {
    std::vector<Phrases> groups;
    bool has_room = false;
    for (const std::string& phrase : phrases) {
        const bool is_short = phrase.size() <= longest_shared_phrase && !phrase.contains(" and ") &&
                              !phrase.contains(" or ") && !phrase.contains(',');
        if (!is_short || !has_room) {
            groups.emplace_back();
        }
        groups.back().push_back(phrase);
        has_room = is_short && groups.back().size() < phrases_in_a_sentence;
    }
    Sentences sentences;
    for (const Phrases& group : groups) {
        sentences.push_back(sentence(fmt::format("{} {}", person.subject, as_done_by(person, group))));
    }
    return sentences;
}

/// " while you are wet". Where the player's foe has been named, what must be true of it is said there.
std::string while_text(const Pack& pack, const Conditions& conditions, Person person, bool foe_is_named) {
    const std::string text = conditions_text(pack, foe_is_named ? without_other(conditions) : conditions,
                                             person, person.is_player ? person_it : person_you);
    return text.empty() ? text : " while " + text;
}

/// The status that an edge wants its foe to have, if it asks nothing else.
StatusId sole_status_of(const Edge& edge) {
    if (edge.when.size() != 1) {
        return {};
    }
    const Condition& only = edge.when.front();
    const bool is_plain =
        only.who == Party::other && !only.negate && !only.is && !only.tagged && !only.standing_on;
    return is_plain ? only.has : StatusId{};
}

/// Whether one sentence can tell of both.
bool differ_only_in_status(const Edge& one, const Edge& other) {
    return sole_status_of(one) && sole_status_of(other) && one.damage == other.damage &&
           one.armour == other.armour;
}

/// `edges` are one edge, or several that differ only in their status.
std::string edge_sentence(const Pack& pack, std::span<const Edge> edges, Person person) {
    const Edge& edge = edges.front();
    Phrases gains;
    if (edge.damage != 0) {
        gains.push_back(fmt::format("{:+} damage", edge.damage.value));
    }
    if (edge.armour != 0) {
        gains.push_back(worded(pack, "{:+} armour", edge.armour.value));
    }
    std::string foe = person.is_player ? foe_conditions_text(pack, edge.when) : "";
    if (edges.size() > 1) {
        Phrases states;
        for (const Edge& each : edges) {
            states.push_back(pack[sole_status_of(each)].name);
        }
        foe = " that is " + listed(states, "or");
    }
    return sentence(fmt::format("{} {}{}{}{}", person.subject, as_done_by(person, {"have " + listed(gains)}),
                                foe.empty() ? "" : " against a foe", foe,
                                while_text(pack, edge.when, person, person.is_player)));
}

struct MomentWords {
    std::string phrase;  ///< what the creature does, or has done to it
    std::string_view target;
    std::string_view spot = " there";
};

MomentWords moment_words(const Pack& pack, const Trigger& trigger, Person person) {
    const std::string foe = person.is_player ? "a foe" : std::string{person.enemy};
    const std::string_view victim = foe == "you" ? "you" : "it";
    const std::string with = trigger.element ? " by " + pack[trigger.element].name : "";
    switch (trigger.on) {
    case Moment::turn:
        return {};
    case Moment::step:
        return {"step", "whatever follows", " behind"};
    case Moment::wait:
        return {"wait"};
    case Moment::hit:
        return {"hit " + foe, victim};
    case Moment::struck:
        return {"be struck" + with, "the attacker"};
    case Moment::hurt:
        return {"be hurt" + with, "the attacker"};
    case Moment::kill:
        return {fmt::format("kill{} {}", trigger.element ? "," + with + "," : "", foe), victim};
    case Moment::death:
        return {trigger.element ? "be killed" + with : "die"};
    case Moment::slam:
        return {fmt::format("push {} into something", foe), victim};
    case Moment::notice:
        return {"notice " + foe, victim};
    case Moment::brazier:
        return {reworded(pack, "light a brazier")};
    case Moment::arrive:
        return {reworded(pack, "reach a new floor")};
    case Moment::drink:
        return {"drink"};
    case Moment::throwing:
        return {"throw something", "what it hits"};
    case Moment::skill:
        return {"use your skill"};
    case Moment::shutter:
        return {reworded(pack, "shutter your lantern")};
    case Moment::unshutter:
        return {reworded(pack, "open your lantern")};
    case Moment::set_down:
        return {reworded(pack, "set your lantern down"), "whatever is there", " under it"};
    case Moment::take_up:
        return {reworded(pack, "take your lantern up")};
    case Moment::by_exit:
        return {"be brought to a way out"};
    }
    return {};
}

void add_trigger(Sentences& sentences, const Pack& pack, const Trigger& trigger, Person person) {
    const MomentWords words = moment_words(pack, trigger, person);
    const bool names_foe = words.phrase.ends_with("a foe");
    std::string lead = trigger.every > 1 ? fmt::format("every {} turns", trigger.every.value) : "each turn";
    if (!words.phrase.empty()) {
        lead = fmt::format("when {} {}{}{}", person.subject, as_done_by(person, {words.phrase}),
                           names_foe ? foe_conditions_text(pack, trigger.when) : "",
                           trigger.every > 1 ? fmt::format(" on one turn in {}", trigger.every.value) : "");
    }
    lead += while_text(pack, trigger.when, person, names_foe) + ", ";
    if (trigger.chance < Percent::most) {
        lead += fmt::format("{}% of the time ", trigger.chance.value);
    }
    add_effects(sentences, pack, lead.append(person.subject), trigger.effects,
                {.source = person, .target = words.target, .spot = words.spot});
}

std::string shape_sentence(const Pack& pack, const Attack& attack, Person person) {
    switch (attack.shape) {
    case Shape::plain:
        return {};
    case Shape::reach:
        return "It reaches two cells in a straight line.";
    case Shape::sweep:
        return fmt::format("It hits everything beside {}.", person.subject);
    case Shape::lunge:
        return fmt::format("A step towards a foe two cells off also strikes it, for {} damage.",
                           pack.laws.tuning.lunge_multiplier == 2
                               ? "double"
                               : fmt::format("{} times the", pack.laws.tuning.lunge_multiplier.value));
    case Shape::ranged:
        return fmt::format("It shoots up to {}.", cells_text(attack.range));
    }
    return {};
}

}  // namespace

Sentences describe_traits(const Pack& pack, const Traits& traits, Person person) {
    Phrases phrases;
    add_fighting_stats(phrases, pack, traits.stats, person);
    for (const Flag flag : traits.flags) {
        phrases.emplace_back(flag_phrase(pack, flag, person));
    }
    add_other_stats(phrases, pack, traits.stats, person);
    if (traits.glow.radius > 0) {
        phrases.push_back("glow out to " + cells_text(traits.glow.radius));
    }
    if (traits.gives) {
        phrases.push_back(fmt::format("touch the terrain that {} with {}",
                                      person.is_player ? "you cross" : "it crosses",
                                      pack[traits.gives].name));
    }
    add_defences(phrases, pack, traits);

    Sentences sentences = in_sentences(phrases, person);
    for (auto edge = traits.edges.begin(); edge != traits.edges.end();) {
        const auto end = std::find_if(edge + 1, traits.edges.end(), [&](const Edge& next) {
            return !person.is_player || !differ_only_in_status(*edge, next);
        });
        if (edge->damage != 0 || edge->armour != 0) {
            sentences.push_back(edge_sentence(pack, {edge, end}, person));
        }
        edge = end;
    }
    for (const Trigger& trigger : traits.triggers) {
        add_trigger(sentences, pack, trigger, person);
    }
    return sentences;
}

Sentences describe_attack(const Pack& pack, const Attack& attack, Person person) {
    const Voice voice{
        .source = person, .target = person.is_player ? "the foe" : person.enemy, .spot = " there"};
    const std::string harm =
        fmt::format("{} {}", amount_text(attack.damage), damage_text(pack, attack.element));
    const Phrases phrases = effect_phrases(pack, attack.on_hit, voice);
    Sentences sentences;
    if (attack.damage.most > 0) {
        sentences.push_back(person.is_player ? fmt::format("It deals {}.", harm)
                                             : fmt::format("It {} {} for {}.", third_person(attack.verb),
                                                           person.enemy, harm));
    }
    if (!phrases.empty()) {
        sentences.push_back(
            sentence(fmt::format("with each blow {} {}{}", person.subject,
                                 attack.damage.most > 0 ? "also " : "", as_done_by(person, phrases))));
    }
    if (std::string shape = shape_sentence(pack, attack, person); !shape.empty() && !sentences.empty()) {
        sentences.push_back(std::move(shape));
    }
    return sentences;
}

}  // namespace wickdelve
