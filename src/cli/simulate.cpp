// `wickdelve simulate`: a bot plays a range of seeds, on every core.
#include <cctype>
#include <cstdio>
#include <fmt/format.h>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "bots/policy.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/outputs.hpp"
#include "cli/simulate_summary.hpp"
#include "platform/native/environment.hpp"
#include "rules/record/score.hpp"
#include "run/run.hpp"

namespace wickdelve::cli {
namespace {

constexpr std::uint64_t most_simulated_runs = 1'000'000;
constexpr std::uint64_t most_jobs = 256;
constexpr std::size_t progress_bar_width = 30;

using Played = std::expected<bots::Record, std::string>;

std::string unwritable(const std::string& path, const std::string& cause) {
    return fmt::format("{} cannot be written: {}", path, cause);
}

std::expected<void, std::string> write_simulation_file(const Outputs& outputs, const std::string& path,
                                                       std::string_view bytes) {
    return outputs.write(path, bytes).transform_error([&](const std::string& cause) {
        return unwritable(path, cause);
    });
}

/// A pack's ids are its maker's text, and must not lead out of the folder.
std::string kept_run_name(const bots::Record& record) {
    std::string name = fmt::format("{}-{}-{}", record.policy, record.calling, record.seed);
    name += record.winter > 0 ? fmt::format("-winter-{}", record.winter) : "";
    std::ranges::replace_if(
        name, [](unsigned char each) { return std::isalnum(each) == 0 && each != '-'; }, '_');
    return name + ".json";
}

/// Runs finish in any order, and are reported in the order of their seeds.
class Simulation {
public:
    Simulation(const SimulateOptions& options, std::shared_ptr<const Pack> pack, int winter)
        : options_{options}, pack_{std::move(pack)}, winter_{winter},
          runs_{options.last_seed - options.first_seed + 1} {}

    std::expected<Records, std::string> play_all() {
        const std::uint64_t wanted =
            options_.jobs > 0 ? static_cast<unsigned>(options_.jobs) : std::thread::hardware_concurrency();
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 < std::min({wanted, runs_, most_jobs})) {
            helpers.emplace_back([this] { work(); });
        }
        work();
        helpers.clear();
        draw_progress("");
        if (!failure_.empty()) {
            return std::unexpected{failure_};
        }
        return std::move(records_);
    }

private:
    void work() {
        std::unique_lock lock{mutex_};
        while (started_ < runs_ && failure_.empty()) {
            const std::uint64_t index = started_++;
            lock.unlock();
            Played played = play(options_.first_seed + index);
            lock.lock();
            if (played) {
                report(index, std::move(*played));
            } else {
                failure_ = played.error();
            }
        }
    }

    [[nodiscard]] Played play(std::uint64_t seed) const {
        auto run =
            Run::begin(pack_, {.seed = std::to_string(seed), .calling = options_.calling, .winter = winter_});
        if (!run) {
            return std::unexpected{run.error()};
        }
        bots::Record record = bots::play_out(*run, *bots::make_policy(options_.policy, *pack_, seed));
        record.seed = run->origin().seed;
        record.edition = pack_->edition;
        record.winter = winter_;
        record.score = score_of(*pack_, run->world());
        record.policy = options_.policy;
        if (options_.keep.empty()) {
            return record;
        }
        const std::string path = options_.keep + "/" + kept_run_name(record);
        return save_run(*run)
            .and_then([&](const std::string& bytes) { return write_simulation_file(outputs_, path, bytes); })
            .transform([&] { return record; });
    }

    void report(std::uint64_t index, bots::Record record) {
        draw_progress("");
        early_.emplace(index, std::move(record));
        while (auto next = early_.extract(records_.size())) {
            if (options_.json &&
                (std::puts(record_text(next.mapped()).c_str()) == EOF || std::fflush(stdout) != 0)) {
                failure_ = "the results could not be written to standard output";
            }
            records_.push_back(std::move(next.mapped()));
        }
        const std::size_t done = records_.size() + early_.size();
        const std::string bar(static_cast<std::size_t>(done * progress_bar_width / runs_), '#');
        draw_progress(fmt::format("[{:.<{}}] {}/{}", bar, progress_bar_width, done, runs_));
    }

