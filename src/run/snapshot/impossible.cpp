// The rules trust a world's points, indices and numbers, so a world from a file is held to them here first.
// To refuse a real world would be to lose someone's run, so what an edit to the pack can bring about, such as
// a creature in a wall or more items than slots, is let through.
#include <set>
#include <utility>

#include <fmt/format.h>

#include "content/field_names.hpp"
#include "mechanics/carrying.hpp"
#include "rules/record/chronicle.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

/// Far above what play reaches, and low enough that a percentage of it fits an int.
constexpr int largest_amount = 1'000'000;

/// Low enough to be multiplied by a monster's full health.
constexpr int most_health = 100'000;

constexpr int most_marked_cells = 100'000;

/// Several times what the rules let a floor hold. A turn's cost grows faster than these lists do.
constexpr int most_saved_patches = 20'000;
constexpr int most_saved_flares = 1'000;

class Inspection {
public:
    Inspection(const Pack& pack, const World& world) : pack_{&pack}, world_{&world} {}

    std::optional<std::string> run() {
        const World& world = *world_;
        require(world.phase != Phase::world_turn && !world.is_roaming, "it stands where no run is saved");
        require(world.turn >= 0 && world.kills >= 0 && world.last_id >= 0, "a count is below zero");
        inspect_hero(world.hero);
        inspect_counters_and_questions();
        inspect_disguises();
        inspect_record();
        inspect_floor(world.floor);
        require(world.player.is_player() && !world.player.kind && !world.player.wind_up,
                "the player is a monster");
        require(world.player.health > 0 || world.phase != Phase::player_turn, "the player has no health");
        inspect_actor(world.player);
        require(!std::ranges::contains(world.floor.monsters, world.player.position, &Actor::position),
                "two creatures are in one cell");
        require(world.other_floors.empty() || pack_->laws.keeps_floors,
                "it keeps floors that the game forgets");
        std::vector<int> depths{world.floor.depth};
        for (const Floor& floor : world.other_floors) {
            inspect_floor(floor);
            depths.push_back(floor.depth);
        }
        require(are_distinct(depths), "two floors have one depth");
        depths.clear();
        for (const Leg& leg : world.route) {
            within("a depth on the route", leg.depth, 0, pack_->last_depth());
            depths.push_back(leg.depth);
        }
        require(are_distinct(depths), "the route has two floors at one depth");
        require(are_distinct(monster_ids_), "two monsters have one id");
        require(are_distinct(world.monsters_met), "a monster was first met twice");
        return problem_;
    }

private:
    static constexpr auto is_some = [](auto id) { return static_cast<bool>(id); };

    template <class T>
    static bool are_distinct(const std::vector<T>& list) {
        return std::set<T>(list.begin(), list.end()).size() == list.size();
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
        if (!tiles_->contains(at)) {
            require(false, fmt::format("{} is at ({}, {}), off the floor", what, at.x, at.y));
        }
    }

    void on_ground(std::string_view what, Point at) {
        on_floor(what, at);
        if (tiles_->contains(at) && !(*tiles_)[at].ground) {
            require(false, fmt::format("{} is at ({}, {}), in the void", what, at.x, at.y));
        }
    }

    void inspect_stack(const Stack& stack) {
        require(is_some(stack.kind), "an item has no kind");
        within("an item's count", stack.count, 1, Count::most);
        amount("an item's charges", stack.charges);
    }

    void inspect_lantern(const Lantern& lantern) {
        const bool is_set = lantern.setting || lantern.brightest || lantern.put_out_from;
        require(pack_->laws.lantern ? is_some(lantern.setting) : !is_set,
                "the lantern does not suit the pack");
        require(lantern.at ? can_set_down(*pack_) : !lantern.thief,
                "the lantern cannot have left the player's hand");
        require(!lantern.at || world_->floor.tiles.contains(*lantern.at), "the lantern is off its floor");
        within("the lantern's oil", lantern.oil, 0, Count::most);
        within("the lantern's part of a unit burnt", lantern.burnt_hundredths, 0, 99);
        amount("the time that the lantern is out for", lantern.snuffed_turns);
    }

    void inspect_hero(const Hero& hero) {
        inspect_lantern(hero.lantern);
        within("dread", hero.dread_hundredths, 0, std::int64_t{largest_amount} * 100);
        amount("the skill's charges", hero.skill_charges);
        amount("clairvoyance", hero.clairvoyant_turns);
        require(steps_between({}, hero.facing) == 1, "the player faces no direction");
        within("the number of items carried", std::ssize(hero.inventory), 0,
               decltype(PlayerLaws::slots)::most);
        require(are_distinct(hero.boons), "the player has one boon twice");
        for (const Stack& stack : hero.inventory) {
            inspect_stack(stack);
            require(!stack.kind || room_in_slot(*pack_, (*pack_)[stack.kind].slot, hero.inventory) >= 0,
                    "an item is equipped where there is no place for it");
        }
    }

