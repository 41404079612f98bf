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

constexpr std::uint32_t every_circumstance = ~0U;

/// Of those that are `asked`, the ones that hold of whatever is on the cell.
std::uint32_t circumstances_at(const Play& play, Point at, std::uint32_t asked) {
    const World& world = play.world;
    const auto is_wall = [&](Point step) { return !play.tile_index.passable[at + step]; };
    const auto is_beside = [&](const Actor& other) {
        return steps_between(other.position, at) == 1 && other.health > 0 && is_foe(play, other);
    };
    const auto test = [asked](Circumstance one, const auto& is_so) {
        return (asked & bit_of(one)) != 0 && is_so() ? bit_of(one) : 0U;
    };
    return test(Circumstance::in_dark, [&] { return !is_lit(play, at); }) |
           test(Circumstance::in_glare, [&] { return is_in_glare(play, at); }) |
           test(Circumstance::beside_wall, [&] { return std::ranges::any_of(four_directions, is_wall); }) |
           test(Circumstance::alone, [&] { return std::ranges::none_of(world.floor.monsters, is_beside); }) |
           test(Circumstance::in_lantern_light, [&] { return lantern_falls_on(play, at); }) |
           test(Circumstance::by_lamp, [&] { return is_in_haven(play, at); }) |
           test(Circumstance::under_lantern, [&] { return world.hero.lantern.at == at; }) |
           test(Circumstance::lantern_down, [&] { return world.hero.lantern.at.has_value(); }) |
           test(Circumstance::lantern_shuttered, [&] { return !is_lantern_open(play); }) |
           test(Circumstance::low_on_oil, [&] { return is_low_on_oil(play); }) |
           test(Circumstance::in_dread, [&] { return is_in_dread(play); });
}

std::uint32_t circumstances_of(const Play& play, const Actor& actor, std::uint32_t asked) {
    const int max_health = max_health_of(play, actor);
    const auto bit_if = [](Circumstance one, bool is_so) { return is_so ? bit_of(one) : 0U; };
    return circumstances_at(play, actor.position, asked) |
           bit_if(Circumstance::wounded, 2 * actor.health <= max_health) |
           bit_if(Circumstance::unhurt, actor.health == max_health) |
           bit_if(Circumstance::unaware, is_unaware(actor)) |
           bit_if(Circumstance::guardian, is_guardian(play, actor)) |
           bit_if(Circumstance::friendly, side_of(play, actor) == Side::friend_) |
           bit_if(Circumstance::lured, actor.is_lured) | bit_if(Circumstance::player, actor.is_player());
}

std::uint32_t circumstances_asked(const Conditions& conditions, Party who) {
    std::uint32_t asked = 0;
    for (const Condition& condition : conditions) {
        asked |= condition.is && condition.who == who ? bit_of(*condition.is) : 0U;
    }
    return asked;
}

/// As much of a creature as these conditions ask about. They are tested many times a turn.
Fighter subject_of(const Play& play, const Actor& actor, const Conditions& conditions, Party who) {
    return {.kind = actor.kind,
            .statuses = actor.statuses,
            .tile = play.world.floor.tiles[actor.position],
            .circumstances = circumstances_of(play, actor, circumstances_asked(conditions, who))};
}

bool holds_in_play(const Play& play, const Conditions& conditions, const Fighter* self, const Actor* other) {
    const Holdings holdings =
        std::ranges::any_of(conditions, &Condition::is_about_holdings) ? holdings_of(play) : Holdings{};
    if (other == nullptr) {
        return holds(play.pack, conditions, self, nullptr, &holdings);
    }
    const Fighter second = subject_of(play, *other, conditions, Party::other);
    return holds(play.pack, conditions, self, &second, &holdings);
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
    const bool has_edges =
        std::ranges::any_of(actor.traits.parts, [](const Traits* part) { return !part->edges.empty(); });
    return {.kind = actor.kind,
            .health = actor.health,
            .max_health = max_health_of(play, actor),
            .traits = actor.traits,
            .statuses = actor.statuses,
            .attack = &attack_of(play, actor),
            .tile = play.world.floor.tiles[actor.position],
            .circumstances = circumstances_of(play, actor, every_circumstance),
            .holdings = actor.is_player() || has_edges ? holdings_of(play) : Holdings{}};
}

bool conditions_hold(const Play& play, const Conditions& conditions, const Actor* self, const Actor* other) {
    if (conditions.empty()) {
        return true;
    }
    const Fighter first = self != nullptr ? subject_of(play, *self, conditions, Party::self) : Fighter{};
    return holds_in_play(play, conditions, self != nullptr ? &first : nullptr, other);
}

bool conditions_hold_at(const Play& play, const Conditions& conditions, Point cell, const Actor* other) {
    const Fighter place{.tile = play.world.floor.tiles[cell],
                        .circumstances =
                            circumstances_at(play, cell, circumstances_asked(conditions, Party::self))};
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
