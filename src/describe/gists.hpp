// The short form in which a monster's card tells of things: "Casts a web: webbed 3 turns."
#pragma once

#include "describe/phrases.hpp"

namespace wickdelve {

/// A status that does nothing much by itself, with which a pack has a monster remember what it has done.
bool is_memo(const Status& status);

/// "6-8 blunt damage, oiled 8 turns". An effect with no short form has its usual phrase.
std::string gist_of(const Pack& pack, const Effects& effects, const Voice& voice);

/// Adds "`lead`: `gist`.", unless there is no gist.
void add_note(Sentences& sentences, std::string_view lead, const std::string& gist);

/// "if you are in the light", with `joint` as its first word, or "in the dark" of the monster itself. Empty
/// if there are no conditions.
std::string circumstances_of(const Pack& pack, const Conditions& conditions, std::string_view joint);

/// A line for a monster's stats and flags, one for its defences, and one for each edge and trigger.
void add_trait_notes(Sentences& sentences, const Pack& pack, const Monster& monster, Person person);

}  // namespace wickdelve
