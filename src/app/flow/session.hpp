// One sitting at the game, from launch to quit, and the ways from each of its screens to the next.
#pragma once

#include "app/app.hpp"
#include "app/storage/autosave.hpp"
#include "app/storage/profile.hpp"
#include "app/storage/run_lists.hpp"
#include "run/playback/rewind.hpp"
#include "run/recording.hpp"
#include "ui/ui.hpp"
#include "ui/widgets/menu.hpp"

namespace wickdelve::ui {
class PlayPage;
}

namespace wickdelve::app {

using Then = std::function<void()>;

/// The run that is open.
struct Playing {
    std::shared_ptr<Autosave> save;
    std::string name;  ///< that it will have in the history
    ui::PlayPage* page = nullptr;
    Rewind rewind;
    bool is_in_history = false;
    std::optional<screen::Time> warned_at;  ///< that saving fails; none while it works
};

using Open = std::shared_ptr<Playing>;

/// The map that is being walked.
struct Roaming {
    Run run;
    std::string map_id;  ///< if it is one of the pack's
    ui::PlayPage* page = nullptr;
};

struct Session {
    Launch launch;
    Host host;
    std::shared_ptr<const Pack> pack;
    std::shared_ptr<const Pack> home_pack;  ///< to go back to: the core pack, or an exported game
    Random random;
    screen::Time now = 0;
    PendingRequests requests;
    Profile profile{requests};
    ui::Ui ui;
    Open playing;
    std::shared_ptr<Roaming> roaming;
    std::vector<std::string> reload_errors;  ///< of the last save, under --watch
    std::vector<Samples> sounds;
    bool is_closing_run = false;  ///< its last write is under way, so it must take no more turns
    bool is_quitting = false;

    void clear_screen() {
        ui.clear();
        roaming.reset();
    }

    [[nodiscard]] std::int64_t unix_ms() const { return host.unix_ms_at_zero + now; }
    [[nodiscard]] bool is_watching() const { return !launch.watched.empty(); }
    [[nodiscard]] bool is_web() const { return host.kind == Host::Kind::web; }
};

// launching.cpp

/// Does what the command line or the link asked for, and then `then`.
void follow_launch(Session& session, const Then& then);

/// Ends the program once all is written or, in a browser, goes to the title.
void quit(Session& session);

// title.cpp

void show_title(Session& session, const Then& then = {});

/// Asks for a calling, over the title. But a link that is reloaded in the middle of its run offers Continue,
/// and not a second run of the same seed.
void offer_seed(Session& session, RunMode mode, const std::string& seed, const Then& then);

// starting.cpp

void choose_calling(Session& session, RunMode mode, std::optional<std::string> seed = {});
void begin_at_once(Session& session, RunMode mode, const std::optional<std::string>& seed,
                   const std::string& calling);
std::string random_seed(Session& session);

// playing.cpp

/// Under a new name, so that it replaces no other run.
void start_run(Session& session, Run run, const Events& greeting = {});

/// `file` must be locked, and hold the run.
void play_run(Session& session, Run run, const std::string& file, const Events& greeting = {});

/// These two need an open run, and close whatever is over its map.
void run_console_command(Session& session, ConsoleCommand order);
void replace_run(Session& session, Run run, const Events& news);

void play_sounds(Session& session, const Events& events);

// closing.cpp

/// Saves and closes the open run, if there is one, and then goes on. If it cannot be saved, the player
/// decides.
void leave_run(Session& session, const Then& then);

/// As `leave_run`, and the run ends. One must be open.
void abandon_run(Session& session, const Then& then);

/// Puts it in the history, and leaves it open.
void retire_run(Session& session, const Open& playing, const OnSaved& then);

// console.cpp

/// For the open run or roam. Given words, it does what they name, or lists what they could mean.
std::function<void(std::string_view)> console_for(Session& session);

/// What a console command caused, or why it was refused.
Events console_news(const std::expected<Events, std::string>& result);

// reloading.cpp

void reload(Session& session, const Reloaded& saved);

// resuming.cpp

void resume_run(Session& session, const std::string& file, const Then& then = {});

/// What the log says when the run in `bytes` is opened.
Events welcome_back(const Session& session, const std::string& bytes);

// importing.cpp

void choose_files(Session& session);
void open_dropped(Session& session, const FilesDropped& dropped);

// exporting.cpp

void export_file(Session& session, const Origin& origin, std::string bytes);
ui::Callback exporting(Session& session, const Open& playing);
void share_link(Session& session, const Recording& recording);

// packs.cpp

/// Makes the pack in `launch.files` the game, if there is one. Gives its problems if it will not load.
std::vector<std::string> take_launch_pack(Session& session);

/// Leaves any open run for the pack's title screen, or else lists its problems.
void open_pack(Session& session, const std::vector<File>& files);

/// Takes the runs of other packs out of `runs`, and gives a sentence for each of those packs.
std::vector<std::string> sort_out_other_packs(const Session& session, std::vector<StoredRun>& runs);

/// What the title screen says of packs. `elsewhere` is from `sort_out_other_packs`.
std::vector<ui::MenuItem> pack_items(Session& session, std::vector<std::string> elsewhere);

/// How to open what another pack is needed for.
std::string how_to_change_pack(const Session& session, std::string_view name);

// notices.cpp

/// The first few, a line for each.
std::vector<std::string> problem_lines(const Problems& problems);
Events warnings_for_log(const Problems& problems);

void tell_lines(Session& session, std::string title, const std::vector<std::string>& lines,
                ui::Callback then = {});

// roaming.cpp

void choose_roam(Session& session);
void roam_dungeon(Session& session, const std::string& seed, const Then& on_quit);
void roam_named_map(Session& session, const std::string& id, const Then& on_quit);
void roam_map(Session& session, std::shared_ptr<const Pack> pack, const Map& map, const Then& on_quit,
              const Events& greeting = {});

// replays.cpp

/// `file` is a run or a link's recording. The viewer goes over whatever page is open.
void watch_replay(Session& session, const File& file, const Then& on_close = {});
void show_history(Session& session);

/// Starts a practice run where a replay or the demo has got to. No run may be open.
void take_over(Session& session, Run run);

// demo.cpp

void show_demo(Session& session);

}  // namespace wickdelve::app
