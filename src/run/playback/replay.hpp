// A recording, opened for watching. A position counts the commands played, over every segment that can be.
#pragma once

#include "run/playback/timeline.hpp"
#include "run/recording.hpp"

namespace wickdelve {

class Replay {
public:
    struct Arrival {
        int position = 0;
        int depth = 0;
        std::string region;  ///< its name
    };

    /// Plays it all once, to check it and to leave checkpoints. Fails, with a sentence, if no part of it can
    /// be played.
    static std::expected<Replay, std::string> open(const std::shared_ptr<const Pack>& pack,
                                                   Recording recording);

    /// Goes on by one command, and gives what that caused.
    Events step();

    /// Goes anywhere from 0 to `length`, and gives the messages of the commands just before.
    Events seek(int position);

    /// A practice run that goes on from here, with all that led here as its log.
    [[nodiscard]] Run take_over() const;

    [[nodiscard]] const View& view() const { return game_.view(); }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] int length() const { return parts_.back().first + parts_.back().length; }
    [[nodiscard]] const std::vector<Arrival>& arrivals() const { return arrivals_; }

    /// A sentence for each segment that is left out or cut short.
    [[nodiscard]] const std::vector<std::string>& flaws() const { return flaws_; }

    /// How many commands seeking has played in all, with those of opening.
    [[nodiscard]] std::int64_t commands_played() const;

private:
    struct Part {
        Timeline timeline;
        std::size_t segment = 0;
        int first = 0;   ///< the position of its start
        int length = 0;  ///< the commands that are sound
    };
    struct Said {
        int position = 0;
        event::Message message;
    };

    Replay(Recording recording, Game game) : recording_{std::move(recording)}, game_{std::move(game)} {}

    [[nodiscard]] std::size_t part_at(int position) const;

    Recording recording_;
    Game game_;
    int position_ = 0;
    std::vector<Part> parts_;
    std::vector<Arrival> arrivals_;
    std::vector<Said> said_;
    std::vector<std::string> flaws_;
};

}  // namespace wickdelve
