// All that the player knows. The interface and the bots see nothing else.
//
// The `World` has secrets: cells not yet seen, monsters in the dark, what an unknown flask holds. A `View`
// has none. The rules bring it up to date after each command, in rules/senses/perception.cpp.
//
// The rest of this layer is what passes between the player and the rules. A `Command` goes in (command.hpp),
// and `Event`s come out (event.hpp). Whether a command is allowed is decided from the `View` alone
// (legal.hpp), so a refusal gives nothing away and costs no turn.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <wickdelve/grid/grid.hpp>

#include "content/model/map.hpp"
#include "mechanics/meeting.hpp"

namespace wickdelve {

WICKDELVE_ENUM(RunState, playing, won, dead)

enum class Knowledge : std::uint8_t { unknown, remembered, visible };

struct CellView {
    Tile tile;  ///< as last seen
    Knowledge knowledge = Knowledge::unknown;
    Color light;  ///< on a visible cell; black where it is seen only by touch or by night sight

    friend bool operator==(const CellView&, const CellView&) = default;
};

/// An item as the player knows it: `kind` is none until its look has been named.
struct ItemView {
    ItemId kind;
    FamilyId family;
    int look = 0;  ///< an index into the family's looks
    int count = 1;
    int charges = 0;
    bool is_equipped = false;

    friend bool operator==(const ItemView&, const ItemView&) = default;
};

struct FloorItemView {
    ItemView item;
    Point position;
    bool was_dropped = false;  ///< by the player, so it is not picked up again unasked

    friend bool operator==(const FloorItemView&, const FloorItemView&) = default;
};

/// Terrain in sight whose time is running out, such as flames or a fuse.
struct TimedTerrain {
    Point at;
    Layer layer = Layer::cover;
    int turns = 0;  ///< at 1, it ends with the coming turn

    friend bool operator==(const TimedTerrain&, const TimedTerrain&) = default;
};

/// An announced attack.
struct Threat {
    std::vector<Point> cells;
    Point direction;    ///< of a charge or a shot; else zero
    Amount damage;      ///< of its own effects alone: a cheap guess for bots. The player is shown a forecast
    int behaviour = 0;  ///< an index into its kind's behaviours
    std::vector<Point> targets;  ///< where its effects are aimed

    friend bool operator==(const Threat&, const Threat&) = default;
};

struct MonsterView : Fighter {
    int id = 0;
    Point position;
    Side side = Side::foe;
    Mind mind = Mind::asleep;
    bool is_noticing = false;    ///< it spent its last turn noticing the player
    bool is_summoned = false;    ///< killing it sets off none of the player's triggers
    bool is_in_line = true;      ///< false if it is only sensed, through walls
    bool is_stirring = false;    ///< asleep, and it will wake if the light stays on it
    bool holds_lantern = false;  ///< it has run off with the player's
    bool is_fighting = false;    ///< it is after another monster, and not the player
    bool is_frozen = false;      ///< it follows the light, and has none
    bool is_in_tow = false;      ///< a friend that would leave the floor with the player
    bool is_remembered = false;  ///< out of sight, where it was last seen
    int stares_left = 0;         ///< if it is lured: turns until it loses interest
    int free_turns_owed = 0;     ///< to a guardian, before it can be stunned or held again
    std::optional<Threat> threat;

    friend bool operator==(const MonsterView&, const MonsterView&) = default;
};

struct PlayerView : Fighter {
    Point position;
    Point facing;
    bool took_quick_step = false;  ///< a fast player's last step gave the world no turn, so the next will
    SettingId brightest;           ///< the lantern's, since the player last acted
    CallingId calling;
    StartingLanternId starting_lantern;
    int oil = 0;
    SettingId lantern;                ///< none if the game has no lantern
    std::optional<Point> lantern_at;  ///< none while it is carried
    int snuffed_turns = 0;            ///< until it can be opened again
    bool is_sputtering = false;       ///< the flame will ignite this cell next turn
    int dread = 0;
    int skill_charges = 0;
    int max_skill_charges = 0;
    std::vector<ItemView> inventory;
    std::vector<BoonId> boons;

    friend bool operator==(const PlayerView&, const PlayerView&) = default;
};

/// What the lit brazier underfoot will give, for oil or for a counter.
struct Offer {
    std::vector<BoonId> boons;
    int cost = 0;

    friend bool operator==(const Offer&, const Offer&) = default;
};

struct OptionView {
    std::optional<std::size_t> index;  ///< among its question's; none for the one reply to plain talk
    ItemId ware;                       ///< what it sells or buys
    std::string text;
    Price price;  ///< with the ware that it buys

