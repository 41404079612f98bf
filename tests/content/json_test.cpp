#include "content/json.hpp"

#include "content/problems.hpp"
#include "content/seed.hpp"

namespace wickdelve {
namespace {

std::string refusal_of(std::string_view text) {
    const auto json = parse_json("f", text);
    return json ? "accepted" : format_problem(json.error());
}

std::pair<int, int> place_of(const Json* json) {
    return {json->at.line, json->at.column};
}

}  // namespace

TEST_CASE("values know their line, and their column in characters") {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const auto json = parse_json("f", "\xEF\xBB\xBF{\"é\\\"\": -1.5e3, /* \"a\": */ \"b\": true," + end +
                                              "// ], {" + end + "\t\"c\": [null,\"≈\", 7]}");
        REQUIRE(json);
        CHECK(place_of(json->find("é\"")) == std::pair{1, 9});
        CHECK(place_of(json->find("b")) == std::pair{1, 33});
        CHECK(place_of(&json->find("c")->array()->back()) == std::pair{3, 18});
        CHECK(*json->find("é\"")->integer() == -1500);
    }
}

TEST_CASE("broken JSON is refused with its place and its cause") {
    CHECK(refusal_of("{\"a\": 1\n \"b\": 2}") == "f:2:2: error: a comma is missing before this");
    CHECK(refusal_of("[1, 2,, ]") == "f:1:7: error: remove this extra comma");
    CHECK(refusal_of("{\"a\": [1") == "f:1:9: error: the JSON ends too soon; is a } or ] missing?");
    CHECK(refusal_of(" \n") == "f:2:1: error: there is no JSON here");
    CHECK(refusal_of(R"({"a": 1, "a": 2})") == "f:1:10: error: \"a\" is defined twice");
    CHECK_THAT(refusal_of("{“a”: 1}"), StartsWith("f:1:2: error: text must be in straight double quotes"));
    CHECK_THAT(refusal_of("{a: 1}"), StartsWith("f:1:2: error: \"a\" is not JSON"));
    CHECK_THAT(refusal_of("[True]"), StartsWith("f:1:2: error: \"True\" is not JSON"));
    CHECK_THAT(refusal_of("[\"a,\n1]"), StartsWith("f:1:2: error: this text has no closing quote"));
    CHECK_THAT(refusal_of("{\n\u00A0\"a\": 1}"), StartsWith("f:2:1: error: this is a no-break space"));
    CHECK_THAT(refusal_of("```json\n{}\n```"), StartsWith("f:1:1: error: remove this line of backticks"));
    CHECK_THAT(refusal_of("[1e999]"), ContainsSubstring("too large"));
    CHECK_THAT(refusal_of("{} {}"), StartsWith("f:1:4: error: broken JSON"));
}

TEST_CASE("a comma may follow the last value, and text and comments keep theirs") {
    const auto json = parse_json("f", "{\"a\": [1, \"\\\",]\", /* , */ ], // ,}\r\n \"b\": {\"c\": 2,},\n}");
    REQUIRE(json);
    CHECK(*json->find("a")->array()->back().string() == "\",]");
    CHECK(place_of(json->find("b")->find("c")) == std::pair{2, 13});
    for (const char* broken : {"[,]", "{,}", "{\"a\":,}", "[1],"}) {
        CHECK_FALSE(parse_json("f", broken));
    }
}

TEST_CASE("invisible characters are named") {
    CHECK_THAT(refusal_of("[\u200B1]"),
               StartsWith("f:1:2: error: there is an invisible character here (U+200B)"));
    CHECK_THAT(refusal_of("[\u20091]"), ContainsSubstring("space (U+2009)"));
    CHECK(in_quotes("he\u200Balth") == "\"he<U+200B>alth\"");
}

TEST_CASE("reading goes on past slips whose meaning is plain, and values keep their places") {
    Problems problems;
    std::size_t values = 0;
    const auto json = parse_json_past_slips(
        "f", "```json\n{\n\u00A0\"a\": [1 2,],\n\u00A0\"b\": 1 # note\n \"c\": 3,\n}\n```", problems, 0,
        values);
    REQUIRE(json);
    std::vector<int> lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::line);
    CHECK(lines == std::vector{1, 3, 3, 4, 5, 7});
    CHECK(place_of(&json->find("a")->array()->back()) == std::pair{3, 10});
    CHECK(place_of(json->find("c")) == std::pair{5, 7});
}

TEST_CASE("files share one limit on values") {
    Problems problems;
    std::size_t values = max_json_values - 3;
    CHECK(parse_json_past_slips("f", "[1, 2]", problems, 0, values));
    CHECK(!parse_json_past_slips("g", "[]", problems, 0, values));
    CHECK(only_problem(problems) == "g:1:1: error: the JSON is past the limit of 4000000 values");
}

TEST_CASE("only UTF-8 is read") {
    CHECK(refusal_of("[\"caf\xE9\"]") == "f:1:6: error: this is not UTF-8 text; save the file as UTF-8");
    CHECK_THAT(refusal_of({"1\0", 2}), ContainsSubstring("save the file as UTF-8"));
}

TEST_CASE("JSON is read up to its limits and refused past them") {
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    CHECK(refusal_of(nested(max_json_depth)) == "accepted");
    CHECK_THAT(refusal_of(nested(max_json_depth + 1)), ContainsSubstring("limit of 64 deep"));
    CHECK_THAT(refusal_of(std::string(max_file_bytes + 1, ' ')), ContainsSubstring("limit of 64 MiB"));
}

TEST_CASE("any jumble of tokens gives a tree or a problem within the text") {
    const Lines tokens{"{", "}", "[",    "]",    ",",  ":",  "\"a\"", "\"", "\\", "1",
                       "-", "e", "true", "null", "/*", "*/", "//",    "\n", "é"};
    const std::size_t count = tokens.size();
    for (std::size_t jumble = 0; jumble < count * count * count; ++jumble) {
        const std::string text =
            "[" + tokens[jumble % count] + tokens[jumble / count % count] + tokens[jumble / count / count];
        const auto json = parse_json("f", text);
        CAPTURE(text);
        CHECK((json || json.error().line <= std::ranges::count(text, '\n') + 1));
    }
}

TEST_CASE("a suggestion is the nearest name, or the choices if they are few") {
    const Lines names{"isPassable", "fg", "bg"};
    CHECK(nearest_name("isPasable", names) == "isPassable");
    CHECK(nearest_name("is_passable", names) == "isPassable");
    CHECK(nearest_name("FG", names) == "fg");
    CHECK(nearest_name("gf", names) == "fg");
    CHECK(suggestion("colour", names) == R"(; expected "isPassable", "fg" or "bg")");
}

TEST_CASE("a problem cannot steer a terminal") {
    CHECK(format_problem({"a\nb\xFF", 1, 2, "\x1B[2J\u009B"}) ==
          "a\uFFFDb\uFFFD:1:2: error: \uFFFD[2J\uFFFD");
}

TEST_CASE("a seed is a number, or else the hash of its text") {
    CHECK(seed_from_text("7") == 7);
    CHECK(seed_from_text(" 007\r\n") == 7);
    CHECK(seed_from_text("18446744073709551615") == UINT64_MAX);
    CHECK(seed_from_text("18446744073709551616") == hash_text("18446744073709551616"));
    CHECK(seed_from_text("-1") == hash_text("-1"));
    CHECK(seed_from_text("foobar") == 0x8594'4171'F739'67E8);  // a published value of FNV-1a
}

}  // namespace wickdelve
