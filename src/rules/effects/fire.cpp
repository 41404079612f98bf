#include "rules/effects/fire.hpp"

#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/blame.hpp"
#include "rules/effects/effects.hpp"
#include "rules/senses/light.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {
namespace {

enum class Contact : std::uint8_t { direct, nearby };

void react(Play& play, const Reaction& reaction, Point at, Contact contact, const Cause& cause) {
    if (contact == Contact::nearby && !play.chance(reaction.chance_nearby)) {
        return;
    }
    // The spread of a fire is plain to see, and would fill the log, so it is told only when it gets close.
    const bool is_pressing = contact == Contact::direct || steps_between(at, play.world.player.position) <= 1;
    const bool is_news =
        is_pressing && !reaction.message.empty() && !std::ranges::contains(play.reported, &reaction);
    if (is_news && has_line(play, at)) {
        play.reported.push_back(&reaction);
        say(play, Tone::warning, reaction.message);
        sound(play, Cue::fire);
    }
    apply_effects(play, reaction.effects, cause, std::array{at});
}

void meet_terrain_layers(Play& play, Point at, ElementId element, Contact contact, const Cause& cause) {
    const Pack& pack = play.pack;
    Tile before = play.world.floor.tiles[at];
    const bool shields_ground = before.cover && pack[before.cover].footing != Footing::firm;
    for (const Layer layer : {Layer::air, Layer::cover, Layer::ground}) {
        const TerrainId terrain = before[layer];
        const bool is_exposed = terrain && terrain == play.world.floor.tiles[at][layer] &&
                                !(layer == Layer::ground && shields_ground);
        if (const Reaction* reaction =
                is_exposed ? reaction_between(pack, element, pack[terrain]) : nullptr) {
            react(play, *reaction, at, contact,
                  {.origin = at,
                   .thing = pack[terrain].description,
                   .culprit = culprit_of(play, cause).value_or(Culprit{})});
        }
    }
}

void meet_creature(Play& play, Point at, ElementId element, Contact contact, const Cause& cause) {
    const Actor* creature = actor_at(play, at);
    if (creature == nullptr) {
        return;
    }
    for (const Reaction& reaction : play.pack.reactions.entries) {
        if (!reaction.terrain && counts_as(play.pack, element, reaction.element) &&
            conditions_hold(play, reaction.when, creature, nullptr)) {
            react(play, reaction, at, contact, cause);
            return;
        }
    }
}

void meet(Play& play, Point at, ElementId element, Contact contact, const Cause& cause) {
    if (play.world.floor.tiles.contains(at)) {
        meet_terrain_layers(play, at, element, contact, cause);
        meet_creature(play, at, element, contact, cause);
    }
}

}  // namespace

void touch(Play& play, Point at, ElementId element, const Cause& cause) {
    meet(play, at, element, Contact::direct, cause);
}

void touch_terrain(Play& play, Point at, ElementId element, const Cause& cause) {
    meet_terrain_layers(play, at, element, Contact::direct, cause);
}

void spread_elements(Play& play) {
    // A copy, so that what catches this turn does not spread until the next.
    const std::vector<Point> givers = play.tile_index.giving;
    for (const Point at : givers) {
        for (const TerrainId layer : play.world.floor.tiles[at].layers()) {
            if (!layer || !play.pack[layer].gives || play.work_left <= 0) {
                continue;
            }
            --play.work_left;
            const Terrain& giver = play.pack[layer];
            const Cause cause{.origin = at, .thing = giver.description};
            meet(play, at, giver.gives, Contact::direct, cause);
            for (const Point step : four_directions) {
                meet(play, at + step, giver.gives, Contact::nearby, cause);
            }
        }
    }
    settle(play);
}

}  // namespace wickdelve
