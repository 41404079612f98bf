// The rules trust a world's points, indices and numbers, so a world from a file is held to them here first.
// It asks no more than safety needs: to refuse an odd but harmless world would be to lose someone's run.
#include <utility>

#include <fmt/format.h>

#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

/// Far above what play reaches, and low enough that a percentage of it fits an int.
constexpr int largest_amount = 1'000'000;

/// Low enough to be multiplied by a monster's full health.
constexpr int most_health = 100'000;

constexpr int most_marked_cells = 100'000;

class Inspection {
public:
    Inspection(const Pack& pack, const World& world) : pack_{&pack}, world_{&world} {}

    std::optional<std::string> run() {
        const World& world = *world_;
        require(world.phase != Phase::world_turn && !world.is_roaming, "it stands where no run is saved");
        require(world.turn >= 0 && world.kills >= 0 && world.last_id >= 0, "a count is below zero");
        inspect_hero(world.hero);
        inspect_disguises();
        inspect_floor(world.floor);
        require(world.player.is_player() && !world.player.kind && !world.player.wind_up,
                "the player is a monster");
        require(world.player.health > 0 || world.phase != Phase::player_turn, "the player has no health");
        inspect_actor(world.player);
        std::vector<int> depths{world.floor.depth};
        for (const Floor& floor : world.other_floors) {
            inspect_floor(floor);
            depths.push_back(floor.depth);
        }
        require(are_distinct(depths), "two floors have one depth");
        require(are_distinct(monster_ids_), "two monsters have one id");
        require(std::ranges::all_of(world.monsters_met, is_some), "a monster that was met has no kind");
        return problem_;
    }

private:
    static constexpr auto is_some = [](auto id) { return static_cast<bool>(id); };

    static bool are_distinct(std::vector<int>& numbers) {
        std::ranges::sort(numbers);
        return std::ranges::adjacent_find(numbers) == numbers.end();
    }

    bool require(bool holds, std::string_view otherwise) {
        if (!holds && !problem_) {
            problem_ = otherwise;
        }
        return holds;
    }

    void within(std::string_view what, std::int64_t number, std::int64_t least, std::int64_t most) {
        if (number < least || number > most) {
            require(false, fmt::format("{} is {}, which is not from {} to {}", what, number, least, most));
        }
    }

    void amount(std::string_view what, int number) { within(what, number, 0, largest_amount); }

    void on_floor(std::string_view what, Point at) {
        if (!bounds_.contains(at)) {
            require(false, fmt::format("{} is at ({}, {}), off the floor", what, at.x, at.y));
        }
    }

    void inspect_stack(const Stack& stack) {
        require(is_some(stack.kind), "an item has no kind");
        within("an item's count", stack.count, 1, largest_amount);
        amount("an item's charges", stack.charges);
    }

    void inspect_hero(const Hero& hero) {
        const Lantern& lantern = hero.lantern;
        const bool has_lantern = pack_->laws.lantern.has_value();
        require(is_some(lantern.setting) == has_lantern, "the lantern does not suit the pack");
        for (const int number : {lantern.oil, lantern.burnt_hundredths, lantern.snuffed_turns}) {
            amount("a number of the lantern's", number);
        }
        within("dread", hero.dread_hundredths, 0, std::int64_t{largest_amount} * 100);
        amount("the skill's charges", hero.skill_charges);
        amount("clairvoyance", hero.clairvoyant_turns);
        require(steps_between({}, hero.facing) == 1, "the player faces no direction");
        within("the number of items carried", std::ssize(hero.pack), 0, decltype(PlayerLaws::slots)::most);
        within("the number of boons", std::ssize(hero.boons), 0, std::ssize(pack_->boons.entries));
        for (const Stack& stack : hero.pack) {
            inspect_stack(stack);
        }
    }

    void inspect_disguises() {
        std::vector<int> kinds;
        for (const Disguise& disguise : world_->disguises) {
            if (require(disguise.kind && (*pack_)[disguise.kind].family, "an item of no family has a look")) {
                const Family& family = (*pack_)[(*pack_)[disguise.kind].family];
                within("an item's look", disguise.look, 0, std::ssize(family.looks) - 1);
                kinds.push_back(disguise.kind.index);
            }
        }
        const auto disguised = std::ranges::count_if(pack_->items.entries, is_some, &Item::family);
        require(are_distinct(kinds) && std::ssize(kinds) == disguised, "an item has no look, or two");
    }

