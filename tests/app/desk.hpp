// A platform for tests: the whole app, with a clock that is moved by hand and a disk in memory.
#pragma once

#include <deque>
#include <functional>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "app/app.hpp"
#include "run/run.hpp"

namespace wickdelve::app {

/// Several games may share one.
struct Disk {
    std::map<std::string, std::string> files;
    std::set<std::string> locks;
    std::function<bool(const Storage&)> fails = [](const Storage&) { return false; };
    int writes = 0;
    int games = 0;

    /// The JSON files whose names begin so.
    [[nodiscard]] std::vector<std::string> names(std::string_view folder) const;
    [[nodiscard]] Run run(const std::string& name) const;
    [[nodiscard]] Run only_run() const;

    void fill_up();
    void mend();
};

struct DeskOptions {
    Host::Kind kind = Host::Kind::window;
    screen::Resized size{.columns = 80, .rows = 24};
    bool answers_at_once = true;
};

class Desk {
public:
    explicit Desk(Disk& disk, Launch launch = {}, const DeskOptions& options = {});
    Desk(const Desk&) = delete;
    Desk& operator=(const Desk&) = delete;
    ~Desk();

    void send(const Input& input);
    void reload(Reloaded saved);

    /// Serves every request, and those that the answers lead to.
    void answer();

    /// Presses and releases a key, named by its position.
    void press(const std::string& code, int times = 1);
    void type(const std::string& line);
    void pad(screen::PadButton::Name name);

    /// On the first place where the screen shows `text`.
    void click(std::string_view text, screen::Pointer::Kind kind = screen::Pointer::Kind::left_button);

    /// Presses the button whose label begins so.
    void choose(std::string_view label);

    /// Moves the clock, waking the app whenever it asked.
    void wait(screen::Time duration);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(std::string_view wanted) const { return text().contains(wanted); }

    /// The 25th of December 2026, at noon in UTC.
    static constexpr std::int64_t start_ms = 1'798'200'000'000;

    screen::Time now = 0;
    std::int64_t slept = 0;  ///< milliseconds that the date has moved on by, while `now` stood still
    std::optional<screen::Time> wake_at;
    screen::Screen screen;
    screen::Words words;
    std::string news;  ///< all so far
    int frames = 0;
    std::vector<Samples> sounds;
    std::vector<Download> downloads;
    std::string link;
    std::string clipboard;
    Display display;
    bool is_choosing_files = false;
    bool has_forgotten_link = false;
    bool has_quit = false;

private:
    void take(const Frame& frame);
    Stored serve(const Storage& request);

    Disk* disk_;
    App app_;
    bool answers_at_once_;
    std::deque<Request> requests_;
    std::set<std::string> locks_;
};

/// Opens on the map.
Launch quick_start();

Launch loading(const std::string& path);

// Run files that are one wait from death, and one Enter from the next floor and from victory.
std::string doomed_run(RunMode mode = RunMode::descent);
std::string run_on_stairs();
std::string winning_run();

}  // namespace wickdelve::app
