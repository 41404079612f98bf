#include "view/legal.hpp"

#include <fmt/format.h>

#include "content/model/effect.hpp"
#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "mechanics/carrying.hpp"
#include "mechanics/features.hpp"
#include "mechanics/tiles.hpp"
#include "view/preview.hpp"

namespace wickdelve {
namespace {

using Refusal = std::optional<std::string>;

Refusal unless(bool is_fine, std::string_view sentence) {
    return is_fine ? Refusal{} : Refusal{sentence};
}

/// One call for each command, so that a new one does not compile until it has its rule.
struct LegalityRules {
    const View& view;
    const Pack& pack = *view.pack;
    const PlayerView& player = view.player;

    [[nodiscard]] Tile underfoot() const { return view.cells[player.position].tile; }

    [[nodiscard]] const ItemView* held(int slot) const {
        const bool is_there = slot >= 0 && slot < std::ssize(player.inventory);
        return is_there ? &player.inventory[static_cast<std::size_t>(slot)] : nullptr;
    }

    [[nodiscard]] Refusal for_direction(Point step) const {
        if (!std::ranges::contains(eight_directions, step)) {
            return "That is not a direction.";
        }
        return unless(view.cells.contains(player.position + step), "You cannot go that way.");
    }

    [[nodiscard]] Refusal for_target(Aim aim, std::optional<Point> target, bool may_be_self = false) const {
        if (aim == Aim::self) {
            return unless(!target, "That takes no target.");
        }
        if (!target) {
            return "That needs a target.";
        }
        if (!view.cells.contains(*target)) {
            return "That is off the map.";
        }
        if (*target == player.position) {
            return unless(may_be_self, "Aim it away from yourself.");
        }
        if (aim == Aim::touch) {
            return unless(steps_between(player.position, *target) == 1, "That is too far away.");
        }
        const bool has_room =
            !trace(Aim::lob, 1, player.position, *target, known_obstacles(view)).path.empty();
        return unless(has_room, "There is something solid in the way.");
    }

    [[nodiscard]] Refusal for_ability(const Ability& ability, std::optional<Point> target) const {
        const auto needs_no_foe = [](const Effect& each) {
            return each.at != Anchor::nearest_foe && !std::holds_alternative<effect::Say>(each.kind);
        };
        if (std::ranges::contains(ability.effects, Anchor::nearest_foe, &Effect::at) &&
            std::ranges::none_of(ability.effects, needs_no_foe) &&
            std::ranges::none_of(view.monsters, &MonsterView::is_in_line)) {
            return "There is no foe in sight.";
        }
        return for_target(ability.aim, target);
    }

    [[nodiscard]] Refusal for_lock(const Terrain& lock) const {
        if (std::ranges::contains(player.inventory, lock.key, &ItemView::kind)) {
            return std::nullopt;
        }
        return lock.locked_message.empty()
                   ? fmt::format("It is locked. You need {}.", with_article(pack[lock.key].name))
                   : fill_in(pack, player.holdings.counters, lock.locked_message);
    }

    [[nodiscard]] Refusal for_bump(const Terrain& obstacle) const {
        if (obstacle.key && !view.is_roaming) {
            return for_lock(obstacle);
        }
        return unless(!obstacle.on_bump.empty() && !view.is_roaming,
                      fmt::format("The way is blocked by {}.", obstacle.description));
    }

    [[nodiscard]] std::string how_to_refill() const {
        return braziers_recharge(pack) ? reworded(pack, " A brazier will refill it.") : "";
    }

    Refusal operator()(const command::Move& move) const {
        if (Refusal why = for_direction(move.dir)) {
            return why;
        }
        const Point to = player.position + move.dir;
        const Tile tile = view.cells[to].tile;
        if (const MonsterView* other = view.other_at(to)) {
            const Meeting meeting = meeting_with(view, *other);
            return unless(meeting.gives_way || meeting.answers,
                          capitalised(the_name(pack[other->kind])) + " will not budge.");
        }
        if (view.foe_at(to) != nullptr) {
            return std::nullopt;
        }
        if (!tile.ground) {
            return "You cannot go that way.";
        }
        if (const TerrainId obstacle = obstacle_in(pack, tile)) {
            return for_bump(pack[obstacle]);
        }
        return unless(!view.is_roaming || footing_of(pack, tile) != Footing::chasm, "It is a long way down.");
    }

    Refusal operator()(const command::Wait&) const { return std::nullopt; }

    Refusal operator()(const command::Descend&) const {
        if (const MonsterId keeper = view.barred_by()) {
            return fmt::format("Not while {} can stop you.", the_name(pack[keeper]));
        }
        return unless(is_way_out(pack, underfoot()), fmt::format("There is no {} here.", way_on(pack)));
    }

