// The runs and packs in tests/fixtures/editions, which scripts/record-edition.mjs made with each release.
#pragma once

#include "run/recording.hpp"

namespace wickdelve {

struct ReleasedRun {
    std::string name;  ///< its file's, without the ending
    std::string bytes;
    Recording recording;
    std::shared_ptr<const Pack> pack;  ///< the edition's core pack, or the fixture that the run names
};

std::string bytes_of_fixture(const std::string& path);

/// In the order of their names. There are none for an edition that has not been cut.
const std::vector<ReleasedRun>& released_runs(int edition);

/// Fails the test if there is none.
const ReleasedRun& released_run(int edition, std::string_view name);

}  // namespace wickdelve
