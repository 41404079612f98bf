// Help that plays for the player, one command at a time: exploring, travelling and closing with a foe. Each
// is a function of the View alone, so it cannot cheat and keeps no state. Call it again after every command.
#pragma once

#include <expected>
#include <span>

#include "view/command.hpp"
#include "view/view.hpp"

namespace wickdelve {

/// A command that the game will accept and that walks into no known harm, or a sentence that says why not.
using Advice = std::expected<Command, std::string>;

/// The nearest monster that makes it unwise to walk on unattended, or null. One that is asleep or running
/// away, that cannot act, or that can neither get at the player nor shoot, is no threat, or it could bar the
/// way for good. Nor is one that the lantern keeps off, or a far wanderer while the player is in the dark.
const MonsterView* nearest_threat(const View& view);

/// A step towards the nearest unknown cell, or towards loot that walking over would pick up. It refuses with
/// a threat in view or while a status is wounding the player, and will not close in on any other monster.
/// When nothing safe is left, the sentence names what bars the rest, if anything does.
/// It goes back for a lantern that has been set down, and will not go on without it.
Advice explore(const View& view);

/// The same, but these cells are goals too. The caller drops each once it has been stood on. If it
/// `goes_close`, it passes monsters that are no threat.
Advice explore_by_way_of(const View& view, std::span<const Point> calls, bool goes_close = false);

/// How far off that walk's next goal is.
int steps_to_explore(const View& view, std::span<const Point> calls);

/// The cells to walk through to reach `goal`, without the player's own. Where the goal cannot be stood on
/// safely, the route ends beside it. It is empty if there is no known way, or no need to move.
std::vector<Point> route_to(const View& view, Point goal);

/// The first step of that route. It does not refuse for a threat, so that a click can always retreat: take
/// one step only while `nearest_threat` finds something.
Advice travel_to(const View& view, Point goal);

bool knows_way_to(const View& view, Point goal);

/// A step to the edge of what is known, where that comes nearest to the goal. None if no edge can be reached
/// safely.
std::optional<Advice> explore_towards(const View& view, Point goal);

/// The known exit, or goal, that is the shortest walk away.
std::expected<Point, std::string> nearest_stairs(const View& view);

/// A step towards the lantern that has been set down or, on it, `PickUp`.
Advice fetch_lantern(const View& view);

/// A step towards those stairs or, on them, `Descend`. It goes back for the lantern first, if it can.
Advice take_stairs(const View& view);

/// The same, for one of several exits. With none chosen, the nearest.
Advice take_chosen_stairs(const View& view, std::optional<Point> chosen);

/// Where to bowl the lantern so that it wounds the foe at once, and not the player. None if it would not.
std::optional<Point> place_to_wound(const View& view, const MonsterView& foe);

/// Strikes or shoots the nearest foe in view that it can, or else steps towards it. It steps into no known
/// harm, but it stays to strike wherever it is.
Advice fight(const View& view);

/// `fight` for a person, who may be hammering the key. It stops and says why wherever there is something to
/// decide: on a red cell, at low health, before a blow that would do the player harm or start a fire, and
/// when a chase is getting nowhere. That last is why it keeps count.
class FightKey {
public:
    Advice press(const View& view);

private:
    int next_turn_ = -1;  ///< on which a press goes on with the same chase
    int steps_left_ = 0;
};

struct Landmark {
    std::string name;
    Point position;
    char32_t glyph = 0;
    Color color;
    bool is_item = false;
    bool is_way_out = false;
};

/// Remembered items, people, objects and notable terrain, nearest first. A patch of one terrain is listed
/// once.
std::vector<Landmark> landmarks(const View& view);

}  // namespace wickdelve
