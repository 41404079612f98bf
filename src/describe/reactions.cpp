// What the elements do to terrain and to creatures.
#include <algorithm>

#include "describe/phrases.hpp"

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
template <class Fits>
void add_reactions(Sentences& sentences, const Pack& pack, const Voice& voice, Fits fits) {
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
            add_effects(sentences, pack, listed(names, "or"), reaction.effects, voice);
        }
    }
}

}  // namespace

void add_terrain_reactions(Sentences& sentences, const Pack& pack, const Terrain& terrain) {
    add_reactions(
        sentences, pack,
        {.target = "whatever is there", .target_goes_without_saying = true, .terrain = &terrain},
        [&](const Reaction& reaction) { return std::ranges::count(terrain.tags, reaction.terrain) > 0; });
}

void add_creature_reactions(Sentences& sentences, const Pack& pack, const Condition& holds, Person person,
                            bool is_guardian) {
    add_reactions(
        sentences, pack,
        {.target = person.subject, .target_goes_without_saying = true, .target_is_guardian = is_guardian},
        [&](const Reaction& reaction) {
            return !reaction.terrain && reaction.when.size() == 1 &&
                   reaction.when.front().fields() == holds.fields();
        });
}

}  // namespace wickdelve
