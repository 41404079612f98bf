// A monster's attack, behaviours and senses, as notes.
#include <algorithm>

#include <fmt/ranges.h>

#include "content/own_words.hpp"
#include "describe/gists.hpp"
#include "mechanics/mended_rules.hpp"

namespace wickdelve {
namespace {

/// " (range 2-5, every 7 turns)"
std::string cast_figures(const behaviour::Cast& cast) {
    const Ability& ability = cast.ability;
    const int least = cast.min_range > 1 ? std::min(cast.min_range, ability.range) : ability.range;
    const char* const shape =
        ability.aim == Aim::beam ? "line" : (ability.aim == Aim::cone ? "cone" : "range");
    Phrases figures{ability.aim == Aim::touch
                        ? "adjacent"
                        : fmt::format("{} {}", shape, amount_text({least, ability.range}))};
    if (cast.cooldown > 1) {
        figures.push_back(fmt::format("every {} turns", cast.cooldown.value));
    }
    if (cast.warning.empty() && cast.at == Quarry::player) {
        figures.emplace_back("no warning");
    }
    return fmt::format(" ({})", fmt::join(figures, ", "));
}

/// Whether the monster does the same thing at another quarry.
bool has_twin(const Monster& monster, const behaviour::Cast& cast, Quarry at) {
    const auto is_like = [&](const behaviour::Cast& other) {
        const bool is_told_alike = !cast.message.empty() && other.message == cast.message;
        const bool is_aimed_alike =
            other.ability.aim == cast.ability.aim && other.ability.range == cast.ability.range;
        return is_told_alike || (other.warning == cast.warning && (!cast.warning.empty() || is_aimed_alike));
    };
    return std::ranges::any_of(monster.behaviours, [&](const Behaviour& each) {
        const auto* other = std::get_if<behaviour::Cast>(&each.kind);
        return other != nullptr && other->at == at && is_like(*other);
    });
}

Phrases kinds_tagged(const Pack& pack, const std::vector<TagId>& tags) {
    Phrases names;
    for (const Monster& monster : pack.monsters.entries) {
        if (std::ranges::find_first_of(monster.tags, tags) != monster.tags.end() &&
            !std::ranges::contains(names, a_name(monster))) {
            names.push_back(a_name(monster));
        }
    }
    return names;
}

struct BehaviourWording {
    const Pack& pack;
    const Monster& monster;
    Person person;

    /// Naming an item of a family would tell the player what its look stands for.
    [[nodiscard]] std::string item_guise(const Item& item) const {
        return item.family ? "one of the " + plural(id_in_words(pack[item.family].id))
                           : with_article(item.name);
    }

    /// "`lead`: `gist`.", or the lead alone.
    [[nodiscard]] std::string note(const std::string& lead, const Effects& effects,
                                   const Voice& voice) const {
        const std::string gist = gist_of(pack, effects, voice);
        return sentence(gist.empty() ? lead : lead + ": " + gist);
    }

    [[nodiscard]] std::string or_at_lantern(bool does) const {
        return does ? reworded(pack, " Or at your lantern.") : "";
    }

    Sentences operator()(const behaviour::Flee& flee) const {
        return {worded(pack, "Runs below {}% health.", flee.below.value)};
    }

    Sentences operator()(const behaviour::Swarm& /*swarm*/) const {
        return {"Wakes its kind, and runs if it is the last."};
    }

    Sentences operator()(const behaviour::Flank& /*flank*/) const { return {"Goes round to flank you."}; }

    Sentences operator()(const behaviour::Lurk& /*lurk*/) const {
        return {"Will not follow into a corridor, until hurt."};
    }

    Sentences operator()(const behaviour::HitAndRun& run) const {
        return {fmt::format("Runs for {} after each blow.", counted(run.turns, "turn"))};
    }

    Sentences operator()(const behaviour::KeepAway& keep) const {
        return {fmt::format("Tries to keep {} away.", cells_text(keep.distance))};
    }

    Sentences operator()(const behaviour::SeekLight& /*seek*/) const {
        return {"Makes for the brightest light."};
    }

    Sentences operator()(const behaviour::ShunLight& /*shun*/) const { return {"Will not enter light."}; }

    Sentences operator()(const behaviour::FollowLight& /*follow*/) const {
        return {reworded(pack, "As a friend, follows your lantern and freezes in the dark.")};
    }

    Sentences operator()(const behaviour::FreezeInLight& /*freeze*/) const {
        return {"Cannot act while light falls on it."};
    }

    Sentences operator()(const behaviour::RaiseAlarm& alarm) const {
        return {fmt::format("On noticing you, runs for {}, then raises an alarm heard {} off.",
                            counted(alarm.turns, "turn"), cells_text(alarm.loudness))};
    }

    Sentences operator()(const behaviour::Ambush& ambush) const {
        const std::string guise =
            ambush.as_terrain ? terrain_words(pack[ambush.as_terrain]) : item_guise(pack[ambush.as_item]);
        return {fmt::format("Passes for {} until you are within {}.", guise, cells_text(ambush.range))};
    }

    Sentences operator()(const behaviour::Guard& guard) const {
        if (monster.guards_exits && guard.radius > 0) {
            return {};
        }
        return {guard.radius == 0 ? "Never moves."
                                  : fmt::format("Until hurt, strays at most {}.", cells_text(guard.radius))};
    }

    Sentences operator()(const behaviour::Escort& escort) const {
        const Phrases wards = kinds_tagged(pack, {escort.tagged});
        if (wards.empty()) {
            return {};
        }
        return {fmt::format("Escorts {}.", listed(wards, "or"))};
    }

