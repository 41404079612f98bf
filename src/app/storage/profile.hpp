// What is remembered of the player between runs: settings.json and progress.json.
#pragma once

#include "app/storage/progress.hpp"
#include "app/storage/shared_file.hpp"
#include "ui/settings.hpp"

namespace wickdelve::app {

class Profile {
public:
    /// A file that is unreadable gives the defaults.
    struct Loaded {
        ui::Settings settings;
        std::optional<Unreadable> bad_settings;
        std::optional<Unreadable> bad_progress;
    };

    explicit Profile(PendingRequests& requests);

    /// `on_unsaved` gets the cause, the first time that a change to the settings cannot be kept.
    void load(std::function<void(const Loaded&)> then, std::function<void(const std::string&)> on_unsaved);

    /// Writes whatever has changed since the last time.
    void keep(const ui::Settings& settings);

    [[nodiscard]] const Progress& progress() const { return progress_; }

    /// `edit` is made at once, and later to the file, so it must own what it uses.
    void edit_progress(SharedFile<Progress>::Edit edit);

    /// Stops listing a save that will not open.
    void set_aside(const std::string& file);

    // Each keeps what the file held as NAME.previous.
    void reset_settings(OnStored then) { settings_file_.reset(std::move(then)); }
    void reset_progress(OnStored then) { progress_file_.reset(std::move(then)); }

private:
    PendingRequests* requests_;
    SharedFile<ui::Settings> settings_file_;
    SharedFile<Progress> progress_file_;
    ui::Settings settings_;  ///< as last kept
    Progress progress_;
    bool has_warned_ = false;  ///< that the settings are not being kept
};

}  // namespace wickdelve::app
