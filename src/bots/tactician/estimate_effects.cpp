#include "bots/judgement/worth.hpp"
#include "bots/tactician/estimate.hpp"
#include "content/model/effect.hpp"
#include "mechanics/aiming.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"

namespace wickdelve::bots {
namespace {

/// A blaze is followed this far, and no further.
constexpr std::size_t most_cells_touched = 120;
constexpr int longest_chain = 24;
constexpr double least_odds = 0.2;

/// How long a monster lingers in harm that is put under it.
constexpr double turns_in_harm = 1.5;

constexpr int steps_foreseen = 2;
constexpr double odds_of_treading = 0.8;
constexpr double odds_of_lighting = 0.6;

bool is_on_its_way(Point from, Point to, Point cell) {
    for (int step = 0; step < steps_foreseen && steps_between(from, to) > 1; ++step) {
        from = from + step_towards(from, to);
        if (from == cell) {
            return true;
        }
    }
    return false;
}

double burn_through(const Status& status, const TraitSum& traits) {
    for (const Trigger& trigger : status.traits.triggers) {
        for (const Effect& each : trigger.effects) {
            if (const auto* damage = std::get_if<effect::Damage>(&each.kind)) {
                return share(100 - traits.resistance_to(damage->element));
            }
        }
    }
    return 1;
}

}  // namespace

void Estimate::apply(const Effects& effects, Point target, double odds) {
    if (depth_ > longest_chain || odds < least_odds) {
        return;
    }
    ++depth_;
    Body* aimed_at = body_at(target);
    for (const Effect& each : effects) {
        const Point centre = each.at == Anchor::self     ? bodies_.back().at
                             : each.at == Anchor::target ? target
                             : each.at == Anchor::nearest_foe && !view_.monsters.empty()
                                 ? view_.monsters.front().position
                                 : lantern_.at;
        const int radius = radius_of(each, view_.player.traits.stats);
        const double chance = odds * share(each.chance);
        const auto* touching = std::get_if<effect::Touch>(&each.kind);
        const auto* placing = std::get_if<effect::Terrain>(&each.kind);
        if (const auto* journey = std::get_if<effect::Teleport>(&each.kind)) {
            teleport(journey->journey, centre);
        } else if (std::holds_alternative<effect::Recall>(each.kind)) {
            take_up();
        } else if (touching != nullptr || placing != nullptr) {
            square_around(centre, radius).for_each([&](Point at) {
                if (within_radius(at, centre, radius)) {
                    touching != nullptr ? touch(touching->element, at, chance) : place(*placing, at, chance);
                }
            });
        } else {
            for (Body& body : bodies_) {
                // An earlier effect may have moved the one that was aimed at.
                const bool is_hit =
                    within_radius(body.at, centre, radius) ||
                    (each.at == Anchor::light && lantern_lights(view_, notes_, lantern_, body.at)) ||
                    (&body == aimed_at && centre == target);
                const bool is_player = &body == &bodies_.back();
                if (is_hit && !body.is_gone && takes_in(each.affects, is_player, is_player) &&
                    holds(pack_, each.when, &view_.player, body.fighter)) {
                    apply_to_body(each, body, centre, chance);
                }
            }
        }
    }
    --depth_;
}

void Estimate::apply_to_body(const Effect& effect, Body& body, Point centre, double odds) {
    const Fighter& fighter = *body.fighter;
    const Match apply_one{
        [&](const effect::Damage& damage) {
            const bool was_alive = body.health > 0;
            body.health -=
                odds * mean(damage.amount) * share(100 - fighter.traits.resistance_to(damage.element));
            body.is_provoked = true;
            if (was_alive && body.health <= 0 && fighter.kind) {
                trigger(Moment::kill, body.at, damage.element);
            }
        },
        [&](const effect::Heal& heal) {
            body.health = std::min<double>(body.health + (odds * mean(heal.amount)), fighter.max_health);
        },
        [&](const effect::Status& status) { inflict(body, status.status, status.turns, odds); },
        [&](const effect::Cure& cure) { body.bleeding = cure.status ? body.bleeding : 0; },
        [&](const effect::Push& shove) {
            push(body, body.at == centre || effect.radius == 0 ? bodies_.back().at : centre, shove.cells,
                 odds);
        },
        [&](const effect::Sway& sway) {
            if (fighter.kind && !fighter.is(Circumstance::guardian) && sway.mind != Mind::hunting) {
                body.idle = std::max(body.idle, odds * sway.turns);
            }
        },
        [](const auto& /*no_matter*/) {},
    };
    std::visit(apply_one, effect.kind);
}

void Estimate::inflict(Body& body, StatusId id, int turns, double odds) {
    const Fighter& fighter = *body.fighter;
    const Status& status = pack_[id];
    const auto keeps_it_off = [&](const ActiveStatus& other) {
        return std::ranges::contains(pack_[other.status].cancels, id);
    };
    if (fighter.traits.is_immune_to(id) || std::ranges::any_of(fighter.statuses, keeps_it_off)) {
        return;
    }
    const auto has = [&](Flag flag) { return std::ranges::contains(status.traits.flags, flag); };
    body.bleeding =
        std::max(body.bleeding, odds * turns * damage_a_turn(status) * burn_through(status, fighter.traits));
    body.idle = std::max(body.idle, odds * turns * hindrance(status));
    body.held = has(Flag::held) ? std::max(body.held, odds * turns) : body.held;
    body.is_stunned = body.is_stunned || (has(Flag::stunned) && odds == 1);
    if (damage_a_turn(status) > 0 && !status.cancels.empty()) {
        body.primed = 0;
    } else if (!fighter.has(id)) {
        body.primed = std::max(body.primed, odds * priming_by(id, fighter));
    }
    if (!fighter.kind && !fighter.has(id)) {
        shield_ += status.traits.stats.armour;
    }
}

void Estimate::push(Body& body, Point origin, int cells, double odds) {
    const TraitSum& traits = body.fighter->traits;
    if (traits.has(Flag::anchored) || body.is_firm || body.at == origin || odds < 1) {
        return;
    }
    const Point step = cells < 0 ? heading(body.at, origin) : heading(origin, body.at);
    for (int left = std::abs(cells) + view_.player.traits.stats.push; left > 0 && !body.is_gone; --left) {
        const Point next = body.at + step;
        if (next == origin) {
            return;
        }
        if (notes_[next].is_solid || body_at(next) != nullptr) {
            apply(pack_.laws.on_slam, body.at, odds);
            trigger(Moment::slam, body.at);
            return;
        }
        if (notes_[next].footing == Footing::chasm && !traits.has(Flag::flies)) {
            fall(body, odds);
            return;
        }
        body.at = next;
        body.health -= uses_terrain_ ? notes_[next].harm / 2 : 0;
        left += left == 1 && notes_[next].footing == Footing::slippery ? 1 : 0;
    }
}

void Estimate::fall(Body& body, double odds) const {
    if (!body.fighter->kind) {
        body.health -= odds * mean(pack_.laws.fall_damage);
    } else if (uses_terrain_ && !body.fighter->is(Circumstance::guardian) &&
               !body.fighter->traits.has(Flag::flies)) {
        body.is_gone = odds == 1;
    }
}

void Estimate::teleport(Journey journey, Point target) {
    Body& player = bodies_.back();
    Body* other = body_at(target);
    if (journey == Journey::away && other == &player) {
        escapes_ = true;
    } else if (journey == Journey::blink && other == nullptr && notes_.open()[target]) {
        player.at = target;
    } else if (journey == Journey::swap && other != nullptr && !other->is_firm &&
               !other->fighter->traits.has(Flag::anchored)) {
        std::swap(player.at, other->at);
    }
}

void Estimate::touch(ElementId element, Point at, double odds) {
    if (touched_.size() >= most_cells_touched || std::ranges::contains(touched_, std::pair{at, element})) {
        return;
    }
    touched_.emplace_back(at, element);
    // One that makes no use of terrain still knows better than to burn itself.
    if (const Body* body = body_at(at); body != nullptr && (uses_terrain_ || body == &bodies_.back())) {
        const auto fitting = std::ranges::find_if(pack_.reactions.entries, [&](const Reaction& reaction) {
            return !reaction.terrain && counts_as(pack_, element, reaction.element) &&
                   holds(pack_, reaction.when, body->fighter, nullptr);
        });
        if (fitting != pack_.reactions.entries.end()) {
            apply(fitting->effects, at, odds);
        }
    }
    for (const TerrainId layer : notes_[at].tile.layers()) {
        if (const Reaction* reaction = layer ? reaction_between(pack_, element, pack_[layer]) : nullptr) {
            if (uses_terrain_ || steps_between(at, bodies_.back().at) <= 1) {
                apply(reaction->effects, at, odds);
            }
        }
    }
}

/// What a trap, a fuse or a train of powder that is laid on the cell will do in the next few turns.
void Estimate::lie_in_wait(const Terrain& terrain, Point at, double odds) {
    const Point me = player().at;
    const auto befall = [&](const Effects& effects, Body& body, double chance) {
        for (const Effect& each : effects) {
            if (within_radius(body.at, at, each.radius == 0 ? steps_foreseen + 1 : each.radius.value) &&
                !std::holds_alternative<effect::Push>(each.kind) &&
                holds(pack_, each.when, nullptr, body.fighter)) {
                apply_to_body(each, body, at, chance);
            }
        }
    };
    for (std::size_t index = 0; index < view_.monsters.size(); ++index) {
        Body& body = bodies_[index];
        const MonsterView& foe = view_.monsters[index];
        if (foe.mind == Mind::hunting && !terrain.is_harmful && !foe.traits.has(Flag::flies) &&
            !notes_[at].tile.cover && is_on_its_way(body.at, me, at)) {
            befall(terrain.on_enter, body, odds * odds_of_treading);
        }
        if (terrain.is_harmful && terrain.lasts.most <= steps_foreseen + 1 && steps_between(at, me) > 2 &&
            (body.held >= 2 || foe.is(Circumstance::lured) || foe.mind == Mind::asleep)) {
            befall(terrain.on_end, body, odds * odds_of_treading);
        }
        const Reaction* flash = body.at == at && terrain.layer == Layer::cover && can_set_down(pack_)
                                    ? reaction_between(pack_, pack_.laws.lantern->set_down->flame, terrain)
                                    : nullptr;
        if (flash != nullptr && !notes_[at].tile.cover) {
            befall(flash->effects, body, odds * odds_of_lighting);
        }
    }
}

void Estimate::place(const effect::Terrain& placing, Point at, double odds) {
    const Terrain& terrain = pack_[placing.terrain];
    const bool fits =
        placing.only_on ? has_tag(pack_, notes_[at].tile, placing.only_on) : !notes_[at].is_solid;
    if (!fits || odds < least_odds) {
        return;
    }
    if (Body* body = body_at(at); body != nullptr && (uses_terrain_ || body == &bodies_.back())) {
        if (terrain.footing == Footing::chasm) {
            fall(*body, odds);
        }
        // These strike one cell, where `apply` would carry on into the terrain that they make.
        for (const Effect& each : terrain.each_turn) {
            apply_to_body(each, *body, at,
                          odds * (std::holds_alternative<effect::Damage>(each.kind) ? turns_in_harm : 1));
        }
    }
    if (uses_terrain_) {
        lie_in_wait(terrain, at, odds);
    }
    if (terrain.gives && terrain.is_harmful) {
        touch(terrain.gives, at, odds);
        for (const Point step : four_directions) {
            for (const TerrainId layer : notes_[at + step].tile.layers()) {
                if (const Reaction* reaction =
                        layer ? reaction_between(pack_, terrain.gives, pack_[layer]) : nullptr) {
                    touch(terrain.gives, at + step, odds * share(reaction->chance_nearby));
                }
            }
        }
    }
}

}  // namespace wickdelve::bots
