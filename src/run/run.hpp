// One run: a game in progress, and the log of every command that led to it.
//
// A run's file holds both a snapshot of the world and the log. Opening it reads the snapshot (snapshot/), so
// it is quick however long the run. A replay plays the log instead (playback/), and checks the world against
// a hash that was recorded every hundred commands. Undo is a replay from the nearest checkpoint.
//
// A log is a list of segments, each played with one version of one pack. If the pack has been edited, the
// snapshot is adapted to it and a new segment begins. This layer plays the pack that it is given:
// app/storage/run_editions.hpp finds the one of the run's own edition.
#pragma once

#include "rules/game.hpp"
#include "run/log.hpp"

namespace wickdelve {

/// Only in `practice` can turns be undone, or the console used. A `roam` is not logged and cannot be saved.
WICKDELVE_ENUM(RunMode, descent, daily, practice, roam)

/// What a run was started from.
struct Origin {
    RunMode mode = RunMode::descent;
    std::string seed;     ///< as the player gave it
    std::string calling;  ///< an id
    bool with_prologue = false;
    std::string pack;  ///< `Pack::name`, which `Run` fills in
    int winter = 0;
    std::string lantern;  ///< the id of a starting lantern, or empty for the plain one
    std::string start;    ///< the id of a later start, or empty
    std::string region;   ///< the id of the one to begin in, of those at that depth. If empty, the seed picks
    WICKDELVE_FIELDS(mode, seed, calling, with_prologue, pack, winter, lantern, start, region)

    friend bool operator==(const Origin&, const Origin&) = default;
};

class Run {
public:
    /// With no calling named, the pack's first. Fails, with a sentence, if the pack lacks what it names.
    static std::expected<Run, std::string> begin(std::shared_ptr<const Pack> pack, Origin origin);

    /// A run whose log begins at whatever point `game` has reached.
    static Run take_up(Origin origin, Game game);

    static Run roam(std::shared_ptr<const Pack> pack, const Map& map);

    /// The last segment of `log` must lead to `game`.
    Run(Origin origin, Log log, Game game);

    /// As `Game::act`. An accepted command is logged.
    std::expected<Events, std::string> act(const Command& command);

    /// As `Game::use_console`, and logged likewise. A descent or a daily has no console.
    std::expected<Events, std::string> use_console(ConsoleCommand order);

    [[nodiscard]] bool is_over() const { return view().outcome != RunState::playing; }
    [[nodiscard]] bool is_practice() const { return origin_.mode == RunMode::practice; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const View& view() const { return game_.view(); }
    [[nodiscard]] const World& world() const { return game_.world(); }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] const Log& log() const { return log_; }

    /// The interface's letter for each item carried. It is saved with the run, but is no part of the game.
    std::string item_letters;

private:
    std::expected<Events, std::string> play(const Logged& logged);

    Origin origin_;
    Log log_;
    Game game_;
};

/// Of every listed field, and the same on every platform. It reads the whole floor.
std::uint64_t hash_of(const World& world);

/// Sixteen hexadecimal digits, as a bot's reply and a verified replay show a hash.
std::string hash_digits(std::uint64_t hash);

/// The run as a file, with `messages` if there are any: JSON that only the interface reads. Fails, with a
/// sentence, for a roam, and for a run so large that its file would not open.
std::expected<std::string, std::string> save_run(const Run& run, std::string_view messages = {});

struct LoadFailure {
    enum class Kind : std::uint8_t { not_a_run, damaged, newer, other_pack };

    Kind kind = Kind::damaged;
    std::string message;  ///< follows a file's name: "is damaged: ..."
    std::string pack;     ///< the name of the other pack
};

/// `the pack "name"`, or `the core game`.
std::string pack_in_words(std::string_view name);

/// Reads the snapshot and never replays. If the pack has been edited since the run was last played, or is
/// of another edition, whatever has gone is left out and the log starts a new segment. A run of another pack
/// is refused.
std::expected<Run, LoadFailure> load_run(std::shared_ptr<const Pack> pack, std::string_view bytes);

}  // namespace wickdelve
