// A monster's attack, behaviours and senses.
#include <algorithm>

#include "describe/phrases.hpp"

#include "content/own_words.hpp"
#include "mechanics/mended_rules.hpp"

namespace wickdelve {
namespace {

std::string_view aim_word(Aim aim) {
    switch (aim) {
    case Aim::self:
        return {};
    case Aim::touch:
        return "adjacent";
    case Aim::bolt:
        return "straight shot";
    case Aim::beam:
        return "beam";
    case Aim::lob:
        return "lobbed";
    case Aim::cone:
        return "cone";
    }
    return {};
}

std::string_view quarry_words(Quarry quarry) {
    switch (quarry) {
    case Quarry::player:
        return "you";
    case Quarry::self:
        return {};
    case Quarry::ally:
        return "an ally";
    case Quarry::hurt_ally:
        return "a hurt ally";
    case Quarry::lantern:
        return "what is there";
    }
    return {};
}

/// " (straight shot, range 2-5, every 7 turns at most)"
std::string cast_figures(const behaviour::Cast& cast) {
    const Ability& ability = cast.ability;
    std::string figures{aim_word(ability.aim)};
    if (ability.aim == Aim::self) {
        figures = fmt::format("within {} of {}", cells_text(ability.range),
                              quarry_words(cast.at == Quarry::self ? Quarry::player : cast.at));
    } else if (ability.aim != Aim::touch) {
        const int least = cast.min_range > 1 ? std::min(cast.min_range, ability.range) : ability.range;
        figures += ", range " + amount_text({least, ability.range});
    }
    if (cast.cooldown > 1) {
        figures += fmt::format(", every {} turns at most", cast.cooldown.value);
    }
    return fmt::format(" ({})", figures);
}

Phrases kinds_tagged(const Pack& pack, const std::vector<TagId>& tags) {
    Phrases names;
    for (const Monster& monster : pack.monsters.entries) {
        if (std::ranges::find_first_of(monster.tags, tags) != monster.tags.end()) {
            names.push_back(a_name(monster));
        }
    }
    return names;
}

struct BehaviourWording {
    const Pack& pack;
    Person person;

    /// Naming an item of a family would tell the player what its look stands for.
    [[nodiscard]] std::string item_guise(const Item& item) const {
        return item.family ? "one of the " + plural(id_in_words(pack[item.family].id))
                           : with_article(item.name);
    }

    Sentences operator()(const behaviour::Flee& flee) const {
        return {worded(pack, "It runs once its health is below {}%.", flee.below.value)};
    }

    Sentences operator()(const behaviour::Swarm& /*swarm*/) const {
        return {"It wakes its kind when it notices you, and runs when none of them is left near."};
    }

    Sentences operator()(const behaviour::Flank& /*flank*/) const {
        return {"It goes round when others block its way."};
    }

    Sentences operator()(const behaviour::Lurk& /*lurk*/) const {
        return {"Until it is hurt, it will not follow you into a narrow place, and waits outside."};
    }

    Sentences operator()(const behaviour::HitAndRun& run) const {
        return {fmt::format("It runs for {} after each blow.", counted(run.turns, "turn"))};
    }

    Sentences operator()(const behaviour::KeepAway& keep) const {
        return {fmt::format("It backs off when you are nearer than {}, but not twice running.",
                            cells_text(keep.distance))};
    }

    Sentences operator()(const behaviour::SeekLight& /*seek*/) const {
        return {"It makes for the brightest light in sight, and cares for nothing else."};
    }

    Sentences operator()(const behaviour::ShunLight& /*shun*/) const {
        return {"It keeps out of the light."};
    }

    Sentences operator()(const behaviour::FollowLight& /*follow*/) const {
        return {reworded(pack, "Once on your side it follows your lantern, in your hand or out of it, and "
                               "freezes in the dark.")};
    }

    Sentences operator()(const behaviour::FreezeInLight& /*freeze*/) const {
        return {"It does nothing while light falls on it."};
    }

    Sentences operator()(const behaviour::RaiseAlarm& alarm) const {
        return {fmt::format("When it notices you, it runs for {} and then raises an alarm that carries {}.",
                            counted(alarm.turns, "turn"), cells_text(alarm.loudness))};
    }

    Sentences operator()(const behaviour::Ambush& ambush) const {
        const std::string guise =
            ambush.as_terrain ? terrain_words(pack[ambush.as_terrain]) : item_guise(pack[ambush.as_item]);
        return {fmt::format("It passes for {} until you are within {} or it is hurt.", guise,
                            cells_text(ambush.range))};
    }

    Sentences operator()(const behaviour::Guard& guard) const {
        return {guard.radius == 0 ? "It never moves."
                                  : fmt::format("Until it is hurt, it stays within {} of its post.",
                                                cells_text(guard.radius))};
    }

    Sentences operator()(const behaviour::Escort& escort) const {
        const Phrases wards = kinds_tagged(pack, {escort.tagged});
        if (wards.empty()) {
            return {};
        }
        return {fmt::format("Until it is hunting, it keeps beside {}.", listed(wards, "or"))};
    }

    Sentences operator()(const behaviour::Erratic& erratic) const {
        return {fmt::format("It wanders off course {}% of the time.", erratic.chance.value)};
    }

    Sentences operator()(const behaviour::Tend& tend) const {
        const std::string terrain = tagged_terrain(pack, tend.terrain);
        Sentences sentences{fmt::format("Unless you are beside it, it makes for {} within {}.", terrain,
                                        cells_text(tend.range))};
        add_effects(sentences, pack, "there it", tend.effects, {.target = "whatever is there"});
        return sentences;
    }

