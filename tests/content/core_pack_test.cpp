#include <catch2/catch_test_macros.hpp>

#include "content/load.hpp"

namespace wickdelve {

TEST_CASE("the core pack loads without so much as a warning") {
    const LoadedPack loaded = load_pack(core_files());
    for (const Problem& problem : loaded.problems) {
        FAIL_CHECK(format_problem(problem));
    }
    CHECK(loaded.pack != nullptr);
}

}  // namespace wickdelve