    Refusal operator()(const command::SetLantern& set) const {
        if (!player.lantern || set.setting.index >= pack.settings.entries.size()) {
            return "You have no such light.";
        }
        if (player.lantern_at && steps_between(*player.lantern_at, player.position) > 1) {
            return reworded(pack, "Your lantern is out of reach.");
        }
        if (set.setting == player.lantern) {
            return worded(pack, "Your lantern is already {}.", pack[set.setting].name);
        }
        if (pack[set.setting].radius == 0) {
            return std::nullopt;
        }
        if (player.snuffed_turns > 0) {
            return line_of(pack, &OwnLines::lantern_stuck, counted(player.snuffed_turns, "more turn"));
        }
        const bool stays_dry = player.traits.has(Flag::swims) || player.traits.has(Flag::flies);
        if (footing_of(pack, underfoot()) == Footing::deep && !stays_dry && !player.lantern_at) {
            return reworded(pack, "You cannot open the lantern while you swim.");
        }
        return unless(player.oil > 0, reworded(pack, "You have no oil."));
    }

    Refusal operator()(const command::PickUp&) const {
        if (is_on_lantern(view)) {
            return std::nullopt;
        }
        const FloorItemView* here = view.item_at(player.position);
        if (here == nullptr) {
            return "There is nothing here to pick up.";
        }
        const bool is_oil = here->item.kind && pack[here->item.kind].oil > 0;
        return unless(has_room_for(view, here->item),
                      is_oil ? reworded(pack, "Your lantern is full.") : "Your pack is full.");
    }

    Refusal operator()(const command::Drop& drop) const {
        return unless(held(drop.slot) != nullptr, empty_slot);
    }

    Refusal operator()(const command::Equip& equip) const {
        const ItemView* item = held(equip.slot);
        if (item == nullptr) {
            return empty_slot;
        }
        if (item->is_equipped && pack.laws.player.wears_freely && free_slots(pack, player.inventory) <= 0) {
            return "Your pack has no room for it.";
        }
        return unless(item->kind && pack[item->kind].slot != Slot::none, "That cannot be equipped.");
    }

    Refusal operator()(const command::Use& use) const {
        const ItemView* item = held(use.slot);
        if (item == nullptr) {
            return empty_slot;
        }
        if (!item->kind) {
            return for_target(Aim::self, use.target);
        }
        const Item& kind = pack[item->kind];
        if (!kind.use) {
            return kind.on_impact.empty() ? "That has no use of its own." : "That is for throwing.";
        }
        if (kind.charges > 0 && item->charges == 0) {
            return fmt::format("It is spent.{}", how_to_refill());
        }
        return for_ability(*kind.use, use.target);
    }

    Refusal operator()(const command::Throw& toss) const {
        return held(toss.slot) != nullptr ? for_target(Aim::bolt, toss.target) : empty_slot;
    }

    Refusal operator()(const command::ThrowOil& toss) const {
        if (!player.lantern || !has_slicks(pack)) {
            return reworded(pack, "You have no oil to throw.");
        }
        if (player.oil < pack.laws.lantern->slick_cost) {
            return worded(pack, "A slick takes {} oil.", pack.laws.lantern->slick_cost.value);
        }
        return for_target(Aim::lob, toss.target, true);
    }

    Refusal operator()(const command::Flint& flint) const {
        return player.lantern && has_flint(pack) ? for_direction(flint.dir)
                                                 : reworded(pack, "You have no flint.");
    }

    Refusal operator()(const command::Shoot& shoot) const {
        return player.attack->shape == Shape::ranged ? for_target(Aim::bolt, shoot.target)
                                                     : "You have nothing to shoot with.";
    }

    Refusal operator()(const command::UseSkill& use) const {
        if (!player.calling || player.max_skill_charges == 0) {
            return "You have no skill to use.";
        }
        const Skill& skill = pack[player.calling].skill;
        if (player.skill_charges == 0) {
            return fmt::format("{} is spent.{}", skill.name, how_to_refill());
        }
        return for_ability(skill.ability, use.target);
    }

    Refusal operator()(const command::LightBrazier&) const {
        return unless(role_of(pack, underfoot()) == Role::brazier,
                      reworded(pack, "There is no cold brazier here."));
    }

    Refusal operator()(const command::BuyBoon& buy) const {
        if (!view.offer) {
            return reworded(pack, "There is no brazier here to feed.");
        }
        if (buy.choice < 0 || buy.choice >= std::ssize(view.offer->boons)) {
            return reworded(pack, "The brazier offers no such boon.");
        }
        return unless(boon_funds(view) >= view.offer->cost,
                      worded(pack, "The brazier wants {} {}, and you have {}.", view.offer->cost,
                             boon_currency(pack), boon_funds(view)));
    }

    Refusal operator()(const command::SetDown& set) const {
        if (!can_set_down(pack) || !player.lantern) {
            return "You have nothing to set down.";
        }
        if (player.lantern_at) {
            return reworded(pack, "Your lantern is not in your hand. Step onto it to take it up.");
        }
        if (set.target && set.target != player.position) {
            return for_target(Aim::bolt, set.target);
        }
        return unless(holds_lantern(pack, underfoot()), "There is nothing here to stand it on.");
    }

