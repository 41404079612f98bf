#include "content/problem.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <utf8.h>

#include "content/field_names.hpp"
#include "content/text.hpp"
#include "content/wording.hpp"

namespace wickdelve {
namespace {

constexpr std::size_t longest_quoted_word = 60;
constexpr std::size_t most_choices_listed = 10;

/// How many letters must be added, dropped, changed or swapped with a neighbour to make one word the other.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

bool has_errors(std::span<const Problem> problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& each) { return each.severity == Severity::error; });
}

std::string format_problem(const Problem& problem) {
    return harmless(fmt::format("{}:{}:{}: {}: {}", problem.file, problem.line, problem.column,
                                enum_name(problem.severity), problem.message));
}

std::string problem_json(const Problem& problem) {
    return fmt::format(R"({{"severity":"{}","file":{},"line":{},"column":{},"message":{}}})",
                       enum_name(problem.severity), json_string(problem.file), problem.line, problem.column,
                       json_string(problem.message));
}

Problem too_large(std::string_view file) {
    return {.file = std::string{file},
            .message = fmt::format("the file is past the limit of {} MiB", max_file_bytes / mebibyte)};
}

std::string harmless(std::string_view text) {
    std::u32string characters = characters_of(utf8::replace_invalid(text));
    std::ranges::replace_if(characters, is_control, U'\uFFFD');
    return utf8::utf32to8(characters);
}

std::string in_quotes(std::string_view word) {
    std::string shown;
    for (const char32_t character : characters_of(harmless(word.substr(0, longest_quoted_word)))) {
        const bool hides = is_invisible(character) || plain_space(character) != character;
        shown += hides ? fmt::format("<{}>", code_point_name(character)) : utf8_of(character);
    }
    return fmt::format("\"{}{}\"", shown, word.size() > longest_quoted_word ? "..." : "");
}

std::string nearest_name(std::string_view word, std::span<const std::string> names) {
    if (word.size() > longest_quoted_word) {
        return {};
    }
    const std::string lower = lower_case(word);
    std::string nearest;
    std::size_t fewest = ((word.size() + 1) / 3) + 1;
    for (const std::string& name : names) {
        if (name.size() >= word.size() + fewest || word.size() >= name.size() + fewest) {
            continue;
        }
        if (const std::size_t slips = slips_between(lower, lower_case(name)); slips < fewest) {
            fewest = slips;
            nearest = name;
        }
    }
    // A name that is cut short: "terrain" for "terrainTypes".
    constexpr std::size_t shortest_stem = 4;
    const auto longer =
        std::ranges::find_if(names, [&](const std::string& name) { return name.starts_with(word); });
    return nearest.empty() && word.size() >= shortest_stem && longer != names.end() ? *longer : nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string> names) {
    if (const std::string nearest = nearest_name(word, names); !nearest.empty()) {
        return fmt::format("; did you mean {}?", in_quotes(nearest));
    }
    if (names.empty() || names.size() > most_choices_listed) {
        return {};
    }
    std::vector<std::string> choices(names.size());
    std::ranges::transform(names, choices.begin(), in_quotes);
    return "; expected " + listed(choices, "or");
}

std::string choices_for(std::string_view word, std::span<const std::string> names) {
    if (std::string few = suggestion(word, names); !few.empty() || names.empty()) {
        return few;
    }
    std::vector<std::string> sorted{names.begin(), names.end()};
    std::ranges::sort(sorted);
    return "; expected " + listed(sorted, "or");
}

}  // namespace wickdelve
