// What `check` says of counters, questions and the effects that go with them.
#include <fmt/format.h>

#include "content/shed.hpp"
#include "loading/advice.hpp"

namespace wickdelve {
namespace {

std::string with_button(std::string_view effects, std::string_view more = R"("counters": [{ "id": "n" }])") {
    return fmt::format(R"({{ {}, "terrainTypes": {{ "button": {{ "glyph": "B", "onBump": [{}] }} }} }})",
                       more, effects);
}

/// What is said of the added file alone.
std::string dead_ends_in(const std::string& json) {
    std::string said;
    for (const std::string& line : lines_of(check_pack(shed_files({{"a.json", json}})).problems)) {
        said += line.starts_with("a.json") ? line : "";
    }
    return said;
}

}  // namespace

TEST_CASE("check finds a condition that nothing can make true", "[counters]") {
    const auto advice = [](std::string_view condition, std::string_view change) {
        return dead_ends_in(
            with_button(fmt::format(R"({{ "effect": "say", "when": [{}] }}{})", condition, change)));
    };
    constexpr std::string_view set = R"(, { "effect": "set", "counter": "n", "to": 2 })";
    constexpr std::string_view add = R"(, { "effect": "if", "else": [{ "effect": "add", "counter": "n" }] })";
    CHECK_THAT(advice(R"({ "counter": "n" })", ""),
               ContainsSubstring(R"(nothing can make this condition true: "n" is always 0)"));
    CHECK_THAT(advice(R"({ "counter": "n", "atLeast": 3 })", set), ContainsSubstring("always from 0 to 2"));
    CHECK_THAT(advice(R"({ "counter": "n", "atMost": 2, "negate": true })", set),
               ContainsSubstring("always from 0 to 2"));
    CHECK(advice(R"({ "counter": "n", "atLeast": 2 })", set).empty());
    CHECK(advice(R"({ "counter": "n", "atLeast": 300 })", add).empty());
    CHECK_THAT(dead_ends_in(with_button(R"({ "effect": "say", "when": [{ "has": "glum" }] })",
                                        R"("statuses": [{ "id": "glum" }])")),
               ContainsSubstring(R"(no effect gives the status "glum")"));
}

TEST_CASE("check finds thresholds, questions and endings that nothing leads to", "[counters]") {
    const std::string said =
        dead_ends_in(R"({ "counters": [{ "id": "n", "thresholds": [{ "reaches": [5] }] }],
        "questions": [{ "id": "q" }], "endings": [{ "id": "e" }] })");
    CHECK_THAT(said, ContainsSubstring("this threshold is never crossed"));
    CHECK_THAT(said, ContainsSubstring(R"(no "ask" effect names the question "q")"));
    CHECK_THAT(said, ContainsSubstring(R"(no "end" effect names the ending "e")"));
}

TEST_CASE("fields that do not go together are one error each", "[counters]") {
    const auto refusal = [](std::string_view effect) { return shed_refusal(with_button(effect)); };
    CHECK_THAT(refusal(R"({ "effect": "add", "counter": "m" })"), StartsWith(R"(there is no counter "m")"));
    CHECK_THAT(refusal(R"({ "effect": "goto" })"), ContainsSubstring(R"(either a "map" or a "floor")"));
    CHECK_THAT(refusal(R"({ "effect": "goto", "floor": 9 })"), StartsWith("there is no floor 9"));
    CHECK_THAT(refusal(R"({ "effect": "goto", "map": "shad" })"), StartsWith(R"(there is no map "shad")"));
    CHECK_THAT(refusal(R"({ "effect": "give", "item": "nothing" })"), StartsWith("there is no item"));
    CHECK_THAT(refusal(R"({ "effect": "terrain", "terrain": "button", "map": "shed" })"),
               ContainsSubstring(R"(needs "onTag")"));
    CHECK_THAT(refusal(R"({ "effect": "say", "when": [{ "atLeast": 2 }] })"),
               ContainsSubstring(R"(need a "counter")"));
    CHECK_THAT(shed_refusal(R"({ "counters": [{ "id": "n", "start": -1 }] })"),
               ContainsSubstring("is not between"));
    CHECK_THAT(shed_refusal(R"({ "questions": [{ "id": "q", "options": [{}] }] })"),
               ContainsSubstring(R"(needs a "text")"));
}

}  // namespace wickdelve
