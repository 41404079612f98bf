#include "rules/player/actions.hpp"

#include "content/own_words.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/blows.hpp"
#include "rules/actors/movement.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/player/brazier.hpp"
#include "rules/player/bumping.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/questions.hpp"
#include "rules/player/set_down.hpp"
#include "rules/player/stairs.hpp"
#include "rules/senses/narration.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

struct CommandRules {
    Play& play;
    const Pack& pack = play.pack;
    Actor& player = play.world.player;

    void bump(Point at) const {
        const Terrain& terrain = pack[obstacle_in(pack, play.world.floor.tiles[at])];
        if (terrain.key) {
            if (terrain.unlocked_message.empty()) {
                say(play, Tone::plain, "The " + pack[terrain.key].name + " turns, and sticks for good.");
            } else {
                say(play, Tone::story, terrain.unlocked_message);
            }
            sound(play, Cue::door);
            use_up(play, terrain.key);
            if (terrain.opens_to) {
                set_terrain(play, at, terrain.opens_to);
            }
        }
        follow_with(play, terrain.on_bump, {player.id, player.position, terrain.description}, at);
    }

    ActionCost operator()(const command::Move& move) const {
        const Point step = stagger(play, player, move.dir);
        const Point to = player.position + step;
        if (!play.world.hero.lantern.at) {
            play.world.hero.facing = step;
        }
        // The View decides, so that a spear finds only what its wielder knows of.
        const Blow blow = blow_for_move(play.view, step);
        if (!blow.victims.empty() && (!blow.lunges || step == move.dir)) {
            deal_blow(play, player, step, blow);
        } else if (step != move.dir &&
                   !(is_vacant(play, to) && footing_of(pack, play.world.floor.tiles[to]) != Footing::chasm)) {
            say(play, Tone::warning, "You stagger on the spot.");
        } else if (Actor* other = actor_at(play, to)) {
            return bump_creature(play, *other);
        } else if (!play.tile_index.passable[to]) {
            bump(to);
        } else if (player.has(Flag::held)) {
            say(play, Tone::warning, "You struggle, but you are stuck fast.");
        } else {
            walk(play, player, to);
            return ActionCost::step;
        }
        return ActionCost::action;
    }

    ActionCost operator()(const command::Wait&) const {
        trigger(play, player, Moment::wait);
        return ActionCost::action;
    }

    ActionCost operator()(const command::Descend&) const {
        descend(play);
        return ActionCost::stairs;
    }

    ActionCost operator()(const command::SetLantern& set) const {
        set_lantern(play, set.setting);
        return ActionCost::free;
    }

    ActionCost operator()(const command::PickUp&) const {
        if (play.world.hero.lantern.at == player.position) {
            take_lantern_up(play);
        } else {
            pick_up(play);
        }
        return ActionCost::action;
    }

    ActionCost operator()(const command::Drop& dropping) const {
        drop(play, dropping.slot);
        return ActionCost::action;
    }

    ActionCost operator()(const command::Equip& equipping) const {
        equip(play, equipping.slot);
        return ActionCost::action;
    }

    ActionCost operator()(const command::Use& use) const {
        use_item(play, use.slot, use.target);
        return ActionCost::action;
    }

    ActionCost operator()(const command::Throw& toss) const {
        throw_item(play, toss.slot, toss.target);
        return ActionCost::action;
    }

    ActionCost operator()(const command::ThrowOil& toss) const {
        const LanternLaws& laws = *pack.laws.lantern;
        say(play, Tone::plain,
            line_of(pack, toss.target == player.position ? &OwnLines::oil_poured : &OwnLines::oil_thrown));
        sound(play, Cue::splash);
        change_oil(play, -laws.slick_cost, OilUse::poured);
        const Shot shot = use_ability(play, player, laws.slick, toss.target);
        if (!shot.targets.empty()) {
            trigger(play, player, Moment::throwing, {.at = shot.targets.back()});
        }
        return ActionCost::action;
    }

    ActionCost operator()(const command::Flint& flint) const {
        say(play, Tone::plain, line_of(pack, &OwnLines::flint_struck));
        sound(play, Cue::flint);
        follow_with(play, pack.laws.lantern->flint, caused_by(player), player.position + flint.dir);
        return ActionCost::action;
    }

    ActionCost operator()(const command::Shoot& shooting) const {
        shoot(play, player, shooting.target);
        return ActionCost::action;
    }

    ActionCost operator()(const command::UseSkill& use) const {
        const Skill& skill = pack[play.world.hero.calling].skill;
        --play.world.hero.skill_charges;
        say(play, Tone::plain, "You use " + skill.name + ".");
        sound(play, Cue::magic);
        use_ability(play, player, skill.ability, use.target.value_or(player.position));
        trigger(play, player, Moment::skill);
        return ActionCost::action;
    }

    ActionCost operator()(const command::LightBrazier&) const {
        light_brazier(play);
        return ActionCost::action;
    }

    ActionCost operator()(const command::BuyBoon& buy) const {
        buy_boon(play, buy.choice);
        return ActionCost::free;
    }

    ActionCost operator()(const command::Choose& choice) const {
        answer_question(play, choice.option);
        return ActionCost::free;
    }

    ActionCost operator()(const command::SetDown& set) const {
        set_lantern_down(play, set.target);
        return ActionCost::action;
    }
};

}  // namespace

ActionCost perform(Play& play, const Command& command) {
    return std::visit(CommandRules{play}, command);
}

}  // namespace wickdelve