    void inspect_counters_and_questions() {
        const Hero& hero = world_->hero;
        for (const auto& [counter, value] : hero.counters) {
            if (require(is_some(counter), "a counter has no name")) {
                within("a counter", value, (*pack_)[counter].least, (*pack_)[counter].most);
            }
        }
        require(std::ranges::adjacent_find(hero.counters, std::ranges::greater_equal{},
                                           &CounterValue::counter) == hero.counters.end(),
                "the counters are out of order");
        within("the number of open questions", std::ssize(hero.asked), 0, most_asked);
        require(std::ranges::all_of(hero.asked, is_some, &Asked::question), "a question has no name");
        within("the number of answers given", std::ssize(hero.answered), 0, most_answered);
        within("the number of changes to other maps", std::ssize(world_->far_changes), 0, most_far_changes);
        for (const FarChange& change : world_->far_changes) {
            require(change.on_tag && change.terrain, "a change to another map lacks its tag or its terrain");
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

    void inspect_chapter(const Chapter& chapter) {
        within("a chapter's depth", chapter.depth, 1, pack_->last_depth());
        within("a chapter's first turn", chapter.first_turn, 0, world_->turn);
        within("a chapter's turns for each sample", chapter.turns_per_sample, 1, INT32_MAX);
        within("a chapter's samples", std::ssize(chapter.samples), 0, most_vitals);
        for (const Vitals sample : chapter.samples) {
            within("a chapter's health", sample.health, 0, 100);
            within("a chapter's oil", sample.oil, 0, Count::most);
        }
        for_each_field(chapter.oil, [this](const std::string&, int sum) { amount("a sum of oil", sum); });
    }

    void inspect_record() {
        within("the winter", world_->winter, 0, pack_->last_winter());
        within("the number of chapters", std::ssize(world_->chronicle), 0, most_chapters);
        for (const Chapter& chapter : world_->chronicle) {
            inspect_chapter(chapter);
        }
        std::vector<DeedId> deeds;
        for (const DeedTally& tally : world_->deeds) {
            require(is_some(tally.deed), "a tally is of no deed");
            amount("a deed's tally", tally.count);
            deeds.push_back(tally.deed);
        }
        require(are_distinct(deeds), "a deed is counted twice");
    }

    void inspect_actor(const Actor& actor) {
        on_ground(actor.is_player() ? "the player" : "a monster", actor.position);
        within("health", actor.health, actor.is_player() ? 0 : 1, most_health);
        within("patience", actor.patience, -largest_amount, largest_amount);
        amount("a monster's sway", actor.swayed_turns);
        amount("a monster's staring", actor.stared_turns);
        amount("a monster's flight", actor.fled_steps);
        amount("a guardian's free turns", actor.free_turns_owed);
        within("stolen oil", actor.stolen_oil, 0, Count::most);
        std::vector<int> statuses;
        for (const ActiveStatus& active : actor.statuses) {
            require(is_some(active.status), "a status has no kind");
            amount("a status's time", active.turns);
            statuses.push_back(active.status.index);
        }
        require(are_distinct(statuses), "a creature has one status twice");
    }

    void inspect_monster(const Actor& monster) {
        inspect_actor(monster);
        within("a monster's id", static_cast<int>(monster.id), 1, world_->last_id);
        monster_ids_.push_back(static_cast<int>(monster.id));
        on_floor("a monster's goal", monster.goal);
        on_floor("a monster's post", monster.post);
        on_floor("a sighting", monster.seen_at.value_or(monster.position));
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
        require(index < behaviours.size() && behaviours[index].special_attack(),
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
        require(tiles.bounds() == tiles_->bounds(), "a floor and the memory of it differ in size");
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
                require(!item.stack.is_equipped, "an item on the floor is equipped");
                on_floor("an item", item.position);
            }
        }
        within("the number of patches", std::ssize(floor.patches), 0, most_saved_patches);
        within("the number of flares", std::ssize(floor.flares), 0, most_saved_flares);
        within("the length of the player's trail", std::ssize(floor.scent), 0,
               decltype(Laws::scent_turns)::most);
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
        for (const Stair& stair : floor.stairs) {
            on_ground("a stair", stair.at);
            within("a stair's floor", stair.to.depth, 1, pack_->last_depth());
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
        tiles_ = &floor.tiles;
        within("a floor's depth", floor.depth, 0, pack_->last_depth());
        on_ground("a floor's start", floor.start);
        inspect_tiles(floor.tiles);
        inspect_tiles(floor.memory);
        inspect_fittings(floor);
        std::vector<Point> taken;
        for (const Actor& monster : floor.monsters) {
            inspect_monster(monster);
            taken.push_back(monster.position);
        }
        require(are_distinct(taken), "two creatures are in one cell");
    }

    const Pack* pack_;
    const World* world_;
    const Grid<Tile>* tiles_ = nullptr;  ///< of the floor being inspected
    std::vector<int> monster_ids_;
    std::optional<std::string> problem_;
};

}  // namespace

std::optional<std::string> impossibility(const Pack& pack, const World& world) {
    return Inspection{pack, world}.run();
}

}  // namespace wickdelve
