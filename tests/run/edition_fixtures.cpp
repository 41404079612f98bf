#include "run/edition_fixtures.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include <catch2/catch_test_macros.hpp>

#include "loading/load.hpp"

namespace wickdelve {
namespace {

std::shared_ptr<const Pack> fixture_pack(const std::filesystem::path& folder) {
    std::vector<SourceFile> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.is_regular_file()) {
            files.push_back({entry.path().generic_string(), bytes_of_fixture(entry.path().string())});
        }
    }
    const LoadedPack loaded = load_pack(files);
    CAPTURE(folder);
    REQUIRE(loaded.problems.empty());
    return loaded.pack;
}

std::vector<ReleasedRun> read_released_runs(int edition) {
    const auto folder = std::filesystem::path{"tests/fixtures/editions"} / std::to_string(edition);
    std::vector<ReleasedRun> runs;
    std::error_code not_cut;
    for (const auto& entry : std::filesystem::directory_iterator{folder / "runs", not_cut}) {
        if (entry.path().extension() == ".json") {
            ReleasedRun& run =
                runs.emplace_back(entry.path().stem().string(), bytes_of_fixture(entry.path().string()));
            run.recording = read_recording(run.bytes).value();
            const std::string& pack = run.recording.origin.pack;
            run.pack = pack.empty() ? core_pack(edition) : fixture_pack(folder / "packs" / pack);
        }
    }
    std::ranges::sort(runs, {}, &ReleasedRun::name);
    return runs;
}

}  // namespace

std::string bytes_of_fixture(const std::string& path) {
    std::ostringstream bytes;
    bytes << std::ifstream{path}.rdbuf();
    return bytes.str();
}

const std::vector<ReleasedRun>& released_runs(int edition) {
    static std::map<int, std::vector<ReleasedRun>> known;
    if (!known.contains(edition)) {
        known[edition] = read_released_runs(edition);
    }
    return known[edition];
}

const ReleasedRun& released_run(int edition, std::string_view name) {
    const std::vector<ReleasedRun>& runs = released_runs(edition);
    const auto found = std::ranges::find(runs, name, &ReleasedRun::name);
    CAPTURE(edition, name);
    REQUIRE(found != runs.end());
    return *found;
}

}  // namespace wickdelve
