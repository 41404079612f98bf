// Measures the heap and the time that the whole app takes to start and open histories of several lengths, and
// prints Markdown. Storage is a stand-in that makes each card as it is read.
#include <deque>

#include <fmt/format.h>

#include "app/app.hpp"
#include "app/storage/record.hpp"
#include "app/storage/run_lists.hpp"
#include "heap.hpp"
#include "loading/load.hpp"

namespace wickdelve::bench {
namespace {

app::Stored answer_for(const app::Storage& request, int runs) {
    app::Stored answer{request.id};
    if (request.name == "history") {
        for (int run = 0; run < runs; ++run) {
            answer.bytes += app::new_run_name(std::int64_t{run} * 3'600'000, 1) + '\n';
        }
    } else if (request.name.starts_with("history/")) {
        answer.bytes = app::record_text(ui::RunCard{.outcome = RunState::dead,
                                                    .cause = "killed by a hound in the dark",
                                                    .mode = "descent",
                                                    .seed = "12345678",
                                                    .calling = "Warden",
                                                    .region = "The Drowned Archive",
                                                    .depth = 5,
                                                    .turns = 2345,
                                                    .kills = 40,
                                                    .day = "2026-12-25"});
    } else if (request.verb == app::Storage::Verb::read) {
        answer.result = app::Stored::Result::missing;
    }
    return answer;
}

void open_history_of(int runs) {
    app::App game{{}, {}};
    std::deque<app::Request> requests;
    screen::Words words;
    const auto update = [&](const app::Input& input) {
        app::Frame frame = game.update(input, 0);
        words = frame.words.value_or(words);
        std::ranges::move(frame.requests, std::back_inserter(requests));
    };
    for (const screen::Input& input : {screen::Input{screen::Resized{.columns = 128, .rows = 36}},
                                       screen::Input{screen::LineTyped{"history"}}}) {
        for (update(input); !requests.empty(); requests.pop_front()) {
            if (const auto* request = std::get_if<app::Storage>(&requests.front())) {
                update(answer_for(*request, runs));
            }
        }
    }
    require(words.title == "History" && words.lines.at(0).starts_with(fmt::format("{} runs", runs)),
            "the history");
}

void print_history() {
    require(core_pack() != nullptr, "the core pack");
    print_table_head({"Runs in the history", "Time to open", "Peak heap"});
    for (const int runs : {100, 1000, 4000, 10'000}) {
        const Work opening = [runs] { open_history_of(runs); };
        print_row({std::to_string(runs), duration_text(time_once(opening)),
                   fmt::format("{:.1f} MB", peak_bytes(opening) / 1e6)});
    }
}

}  // namespace
}  // namespace wickdelve::bench

int main() {
    wickdelve::bench::print_history();
}
