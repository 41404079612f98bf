#include "rules/actors/actor.hpp"

#include "mechanics/tiles.hpp"
#include "mechanics/winters.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/effects/counters.hpp"
#include "rules/player/dread.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/light.hpp"

namespace wickdelve {
namespace {

/// Past this, summons and splits fail, so that no pack can fill a floor.
constexpr std::size_t most_summoned = 200;

/// In one command, on one floor.
constexpr int most_births = 32;

std::uint32_t bit_if(Circumstance one, bool is_so) {
    return is_so ? bit_of(one) : 0U;
}

/// Those that hold of whatever is on the cell.
std::uint32_t circumstances_at(const Play& play, Point at) {
    const World& world = play.world;
    const auto is_wall = [&](Point step) { return !play.tile_index.passable[at + step]; };
    const auto is_beside = [&](const Actor& other) {
        return other.health > 0 && steps_between(other.position, at) == 1 && is_foe(play, other);
    };
    return bit_if(Circumstance::in_dark, !is_lit(play, at)) |
           bit_if(Circumstance::in_glare, is_in_glare(play, at)) |
           bit_if(Circumstance::beside_wall, std::ranges::any_of(four_directions, is_wall)) |
           bit_if(Circumstance::alone, std::ranges::none_of(world.floor.monsters, is_beside)) |
           bit_if(Circumstance::in_lantern_light, lantern_falls_on(play, at)) |
           bit_if(Circumstance::by_lamp, is_in_haven(play, at)) |
           bit_if(Circumstance::under_lantern, world.hero.lantern.at == at) |
           bit_if(Circumstance::lantern_down, world.hero.lantern.at.has_value()) |
           bit_if(Circumstance::lantern_shuttered, !is_lantern_open(play)) |
           bit_if(Circumstance::low_on_oil, is_low_on_oil(play)) |
           bit_if(Circumstance::in_dread, is_in_dread(play));
}

std::uint32_t circumstances_of(const Play& play, const Actor& actor, int max_health) {
    return circumstances_at(play, actor.position) |
           bit_if(Circumstance::wounded, 2 * actor.health <= max_health) |
           bit_if(Circumstance::unhurt, actor.health == max_health) |
           bit_if(Circumstance::unaware, is_unaware(actor)) |
           bit_if(Circumstance::guardian, is_guardian(play, actor)) |
           bit_if(Circumstance::friendly, side_of(play, actor) == Side::friend_) |
           bit_if(Circumstance::lured, actor.is_lured) | bit_if(Circumstance::player, actor.is_player());
}

bool holds_in_play(const Play& play, const Conditions& conditions, const Fighter* self, const Actor* other) {
    const Fighter second = other != nullptr ? fighter_of(play, *other) : Fighter{};
    const Holdings holdings =
        std::ranges::any_of(conditions, &Condition::is_about_holdings) ? holdings_of(play) : Holdings{};
    return holds(play.pack, conditions, self, other != nullptr ? &second : nullptr, &holdings);
}

void add_winters(const Play& play, const Actor& actor, TraitSum& traits) {
    for (const Winter& winter : winters_up_to(play.pack, play.world.winter)) {
        const auto& of_foes = is_guardian(play, actor) ? winter.guardians : winter.monsters;
        if (const std::optional<Traits>& added = actor.is_player() ? winter.player : of_foes) {
            traits.add(*added);
        }
    }
}

}  // namespace

Actor* actor_at(Play& play, Point at) {
    if (play.world.player.position == at) {
        return &play.world.player;
    }
    for (Actor& monster : play.world.floor.monsters) {
        if (monster.position == at && monster.health > 0) {
            return &monster;
        }
    }
    return nullptr;
}

Actor* find_actor(Play& play, std::optional<ActorId> id) {
    if (!id) {
        return nullptr;
    }
    if (id == ActorId::player) {
        return &play.world.player;
    }
    const auto found = std::ranges::find(play.world.floor.monsters, *id, &Actor::id);
    return found == play.world.floor.monsters.end() ? nullptr : &*found;
}

Cause caused_by(const Actor& actor) {
    return {.source = actor.id, .origin = actor.position};
}

Obstacles obstacles_of(Play& play) {
    return {.is_solid =
                [&play](Point at) {
                    const Grid<Tile>& tiles = play.world.floor.tiles;
                    return !tiles.contains(at) || is_solid(play.pack, tiles[at]);
                },
            .is_occupied = [&play](Point at) { return actor_at(play, at) != nullptr; }};
}

void sum_traits(Play& play, Actor& actor) {
    const Pack& pack = play.pack;
    TraitSum traits;
    if (actor.is_player()) {
        const Hero& hero = play.world.hero;
        if (hero.calling) {
            traits.add(pack[hero.calling].traits);
        }
        if (play.world.starting_lantern) {
            traits.add(pack[play.world.starting_lantern].traits);
        }
        if (hero.lantern.at) {
            traits.add(pack.laws.lantern->set_down->traits);
        }
        for (const BoonId boon : hero.boons) {
            traits.add(pack[boon].traits);
        }
        for (const CounterId id : pack.counters.ids()) {
            if (const std::optional<Traits>& counted = pack[id].traits;
                counted && counter_value(play, id) > 0) {
                traits.add(*counted, counter_value(play, id));
            }
        }
        for (const Stack& stack : hero.inventory) {
            // The traits of an unnamed item would give it away.
            if (stack.is_equipped || (pack[stack.kind].slot == Slot::none && !pack[stack.kind].family)) {
                traits.add(pack[stack.kind].traits);
            }
        }
    } else {
        traits.add(pack[actor.kind].traits);
    }
    add_winters(play, actor, traits);
    for (const ActiveStatus& active : actor.statuses) {
        traits.add(pack[active.status].traits);
    }
    actor.traits = std::move(traits);
    actor.health = std::min(actor.health, max_health_of(play, actor));
}

int max_health_of(const Play& play, const Actor& actor) {
    const int plain = actor.is_player() ? play.pack.laws.player.health : play.pack[actor.kind].health;
    return std::max(plain + actor.traits.stats.max_health, 1);
}

const Attack& attack_of(const Play& play, const Actor& actor) {
    if (!actor.is_player()) {
        return play.pack[actor.kind].attack;
    }
    for (const Stack& stack : play.world.hero.inventory) {
        if (stack.is_equipped && play.pack[stack.kind].attack) {
            return *play.pack[stack.kind].attack;
        }
    }
    return play.pack.laws.player.unarmed;
}

bool is_guardian(const Play& play, const Actor& actor) {
    return actor.kind && play.pack[actor.kind].is_guardian;
}

bool is_unaware(const Actor& actor) {
    return !actor.is_player() && (actor.mind == Mind::asleep || actor.mind == Mind::wandering);
}

Fighter fighter_of(const Play& play, const Actor& actor) {
    const int max_health = max_health_of(play, actor);
    const bool has_edges =
        std::ranges::any_of(actor.traits.parts, [](const Traits* part) { return !part->edges.empty(); });
    return {.kind = actor.kind,
            .health = actor.health,
            .max_health = max_health,
            .traits = actor.traits,
            .statuses = actor.statuses,
            .attack = &attack_of(play, actor),
            .tile = play.world.floor.tiles[actor.position],
            .circumstances = circumstances_of(play, actor, max_health),
            .holdings = actor.is_player() || has_edges ? holdings_of(play) : Holdings{}};
}

bool conditions_hold(const Play& play, const Conditions& conditions, const Actor* self, const Actor* other) {
    if (conditions.empty()) {
        return true;
    }
    const Fighter first = self != nullptr ? fighter_of(play, *self) : Fighter{};
    return holds_in_play(play, conditions, self != nullptr ? &first : nullptr, other);
}

bool conditions_hold_at(const Play& play, const Conditions& conditions, Point cell, const Actor* other) {
    const Fighter place{.tile = play.world.floor.tiles[cell], .circumstances = circumstances_at(play, cell)};
    return holds_in_play(play, conditions, &place, other);
}

Actor make_monster(Play& play, MonsterId kind, Point at, Mind mind) {
    const Monster& monster = play.pack[kind];
    Actor actor{.id = ActorId{++play.world.last_id},
                .kind = kind,
                .position = at,
                .mind = monster.side == Side::foe ? mind : mind_at_ease(monster.side),
                .patience = play.pack.laws.search_turns,
                .goal = at,
                .post = at,
                .timers = std::vector<int>(monster.behaviours.size())};
    actor.is_disguised = is_unaware(actor) && monster.does<behaviour::Ambush>() != nullptr;
    sum_traits(play, actor);
    actor.health = max_health_of(play, actor);
    return actor;
}

void make_room_for_births(Play& play) {
    std::vector<Actor>& monsters = play.world.floor.monsters;
    monsters.reserve(monsters.size() + most_births);
    play.births_left = most_births;
}

Actor* summon(Play& play, MonsterId kind, Point near) {
    std::vector<Actor>& monsters = play.world.floor.monsters;
    if (play.births_left == 0 ||
        static_cast<std::size_t>(std::ranges::count(monsters, true, &Actor::is_summoned)) >= most_summoned) {
        return nullptr;
    }
    Actor actor = make_monster(play, kind, near, Mind::searching);
    const std::optional<Point> room = room_near(play, actor, near, 2);
    if (!room) {
        return nullptr;
    }
    --play.births_left;
    actor.position = actor.post = *room;
    actor.is_summoned = true;
    actor.is_winded = true;  // nothing strikes on the turn that it appears
    return &monsters.emplace_back(std::move(actor));
}

}  // namespace wickdelve
