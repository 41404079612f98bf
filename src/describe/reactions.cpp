// What the elements do to terrain and to creatures.
#include <algorithm>

#include "describe/gists.hpp"

namespace wickdelve {
namespace {

bool sets_off(const Pack& pack, ElementId element, const Reaction& reaction) {
    const std::size_t longest_chain = pack.elements.entries.size();
    for (std::size_t steps = 0; element && element != reaction.element && steps < longest_chain; ++steps) {
        element = pack[element].counts_as;
    }
    return element == reaction.element;
}

/// An element sets off only the first reaction that fits, so each is named once at most.
/// `tell` is given their names, and the effects.
template <class Fits, class Tell>
void for_each_reaction(const Pack& pack, Fits fits, Tell tell) {
    std::vector<ElementId> unanswered = pack.elements.ids();
    for (const Reaction& reaction : pack.reactions.entries) {
        if (!fits(reaction)) {
            continue;
        }
        Phrases names;
        for (ElementId& element : unanswered) {
            if (sets_off(pack, element, reaction)) {
                names.push_back(pack[element].name);
                element = {};
            }
        }
        if (!names.empty()) {
            tell(listed(names, "or"), reaction.effects);
        }
    }
}

/// Whether this one condition is enough for any creature to have the reaction.
bool asks_only(const Reaction& reaction, const Condition& holds) {
    return !reaction.terrain && reaction.when.size() == 1 && reaction.when.front().fields() == holds.fields();
}

}  // namespace

void add_terrain_reactions(Sentences& sentences, const Pack& pack, const Terrain& terrain) {
    const Voice voice{.target = "whatever is there", .target_goes_without_saying = true, .terrain = &terrain};
    for_each_reaction(
        pack,
        [&](const Reaction& reaction) { return std::ranges::count(terrain.tags, reaction.terrain) > 0; },
        [&](const std::string& names, const Effects& effects) {
            add_effects(sentences, pack, names, effects, voice);
        });
}

void add_status_reactions(Sentences& sentences, const Pack& pack, StatusId status) {
    for_each_reaction(
        pack, [&](const Reaction& reaction) { return asks_only(reaction, {.has = status}); },
        [&](const std::string& names, const Effects& effects) {
            add_effects(sentences, pack, names, effects,
                        {.target = "you", .target_goes_without_saying = true});
        });
}

void add_monster_reactions(Sentences& sentences, const Pack& pack, const Monster& monster) {
    const Voice voice{
        .target = "it", .target_goes_without_saying = true, .target_is_guardian = monster.is_guardian};
    for (const TagId tag : monster.tags) {
        for_each_reaction(
            pack, [&](const Reaction& reaction) { return asks_only(reaction, {.tagged = tag}); },
            [&](const std::string& names, const Effects& effects) {
                add_note(sentences, names, gist_of(pack, effects, voice));
            });
    }
}

}  // namespace wickdelve