    Sentences operator()(const behaviour::Cast& cast) const {
        const bool is_at_ally = cast.at == Quarry::ally || cast.at == Quarry::hurt_ally;
        const std::string quarry = fmt::format("{}{}", quarry_words(cast.at),
                                               is_at_ally ? foe_conditions_text(pack, cast.when) : "");
        const std::string only =
            conditions_text(pack, is_at_ally ? without_other(cast.when) : cast.when, person_it, person_you);
        Sentences sentences{sentence(fmt::format(
            "{}it {}{}{}{}", only.empty() ? "" : fmt::format("if {}, ", only),
            is_at_ally
                ? fmt::format("picks {} and ", quarry)
                : (cast.at == Quarry::lantern ? reworded(pack, "picks on a set-down lantern: it ") : ""),
            cast.warning.empty() ? "" : cast.warning + ", and next turn ",
            cast.message.empty() ? "uses a special attack" : cast.message, cast_figures(cast)))};
        const std::string_view target = is_at_ally                  ? "the ally"
                                        : cast.at == Quarry::player ? person.enemy
                                                                    : quarry_words(cast.at);
        const bool is_on_itself = cast.ability.aim == Aim::self;
        add_effects(sentences, pack, is_on_itself ? "it" : "this", cast.ability.effects,
                    {.target = is_on_itself ? std::string_view{} : target,
                     .spot = cast.ability.aim == Aim::cone || cast.ability.aim == Aim::beam ? " in its path"
                                                                                            : " there",
                     .target_goes_without_saying = !is_at_ally});
        return sentences;
    }

    Sentences operator()(const behaviour::Charge& charge) const {
        Sentences sentences{fmt::format("It {}, and next turn charges up to {} in a straight line.",
                                        charge.warning, cells_text(charge.range))};
        add_effects(sentences, pack, "the charge", charge.on_hit,
                    {.target = person.enemy, .target_goes_without_saying = true});
        add_effects(sentences, pack, "on the way it", charge.trail,
                    {.target = "each cell", .spot = " behind"});
        add_effects(sentences, pack, "if it runs into a wall, it", charge.on_wall, {});
        if (charge.at_lantern) {
            sentences.push_back(reworded(pack, "It charges a lantern") + " on the floor, too.");
        }
        return sentences;
    }

    Sentences operator()(const behaviour::StealLantern& steal) const {
        return {worded(pack, "It runs off with a set-down lantern{}, and drops it after {} or when hurt.",
                       steal.drinks > 0 ? worded(pack, ", drinks {} oil a turn", steal.drinks.value) : "",
                       counted(steal.turns, "turn"))};
    }
};

Sentences describe_senses(const Senses& senses) {
    Sentences sentences;
    if (!senses.sight) {
        sentences.emplace_back("It is blind, and hunts the last noise that it heard.");
    }
    if (senses.hearing != 0) {
        sentences.push_back(fmt::format("It {} ({:+} cells).",
                                        senses.hearing > 0 ? "has sharp ears" : "is hard of hearing",
                                        senses.hearing.value));
    }
    if (senses.scent) {
        sentences.emplace_back("It follows your scent.");
    }
    if (senses.dread) {
        sentences.emplace_back("It always knows where you are.");
    }
    return sentences;
}

}  // namespace

Sentences describe(const Pack& pack, const Monster& monster) {
    if (monster.described_as) {
        return as_sentences(*monster.described_as);
    }
    const bool is_foe = monster.side == Side::foe;
    const Person person = is_foe ? person_it : person_bystander;
    Sentences sentences = describe_attack(pack, monster.attack, person);
    if (is_foe && sentences.empty()) {
        sentences.emplace_back("It cannot strike you.");
    } else if (is_foe && monster.attack.damage.most == 0) {
        sentences.emplace_back("The blow itself cannot wound you.");
    }
    if (const Phrases hated = kinds_tagged(pack, monster.hates); !hated.empty()) {
        sentences.push_back(fmt::format("It will fight {}.", listed(hated, "or")));
    }
    for (const Behaviour& behaviour : monster.behaviours) {
        append(sentences, std::visit(BehaviourWording{pack, person}, behaviour.kind));
    }
    append(sentences, describe_senses(monster.senses));
    append(sentences, describe_traits(pack, monster.traits, person));
    for (const TagId tag : monster.tags) {
        add_creature_reactions(sentences, pack, {.tagged = tag}, person_it, monster.is_guardian);
    }
    if (monster.is_guardian) {
        sentences.emplace_back(
            "As a guardian, it cannot be lulled, scared, sent away or dropped down a chasm.");
    }
    if (monster.is_guardian && mended::guardians_cannot_be_locked(pack)) {
        sentences.push_back(
            fmt::format("Once stunned, held or moved, it cannot be again until it has had {}.",
                        counted(mended::guardian_free_turns, "free turn")));
        sentences.emplace_back("It cannot be pushed off an attack that it has announced.");
    }
    if (monster.guards_exits) {
        sentences.push_back(reworded(pack, "Once roused, it bars the stairs while it is in sight."));
    }
    if (monster.seals_goal) {
        sentences.emplace_back("You cannot finish your task while it is in sight and able to act.");
    }
    return sentences;
}

std::string a_name(const Monster& monster) {
    return monster.is_named ? monster.name : with_article(monster.name);
}

std::string the_name(const Monster& monster) {
    return monster.is_named ? monster.name : "the " + monster.name;
}

}  // namespace wickdelve