    Sentences operator()(const behaviour::Erratic& erratic) const {
        return {fmt::format("Goes astray {}% of the time.", erratic.chance.value)};
    }

    Sentences operator()(const behaviour::Tend& tend) const {
        return {note(
            fmt::format("seeks {} within {}", tagged_terrain(pack, tend.terrain), cells_text(tend.range)),
            tend.effects, {.target = "it"})};
    }

    Sentences operator()(const behaviour::Cast& cast) const {
        if (cast.at == Quarry::lantern && has_twin(monster, cast, Quarry::player)) {
            return {};
        }
        const bool is_at_ally = cast.at == Quarry::ally || cast.at == Quarry::hurt_ally;
        Conditions when = is_at_ally ? without_other(cast.when) : cast.when;
        if (cast.at == Quarry::lantern) {
            when.push_back({.is = Circumstance::lantern_down});
        }
        const std::string only = circumstances_of(pack, when, "if");
        const std::string lead =
            fmt::format("{}{}{}{}", only.empty() ? "" : only + ", ",
                        is_at_ally ? (cast.at == Quarry::ally ? "for an ally, " : "for a hurt ally, ") : "",
                        cast.message.empty() ? "uses a special attack" : cast.message, cast_figures(cast));
        const std::string_view target = cast.ability.aim == Aim::self ? ""
                                        : is_at_ally                  ? "the ally"
                                        : cast.at == Quarry::lantern  ? "what is there"
                                                                      : person.enemy;
        return {note(lead, cast.ability.effects, {.target = target, .spot = " there"}) +
                or_at_lantern(cast.at == Quarry::player && has_twin(monster, cast, Quarry::lantern))};
    }

    Sentences operator()(const behaviour::Charge& charge) const {
        Sentences sentences{note(fmt::format("charges (line {})", charge.range.value), charge.on_hit,
                                 {.target = person.enemy}) +
                            or_at_lantern(charge.at_lantern)};
        add_note(sentences, "in its wake", gist_of(pack, charge.trail, {.target = "each cell"}));
        add_note(sentences, "into a wall", gist_of(pack, charge.on_wall, {}));
        return sentences;
    }

    Sentences operator()(const behaviour::StealLantern& steal) const {
        return {worded(pack, "Steals a set-down lantern for {}, or until hurt{}.",
                       counted(steal.turns, "turn"),
                       steal.drinks > 0 ? worded(pack, ": drinks {} oil a turn", steal.drinks.value) : "")};
    }
};

std::string shape_words(const Attack& attack) {
    switch (attack.shape) {
    case Shape::plain:
        break;
    case Shape::reach:
        return " (line 2)";
    case Shape::sweep:
        return " all round";
    case Shape::lunge:
        return " with a lunge";
    case Shape::ranged:
        return fmt::format(" (range {})", attack.range.value);
    }
    return {};
}

/// "Bites: 2-3 blade damage, poisoned 2 turns."
Sentences describe_blow(const Pack& pack, const Monster& monster, Person person) {
    const Attack& attack = monster.attack;
    const bool wounds = attack.damage.most > 0;
    Phrases parts{wounds ? fmt::format("{} {}", amount_text(attack.damage), damage_text(pack, attack.element))
                         : "",
                  gist_of(pack, attack.on_hit, {.source = person, .target = person.enemy, .spot = " there"})};
    std::erase(parts, "");
    Sentences sentences;
    add_note(sentences, third_person(attack.verb) + shape_words(attack),
             fmt::format("{}", fmt::join(parts, ", ")));
    if (monster.side == Side::foe && !wounds) {
        sentences.emplace_back(parts.empty() ? "Cannot strike you." : "Its blow does no damage.");
    }
    return sentences;
}

Sentences describe_senses(const Senses& senses) {
    Phrases parts;
    if (!senses.sight) {
        parts.emplace_back("blind, hunts by ear");
    }
    if (senses.hearing != 0) {
        parts.push_back(fmt::format("hears {} {}", cells_text(std::abs(senses.hearing)),
                                    senses.hearing > 0 ? "further" : "less far"));
    }
    if (senses.scent) {
        parts.emplace_back("follows your scent");
    }
    if (senses.dread) {
        parts.emplace_back("always knows where you are");
    }
    return parts.empty() ? Sentences{} : Sentences{sentence(fmt::format("{}", fmt::join(parts, ", ")))};
}

}  // namespace

Sentences describe(const Pack& pack, const Monster& monster) {
    if (monster.described_as) {
        return as_sentences(*monster.described_as);
    }
    const Person person = monster.side == Side::foe ? person_it : person_bystander;
    Sentences sentences = describe_blow(pack, monster, person);
    if (const Phrases hated = kinds_tagged(pack, monster.hates); !hated.empty()) {
        sentences.push_back(fmt::format("Fights {}.", listed(hated, "or")));
    }
    for (const Behaviour& behaviour : monster.behaviours) {
        append(sentences, std::visit(BehaviourWording{pack, monster, person}, behaviour.kind));
    }
    append(sentences, describe_senses(monster.senses));
    add_trait_notes(sentences, pack, monster, person);
    add_monster_reactions(sentences, pack, monster);
    if (monster.is_guardian) {
        sentences.emplace_back(mended::guardians_cannot_be_locked(pack)
                                   ? "Never scared, nor stunned or held for long."
                                   : "Never lulled, scared or sent away.");
    }
    if (monster.guards_exits) {
        sentences.push_back(reworded(pack, "Roused and in sight, it bars the stairs."));
    }
    if (monster.seals_goal) {
        sentences.emplace_back("Bars the goal while in sight and active.");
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
