#include "app/storage/autosave.hpp"

#include "app/storage/run_lists.hpp"
#include "app/storage/saved_messages.hpp"

namespace wickdelve::app {
namespace {

std::optional<std::string> failure_in(const Stored& stored) {
    return stored.result == Stored::Result::done ? std::nullopt : std::optional{stored.bytes};
}

}  // namespace

void Autosave::note_change(screen::Time now, screen::Time delay) {
    due_ = std::min(due_.value_or(now + delay), now + delay);
}

std::expected<std::string, std::string> Autosave::text() const {
    return save_run(run, log != nullptr ? messages_text(*log) : "");
}

void Autosave::flush(OnSaved then) {
    if (!is_retired_ && (due_ || failure_)) {
        ++writes_under_way_;
        const auto finish = [self = shared_from_this()](const Stored& stored) { self->finish_write(stored); };
        if (auto bytes = text()) {
            requests_->store(Storage::Verb::rotate, file_, finish, std::move(*bytes));
        } else {
            finish({.result = Stored::Result::failed, .bytes = "it has outgrown the limits of a file"});
        }
    }
    due_.reset();
    if (then && writes_under_way_ > 0) {
        waiting_.push_back(std::move(then));
    } else if (then) {
        then(is_retired_ ? std::nullopt : failure_);
    }
}

void Autosave::finish_write(const Stored& stored) {
    failure_ = failure_in(stored);
    if (on_written) {
        on_written(failure_);
    }
    if (--writes_under_way_ == 0) {
        for (const OnSaved& then : std::exchange(waiting_, {})) {
            then(failure_);
        }
    }
}

void Autosave::retire(const std::string& name, std::string day, OnSaved then) {
    flush();
    const auto finish = [self = shared_from_this(), then = std::move(then)](const Stored& stored) {
        if (stored.result == Stored::Result::done && name_in_runs(self->file_)) {
            self->is_retired_ = true;
            remove_run(*self->requests_, self->file_);
        }
        then(failure_in(stored));
    };
    add_to_history(*requests_, name, run, std::move(day), finish);
}

}  // namespace wickdelve::app
