// What is remembered of the player between runs: settings.json and progress.json.
#pragma once

#include "app/storage/pending_requests.hpp"
#include "ui/settings.hpp"

namespace wickdelve::app {

/// Losing it costs little: the prologue and the hints come again.
struct Progress {
    struct Played {
        std::string pack;      ///< `Pack::name`
        std::string last_run;  ///< the file that Continue opens
        WICKDELVE_FIELDS(pack, last_run)
    };

    std::vector<Played> played;  ///< each pack in which a run has been started
    std::vector<std::string>
        set_aside;  ///< damaged saves that have been gone on from, and are no longer listed
    std::vector<std::string> hints_seen;
    WICKDELVE_FIELDS(played, set_aside, hints_seen)

    /// Null before the pack's first run.
    [[nodiscard]] const Played* in(std::string_view pack) const;

    /// An empty `file` leaves Continue as it was.
    void note_run(const std::string& pack, const std::string& file);
};

class Profile {
public:
    /// `problems` are lines to show, and with any the settings are the defaults.
    using OnLoaded =
        std::function<void(const ui::Settings& settings, const std::vector<std::string>& problems)>;

    explicit Profile(PendingRequests& requests) : requests_{&requests} {}

    void load(OnLoaded then);

    /// Writes only what has changed, and never over a file that could not be read. `on_failure` gets the
    /// cause, and is called for the first failure alone.
    void keep(const ui::Settings& settings, std::function<void(const std::string&)> on_failure);

    [[nodiscard]] const Progress& progress() const { return progress_; }
    void change_progress(const std::function<void(Progress&)>& change);

private:
    PendingRequests* requests_;
    Progress progress_;
    std::optional<std::string> settings_text_;  ///< as last kept; none if the file must be left alone
    bool may_write_progress_ = false;
    bool has_failed_ = false;
};

}  // namespace wickdelve::app
