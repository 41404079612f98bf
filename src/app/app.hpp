// The whole game as a platform sees it: one function from input to a frame.
//
// The app joins the interface to runs, settings and history. flow/ has the ways through the game, from the
// title to the last screen, and storage/ the files that they keep.
//
// It does no input or output itself. To read or write, it puts a request in the frame, and the platform's
// answer comes back as a later input (protocol.hpp). So the same code serves a disk, a browser's database
// and the tests' fake storage.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/preview.hpp"
#include "app/protocol.hpp"

namespace wickdelve {
struct Map;
struct Pack;
}  // namespace wickdelve

namespace wickdelve::app {

/// What a command line or a link asked for.
struct Launch {
    enum class Mode : std::uint8_t { play, roam, replay };

    Mode mode = Mode::play;
    std::shared_ptr<const Pack> pack;    ///< null for the core pack
    std::shared_ptr<const Pack> core;    ///< the edition of the core game to offer; null for the latest
    std::optional<std::string> edition;  ///< the same, as a link names it
    std::optional<std::string> seed;
    std::optional<std::string> calling;
    std::optional<std::string> winter;  ///< as it was given
    bool daily = false;
    std::optional<std::string> map_id;  ///< a map of the pack to roam
    std::shared_ptr<const Map> map;     ///< a map to roam that is loaded already, with `pack` as its pack

    /// A pack's files, which is then the game in any mode; or a map to roam and its terrainTypes.json; or a
    /// run under its absolute path.
    std::vector<File> files;
    std::optional<std::string> shared_replay;  ///< a link's fragment
    std::string watched;                       ///< under --watch, the path of `map`, or else of `pack`
    std::vector<std::string> watched_beneath;  ///< the packs that it is laid over, in a stack
};

/// The watched map or pack, as it has just been saved.
struct Reloaded {
    std::shared_ptr<const Pack> pack;  ///< null if any problem is an error
    std::shared_ptr<const Map> map;    ///< if it is a map that is watched
    Problems problems;
};

/// What the app cannot find out for itself.
struct Host {
    enum class Kind : std::uint8_t { window, terminal, text, web };
    /// What the title offers: the workshop, or this game's own files in it.
    enum class Workshop : std::uint8_t { none, plain, remix };

    Kind kind = Kind::window;
    std::uint64_t entropy = 0;  ///< for seeds that nobody chose

    /// Reads the wall clock. It cannot be worked out from `now`, which stands still while the machine sleeps.
    std::function<std::int64_t()> unix_ms = [] { return std::int64_t{0}; };
    bool prefers_reduced_motion = false;
    Workshop workshop = Workshop::none;

    [[nodiscard]] bool is_web() const { return kind == Kind::web; }

    /// On the desktop or in a browser, where there are sounds and a file chooser.
    [[nodiscard]] bool has_window() const { return kind == Kind::window || is_web(); }
};

class App {
public:
    App(Launch launch, const Host& host);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// The first input must be `Resized`.
    Frame update(const Input& input, screen::Time now);

    // These are no `Input`, so that none of their code goes into the page that players load.

    Frame reload(Reloaded saved, screen::Time now);
    Frame steer(Steering order, screen::Time now);
    /// Where the steered game stands, as JSON.
    std::string position();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Plays a run file's log with the core pack, and gives the hash that it ends on or else why it does not
/// match. It lets a platform show that it plays the same game as the others.
std::string verified_hash(std::string_view run_bytes);

}  // namespace wickdelve::app
