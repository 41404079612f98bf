#include "rules/effects/kinds.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/damage.hpp"
#include "mechanics/tiles.hpp"
#include "rules/actors/actor.hpp"
#include "rules/actors/health.hpp"
#include "rules/actors/movement.hpp"
#include "rules/actors/sides.hpp"
#include "rules/actors/statuses.hpp"
#include "rules/effects/counters.hpp"
#include "rules/effects/far_effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/minds/mind.hpp"
#include "rules/player/brazier.hpp"
#include "rules/player/dread.hpp"
#include "rules/player/identification.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/player/questions.hpp"
#include "rules/player/set_down.hpp"
#include "rules/senses/memory.hpp"
#include "rules/senses/narration.hpp"
#include "rules/senses/noise.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t most_flares = 64;

/// One call for each kind of effect, so that a new one does not compile until it has its rule.
struct EffectRules : EffectTarget {
    Play& play;
    const Pack& pack = play.pack;

    [[nodiscard]] bool is_on_player() const { return creature != nullptr && creature->is_player(); }
    [[nodiscard]] bool is_on_monster() const { return creature != nullptr && !creature->is_player(); }

    /// Oil, dread and knowledge are the player's alone: they count if the player gave or got the effect.
    [[nodiscard]] bool concerns_player() const {
        return is_on_player() || (at == centre && cause.source == ActorId::player);
    }

    /// What can only happen to the player does, whoever causes it, unless a monster has trodden on it.
    [[nodiscard]] bool is_for_player() const { return at == centre && (cause.source || !is_on_monster()); }

    [[nodiscard]] int roll(SignedAmount amount) const {
        return amount.least + (amount.most > amount.least ? play.roll({0, amount.most - amount.least}) : 0);
    }

    /// " from the ram". What the player does to a monster needs no saying.
    [[nodiscard]] std::string source_of(const effect::Damage& damage) const {
        if (!cause.thing.empty()) {
            return fmt::format(" from {}", cause.thing);
        }
        if (source != nullptr && source != creature) {
            return source->is_player() ? "" : " from " + name_in_log(play, *source);
        }
        if (damage.element) {
            return " from " + pack[damage.element].name;
        }
        return source != nullptr ? " by your own doing" : "";
    }

    void operator()(const effect::Damage& damage) const {
        if (creature == nullptr) {
            return;
        }
        const int dealt = resisted(creature->traits, damage.element, play.roll(damage.amount, creature->id));
        // The log leaves out each turn that a monster spends burning.
        if (dealt > 0 && (is_on_player() || (source != nullptr && source != creature))) {
            narrate(play, *creature, is_on_player() ? Tone::warning : Tone::plain, "take",
                    fmt::format("{} damage{}", dealt, source_of(damage)));
        }
        hurt(play, *creature, dealt, damage.element, cause);
    }

    void operator()(const effect::Heal& healing) const {
        if (creature != nullptr) {
            heal(play, *creature, play.roll(healing.amount, creature->id, true));
        }
    }

    void operator()(const effect::Status& active) const {
        if (creature != nullptr) {
            inflict(play, *creature, active.status, active.turns);
        }
    }

    void operator()(const effect::Cure& remedy) const {
        if (creature != nullptr) {
            cure(play, *creature, remedy.status);
        }
    }

    void operator()(const effect::Push& shove) const {
        const int bonus = source != nullptr ? source->traits.stats.push.value : 0;
        const int cells = std::max(std::abs(shove.cells) + bonus, 0);
        const Point origin = at == centre ? cause.origin : centre;
        if (creature != nullptr) {
            push(play, *creature, origin, shove.cells < 0 ? -cells : cells, cause);
        } else {
            knock_lantern(play, at, shove.cells < 0 ? heading(at, origin) : heading(origin, at), cells);
        }
    }

    void operator()(const effect::Teleport& teleport) const {
        const bool has_source = source != nullptr && source->health > 0;
        const auto moves_other = [&] {
            return has_source && creature != nullptr && creature != source && gives_ground(play, *creature);
        };
        if (teleport.journey == Journey::away && creature != nullptr && !is_guardian(play, *creature)) {
            send_away(play, *creature);
        } else if (teleport.journey == Journey::blink && has_source) {
            bring(*source, at);
        } else if (teleport.journey == Journey::swap && moves_other()) {
            swap_places(play, *source, *creature);
            note_moved(play, *creature, at);
        } else if (teleport.journey == Journey::fetch && moves_other()) {
            bring(*creature, source->position + heading(source->position, at));
            note_moved(play, *creature, at);
        }
    }

