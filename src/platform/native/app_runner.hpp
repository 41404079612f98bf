// The app with a clock and a disk: the part of a front end that the window, terminal and text share.
//
// A front end is a loop. It blocks until there is input or the app has asked to be woken, sends that in, and
// shows what has changed. This class answers the app's storage requests from the disk, and tells it of edits
// under --watch. No front end knows a rule or a menu.
#pragma once

#include <deque>
#include <expected>
#include <functional>

#include "app/app.hpp"
#include "platform/native/store.hpp"
#include "platform/native/watcher.hpp"

namespace wickdelve::platform {

/// How a front end ended: well, or with a sentence for standard error.
using ExitResult = std::expected<void, std::string>;

/// All that the frames since the last showing ask for. A burst of input is drawn once.
struct Changes {
    const screen::Screen* screen = nullptr;          ///< null if it has not changed
    std::shared_ptr<const screen::Artwork> artwork;  ///< likewise
    std::vector<screen::Words> words;
    std::vector<app::Samples> sounds;
    std::optional<app::Display> display;
    std::optional<std::string> copied;  ///< for the clipboard
    bool choose_files = false;
};

class AppRunner {
public:
    /// The timeout of a wait that only input ends.
    static constexpr int forever = -1;

    /// `wake` must end the front end's wait. Under --watch it is called, on another thread, after each save.
    AppRunner(app::Launch launch, app::Host::Kind kind, const std::function<void()>& wake);

    void send(const app::Input& input);

    /// Shows what has changed, and only then writes, so that a slow disk never holds a frame back.
    void present(const std::function<void(const Changes&)>& show);

    /// Milliseconds until the app wants waking: 0 if it is due, or `forever`.
    [[nodiscard]] int timeout() const;
    void wake_if_due();

    /// Saves, and ends whatever the app answers: after a signal, nobody may be there to ask.
    void leave();

    [[nodiscard]] bool wants_text() const { return wants_text_; }
    [[nodiscard]] bool is_over() const { return is_over_; }

    /// An error if the last write failed, since the screen that said so is about to go.
    [[nodiscard]] ExitResult ending() const { return last_write_; }

private:
    [[nodiscard]] screen::Time now() const;
    void update(const app::Input& input);
    void take(app::Frame frame);
    void reload();
    void serve(const app::Storage& request);
    void serve(const app::Download& request);
    void serve(const app::ShareLink& request);
    void serve(const app::CopyText& request);
    void serve(app::ForgetLink request);
    void serve(app::OpenWorkshop request);
    void serve(const app::ChooseFiles& request);
    void serve(app::Display request);
    void serve(app::Quit request);
    void serve_next();
    void serve_all();

    screen::Time started_;
    std::vector<std::string> watched_;  ///< a map, or the packs of a stack
    bool watches_map_;
    std::vector<std::unique_ptr<Watcher>> watchers_;
    app::App app_;
    Store store_{players_folders()};
    std::deque<app::Request> requests_;
    screen::Screen screen_;
    Changes changes_;
    std::optional<screen::Time> wake_at_;
    ExitResult last_write_;
    bool wants_text_ = false;
    bool is_over_ = false;
};

}  // namespace wickdelve::platform
