#include "run/playback/replay.hpp"

#include <fmt/format.h>

namespace wickdelve {
namespace {

constexpr std::ptrdiff_t messages_recalled = 8;
constexpr std::ptrdiff_t most_flaws_told = 8;

std::string flaw_sentence(const Log& log, std::size_t segment, std::string_view flaw) {
    const std::string subject =
        log.size() == 1 ? "This replay" : fmt::format("Part {} of {}", segment + 1, log.size());
    return fmt::format("{} {}{}", subject, flaw, flaw.ends_with('.') ? "" : ".");
}

}  // namespace

std::expected<Replay, std::string> Replay::open(const std::shared_ptr<const Pack>& pack,
                                                Recording recording) {
    if (const auto other = other_pack_needed(recording, *pack)) {
        return std::unexpected{fmt::format("This replay {}.", other->message)};
    }
    std::vector<Part> parts;
    std::vector<Arrival> arrivals;
    std::vector<Said> said;
    std::vector<std::string> flaws;
    const auto allowance = std::make_shared<ReadLimits>();
    for (std::size_t index = 0; index < recording.log.size() && !allowance->is_overdrawn(); ++index) {
        auto timeline = Timeline::open(pack, recording.origin, recording.log[index], allowance);
        if (!timeline) {
            flaws.push_back(flaw_sentence(recording.log, index, timeline.error()));
            continue;
        }
        // Passing from one part to the next is a step of its own.
        const int first = parts.empty() ? 0 : parts.back().first + parts.back().length + 1;
        Part& part = parts.emplace_back(std::move(*timeline), index, first);
        const auto sound = part.timeline.check([&](int played, const Game& game) {
            part.length = played;
            if (arrivals.empty() || arrivals.back().depth != game.view().depth) {
                arrivals.push_back({first + played, game.view().depth, floor_of(game.view()).region});
            }
            for (const Event& event : game.events()) {
                if (const auto* message = std::get_if<event::Message>(&event)) {
                    said.push_back({first + played, *message});
                }
            }
        });
        if (!sound) {
            flaws.push_back(flaw_sentence(recording.log, index, sound.error()));
        }
    }
    if (parts.empty()) {
        return std::unexpected{flaws.front()};
    }
    if (std::ssize(flaws) > most_flaws_told) {
        // The last stays, since it says why the replay ends where it does.
        flaws[most_flaws_told - 2] =
            fmt::format("Nor can {} more be shown whole.", std::ssize(flaws) - most_flaws_told + 1);
        flaws.erase(flaws.begin() + most_flaws_told - 1, flaws.end() - 1);
    }
    Replay replay{std::move(recording), parts.front().timeline.game_at(0).value()};
    replay.parts_ = std::move(parts);
    replay.arrivals_ = std::move(arrivals);
    replay.said_ = std::move(said);
    replay.flaws_ = std::move(flaws);
    return replay;
}

std::size_t Replay::part_at(int position) const {
    const auto after = std::ranges::upper_bound(parts_, position, {}, &Part::first);
    return static_cast<std::size_t>(after - parts_.begin()) - 1;
}

Events Replay::step() {
    if (position_ == length()) {
        return {};
    }
    const Part& part = parts_[part_at(position_)];
    const int played = position_ - part.first;
    if (played == part.length) {
        seek(position_ + 1);
        return {};
    }
    ++position_;
    return play_logged(game_, part.timeline.commands()[static_cast<std::size_t>(played)]).value_or(Events{});
}

Events Replay::seek(int position) {
    position = std::clamp(position, 0, length());
    Part& part = parts_[part_at(position)];
    if (auto game = part.timeline.game_at(position - part.first)) {
        game_ = std::move(*game);
        position_ = position;
    }
    const auto end = std::ranges::upper_bound(said_, position_, {}, &Said::position);
    Events recent;
    for (auto each = end - std::min(messages_recalled, end - said_.begin()); each != end; ++each) {
        recent.emplace_back(each->message);
    }
    return recent;
}

Run Replay::take_over() const {
    const Part& part = parts_[part_at(position_)];
    Log log = recording_.log;
    log.resize(part.segment + 1);
    log.back() = part.timeline.segment_until(position_ - part.first);
    Origin origin = recording_.origin;
    origin.mode = RunMode::practice;
    return Run{std::move(origin), std::move(log), Game::resume(view().pack, game_.world())};
}

std::int64_t Replay::commands_played() const {
    std::int64_t played = 0;
    for (const Part& part : parts_) {
        played += part.timeline.commands_played();
    }
    return played;
}

}  // namespace wickdelve
