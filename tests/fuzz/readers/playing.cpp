// What is done with a world once it has been read.
#include "assist/assist.hpp"
#include "forecast/forecast.hpp"
#include "forecast/question.hpp"
#include "fuzz/readers/readers.hpp"
#include "run/arenas.hpp"
#include "view/legal.hpp"

namespace wickdelve::fuzz {

void dabble(Run& run, int commands) {
    Random random = run.world().random;
    for (; commands > 0; --commands) {
        const View& view = run.view();
        const std::vector<Command> legal = legal_commands(view);
        promise(legal.empty() == (view.outcome != RunState::playing), "only a finished game has no commands");
        if (legal.empty()) {
            return;
        }
        const Advice advice = random.chance(30) ? random.pick(std::array{fight, explore, take_stairs})(view)
                                                : Advice{random.pick(legal)};
        const Command command = advice.value_or(legal.front());
        forecast(view, command);
        question_before(view, command);
        const auto events = run.act(command);
        promise(events.has_value(), "a legal or advised command is refused: " + events.error_or(""));
    }
}

void save_and_reload(const Run& run) {
    const auto again = load_run(run.view().pack, save_run(run).value());
    promise(again.has_value(), again ? "" : "the run's own save " + again.error().message);
    promise(hash_of(again->world()) == hash_of(run.world()), "saving and loading change the world");
}

std::vector<Run> runs_under_way() {
    std::vector<Run> runs = arenas();
    for (Run& run : runs) {
        dabble(run, 4);
    }
    return runs;
}

}  // namespace wickdelve::fuzz
