#include "view/preview.hpp"

#include "content/model/effect.hpp"
#include "mechanics/carrying.hpp"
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
                  const int range =
                      std::max(pack.laws.player.throw_range + player.traits.stats.throw_range, 1);
                  return Delivery{{Aim::bolt, range}, toss.target};
              },
              [&](const command::ThrowOil& toss) -> Result {
                  return player.lantern ? Result{{pack.laws.lantern->slick, toss.target}} : std::nullopt;
              },
              [&](const command::SetDown& set) -> Result {
                  return can_set_down(pack)
                             ? Result{{{Aim::bolt, bowling_range(pack, player.traits)}, set.target}}
                             : std::nullopt;
              },
              [&](const command::Shoot& shoot) -> Result {
                  return Delivery{{Aim::bolt, player.attack->range}, shoot.target};
              },
              [&](const command::UseSkill& use) -> Result {
                  return player.calling ? Result{{pack[player.calling].skill.ability, use.target}}
                                        : std::nullopt;
              },
              [](const auto&) -> Result { return std::nullopt; }},
        command);
}

}  // namespace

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

Command aimed_to_reach(const View& view, const Command& command, Point cell) {
    constexpr int furthest_past = 6;
    Command straight = aimed_at(command, cell);
    const std::optional<Aiming> aiming = aiming_of(view, straight);
    if (!aiming || (aiming->aim != Aim::bolt && aiming->aim != Aim::beam) ||
        steps_between(view.player.position, cell) > aiming->range) {
        return straight;
    }
    const Obstacles none{[](Point) { return false; }, {}};
    for (const Point at : area(cell, furthest_past, none)) {
        if (view.cells.contains(at) && at != view.player.position &&
            reaches(view, aimed_at(command, at), cell)) {
            return aimed_at(command, at);
        }
    }
    return straight;
}

bool reaches(const View& view, const Command& command, Point cell) {
    const auto* move = std::get_if<command::Move>(&command);
    return std::ranges::contains(
        move != nullptr ? blow_for_move(view, move->dir).victims : shot_of(view, command).targets, cell);
}

Blow blow_for_move(const View& view, Point step) {
    const Point from = view.player.position;
    if (view.other_at(from + step) != nullptr) {
        return {};
    }
    const Obstacles foes{known_obstacles(view).is_solid,
                         [&](Point at) { return view.foe_at(at) != nullptr; }};
    const Blow blow = blow_for_step(*view.player.attack, from, step, foes);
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
