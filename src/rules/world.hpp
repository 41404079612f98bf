// The whole state of a run, as one plain value. What is not in a struct's list of fields can be worked out
// from what is, and `resume` does so.
#pragma once

#include <wickdelve/grid/random.hpp>

#include "view/chronicle.hpp"
#include "view/view.hpp"

namespace wickdelve {

/// Never reused within a run.
enum class ActorId : std::int32_t { player = 0 };

/// An attack that has been announced.
struct WindUp {
    int behaviour = 0;  ///< an index into its kind's behaviours
    int turn = 0;       ///< when it was announced
    Point from;
    Point direction;
    std::vector<Point> targets;
    std::vector<Point> marks;
    WICKDELVE_FIELDS(behaviour, turn, from, direction, targets, marks)
};

/// How light has found a sleeper. One that lay down `in_light` does not mind it, until the lantern comes.
WICKDELVE_ENUM(Sleep, in_dark, in_light, stirring)

/// Who started a fire or an ailment: the player, a kind of monster, or with neither, nobody.
struct Culprit {
    bool is_player = false;
    MonsterId kind;
    WICKDELVE_FIELDS(is_player, kind)
};

struct Actor {
    ActorId id = ActorId::player;
    MonsterId kind;  ///< none for the player
    Point position;
    int health = 0;  ///< at 0 a monster is gone, and is removed when the command ends
    std::vector<ActiveStatus> statuses;
    bool is_winded = false;  ///< loses its next turn to slowness
    Mind mind = Mind::hunting;
    int patience = 0;  ///< turns left of searching or fleeing
    int swayed_turns = 0;
    int free_turns_owed = 0;  ///< to a guardian that was stunned or held, before it can be so again
    Point goal;               ///< where it last sensed the player, or where it is wandering to
    Point post;
    std::vector<int> timers;  ///< one for each behaviour, which gives it its meaning
    std::optional<WindUp> wind_up;
    int stolen_oil = 0;
    bool is_noticing = false;
    bool is_disguised = false;
    bool is_summoned = false;
    bool is_revealed = false;  ///< it attacked this turn, so it shows even in the dark
    bool was_in_view = false;
    std::optional<Sleep> sleep;  ///< none until its first turn asleep
    bool is_lured = false;       ///< it is going to the lantern, or staring at it, and counts as wandering
    bool is_wise = false;        ///< it has been lured once, and will not be again
    int stared_turns = 0;
    int fled_steps = 0;
    bool was_led = false;           ///< it follows the light, and was in tow when the player last looked
    std::optional<Side> side;       ///< if it has left its kind's; `side_of` says which it is on
    std::optional<ActorId> target;  ///< the monster that it is after
    std::optional<Point> seen_at;   ///< where the player last saw it, if it is no foe
    std::optional<Culprit>
        ailed_by;  ///< behind the last status that it got of those that do something each turn
    WICKDELVE_FIELDS(id, kind, position, health, statuses, is_winded, mind, patience, swayed_turns, goal,
                     post, timers, wind_up, stolen_oil, is_noticing, is_disguised, is_summoned, is_revealed,
                     was_in_view, sleep, is_lured, is_wise, stared_turns, fled_steps, free_turns_owed,
                     ailed_by, side, target, seen_at, was_led)

    TraitSum traits;