    [[nodiscard]] Refusal for_price(const Price& price) const {
        if (price.oil > player.oil) {
            return worded(pack, "That takes {} oil, and you have {}.", price.oil.value, player.oil);
        }
        if (price.health >= player.health) {
            return worded(pack, "You cannot spare {} health.", price.health.value);
        }
        if (price.counter &&
            value_of(pack, player.holdings, price.counter) - price.amount < pack[price.counter].least) {
            return fmt::format("That takes {} {}, and you have {}.", price.amount.value,
                               pack[price.counter].name, value_of(pack, player.holdings, price.counter));
        }
        if (price.item && player.holdings.count_of(price.item) < price.amount) {
            return fmt::format("That takes {}.", some_of(price.amount, pack[price.item].name));
        }
        return std::nullopt;
    }

    Refusal operator()(const command::Choose& choice) const {
        if (!view.question) {
            return "You have not been asked anything.";
        }
        if (choice.option < 0 || choice.option >= std::ssize(view.question->options)) {
            return "There is no such option.";
        }
        return for_price(view.question->options[static_cast<std::size_t>(choice.option)].price);
    }

    static constexpr const char* empty_slot = "You have nothing in that slot.";
};

/// Every command that names no cell, and each aimed one with its target left to be filled in.
std::vector<Command> candidate_commands(const View& view) {
    std::vector<Command> all;
    for (const Point direction : eight_directions) {
        all.emplace_back(command::Move{direction});
    }
    all.insert(all.end(), {command::Wait{}, command::Descend{}, command::PickUp{}, command::LightBrazier{},
                           command::UseSkill{}, command::Shoot{}, command::ThrowOil{}, command::SetDown{}});
    for (const SettingId setting : view.pack->settings.ids()) {
        all.emplace_back(command::SetLantern{setting});
    }
    for (int choice = 0; view.offer && choice < std::ssize(view.offer->boons); ++choice) {
        all.emplace_back(command::BuyBoon{choice});
    }
    for (int option = 0; view.question && option < std::ssize(view.question->options); ++option) {
        all.emplace_back(command::Choose{option});
    }
    for (const Point direction : eight_directions) {
        all.emplace_back(command::Flint{direction});
    }
    for (int slot = 0; slot < std::ssize(view.player.inventory); ++slot) {
        all.insert(all.end(),
                   {command::Use{slot}, command::Equip{slot}, command::Throw{slot}, command::Drop{slot}});
    }
    return all;
}

}  // namespace

std::optional<std::string> refusal(const View& view, const Command& command) {
    if (view.outcome != RunState::playing) {
        return "The run is over.";
    }
    const bool is_walking =
        std::holds_alternative<command::Move>(command) || std::holds_alternative<command::Wait>(command);
    if (view.is_roaming && !is_walking) {
        return "You are only here for the walk.";
    }
    return std::visit(LegalityRules{view}, command);
}

std::vector<Command> legal_commands(const View& view) {
    std::vector<Command> legal;
    const auto offer = [&](const Command& command) {
        if (!refusal(view, command)) {
            legal.push_back(command);
        }
    };
    for (const Command& command : candidate_commands(view)) {
        if (!aiming_of(view, command)) {
            offer(command);
            continue;
        }
        if (std::holds_alternative<command::SetDown>(command)) {
            offer(command);
        }
        for (const MonsterView& monster : view.monsters) {
            if (monster.is_in_line) {
                offer(aimed_at(command, monster.position));
            }
        }
    }
    return legal;
}

bool has_room_for(const View& view, const ItemView& item) {
    const Pack& pack = *view.pack;
    if (item.kind && pack[item.kind].oil > 0) {
        return view.player.lantern && view.player.oil < pack.laws.lantern->capacity;
    }
    const auto is_same = [&](const ItemView& held) {
        return held.kind == item.kind && held.family == item.family && held.look == item.look;
    };
    return free_slots(pack, view.player.inventory) > 0 ||
           (item.kind && !pack[item.kind].on_pick_up.empty()) ||
           (is_gathered(pack, item) && std::ranges::any_of(view.player.inventory, is_same));
}

std::optional<Command> command_here(const View& view) {
    if (view.is_roaming) {
        return std::nullopt;
    }
    const FloorItemView* here = view.item_at(view.player.position);
    if (is_on_lantern(view) || (here != nullptr && has_room_for(view, here->item))) {
        return command::PickUp{};
    }
    const Tile tile = view.cells[view.player.position].tile;
    if (role_of(*view.pack, tile) == Role::brazier) {
        return command::LightBrazier{};
    }
    if (is_way_out(*view.pack, tile)) {
        return command::Descend{};
    }
    // With no room, it is refused, and the refusal says why.
    return here != nullptr && !view.offer ? std::optional<Command>{command::PickUp{}} : std::nullopt;
}

}  // namespace wickdelve
