#include "app/storage/saved_messages.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "run/snapshot/snapshot_reader.hpp"
#include "run/snapshot/snapshot_writer.hpp"

namespace wickdelve::app {
namespace {

/// They are written with every save, so the log's thousands would be most of the file.
constexpr std::ptrdiff_t most_saved_messages = 500;

/// By `Tone`.
constexpr std::array<std::string_view, 6> saved_tones{"", "faint", "good", "warning", "danger", "story"};
static_assert(saved_tones.size() == static_cast<std::size_t>(Tone::story) + 1);

struct SavedMessage {
    std::string text;
    std::string tone;
    int turn = 0;
    int repeats = 0;
    WICKDELVE_FIELDS(text, tone, turn, repeats)
};

template <class List>
auto last_messages(const List& all) {
    return std::ranges::subrange{all.end() - std::min(most_saved_messages, std::ssize(all)), all.end()};
}

}  // namespace

std::string messages_text(const ui::Log& log) {
    std::vector<SavedMessage> saved;
    for (const ui::LogEntry& entry : last_messages(log.entries())) {
        if (!entry.is_remark) {
            const std::string_view tone = saved_tones.at(static_cast<std::size_t>(entry.tone));
            saved.push_back({entry.text, std::string{tone}, entry.turn, entry.times - 1});
        }
    }
    SnapshotWriter writer;
    writer.write(saved);
    return writer.text;
}

ui::Log messages_in(std::string_view run_file) {
    const auto file = parse_json("", run_file);
    SnapshotReader reader;
    std::vector<SavedMessage> saved;
    if (const Json* messages = file ? file->find("messages") : nullptr) {
        reader.read(*messages, saved);
    }
    if (!reader.problem().empty()) {
        return {};
    }
    std::deque<ui::LogEntry> entries;
    for (const SavedMessage& message : last_messages(saved)) {
        const auto tone = std::ranges::find(saved_tones, message.tone) - saved_tones.begin();
        entries.push_back({.text = harmless(message.text),
                           .tone = tone < std::ssize(saved_tones) ? static_cast<Tone>(tone) : Tone::plain,
                           .turn = message.turn,
                           .times = std::max(message.repeats, 0) + 1,
                           .is_fresh = false});
    }
    return ui::Log{std::move(entries)};
}

}  // namespace wickdelve::app