    friend bool operator==(const OptionView&, const OptionView&) = default;
};

/// What the player has been asked. Nothing waits for the answer.
struct QuestionView {
    QuestionId id;
    int turn = 0;  ///< on which it was asked
    std::string title;
    std::string text;
    MonsterId speaker;
    TerrainId place;  ///< that asked it, if no monster did
    std::vector<OptionView> options;

    friend bool operator==(const QuestionView&, const QuestionView&) = default;
};

struct View {
    std::shared_ptr<const Pack> pack;
    RunState outcome = RunState::playing;
    std::string cause;  ///< of death: "killed by a rat"
    bool is_roaming = false;
    int turn = 0;
    int depth = 0;
    int winter = 0;
    int kills = 0;
    Lighting lighting = Lighting::dark;
    Grid<CellView> cells;
    std::vector<Point> visible;  ///< left empty where the whole map shows
    std::shared_ptr<const Grid<std::optional<CellColors>>> cell_colors;  ///< null unless the map has them
    PlayerView player;
    std::vector<MonsterView> monsters;  ///< the foes, nearest first
    std::vector<MonsterView> others;    ///< friends, neutrals and objects, nearest first
    std::vector<FloorItemView> items;   ///< seen or remembered
    std::vector<TimedTerrain> timed_terrain;
    Route route;
    std::vector<Stair> stairs;  ///< the lit and the dark, once they have been found
    std::optional<Offer> offer;
    std::optional<QuestionView> question;
    EndingId ending;  ///< if an effect has ended the run
    MonsterId goal_sealed_by;
    MonsterId exits_barred_by;
    std::vector<MonsterId> monsters_met;
    std::vector<ItemView> items_named;  ///< each look that has been named

    /// What stops the player from using the exit or the goal underfoot, if anything does.
    [[nodiscard]] MonsterId barred_by() const;

    [[nodiscard]] bool sees(Point at) const {
        return cells.contains(at) && cells[at].knowledge == Knowledge::visible;
    }

    /// Of any side.
    [[nodiscard]] const MonsterView* monster_at(Point at) const;
    [[nodiscard]] const MonsterView* foe_at(Point at) const;
    [[nodiscard]] const MonsterView* other_at(Point at) const;

    /// `monsters`, and then `others`.
    [[nodiscard]] std::vector<std::reference_wrapper<const MonsterView>> creatures() const;

    /// The one on top of the pile, which is the one that `PickUp` takes.
    [[nodiscard]] const FloorItemView* item_at(Point at) const;

    friend bool operator==(const View&, const View&) = default;
};

/// "spear", or "cloudy flask" while it is unknown.
const std::string& name_of(const Pack& pack, const ItemView& item);
char32_t glyph_of(const Pack& pack, const ItemView& item);
Color color_of(const Pack& pack, const ItemView& item);

/// What a step into one of `View::others` does.
Meeting meeting_with(const View& view, const MonsterView& other);

/// Whether walking over it picks it up.
bool is_gathered(const Pack& pack, const ItemView& item);

/// The pack's entry for an option of `View::question`, or null for the reply to plain talk.
const Option* definition_of(const View& view, const OptionView& option);

/// What choosing it does, in the pack's words or else the game's.
std::string detail_of(const View& view, const OptionView& option);

const FloorHeading& floor_of(const View& view);

/// Null unless one of the floor's two stairs is known to be there.
const Stair* stair_at(const View& view, Point at);

/// The sentences in which a stair says what is below.
std::string what_is_below(const View& view, const Stair& stair);

/// The sentence for where the player stands, and the terrain that it is about.
TerrainId terrain_here(const View& view);
std::string sentence_here(const View& view);

bool is_frozen_by_light(const Pack& pack, const MonsterView& monster);

/// In daylight the eye reaches further than the news matters: what lies or sleeps out there stops no walk.
bool is_far_off(const View& view, Point at);

/// What the player has of whatever boons cost, and its name.
int boon_funds(const View& view);
std::string boon_currency(const Pack& pack);

/// Whether the lantern lies at the player's feet.
bool is_on_lantern(const View& view);

/// "way down" or, in a game that is no descent, "way on".
std::string_view way_on(const Pack& pack);

/// Turns of light left at the lantern's setting or, while it is shuttered, at the dimmest open one.
int turns_of_oil(const View& view);

/// The highest level that the player's dread has reached, or null if the game has no dread.
const DreadLevel* dread_level(const View& view);

}  // namespace wickdelve