    void inspect_actor(const Actor& actor) {
        on_floor(actor.is_player() ? "the player" : "a monster", actor.position);
        within("health", actor.health, -largest_amount, most_health);
        within("patience", actor.patience, -largest_amount, largest_amount);
        amount("a monster's sway", actor.swayed_turns);
        amount("stolen oil", actor.stolen_oil);
        std::vector<int> statuses;
        for (const Affliction& affliction : actor.statuses) {
            require(is_some(affliction.status), "a status has no kind");
            amount("a status's time", affliction.turns);
            statuses.push_back(affliction.status.index);
        }
        require(are_distinct(statuses), "a creature has one status twice");
    }

    void inspect_monster(const Actor& monster) {
        inspect_actor(monster);
        within("a monster's id", static_cast<int>(monster.id), 1, world_->last_id);
        monster_ids_.push_back(static_cast<int>(monster.id));
        on_floor("a monster's goal", monster.goal);
        on_floor("a monster's post", monster.post);
        if (!require(is_some(monster.kind), "a monster has no kind")) {
            return;
        }
        const std::vector<Behaviour>& behaviours = (*pack_)[monster.kind].behaviours;
        require(monster.timers.size() == behaviours.size(), "a monster's timers do not match its behaviours");
        require(!monster.is_disguised || (*pack_)[monster.kind].does<behaviour::Ambush>() != nullptr,
                "a monster that cannot hide is hidden");
        if (monster.wind_up) {
            inspect_wind_up(*monster.wind_up, behaviours);
        }
    }

    void inspect_wind_up(const WindUp& wind_up, std::span<const Behaviour> behaviours) {
        const auto index = static_cast<std::size_t>(wind_up.behaviour);
        require(index < behaviours.size() &&
                    (std::holds_alternative<behaviour::Cast>(behaviours[index].kind) ||
                     std::holds_alternative<behaviour::Charge>(behaviours[index].kind)),
                "a monster has announced an attack that it does not have");
        within("an attack's turn", wind_up.turn, 0, world_->turn + 1);
        require(steps_between({}, wind_up.direction) <= 1, "an attack has no direction");
        on_floor("an attack", wind_up.from);
        for (const auto* cells : {&wind_up.targets, &wind_up.marks}) {
            within("the size of an attack", std::ssize(*cells), 0, most_marked_cells);
            for (const Point at : *cells) {
                on_floor("an attack", at);
            }
        }
    }

    void inspect_tiles(const Grid<Tile>& tiles) {
        require(tiles.bounds() == bounds_, "a floor and the memory of it differ in size");
        Tile last;
        for (Tile tile : tiles.cells()) {
            if (std::exchange(last, tile) == tile) {
                continue;
            }
            for (const Layer layer : {Layer::ground, Layer::cover, Layer::air}) {
                require(!tile[layer] || (*pack_)[tile[layer]].layer == layer,
                        "terrain is in the wrong layer");
            }
        }
    }

    void inspect_fittings(const Floor& floor) {
        for (const auto* items : {&floor.items, &floor.remembered_items}) {
            for (const FloorItem& item : *items) {
                inspect_stack(item.stack);
                on_floor("an item", item.position);
            }
        }
        for (const Patch& patch : floor.patches) {
            on_floor("a patch", patch.at);
            amount("a patch's time", patch.turns);
        }
        for (const Flare& flare : floor.flares) {
            on_floor("a flare", flare.at);
            amount("a flare's time", flare.turns);
        }
        for (const Exit& exit : floor.exits) {
            on_floor("an exit", exit.at);
            within("an exit's floor", exit.floor, 0, pack_->last_depth());
        }
        for (const Sign& sign : floor.signs) {
            on_floor("a sign", sign.at);
        }
        for (const BrazierOffer& offer : floor.offers) {
            on_floor("a brazier", offer.at);
            within("the boons on offer", std::ssize(offer.boons), 0,
                   decltype(BrazierLaws::boons_offered)::most);
        }
        for (const Point at : floor.scent) {
            on_floor("the player's trail", at);
        }
    }

    void inspect_floor(const Floor& floor) {
        bounds_ = floor.tiles.bounds();
        within("a floor's depth", floor.depth, 0, pack_->last_depth());
        on_floor("a floor's start", floor.start);
        inspect_tiles(floor.tiles);
        inspect_tiles(floor.memory);
        inspect_fittings(floor);
        for (const Actor& monster : floor.monsters) {
            inspect_monster(monster);
        }
    }

    const Pack* pack_;
    const World* world_;
    Rect bounds_;  ///< of the floor being inspected
    std::vector<int> monster_ids_;
    std::optional<std::string> problem_;
};

}  // namespace

std::optional<std::string> impossibility(const Pack& pack, const World& world) {
    return Inspection{pack, world}.run();
}

}  // namespace wickdelve
