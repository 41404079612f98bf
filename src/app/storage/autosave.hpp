// A run and the file that it saves itself to.
#pragma once

#include "app/storage/pending_requests.hpp"
#include "run/run.hpp"
#include "ui/drawing/log.hpp"

namespace wickdelve::app {

/// The longest that a turn goes unsaved. It leaves the rest of a second for the disk.
inline constexpr screen::Time save_delay = 600;

/// Each callback gets the cause of a failure, or none.
using OnSaved = std::function<void(const std::optional<std::string>&)>;

/// Answers come later, so it must be owned by a `shared_ptr`. Its owner holds the file's lock.
class Autosave : public std::enable_shared_from_this<Autosave> {
public:
    Autosave(PendingRequests& requests, Run kept, std::string file)
        : run{std::move(kept)}, requests_{&requests}, file_{std::move(file)} {}

    Run run;
    const ui::Log* log = nullptr;  ///< saved with it
    OnSaved on_written;            ///< after each write

    /// Makes a write due within `delay`.
    void note_change(screen::Time now, screen::Time delay = save_delay);

    /// The file as it would be written now. It fails as `save_run` does.
    [[nodiscard]] std::expected<std::string, std::string> text() const;

    /// Writes now, unless the file is up to date. `then` waits for every write so far.
    void flush(OnSaved then = {});

    /// Puts the run in the history as `name`, and only then takes it from among those in progress.
    void retire(const std::string& name, std::string day, OnSaved then);

    /// When `flush` is next needed. After a failure that is the next turn's, so idle stays idle.
    [[nodiscard]] std::optional<screen::Time> due() const { return due_; }
    [[nodiscard]] const std::optional<std::string>& failure() const { return failure_; }
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    void finish_write(const Stored& stored);

    PendingRequests* requests_;
    std::string file_;
    std::optional<screen::Time> due_;
    std::optional<std::string> failure_;
    int writes_under_way_ = 0;
    std::vector<OnSaved> waiting_;
    bool is_retired_ = false;
};

}  // namespace wickdelve::app
