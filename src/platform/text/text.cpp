#include "platform/text/text.hpp"

#include <array>
#include <cstdio>

#include "platform/native/signals.hpp"

namespace wickdelve::platform {
namespace {

/// Nothing is drawn, but the app lays its pages out for some size.
constexpr screen::Resized imagined_screen{.columns = 128, .rows = 36};
constexpr std::size_t longest_line = std::size_t{1} << 20U;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

void print_news(const Changes& changes) {
    for (const screen::Words& words : changes.words) {
        for (const std::string& line : words.news) {
            std::puts(line.c_str());
        }
    }
    std::fflush(stdout);
}

/// Standard input, cut into lines. It is read directly, since `poll` cannot see what a stream has buffered.
class TypedLines {
public:
    void read_more() {
        std::array<char, 1U << 12U> block{};
        const ssize_t count = ::read(STDIN_FILENO, block.data(), block.size());
        if (count > 0) {
            unread_.append(block.data(), static_cast<std::size_t>(count));
        } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
            has_ended_ = true;
        }
    }

    std::optional<std::string> next() {
        const std::size_t end = unread_.find('\n');
        if (end == std::string::npos && (!has_ended_ || unread_.empty())) {
            return std::nullopt;
        }
        std::string line = unread_.substr(0, end);
        unread_.erase(0, line.size() + 1);
        if (line.ends_with('\r')) {
            line.pop_back();
        }
        return line.starts_with(byte_order_mark) ? line.substr(byte_order_mark.size()) : line;
    }

    [[nodiscard]] bool has_ended() const { return has_ended_; }
    [[nodiscard]] bool is_overlong() const { return unread_.size() > longest_line; }

private:
    std::string unread_;
    bool has_ended_ = false;
};

}  // namespace

ExitResult run_in_text(app::Launch launch) {
    Signals signals;
    AppRunner runner{std::move(launch), app::Host::Kind::text, [&signals] { signals.ring(); }};
    TypedLines lines;
    runner.send(imagined_screen);
    for (runner.present(print_news); !runner.is_over(); runner.present(print_news)) {
        if (signals.take() || std::ferror(stdout) != 0) {
            runner.leave();
        } else if (auto line = lines.next()) {
            runner.send(screen::LineTyped{std::move(*line)});
        } else if (lines.has_ended() || lines.is_overlong()) {
            runner.leave();
        } else if (signals.wait(STDIN_FILENO, runner.timeout())) {
            lines.read_more();
        }
        runner.wake_if_due();
    }
    return lines.is_overlong() ? std::unexpected("a line of input is longer than the limit of 1 MiB")
                               : runner.ending();
}

}  // namespace wickdelve::platform
