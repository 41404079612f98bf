// What is remembered of the player between runs: settings.json and progress.json.
#pragma once

#include "app/storage/errands.hpp"
#include "ui/settings.hpp"

namespace wickdelve::app {

/// Losing it costs little: the prologue and the hints come again.
struct Progress {
    bool has_played = false;
    std::string last_run;  ///< the file that Continue opens
    std::vector<std::string>
        set_aside;  ///< damaged saves that have been gone on from, and are no longer listed
    std::vector<std::string> hints_seen;
    WICKDELVE_FIELDS(has_played, last_run, set_aside, hints_seen)
};

class Profile {
public:
    /// `problems` are lines to show, and with any the settings are the defaults.
    using OnLoaded =
        std::function<void(const ui::Settings& settings, const std::vector<std::string>& problems)>;

    explicit Profile(Errands& errands) : errands_{&errands} {}

    void load(OnLoaded then);

    /// Writes only what has changed, and never over a file that could not be read. `on_failure` gets the
    /// cause, and is called for the first failure alone.
    void keep(const ui::Settings& settings, std::function<void(const std::string&)> on_failure);

    [[nodiscard]] const Progress& progress() const { return progress_; }
    void change_progress(const std::function<void(Progress&)>& change);

private:
    Errands* errands_;
    Progress progress_;
    std::optional<std::string> settings_text_;  ///< as last kept; none if the file must be left alone
    bool may_write_progress_ = false;
    bool has_failed_ = false;
};

}  // namespace wickdelve::app