    void bring(Actor& traveller, Point near) const {
        if (const std::optional<Point> room = room_near(play, traveller, near, 1)) {
            enter(play, traveller, *room);
        } else if (play.foresight != nullptr) {
            play.foresight->found_no_room = true;
        }
    }

    void operator()(const effect::Touch& touch) const {
        play.consequences.push_back({.cause = cause, .at = at, .element = touch.element});
    }

    void operator()(const effect::Terrain& place) const {
        const bool is_singled_out = on_tag && has_tag(pack, play.world.floor.tiles[at], on_tag);
        place_terrain(play, at, place.terrain, place.only_on || !is_singled_out ? place.only_on : on_tag);
    }

    void operator()(const effect::Clear& clear) const {
        const TerrainId there = play.world.floor.tiles[at][clear.layer];
        if (there && clear.layer != Layer::ground &&
            (!clear.only || std::ranges::contains(pack[there].tags, clear.only))) {
            clear_layer(play, at, clear.layer);
        }
    }

    void operator()(const effect::Light& light) const {
        std::vector<Flare>& flares = play.world.floor.flares;
        if (flares.size() >= most_flares) {
            flares.erase(flares.begin());
        }
        flares.push_back({at, light.glow, light.turns});
    }

    void operator()(const effect::Noise& noise) const {
        make_noise(play, {.at = at, .loudness = noise.loudness, .maker = cause.source});
    }

    void operator()(const effect::Summon& call) const {
        const auto is_one = [&](const Actor& other) {
            return other.kind == call.monster && other.health > 0;
        };
        for (int made = 0; made < call.count; ++made) {
            if (std::ranges::count_if(play.world.floor.monsters, is_one) >= call.at_most) {
                return;
            }
            if (Actor* newcomer = summon(play, call.monster, at); newcomer != nullptr && source != nullptr) {
                newcomer->goal = source->is_player() ? source->position : source->goal;
            }
        }
    }

    void operator()(const effect::Split&) const {
        Actor* half = is_on_monster() && creature->health > 1 ? summon(play, creature->kind, at) : nullptr;
        if (half != nullptr) {
            half->health = creature->health / 2;
            half->goal = creature->goal;
            half->side = creature->side;
            creature->health -= half->health;
            narrate(play, *creature, Tone::warning, "split", "in two");
        }
    }

    void operator()(const effect::Transform& transform) const {
        if (!is_on_monster() || (is_guardian(play, *creature) && creature != source)) {
            return;
        }
        tell_of_change(transform);
        const int was_most = max_health_of(play, *creature);
        const int was = transform.heals ? was_most : creature->health;
        creature->kind = transform.monster;
        creature->timers.assign(pack[transform.monster].behaviours.size(), 0);
        creature->wind_up.reset();
        creature->is_disguised = false;
        sum_traits(play, *creature);
        creature->health = std::max(max_health_of(play, *creature) * was / was_most, 1);
        test_footing(play, *creature);
    }

    void tell_of_change(const effect::Transform& transform) const {
        if (transform.message.empty()) {
            narrate(play, *creature, Tone::warning, "become", a_name(pack[transform.monster]));
        }
        report(play, *creature, Tone::story, transform.message);
        if (is_guardian(play, *creature) && !transform.message.empty() && is_seen(play, *creature)) {
            play.events.emplace_back(
                event::Guardian{event::Guardian::Stage::second_phase, at, transform.monster});
            say(play, Tone::warning, pack[transform.monster].rule);
            if (!std::ranges::contains(play.world.monsters_met, transform.monster)) {
                play.world.monsters_met.push_back(transform.monster);
            }
        }
    }

    void operator()(const effect::Vanish&) const {
        if (is_on_monster()) {
            report(play, *creature, Tone::plain, is_foe(play, *creature) ? "is gone" : "");
            creature->health = 0;
        }
    }

