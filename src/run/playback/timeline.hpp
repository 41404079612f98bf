// One segment of a log, played again from its start or from the nearest checkpoint.
#pragma once

#include <functional>

#include "run/read_limits.hpp"
#include "run/run.hpp"

namespace wickdelve {

/// So a seek plays fewer commands than this.
inline constexpr int commands_per_checkpoint = 200;

class Timeline {
public:
    /// Fails, with words that follow "it", if the segment needs another version of the pack or cannot be
    /// read.
    static std::expected<Timeline, std::string> open(const std::shared_ptr<const Pack>& pack,
                                                     const Origin& origin, const Segment& segment,
                                                     std::shared_ptr<ReadLimits> allowance);

    /// Takes on the commands of a segment that has only grown since it was opened or cut.
    std::expected<void, std::string> follow(const Segment& segment);

    /// The game after so many commands. What is played on the way leaves checkpoints.
    std::expected<Game, std::string> game_at(int position);

    /// Plays every command and compares every recorded hash. `visit(position, game)` sees each position that
    /// is sound so far, from 0. Gives the first that is not, as words that follow "it".
    std::expected<void, std::string> check(const std::function<void(int, const Game&)>& visit);

    /// The segment as it was after so many commands.
    [[nodiscard]] Segment segment_until(int position) const;

    /// Forgets all that came after so many commands.
    void cut(int position);

    [[nodiscard]] const std::vector<Logged>& commands() const { return commands_; }

    /// How many commands have been played in all, which is what seeking costs.
    [[nodiscard]] std::int64_t commands_played() const { return commands_played_; }

private:
    Timeline(std::shared_ptr<const Pack> pack, World start, std::shared_ptr<ReadLimits> allowance);

    std::expected<void, std::string> advance(Game& game, int position);

    std::shared_ptr<const Pack> pack_;
    std::shared_ptr<ReadLimits> allowance_;  ///< shared by the segments of a log
    Segment segment_;
    std::vector<Logged> commands_;
    std::vector<World> checkpoints_;
    std::int64_t commands_played_ = 0;
};

}  // namespace wickdelve
