// The parts that descriptions are built from. A phrase begins with a verb as it follows "you" ("deal 3
// damage"), and is put into the third person where its subject needs that.
#pragma once

#include <fmt/format.h>

#include "describe/describe.hpp"

namespace wickdelve {

using Phrases = std::vector<std::string>;

/// Whoever a sentence is about.
struct Person {
    std::string_view subject;
    std::string_view possessive;
    bool is_player = false;
    std::string_view enemy = "you";  ///< whom a monster fights
};

inline constexpr Person person_you{"you", "your", true};
inline constexpr Person person_it{"it", "its", false};
inline constexpr Person person_they{"they", "their", true};  ///< takes the verbs that "you" does
inline constexpr Person person_bystander{"it", "its", false, "a foe"};

/// How to speak of what effects come from and are aimed at.
struct Voice {
    Person source = person_it;
    std::string_view target;  ///< "you", "the attacker"; empty when the source is the target
    std::string_view spot;    ///< where terrain and light are left: " behind it"
    std::string_view self;    ///< who `at: self` falls on, if that is not the subject of the sentence
    bool target_goes_without_saying = false;
    bool is_players_doing = false;     ///< as a thrown thing is, though it is "it"
    bool target_is_guardian = false;   ///< so what would sway it is left out
    const Terrain* terrain = nullptr;  ///< the terrain that is "it", if any
    bool lantern_is_named = false;     ///< by the words before, so it is "it"
};

/// "3", or "2-4".
std::string amount_text(Amount amount);
std::string cells_text(int count);
/// "fire damage", or "damage" with no element.
std::string damage_text(const Pack& pack, ElementId element);
/// "a chasm", or "any timber" if several kinds of terrain have it.
std::string tagged_terrain(const Pack& pack, TagId tag, std::string_view before_tag = "any ");
/// Its description, without any aside after a comma.
std::string terrain_words(const Terrain& terrain);
/// "deepWater" gives "deep water".
std::string id_in_words(std::string_view id);

/// The phrases as a list, in the form that follows `person` or, with none, "to".
std::string phrase_list(const Phrases& phrases, std::optional<Person> person = {});
std::string as_done_by(Person person, const Phrases& phrases);
/// With a capital and a full stop.
std::string sentence(std::string_view words);
void append(Sentences& sentences, const Sentences& more);

/// "you are wounded and it is in the dark", or nothing.
std::string conditions_text(const Pack& pack, const Conditions& conditions, Person self, Person other);
/// What follows "a foe": " that is burning". The conditions on `self` are left out.
std::string foe_conditions_text(const Pack& pack, const Conditions& conditions);

/// What is left to say after `foe_conditions_text`.
Conditions without_other(Conditions conditions);

Phrases effect_phrases(const Pack& pack, const Effects& effects, const Voice& voice);
/// Adds the sentence "`lead` deals 3 damage.", unless there is nothing to tell.
void add_effects(Sentences& sentences, const Pack& pack, std::string_view lead, const Effects& effects,
                 const Voice& voice);

/// The stats, flags and glow among the traits, and then what they defend against.
Phrases nature_phrases(const Pack& pack, const Traits& traits, Person person);
Phrases defence_phrases(const Pack& pack, const Traits& traits);
/// "+2 damage and +1 armour".
std::string edge_gains(const Pack& pack, const Edge& edge);

struct MomentWords {
    std::string phrase;  ///< what the creature does, or has done to it. Empty for each turn
    std::string_view target;
    std::string_view spot = " there";
};

MomentWords moment_words(const Pack& pack, const Trigger& trigger, Person person);

/// These two are the player's.
Sentences describe_traits(const Pack& pack, const Traits& traits);
Sentences describe_attack(const Pack& pack, const Attack& attack);

/// What terrain does by itself, without its reactions.
Sentences describe_terrain_alone(const Pack& pack, const Terrain& terrain);

/// "A spark or fire turns it into ash."
void add_terrain_reactions(Sentences& sentences, const Pack& pack, const Terrain& terrain);
/// What the elements do to a player who has the status.
void add_status_reactions(Sentences& sentences, const Pack& pack, StatusId status);
/// The same for a monster, by its tags.
void add_monster_reactions(Sentences& sentences, const Pack& pack, const Monster& monster);

/// A pack's own description, which may be empty.
inline Sentences as_sentences(const std::string& text) {
    return text.empty() ? Sentences{} : Sentences{text};
}

}  // namespace wickdelve
