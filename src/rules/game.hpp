// The game as a function: a world and a command give a new world, and the events that the player perceived.
//
// All state is in `World` (world.hpp), a plain value that can be copied, saved and hashed. The rules are
// free functions that take a `Play` (play.hpp): the world, its pack, and caches such as light and paths,
// which `Game::resume` can work out again. turn.cpp has the order of a turn, and is the place to start
// reading.
//
// The rules name no content. They apply the effects, traits and behaviours that the pack lists. They use
// only integers and the world's own random numbers, so a seed and a list of commands give the same game
// everywhere. A change to what an old command does needs a gate in mechanics/mended_rules.hpp.
#pragma once

#include <expected>

#include "rules/console/console_command.hpp"
#include "rules/world.hpp"
#include "view/command.hpp"
#include "view/event.hpp"

namespace wickdelve {

struct Setup {
    std::uint64_t seed = 0;
    CallingId calling{0};
    bool with_prologue = false;
    int winter = 0;
    StartingLanternId lantern;
    LaterStartId start;
    std::string region;  ///< the id of the one to begin in. If empty, the seed picks
};

struct Play;
struct TraceStep;

/// Keeps a world, and the View of it, in step.
class Game {
public:
    static Game begin(std::shared_ptr<const Pack> pack, const Setup& setup);

    /// A run that starts on a given map, as the floor at `depth`.
    static Game begin_on(std::shared_ptr<const Pack> pack, const Setup& setup, const Map& map, int depth = 1);

    /// A walk with no monsters, lantern or harm.
    static Game roam(std::shared_ptr<const Pack> pack, const Map& map);

    /// Goes on from a world that was copied or loaded. Its ids must be valid in `pack`, and its points on its
    /// floors.
    static Game resume(std::shared_ptr<const Pack> pack, World world);

    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// A refused command changes nothing, and gives its reason as a sentence.
    std::expected<Events, std::string> act(const Command& command);

    /// As `act`, and lists the triggers and effects that it came to. See effects/trace.hpp.
    std::vector<TraceStep> trace(const Command& command);

    /// As `act`, for the practice console. It takes no turn.
    std::expected<Events, std::string> use_console(ConsoleCommand order);

    /// For a game that has just been resumed in an edited pack, or begun on an edited map to roam. A drawn
    /// map that has changed is laid out afresh, around the player's place in `unedited`.
    void catch_up_with_edit(const Game& unedited);

    // For trying out a pack. No log can hold these two, so a run must be taken up afresh after them.

    /// Moves the player to a cell, or else to the nearest that is safe.
    void stand_near(Point cell);
    /// Starts the floor at which a route ends.
    void go_by(Route route, int depth);

    /// What the last accepted command caused or, before any, the opening.
    [[nodiscard]] const Events& events() const;
    [[nodiscard]] const World& world() const;
    [[nodiscard]] const View& view() const;

private:
    explicit Game(std::unique_ptr<Play> play);

    std::unique_ptr<Play> play_;
};

}  // namespace wickdelve