    static void draw_progress(std::string_view line) {
        if (platform::is_error_a_terminal()) {
            fmt::print(stderr, "\r\x1b[K{}", line);
        }
    }

    const SimulateOptions& options_;
    std::shared_ptr<const Pack> pack_;
    int winter_;
    std::uint64_t runs_;
    Outputs outputs_{options_.packs};

    std::mutex mutex_;  ///< guards all that follows
    std::uint64_t started_ = 0;
    std::map<std::uint64_t, bots::Record> early_;
    Records records_;
    std::string failure_;
};

// Each of these two prints why if it gives nothing.

std::optional<Records> play_seeds(SimulateOptions options) {
    const std::shared_ptr<const Pack> pack = open_pack(options.packs, options.edition);
    const CallingId calling = pack ? choose_calling(*pack, options.calling) : CallingId{};
    const std::optional<int> winter = calling ? choose_winter(*pack, options.winter) : std::nullopt;
    if (!winter) {
        return std::nullopt;
    }
    options.calling = (*pack)[calling].id;
    if (!bots::make_policy(options.policy, *pack, 0)) {
        const std::string hint = suggestion(options.policy, bots::policy_names(*pack));
        fail("there is no policy " + in_quotes(options.policy) +
             (hint.empty() ? "; try random, autopilot, brawler, tactician or sneak" : hint));
        return std::nullopt;
    }
    if (options.last_seed - options.first_seed >= most_simulated_runs) {
        fail(fmt::format("the limit is {} seeds at a time; split the range and join the results",
                         most_simulated_runs));
        return std::nullopt;
    }
    auto records = Simulation{options, pack, *winter}.play_all();
    if (!records) {
        fail(records.error());
        return std::nullopt;
    }
    return std::move(*records);
}

std::optional<Records> read_results(const std::vector<std::string>& paths) {
    Records all;
    // Ranges that overlap would otherwise count a run twice, and narrow the intervals.
    std::set<std::string> seen;
    for (const std::string& path : paths) {
        const auto records = platform::read_source(path).and_then(parse_records);
        if (!records) {
            print_problems(std::array{records.error()});
            return std::nullopt;
        }
        if (records->empty()) {
            fail(path + " holds no results");
            return std::nullopt;
        }
        std::ranges::copy_if(*records, std::back_inserter(all),
                             [&](const bots::Record& each) { return seen.insert(record_text(each)).second; });
    }
    return all;
}

}  // namespace

int run_simulate(const SimulateOptions& options) {
    std::vector<std::string> inputs = options.from;
    inputs.insert(inputs.end(), options.packs.begin(), options.packs.end());
    const Outputs outputs{inputs};
    if (const auto free = outputs.check(options.report); !options.report.empty() && !free) {
        return fail(unwritable(options.report, free.error()));
    }
    const std::optional<Records> records =
        options.from.empty() ? play_seeds(options) : read_results(options.from);
    if (!records) {
        return exit_bad_input;
    }
    const std::vector<Summary> summaries = summarise(*records);
    if (!options.json) {
        for (const Summary& summary : summaries) {
            fmt::print("{}{}", &summary == summaries.data() ? "" : "\n", summary_table(summary));
        }
    } else if (!options.from.empty()) {
        for (const bots::Record& record : *records) {
            fmt::print("{}\n", record_text(record));
        }
    }
    if (!options.report.empty()) {
        if (const auto written = write_simulation_file(outputs, options.report, report_page(summaries));
            !written) {
            return fail(written.error());
        }
    }
    return exit_done;
}

}  // namespace wickdelve::cli
