// What became of a run that a bot played, gathered from its Views.
#pragma once

#include "bots/policy.hpp"

namespace wickdelve::bots {

WICKDELVE_ENUM(RunResult, won, dead, stuck)

/// The player on arriving at a floor.
struct Arrival {
    int depth = 0;
    int turn = 0;
    int hp = 0;
    int oil = 0;
    WICKDELVE_FIELDS(depth, turn, hp, oil)
};

/// Content is named by id, so a record can be read without its pack.
struct Record {
    std::string seed;
    int edition = first_edition;
    int winter = 0;
    int score = 0;
    std::string policy;
    std::string calling;
    RunResult status = RunResult::stuck;
    int depth = 0;
    int turns = 0;
    int kills = 0;
    std::string cause;
    bool sudden = false;  ///< it died in one turn from above half health
    std::vector<Arrival> floors;
    std::vector<std::string> items;  ///< every known kind that it carried
    std::vector<std::string> boons;
    std::vector<std::string> regions;  ///< in the order entered
    WICKDELVE_FIELDS(seed, policy, calling, status, depth, turns, kills, cause, sudden, floors, items, boons,
                     edition, winter, score, regions)
};

class Recorder {
public:
    /// Takes the first View, and the one after each command. False once the run has ended or stalled.
    bool observe(const View& view);

    /// All but the seed and the policy.
    [[nodiscard]] const Record& record() const { return record_; }

private:
    void note_belongings(const View& view);
    [[nodiscard]] std::string stall(const View& view) const;

    Record record_;
    std::vector<ItemId> carried_;
    int commands_this_turn_ = 0;
    bool was_above_half_ = false;
};

/// Lets a policy play to the end. `game` is anything with `view()` and `act(command)`, such as a `Run`.
template <class Playable>
Record play_out(Playable& game, Policy& policy) {
    Recorder recorder;
    while (recorder.observe(game.view())) {
        if (const auto events = game.act(policy.decide(game.view())); !events) {
            Record record = recorder.record();
            record.cause = "was refused: " + events.error();
            return record;
        }
    }
    return recorder.record();
}

}  // namespace wickdelve::bots
