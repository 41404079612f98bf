// What the tests of content share: files from disk, and problems as lines of text.
#pragma once

#include <fstream>
#include <sstream>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "loading/load.hpp"

namespace wickdelve {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;
using Lines = std::vector<std::string>;

inline SourceFile file_at(const std::string& path) {
    const std::ifstream file{path, std::ios::binary};
    REQUIRE(file.is_open());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return {path, bytes.str()};
}

inline Lines lines_of(const Problems& problems) {
    Lines lines(problems.size());
    std::ranges::transform(problems, lines.begin(), format_problem);
    return lines;
}

inline void require_none(const Problems& problems) {
    CAPTURE(lines_of(problems));
    REQUIRE(problems.empty());
}

inline std::string only_problem(const Problems& problems) {
    CAPTURE(lines_of(problems));
    REQUIRE(problems.size() == 1);
    return format_problem(problems.front());
}

}  // namespace wickdelve