    void operator()(const effect::Sway& sway) const {
        if (is_on_monster() && side_of(play, *creature) == Side::object) {
            return;
        }
        if (is_on_monster() && !is_guardian(play, *creature)) {
            const bool is_ordered = source != nullptr && !source->is_player();
            sway_mind(play, *creature, sway.mind, sway.turns, is_ordered ? source->goal : centre);
        } else if (is_on_monster() && play.foresight != nullptr && cause.source == ActorId::player) {
            play.foresight->unswayed.push_back(creature->id);
        }
    }

    void operator()(const effect::Side& change) const {
        if (is_on_monster() &&
            (!is_guardian(play, *creature) || creature == source || !is_foe(play, *creature))) {
            change_side(play, *creature, change.to);
        }
    }

    void operator()(const effect::Reveal& revelation) const {
        if (concerns_player()) {
            reveal(play, revelation.secret, revelation.turns);
        }
    }

    void operator()(const effect::Oil& oil) const {
        if (!concerns_player()) {
            return;
        }
        const bool is_theft = source != nullptr && !source->is_player();
        const int change = change_oil(play, oil.change, is_theft ? OilUse::lost : OilUse::spent);
        if (change < 0 && is_theft) {
            source->stolen_oil = std::min(source->stolen_oil - change, Count::most);
            say(play, Tone::warning, worded(play.pack, "You lose {} oil.", -change));
        } else if (change > 0) {
            say(play, Tone::good, worded(play.pack, "You gain {} oil.", change));
        }
    }

    void operator()(const effect::Dread& dread) const {
        if (concerns_player()) {
            change_dread(play, dread.change * 100);
        }
    }

    void operator()(const effect::Snuff& snuff) const {
        const std::optional<Point> loose = play.world.hero.lantern.at;
        if ((loose ? at == *loose : is_on_player()) && !play.world.player.has(Flag::steady_flame)) {
            snuff_lantern(play, snuff.turns, line_of(pack, &OwnLines::lantern_snuffed));
        }
    }

    void operator()(const effect::Recall&) const {
        if (concerns_player()) {
            take_lantern_up(play);
        }
    }

    void operator()(const effect::Recharge& refill) const {
        if (concerns_player()) {
            recharge(play, refill.charges);
        }
    }

    void operator()(const effect::Identify& naming) const {
        if (concerns_player()) {
            name_carried_items(play, naming.count);
        }
    }

    void operator()(const effect::Item& leave) const {
        if (is_on_player() && (source == nullptr || source->is_player())) {
            hand_over(play, leave.item);
        } else if (source == nullptr || !source->is_summoned) {
            lay_item(play, {.stack = new_stack(play, leave.item), .position = at});
        }
    }

    void operator()(const effect::Say& line) const {
        if (has_line(play, at)) {
            say(play, Tone::story, line.text);
        }
    }

    void operator()(const effect::Add& add) const {
        const std::int64_t times = add.times ? counter_value(play, add.times) : 1;
        set_counter(play, add.counter, counter_value(play, add.counter) + (roll(add.amount) * times));
    }

    void operator()(const effect::Set& set) const { set_counter(play, set.counter, roll(set.to)); }

    /// It is tested once for all its cells, in `apply_effects`.
    void operator()(const effect::If&) const {}

    void operator()(const effect::Ask& ask) const {
        if (is_for_player()) {
            const Actor* asker = source != nullptr && !source->is_player() ? source
                                 : is_on_monster()                         ? creature
                                                                           : nullptr;
            ask_question(play, ask.question, at, asker);
        }
    }

    void operator()(const effect::Give& gift) const {
        if (is_for_player() && gift.item) {
            learn(play, gift.item);
            hand_over(play, gift.item, gift.count);
        }
        if (is_for_player() && gift.boon && !std::ranges::contains(play.world.hero.boons, gift.boon)) {
            say(play, Tone::good, "You gain " + pack[gift.boon].name + ".");
            sound(play, Cue::boon);
            gain_boon(play, gift.boon);
        }
    }

    void operator()(const effect::Take& take) const {
        if (is_for_player()) {
            take_away(play, take.item, take.count);
        }
    }

    void operator()(const effect::Goto& destination) const {
        if (is_for_player()) {
            play.destination = &destination;
        }
    }

    void operator()(const effect::End& end) const {
        if (is_for_player()) {
            end_run_with(play, end.ending);
        }
    }
};

}  // namespace

void apply_kind(Play& play, const EffectKind& kind, const EffectTarget& landing) {
    std::visit(EffectRules{landing, play}, kind);
}

}  // namespace wickdelve
