// Definitions in plain words. The sentences are made from the same data that the rules apply, so they cannot
// drift from it. None includes a thing's name or flavour line.
//
// A monster's card, an item's description and the bestiary all come from here. Each kind of effect, trait
// and behaviour has one phrase, and phrases.hpp joins them into sentences, with "you" or "it" as the case
// needs. A monster's lines are notes, with no subject: gists.hpp has their shorter phrases. A pack's maker
// therefore writes no rules text, unless a thing is to be `described_as` something else.
#pragma once

#include "content/model/pack.hpp"
#include "content/wording.hpp"

namespace wickdelve {

/// Each begins with a capital and ends with a full stop.
using Sentences = std::vector<std::string>;

/// A short line for its attack, and for each behaviour and trait: "Bites: 1-3 blade damage."
Sentences describe(const Pack& pack, const Monster& monster);
Sentences describe(const Pack& pack, const Item& item);
Sentences describe(const Pack& pack, const Boon& boon);
/// Its kit, skill and traits.
Sentences describe(const Pack& pack, const Calling& calling);
/// What its kit does, and its own traits.
Sentences describe(const Pack& pack, const StartingLantern& lantern);
Sentences describe(const Pack& pack, const LaterStart& start);
Sentences describe(const Pack& pack, const Skill& skill);
/// What it does to anyone who has it.
Sentences describe(const Pack& pack, const Status& status);
/// With its reactions. Plain floor has nothing to say.
Sentences describe(const Pack& pack, const Terrain& terrain);
Sentences describe(const Pack& pack, const LanternSetting& setting);
/// What the player gains and loses while the lantern is out of hand.
Sentences describe(const Pack& pack, const SetDownLaws& set_down);
/// As used by the player.
Sentences describe(const Pack& pack, const Ability& ability);
/// As aimed at the player, such as those of lighting a brazier.
Sentences describe(const Pack& pack, const Effects& effects);
/// What its traits do to the player, at this value.
Sentences describe(const Pack& pack, const Counter& counter, int value);
/// What choosing it does, and what the things that it gives do. `ware` is the item that it sells, if any.
Sentences describe(const Pack& pack, const Option& option, ItemId ware);

/// What changes if `item` is equipped in place of `worn`: a line for what is gained and, unless there is
/// nothing to put in it, a line for what is lost.
Sentences describe_trade(const Pack& pack, const Item& item, const Item& worn);

/// "40 oil and a key", or nothing.
std::string price_text(const Pack& pack, const Price& price);

/// "+35 oil", or nothing: what an option that `buys` is sure to pay.
std::string payment_text(const Pack& pack, const Option& option);

/// The sentences with spaces between them.
std::string as_paragraph(const Sentences& sentences);

/// "a rat", "an eel", or a named monster's bare name.
std::string a_name(const Monster& monster);
/// "the rat", or a named monster's bare name.
std::string the_name(const Monster& monster);

/// "You are standing on meadow."
std::string terrain_sentence(const Terrain& terrain);

}  // namespace wickdelve
