#include "run/playback/timeline.hpp"

#include <fmt/format.h>

#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

constexpr std::string_view too_much_to_replay =
    "is past the limit of a replay, which is 4 MiB of commands and 4096×4096 cells of floors to start from";

/// A console command may build a whole floor, so it counts for as much as this many steps.
constexpr int log_bytes_per_console_command = 1024;

std::int64_t cell_count(const World& world) {
    std::int64_t cells = std::ssize(world.floor.tiles.cells());
    for (const Floor& floor : world.other_floors) {
        cells += std::ssize(floor.tiles.cells());
    }
    return cells;
}

std::expected<World, std::string> first_world(const std::shared_ptr<const Pack>& pack, const Origin& origin,
                                              const Segment& segment, ReadLimits& allowance) {
    if (segment.start.empty()) {
        return Run::begin(pack, origin).transform([](const Run& run) { return run.world(); });
    }
    const auto json = parse_json("", segment.start);
    if (!json) {
        return std::unexpected{json.error().message};
    }
    return read_world(*pack, *json, PackIs::the_same, allowance);
}

}  // namespace

Timeline::Timeline(std::shared_ptr<const Pack> pack, World start, std::shared_ptr<ReadLimits> allowance)
    : pack_{std::move(pack)}, allowance_{std::move(allowance)} {
    checkpoints_.push_back(std::move(start));
}

std::expected<Timeline, std::string> Timeline::open(const std::shared_ptr<const Pack>& pack,
                                                    const Origin& origin, const Segment& segment,
                                                    std::shared_ptr<ReadLimits> allowance) {
    if (segment.rules != pack->edition) {
        return std::unexpected{
            fmt::format("needs edition {} of {}", segment.rules, pack_in_words(origin.pack))};
    }
    if (segment.pack_hash != pack->hash) {
        return std::unexpected{"needs another version of " + pack_in_words(origin.pack)};
    }
    allowance->log_bytes -= std::ssize(segment.commands);
    for (auto entry = segment.commands.find(console_prefix); entry != std::string::npos;
         entry = segment.commands.find(console_prefix, entry + 1)) {
        allowance->log_bytes -= log_bytes_per_console_command;
    }
    auto start = first_world(pack, origin, segment, *allowance);
    if (allowance->is_overdrawn()) {
        return std::unexpected{std::string{too_much_to_replay}};
    }
    if (!start) {
        return std::unexpected{"has a damaged start: " + start.error()};
    }
    Timeline timeline{pack, std::move(*start), std::move(allowance)};
    return timeline.follow(segment).transform([&] { return std::move(timeline); });
}

std::expected<void, std::string> Timeline::follow(const Segment& segment) {
    auto commands = decode_commands(segment.commands, *pack_);
    if (!commands) {
        return std::unexpected{"is damaged: " + commands.error()};
    }
    if (std::ssize(*commands) != segment.count) {
        return std::unexpected{"is damaged: its log is not the length that it states"};
    }
    segment_ = segment;
    commands_ = std::move(*commands);
    return {};
}

std::expected<void, std::string> Timeline::advance(Game& game, int position) {
    ++commands_played_;
    if (const auto events = play_logged(game, commands_[static_cast<std::size_t>(position)]); !events) {
        return std::unexpected{
            fmt::format("goes astray at command {}, which is refused: {}", position + 1, events.error())};
    }
    if (position + 1 == std::ssize(checkpoints_) * commands_per_checkpoint) {
        // Limit the memory that checkpoints take. Each byte of the starting world counts as one cell.
        allowance_->checkpoint_cells -= cell_count(game.world()) + std::ssize(segment_.start);
        if (allowance_->checkpoint_cells >= 0) {
            checkpoints_.push_back(game.world());
        }
    }
    return {};
}

std::expected<Game, std::string> Timeline::game_at(int position) {
    const int nearest =
        std::min(position / commands_per_checkpoint, static_cast<int>(checkpoints_.size()) - 1);
    Game game = Game::resume(pack_, checkpoints_[static_cast<std::size_t>(nearest)]);
    for (int at = nearest * commands_per_checkpoint; at < position; ++at) {
        if (auto went = advance(game, at); !went) {
            return std::unexpected{std::move(went.error())};
        }
    }
    return game;
}

std::expected<void, std::string> Timeline::check(const std::function<void(int, const Game&)>& visit) {
    Game game = Game::resume(pack_, checkpoints_.front());
    for (int position = 0;; ++position) {
        const bool is_last = position == segment_.count;
        const bool is_marked = position > 0 && position % commands_per_hash == 0;
        const auto mark = static_cast<std::size_t>(position / commands_per_hash);
        if ((is_marked && hash_of(game.world()) != segment_.hashes[mark - 1]) ||
            (is_last && hash_of(game.world()) != segment_.end_hash)) {
            return std::unexpected{fmt::format("does not match its recorded hash at command {}, on turn {}",
                                               position, game.world().turn)};
        }
        visit(position, game);
        if (is_last) {
            return {};
        }
        if (auto went = advance(game, position); !went) {
            return went;
        }
    }
}

Segment Timeline::segment_until(int position) const {
    Segment segment = segment_;
    segment.count = position;
    segment.hashes.resize(static_cast<std::size_t>(position / commands_per_hash));
    segment.commands.clear();
    for (const Logged& command : std::span{commands_}.first(static_cast<std::size_t>(position))) {
        append_command(segment.commands, *pack_, command);
    }
    return segment;
}

void Timeline::cut(int position) {
    segment_ = segment_until(position);
    commands_.resize(static_cast<std::size_t>(position));
    checkpoints_.resize(
        std::min(checkpoints_.size(), static_cast<std::size_t>(position / commands_per_checkpoint) + 1));
}

}  // namespace wickdelve
