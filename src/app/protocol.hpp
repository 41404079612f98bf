// All that passes between the app and a platform: input goes in, and a frame comes out.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/problem.hpp"
#include "screen/input.hpp"
#include "screen/screen.hpp"
#include "screen/words.hpp"

namespace wickdelve::screen {
struct Artwork;
}

namespace wickdelve::app {

/// Asks something of the player's storage. Each gets exactly one `Stored` back, in the order asked.
struct Storage {
    enum class Verb : std::uint8_t {
        read,
        write,   ///< all or nothing: a temporary file, flushed, then renamed. Makes missing folders
        rotate,  ///< as `write`, and what was there is kept as `name` + ".previous"
        remove,
        list,  ///< the names in the folder `name`, one a line; empty if there is no such folder
        lock,  ///< held until `unlock` or the end of the process; never waits
        unlock,
    };

    int id = 0;
    Verb verb = Verb::read;
    /// "settings.json" is in the settings folder and other relative names, such as "runs/1.json", in the
    /// data folder. An absolute path is a file that the player named.
    std::string name;
    std::string bytes;
};

/// Hands the player a file: a download in a browser, a new file natively. `Stored::bytes` says where it went.
struct Download {
    int id = 0;
    std::string name;
    std::string bytes;
};

/// Opens the system's file chooser. What is chosen comes back as `FilesDropped`.
struct ChooseFiles {
    std::string path;  ///< where there is no chooser, what the player has typed instead
};

/// Offers the page's own address with this fragment, and copies it. Answered by `Stored`.
struct ShareLink {
    int id = 0;
    std::string fragment;
};

/// Puts a line on the system's clipboard, where there is one. A page also says whether it could.
struct CopyText {
    std::string text;
};

/// Takes a link's replay out of the page's address, so that a reload does not hide the run behind it.
struct ForgetLink {};

/// Leaves the game for the workshop. Only a `Host` that has one is asked.
struct OpenWorkshop {};

/// Sets the cell size, as a percentage of 10×20 pixels. A new size comes back as `Resized`.
struct Display {
    int text_percent = 100;
    bool fullscreen = false;
};

/// The app has nothing left to write, and the platform may end.
struct Quit {};

using Request = std::variant<Storage, Download, ChooseFiles, ShareLink, CopyText, ForgetLink, OpenWorkshop,
                             Display, Quit>;

struct Stored {
    enum class Result : std::uint8_t { done, missing, locked, failed };

    int id = 0;
    Result result = Result::done;
    std::string bytes;  ///< what was read, or the cause of a failure
};

/// Its bytes may be cut one past the largest file allowed, which is enough to refuse it. A .xp is unzipped.
using File = SourceFile;

/// A run; a map, with its terrainTypes.json if it has one; or a pack's files, each named with its folders.
struct FilesDropped {
    std::vector<File> files;
    std::string failure;  ///< why they could not be read, if they could not
};

/// The game is being hidden, suspended or closed: save now. If `for_good`, `Quit` follows the writes.
struct Leaving {
    bool for_good = true;
};

using Input = std::variant<screen::Input, Stored, FilesDropped, Leaving>;

inline constexpr int sample_rate = 22050;
using Samples = std::vector<float>;  ///< mono

struct Frame {
    const screen::Screen* screen = nullptr;  ///< null if it has not changed; valid until the next update
    std::shared_ptr<const screen::Artwork> artwork;  ///< null if it has not changed
    std::optional<screen::Words> words;              ///< if they have changed
    std::vector<Samples> sounds;
    std::vector<Request> requests;
    std::optional<screen::Time> wake_at;  ///< with none, the platform blocks until there is input
    bool wants_text = false;              ///< a text field has the focus
    bool used_input = false;              ///< the key meant something here, so a browser must not act on it
};

}  // namespace wickdelve::app
