// A small file that other windows and tabs change too, such as the settings.
//
// Writing this game's own copy would undo their changes. So each change is kept as an edit, and is made to
// what the file holds when it has been read again. A file that cannot be read is left alone, and its edits
// wait until it is mended or reset.
#pragma once

#include "app/storage/pending_requests.hpp"
#include "app/storage/record.hpp"

namespace wickdelve::app {

template <class T>
class SharedFile {
public:
    struct Format {
        std::string_view name;
        std::expected<T, Unreadable> (*read)(std::string_view bytes);
        std::string (*write)(const T& value);
    };

    /// It is called later, and perhaps more than once, so it must own what it uses.
    using Edit = std::function<void(T&)>;

    SharedFile(PendingRequests& requests, Format format) : requests_{&requests}, format_{format} {}

    /// Gets the cause whenever edits could not be written.
    std::function<void(const std::string&)> on_failure = [](const std::string&) {};

    /// A missing file holds the defaults.
    [[nodiscard]] std::expected<T, Unreadable> value_in(const Stored& file) const {
        if (file.result == Stored::Result::missing) {
            return T{};
        }
        if (file.result != Stored::Result::done) {
            return std::unexpected{
                Unreadable{{fmt::format("{} could not be read: {}.", format_.name, file.bytes)}}};
        }
        return format_.read(file.bytes);
    }

    void edit(Edit change) {
        edits_.push_back(std::move(change));
        if (!is_writing_) {
            write_edits();
        }
    }

    /// Replaces the file with the defaults and the edits that wait. What it held is kept as NAME.previous.
    void reset(OnStored then) {
        requests_->store(Storage::Verb::rotate, std::string{format_.name}, std::move(then), edited_text(T{}));
    }

private:
    [[nodiscard]] std::string edited_text(T value) const {
        for (const Edit& change : edits_) {
            change(value);
        }
        return format_.write(value);
    }

    void write_edits() {
        is_writing_ = true;
        requests_->read_in_background(std::string{format_.name}, [this](const Stored& file) {
            const auto value = value_in(file);
            if (!value) {
                fail(file.result == Stored::Result::done
                         ? fmt::format("{} now has a mistake in it", format_.name)
                         : file.bytes);
            } else if (std::string text = edited_text(*value); text != format_.write(*value)) {
                const auto on_written = [this, count = std::ssize(edits_)](const Stored& stored) {
                    stored.result == Stored::Result::done ? finish(count) : fail(stored.bytes);
                };
                requests_->store(Storage::Verb::write, std::string{format_.name}, on_written,
                                 std::move(text));
            } else {
                finish(std::ssize(edits_));
            }
        });
    }

    void finish(std::ptrdiff_t edits_written) {
        is_writing_ = false;
        edits_.erase(edits_.begin(), edits_.begin() + edits_written);
        if (!edits_.empty()) {
            write_edits();
        }
    }

    /// The edits are tried again with the next one.
    void fail(const std::string& cause) {
        is_writing_ = false;
        on_failure(cause);
    }

    PendingRequests* requests_;
    Format format_;
    std::vector<Edit> edits_;  ///< not yet in the file
    bool is_writing_ = false;
};

}  // namespace wickdelve::app
