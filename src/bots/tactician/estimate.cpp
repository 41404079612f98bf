// The player's commands. What their effects do is in estimate_effects.cpp.
#include "bots/tactician/estimate.hpp"

#include <utility>

#include "bots/judgement/worth.hpp"
#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/guardians.hpp"
#include "mechanics/tiles.hpp"
#include "view/preview.hpp"

namespace wickdelve::bots {

Estimate::Estimate(const View& view, const FloorNotes& notes, bool uses_terrain)
    : view_{view}, pack_{*view.pack}, notes_{notes}, uses_terrain_{uses_terrain},
      lantern_{lantern_now(view)} {
    for (const MonsterView& monster : view.monsters) {
        before_.push_back(body_of(monster, monster.position));
        before_.back().is_firm =
            monster.is(Circumstance::guardian) &&
            stands_firm(pack_, monster.traits, monster.threat.has_value(), monster.free_turns_owed);
    }
    before_.push_back(body_of(view.player, view.player.position));
    bodies_ = before_;
}

Body Estimate::body_of(const Fighter& fighter, Point at) const {
    Body body{.fighter = &fighter, .at = at, .health = static_cast<double>(fighter.health)};
    for (const auto [id, turns] : fighter.statuses) {
        const Status& status = pack_[id];
        body.bleeding += damage_a_turn(status) * turns;
        body.idle = std::max(body.idle, hindrance(status) * turns);
        body.held = std::ranges::contains(status.traits.flags, Flag::held) ? turns : body.held;
        body.primed = std::max(body.primed, priming_by(id, fighter));
    }
    body.is_stunned = fighter.traits.has(Flag::stunned);
    return body;
}

double Estimate::priming_by(StatusId status, const Fighter& fighter) const {
    if (!uses_terrain_ || !pack_.laws.lantern) {
        return 0;
    }
    for (const Effect& each : pack_.laws.lantern->flint) {
        const auto* spark = std::get_if<effect::Touch>(&each.kind);
        for (const Reaction& reaction : pack_.reactions.entries) {
            if (spark != nullptr && reaction.when.size() == 1 && reaction.when[0].has == status &&
                counts_as(pack_, spark->element, reaction.element)) {
                int resistance = 0;
                for (const Effect& result : reaction.effects) {
                    const auto* damage = std::get_if<effect::Damage>(&result.kind);
                    resistance =
                        damage != nullptr ? fighter.traits.resistance_to(damage->element) : resistance;
                }
                return harm_of(pack_, reaction.effects) * share(100 - resistance);
            }
        }
    }
    return 0;
}

Body* Estimate::body_at(Point at) {
    const auto found =
        std::ranges::find_if(bodies_, [&](const Body& body) { return body.at == at && !body.is_gone; });
    return found == bodies_.end() ? nullptr : &*found;
}

void Estimate::foresee(const Command& command, const Item* guess) {
    bodies_ = before_;
    touched_.clear();
    lantern_ = lantern_now(view_);
    shield_ = 0;
    escapes_ = false;
    const PlayerView& player = view_.player;
    const auto item_in = [&](int slot) -> const Item& {
        return guess != nullptr ? *guess : pack_[player.inventory[static_cast<std::size_t>(slot)].kind];
    };
    const Match foresee_one{
        [&](const command::Move& step) { move(step.dir); },
        [&](const command::Use& using_it) {
            if (const auto& ability = item_in(using_it.slot).use) {
                use(*ability, using_it.target);
            }
        },
        [&](const command::Throw& throwing) { toss(impact_of(item_in(throwing.slot)), throwing.target); },
        [&](const command::UseSkill& skill) {
            use(pack_[player.calling].skill.ability, skill.target);
            trigger(Moment::skill, player.position);
        },
        [&](const command::ThrowOil& throwing) {
            use(pack_.laws.lantern->slick, throwing.target);
            trigger(Moment::throwing, throwing.target);
        },
        [&](const command::Flint& flint) {
            apply(pack_.laws.lantern->flint, player.position + flint.dir, 1);
        },
        [&](const command::LightBrazier& /*lighting*/) {
            apply(pack_.laws.brazier.on_light, player.position, 1);
        },
        [&](const command::Shoot& shot) {
            const Obstacles obstacles = known_obstacles(view_);
            for (const Point at :
                 trace(Aim::bolt, player.attack->range, player.position, shot.target, obstacles).targets) {
                strike(at, false);
            }
        },
        [&](const command::SetDown& set) { set_down(set.target.value_or(player.position)); },
        [&](const command::PickUp& /*picking*/) { take_up(); },
        [](const auto& /*no_matter*/) {},
    };
    std::visit(foresee_one, command);
    const Point at = bodies_.back().at;
    if (at == lantern_.at && at != player.position) {
        take_up();
    }
    lantern_.at = lantern_.is_down ? lantern_.at : at;
}

void Estimate::take_up() {
    if (std::exchange(lantern_.is_down, false)) {
        lantern_.at = player().at;
        trigger(Moment::take_up, lantern_.at);
    }
}

void Estimate::set_down(Point target) {
    lantern_.at = target == lantern_.at ? target : resting_place(view_, notes_, target);
    lantern_.is_down = true;
    const ElementId flame = pack_.laws.lantern->set_down->flame;
    if (flame && pack_[lantern_.setting].radius > 0 && !view_.player.traits.has(Flag::cold_flame)) {
        touch(flame, lantern_.at, 1);
    }
    trigger(Moment::set_down, lantern_.at);
}

/// Whether stepping there ends a status that is hurting the player, as water does fire.
bool Estimate::quenches(Tile tile) const {
    const auto hurts = [&](StatusId id) { return view_.player.has(id) && damage_a_turn(pack_[id]) > 0; };
    const auto cancels_hurt = [&](const Effect& each) {
        const auto* status = std::get_if<effect::Status>(&each.kind);
        return status != nullptr && std::ranges::any_of(pack_[status->status].cancels, hurts);
    };
    return std::ranges::any_of(tile.layers(), [&](TerrainId layer) {
        return layer && std::ranges::any_of(pack_[layer].on_enter, cancels_hurt);
    });
}

void Estimate::move(Point step) {
    Body& player = bodies_.back();
    const Blow blow = blow_for_move(view_, step);
    const Point to = player.at + step;
    if ((blow.victims.empty() || blow.lunges) && notes_[to].is_passable && player.held == 0) {
        player.at = to;
        player.bleeding = quenches(notes_[to].tile) ? 0 : player.bleeding;
    }
    for (const Point at : blow.victims) {
        strike(at, blow.lunges);
    }
}

void Estimate::strike(Point at, bool lunging) {
    Body* victim = body_at(at);
    if (victim == nullptr || victim == &bodies_.back()) {
        return;
    }
    victim->health -= mean(blow_range(pack_, view_.player, *victim->fighter, lunging));
    victim->is_provoked = true;
    apply(view_.player.attack->on_hit, at, 1);
    trigger(Moment::hit, victim->at);
    if (victim->health <= 0) {
        trigger(Moment::kill, victim->at, view_.player.attack->element);
        bodies_.back().health -= backfire_of(*victim);
    }
}

/// The harm to the player if what the dying foe spills is lit by the same blow.
double Estimate::backfire_of(const Body& foe) const {
    double harm = 0;
    for (const Trigger& each : pack_[foe.fighter->kind].traits.triggers) {
        for (const Effect& spill : each.effects) {
            const auto* place = std::get_if<effect::Terrain>(&spill.kind);
            if (each.on != Moment::death || place == nullptr ||
                !within_radius(foe.at, player().at, spill.radius)) {
                continue;
            }
            for (const auto& [at, element] : touched_) {
                const Reaction* reaction = reaction_between(pack_, element, pack_[place->terrain]);
                harm = std::max(harm, reaction != nullptr ? harm_of(pack_, reaction->effects) : 0);
            }
        }
    }
    return harm;
}

void Estimate::use(const Ability& ability, std::optional<Point> target) {
    const Point from = view_.player.position;
    for (const Point at :
         trace(ability.aim, ability.range, from, target.value_or(from), known_obstacles(view_)).targets) {
        apply(ability.effects, at, 1);
    }
}

void Estimate::toss(const Effects& impact, Point target) {
    const int range = pack_.laws.player.throw_range + view_.player.traits.stats.throw_range;
    for (const Point at :
         trace(Aim::bolt, range, view_.player.position, target, known_obstacles(view_)).targets) {
        apply(impact, at, 1);
        trigger(Moment::throwing, at);
    }
}

void Estimate::trigger(Moment moment, Point at, ElementId element) {
    for (const Traits* part : view_.player.traits.parts) {
        for (const Trigger& each : part->triggers) {
            const Body* other = each.on == moment ? body_at(at) : nullptr;
            if (each.on == moment && (!each.element || each.element == element) &&
                holds(pack_, each.when, &view_.player, other != nullptr ? other->fighter : nullptr)) {
                apply(each.effects, at, share(each.chance));
            }
        }
    }
}

}  // namespace wickdelve::bots