    [[nodiscard]] bool is_player() const { return id == ActorId::player; }
    [[nodiscard]] bool has(Flag flag) const { return traits.has(flag); }
};

struct Stack {
    ItemId kind;
    int count = 1;  ///< of oil, the units that are left
    int charges = 0;
    bool is_equipped = false;
    WICKDELVE_FIELDS(kind, count, charges, is_equipped)
};

struct FloorItem {
    Stack stack;
    Point position;
    bool was_dropped = false;
    WICKDELVE_FIELDS(stack, position, was_dropped)
};

/// Terrain whose time is running out.
struct Patch {
    Point at;
    Layer layer = Layer::cover;
    int turns = 0;
    std::optional<Culprit> culprit;
    WICKDELVE_FIELDS(at, layer, turns, culprit)
};

struct Flare {
    Point at;
    Glow glow;
    int turns = 0;
    WICKDELVE_FIELDS(at, glow, turns)
};

/// The boons that a lit brazier holds. Empty once one is bought.
struct BrazierOffer {
    Point at;
    std::vector<BoonId> boons;
    WICKDELVE_FIELDS(at, boons)
};

struct Floor {
    int depth = 0;
    Lighting lighting = Lighting::dark;
    Point start;
    Grid<Tile> tiles;
    Grid<Tile> memory;  ///< void where the player has seen nothing
    std::vector<Actor> monsters;
    std::vector<FloorItem> items;
    std::vector<FloorItem> remembered_items;
    std::vector<Patch> patches;
    std::vector<Flare> flares;
    std::vector<Exit> exits;
    std::vector<Stair> stairs;
    std::vector<Sign> signs;  ///< those not yet read
    std::vector<BrazierOffer> offers;
    std::vector<Point> scent;  ///< the player's trail, oldest first
    std::string visited_map;   ///< the id of a drawn map that the console has put in the floor's place
    WICKDELVE_FIELDS(depth, lighting, start, tiles, memory, monsters, items, remembered_items, patches,
                     flares, exits, stairs, signs, offers, scent, visited_map)
};

struct Lantern {
    SettingId setting;       ///< none if the game has no lantern
    SettingId brightest;     ///< since the player last acted: what counts for oil, waking and being seen
    SettingId put_out_from;  ///< what it goes back to when it can, if it was not the player who shuttered it
    int oil = 0;
    int burnt_hundredths = 0;  ///< of a unit, carried over
    int snuffed_turns = 0;
    bool is_sputtering = false;
    std::optional<Point> at;       ///< none while the player carries it
    std::optional<ActorId> thief;  ///< the monster that has run off with it, if one has
    WICKDELVE_FIELDS(setting, brightest, put_out_from, oil, burnt_hundredths, snuffed_turns, is_sputtering,
                     at, thief)
};

/// Which look an item has in this run.
struct Disguise {
    ItemId kind;
    int look = 0;
    bool is_named = false;
    WICKDELVE_FIELDS(kind, look, is_named)
};

// Past these, a question is not asked, the oldest answer is forgotten, and a change is not made.
inline constexpr int most_asked = 64;
inline constexpr int most_answered = 2'000;
inline constexpr int most_far_changes = 1'000;

/// A question that has not been answered yet.
struct Asked {
    QuestionId question;
    int turn = 0;
    int depth = 0;
    Point at;                      ///< of what asked it
    std::optional<ActorId> asker;  ///< if that was a monster
    WICKDELVE_FIELDS(question, turn, depth, at, asker)
};

/// An answer that can be given only once.
struct Answered {
    QuestionId question;
    int option = 0;
    ItemId ware;
    int depth = 0;
    WICKDELVE_FIELDS(question, option, ware, depth)

    friend bool operator==(const Answered&, const Answered&) = default;
};

/// Terrain that has been placed on another map, and is laid when the player gets there.
struct FarChange {
    std::string map;
    TagId on_tag;
    TerrainId terrain;
    WICKDELVE_FIELDS(map, on_tag, terrain)

    friend bool operator==(const FarChange&, const FarChange&) = default;
};

/// What the player has that monsters do not.
struct Hero {
    CallingId calling;
    Lantern lantern;
    Point facing = east;
    int dread_hundredths = 0;
    int skill_charges = 0;
    int clairvoyant_turns = 0;
    bool took_quick_step = false;  ///< a fast player's last step gave the world no turn
    std::vector<Stack> inventory;
    std::vector<BoonId> boons;
    CounterValues counters;
    std::vector<Asked> asked;
    std::vector<Answered> answered;
    std::vector<BoonId> pairs_offered;  ///< boons that join two builds, and have had their turn to lead
    WICKDELVE_FIELDS_AS("calling, lantern, facing, dread_hundredths, skill_charges, clairvoyant_turns, "
                        "took_quick_step, pack, boons, counters, asked, answered, pairs_offered",
                        calling, lantern, facing, dread_hundredths, skill_charges, clairvoyant_turns,
                        took_quick_step, inventory, boons, counters, asked, answered, pairs_offered)
};

/// `player_turn` and `world_turn` alternate. Nothing leaves `won` or `dead`.
WICKDELVE_ENUM(Phase, player_turn, world_turn, won, dead)

struct World {
    std::uint64_t seed = 0;
    Random random{0};  ///< for play; each floor's layout has its own
    Phase phase = Phase::player_turn;
    std::string cause;
    EndingId ending;
    bool is_roaming = false;
    int turn = 0;
    int kills = 0;
    int last_id = 0;
    Actor player;
    Hero hero;
    Floor floor;
    std::vector<Floor> other_floors;  ///< only in a game that keeps them
    std::vector<FarChange> far_changes;
    Route route;
    std::vector<Disguise> disguises;
    std::vector<MonsterId> monsters_met;
    int winter = 0;
    StartingLanternId starting_lantern;
    Chronicle chronicle;
    std::vector<DeedTally> deeds;
    WICKDELVE_FIELDS(seed, random, phase, cause, is_roaming, turn, kills, last_id, player, hero, floor,
                     other_floors, route, disguises, monsters_met, winter, starting_lantern, chronicle, deeds,
                     ending, far_changes)

    bool hashes_presentation = false;  ///< its hash takes in words and colours, as the first edition's does
};

}  // namespace wickdelve
