#include "view/preview.hpp"

#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve {
namespace {

const Item* known_item(const View& view, int slot) {
    if (slot < 0 || slot >= std::ssize(view.player.inventory)) {
        return nullptr;
    }
    const ItemId kind = view.player.inventory[static_cast<std::size_t>(slot)].kind;
    return kind ? &(*view.pack)[kind] : nullptr;
}

/// What the command aims, and where; none for a step, or for something that the player has yet to learn.
struct Delivery {
    Ability ability;
    std::optional<Point> target;
    bool is_blow = false;
};

std::optional<Delivery> delivery_of(const View& view, const Command& command) {
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;
    using Result = std::optional<Delivery>;
    return std::visit(
        Match{[&](const command::Use& use) -> Result {
                  const Item* item = known_item(view, use.slot);
                  return item != nullptr && item->use ? Result{{*item->use, use.target}} : std::nullopt;
              },
              [&](const command::Throw& toss) -> Result {
                  const Item* item = known_item(view, toss.slot);
                  const int range =
                      std::max(pack.laws.player.throw_range + player.traits.stats.throw_range, 1);
                  return Delivery{{Aim::bolt, range, item != nullptr ? impact_of(*item) : Effects{}},
                                  toss.target};
              },
              [&](const command::ThrowOil& toss) -> Result {
                  return player.lantern ? Result{{pack.laws.lantern->slick, toss.target}} : std::nullopt;
              },
              [&](const command::Shoot& shoot) -> Result {
                  return Delivery{{Aim::bolt, player.attack->range}, shoot.target, true};
              },
              [&](const command::UseSkill& use) -> Result {
                  return player.calling ? Result{{pack[player.calling].skill.ability, use.target}}
                                        : std::nullopt;
              },
              [](const auto&) -> Result { return std::nullopt; }},
        command);
}

void add_cell(Preview& result, Point at) {
    if (!std::ranges::contains(result.area, at)) {
        result.area.push_back(at);
    }
}

void add_hit(Preview& result, Point at, Amount damage) {
    const auto found = std::ranges::find(result.hits, at, &Preview::Hit::at);
    if (found != result.hits.end()) {
        found->damage = {found->damage.least + damage.least, found->damage.most + damage.most};
    } else if (damage.most > 0) {
        result.hits.push_back({at, damage});
    }
}

void add_blow(const View& view, Preview& result, Point at, bool lunging) {
    add_cell(result, at);
    if (const MonsterView* victim = view.monster_at(at)) {
        add_hit(result, at, blow_range(*view.pack, view.player, *victim, lunging));
    }
}

void add_effect(const View& view, Preview& result, const Effect& effect, Point centre) {
    for (const Point at : area(centre, radius_of(effect, view.player.traits.stats), known_obstacles(view))) {
        if (!view.cells.contains(at)) {
            continue;
        }
        add_cell(result, at);
        const bool is_player = at == view.player.position;
        const Fighter* creature = is_player ? static_cast<const Fighter*>(&view.player) : view.monster_at(at);
        if (creature != nullptr && takes_in(effect.affects, is_player, is_player) &&
            holds(*view.pack, effect.when, &view.player, creature)) {
            add_hit(result, at, effect_range(effect, creature->traits));
        }
    }
}

Preview preview_of_delivery(const View& view, const Delivery& delivery) {
    const Point from = view.player.position;
    const Ability& ability = delivery.ability;
    const Shot shot =
        trace(ability.aim, ability.range, from, delivery.target.value_or(from), known_obstacles(view));
    Preview result{.path = shot.path};
    for (const Point target : shot.targets) {
        add_cell(result, target);
        if (delivery.is_blow) {
            add_blow(view, result, target, false);
        }
    }
    for (const Effect& effect : ability.effects) {
        for (const Point centre : effect.at == Anchor::self ? std::vector{from} : shot.targets) {
            add_effect(view, result, effect, centre);
        }
    }
    const auto is_seen = [&](Point at) { return view.sees(at); };
    result.is_certain =
        std::ranges::all_of(result.path, is_seen) && std::ranges::all_of(result.area, is_seen);
    return result;
}

}  // namespace

Preview preview(const View& view, const Command& command) {
    if (const auto* move = std::get_if<command::Move>(&command)) {
        Preview result{.is_certain = !view.player.traits.has(Flag::confused)};
        const Blow blow = blow_for_move(view, move->dir);
        for (const Point at : blow.victims) {
            add_blow(view, result, at, blow.lunges);
        }
        return result;
    }
    const std::optional<Delivery> delivery = delivery_of(view, command);
    const bool is_on_map = delivery && view.cells.contains(delivery->target.value_or(view.player.position));
    return is_on_map ? preview_of_delivery(view, *delivery) : Preview{};
}

std::optional<Aiming> aiming_of(const View& view, const Command& command) {
    const std::optional<Delivery> delivery = delivery_of(view, command);
    if (!delivery || delivery->ability.aim == Aim::self) {
        return std::nullopt;
    }
    const Aim aim = delivery->ability.aim;
    return Aiming{aim, aim == Aim::touch ? 1 : delivery->ability.range.value};
}

Shot shot_of(const View& view, const Command& command) {
    const std::optional<Delivery> delivery = delivery_of(view, command);
    if (!delivery || !delivery->target) {
        return {};
    }
    const Ability& ability = delivery->ability;
    return trace(ability.aim, ability.range, view.player.position, *delivery->target, known_obstacles(view));
}

Command aimed_at(Command command, Point target) {
    std::visit(
        [&](auto& each) {
            if constexpr (requires { each.target; }) {
                each.target = target;
            }
        },
        command);
    return command;
}

Blow blow_for_move(const View& view, Point step) {
    const Blow blow = blow_for_step(*view.player.attack, view.player.position, step, known_obstacles(view));
    return blow.lunges && view.player.traits.has(Flag::held) ? Blow{} : blow;
}

Obstacles known_obstacles(const View& view) {
    return {.is_solid =
                [&view](Point at) {
                    return !view.cells.contains(at) || (view.cells[at].knowledge != Knowledge::unknown &&
                                                        is_solid(*view.pack, view.cells[at].tile));
                },
            .is_occupied =
                [&view](Point at) { return at == view.player.position || view.monster_at(at) != nullptr; }};
}

}  // namespace wickdelve
