// The phrases of traits, and the sentences that tell the player of their own traits and attack.
#include <algorithm>
#include <span>

#include "content/model/effect.hpp"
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

    add(stats.light_radius, "have {way}{cells} of lantern light", "+", "-");
    if (stats.sneak_multiplier != 0) {
        phrases.push_back(fmt::format("have ×{} damage on the unaware (not ×{})",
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
        return person.is_player ? "step safely over traps" : "avoid traps";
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
        return "be never lured";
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

/// Short phrases share a sentence, and a long or branching one has its own.
Sentences in_sentences(const Phrases& phrases) {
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
        sentences.push_back(sentence("you " + as_done_by(person_you, group)));
    }
    return sentences;
}

/// " while you are wet". Where the foe has been named, what must be true of it is said there.
std::string while_text(const Pack& pack, const Conditions& conditions, bool foe_is_named) {
    const std::string text =
        conditions_text(pack, foe_is_named ? without_other(conditions) : conditions, person_you, person_it);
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
std::string edge_sentence(const Pack& pack, std::span<const Edge> edges) {
    const Edge& edge = edges.front();
    std::string foe = foe_conditions_text(pack, edge.when);
    if (edges.size() > 1) {
        Phrases states;
        for (const Edge& each : edges) {
            states.push_back(pack[sole_status_of(each)].name);
        }
        foe = " that is " + listed(states, "or");
    }
    return fmt::format("You have {}{}{}{}.", edge_gains(pack, edge), foe.empty() ? "" : " against a foe", foe,
                       while_text(pack, edge.when, true));
}

/// It only gives a foe a harmless status that the foe lacks: a pack's way to keep a blow from doing the same
/// thing twice running.
bool only_keeps_count(const Pack& pack, const Trigger& trigger) {
    if (trigger.when.size() != 1 || trigger.effects.size() != 1) {
        return false;
    }
    const Condition& lacks = trigger.when.front();
    const auto* inflict = std::get_if<effect::Status>(&trigger.effects.front().kind);
    return inflict != nullptr && trigger.effects.front().at == Anchor::target &&
           !pack[inflict->status].is_harmful && lacks.who == Party::other && lacks.negate &&
           lacks.has == inflict->status;
}

/// "when you hit a foe that is wet while you are hurt", or "each turn".
std::string occasion_of(const Pack& pack, const Trigger& trigger, std::string phrase) {
    Conditions when = trigger.when;
    const auto wants_it_open = [](const Condition& each) {
        return each.is == Circumstance::lantern_shuttered && each.negate;
    };
    if (trigger.on == Moment::set_down && std::erase_if(when, wants_it_open) > 0) {
        phrase = reworded(pack, "set your open lantern down");
    }
    const bool names_foe = phrase.ends_with("a foe");
    std::string lead = trigger.every > 1 ? fmt::format("every {} turns", trigger.every.value) : "each turn";
    if (!phrase.empty()) {
        lead = fmt::format("when you {}{}{}", as_done_by(person_you, {phrase}),
                           names_foe ? foe_conditions_text(pack, when) : "",
                           trigger.every > 1 ? fmt::format(" on one turn in {}", trigger.every.value) : "");
    }
    return lead + while_text(pack, when, names_foe);
}

void add_trigger(Sentences& sentences, const Pack& pack, const Trigger& trigger) {
    const MomentWords words = moment_words(pack, trigger, person_you);
    const std::string odds =
        trigger.chance < Percent::most ? fmt::format("{}% of the time ", trigger.chance.value) : "";
    add_effects(sentences, pack, fmt::format("{}, {}you", occasion_of(pack, trigger, words.phrase), odds),
                trigger.effects,
                {.source = person_you,
                 .target = words.target,
                 .spot = words.spot,
                 .lantern_is_named = trigger.on == Moment::set_down || trigger.on == Moment::unshutter});
}

std::string shape_sentence(const Pack& pack, const Attack& attack) {
    switch (attack.shape) {
    case Shape::plain:
        return {};
    case Shape::reach:
        return "It reaches two cells in a straight line.";
    case Shape::sweep:
        return "It hits everything beside you.";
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

Phrases nature_phrases(const Pack& pack, const Traits& traits, Person person) {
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
    return phrases;
}

Phrases defence_phrases(const Pack& pack, const Traits& traits) {
    Phrases phrases;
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
    return phrases;
}

std::string edge_gains(const Pack& pack, const Edge& edge) {
    Phrases gains;
    if (edge.damage != 0) {
        gains.push_back(fmt::format("{:+} damage", edge.damage.value));
    }
    if (edge.armour != 0) {
        gains.push_back(worded(pack, "{:+} armour", edge.armour.value));
    }
    return listed(gains);
}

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

Sentences describe_traits(const Pack& pack, const Traits& traits) {
    Phrases phrases = nature_phrases(pack, traits, person_you);
    append(phrases, defence_phrases(pack, traits));
    Sentences sentences = in_sentences(phrases);
    for (auto edge = traits.edges.begin(); edge != traits.edges.end();) {
        const auto end = std::find_if(edge + 1, traits.edges.end(),
                                      [&](const Edge& next) { return !differ_only_in_status(*edge, next); });
        if (edge->damage != 0 || edge->armour != 0) {
            sentences.push_back(edge_sentence(pack, {edge, end}));
        }
        edge = end;
    }
    for (const Trigger& trigger : traits.triggers) {
        if (!only_keeps_count(pack, trigger)) {
            add_trigger(sentences, pack, trigger);
        }
    }
    return sentences;
}

Sentences describe_attack(const Pack& pack, const Attack& attack) {
    Sentences sentences;
    if (attack.damage.most > 0) {
        sentences.push_back(
            fmt::format("It deals {} {}.", amount_text(attack.damage), damage_text(pack, attack.element)));
    }
    add_effects(sentences, pack, attack.damage.most > 0 ? "with each blow you also" : "with each blow you",
                attack.on_hit, {.source = person_you, .target = "the foe", .spot = " there"});
    if (std::string shape = shape_sentence(pack, attack); !shape.empty() && !sentences.empty()) {
        sentences.push_back(std::move(shape));
    }
    return sentences;
}

}  // namespace wickdelve
