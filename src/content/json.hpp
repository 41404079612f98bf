// Parsed JSON in which every value knows its line and column. Packs, maps, settings, runs and bots' requests
// are all read through it, so all take comments, trailing commas and a BOM, and keep to the same limits.
#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <variant>

#include "content/problem.hpp"

namespace wickdelve {

struct Position {
    int line = 1;
    int column = 1;
    int file = 0;  ///< tells files apart in a tree that was merged from several
};

struct JsonMember;

struct Json {
    using Array = std::vector<Json>;
    using Object = std::vector<JsonMember>;  ///< in the file's order

    /// A whole number is an `int64_t` if it fits, even when written as 3.0.
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> value;
    Position at;

    // Each of these is null when the value is of another type.
    [[nodiscard]] const bool* boolean() const;
    [[nodiscard]] const std::int64_t* integer() const;
    [[nodiscard]] const std::string* string() const;
    [[nodiscard]] const Array* array() const;
    [[nodiscard]] const Object* object() const;

    /// None, unless it is an object.
    [[nodiscard]] std::span<const JsonMember> members() const;
    /// An object's member, or null.
    [[nodiscard]] const Json* find(std::string_view key) const;
    [[nodiscard]] bool is_null() const;

    /// For messages: `the text "yes"`, `3`, `a list`.
    [[nodiscard]] std::string summary() const;
};

struct JsonMember {
    std::string key;
    Position at;  ///< of the key
    Json value;
};

/// The tree, or the first problem. `name` is only for that problem.
std::expected<Json, Problem> parse_json(std::string_view name, std::string_view bytes);

/// Adds every problem that it finds. A repeated key is an error, but still leaves a tree to check further.
std::optional<Json> parse_json(std::string_view name, std::string_view bytes, Problems& problems);

/// The same, but it also goes on past slips such as a missing comma, each of which is an error.
/// It adds its values to `values`, so that several files can share one limit.
std::optional<Json> parse_json_past_slips(std::string_view name, std::string_view bytes, Problems& problems,
                                          int file, std::size_t& values);

/// An object, as `check --json` lists it.
std::string problem_json(const Problem& problem);

/// `text` as a JSON string, with its quotes.
std::string json_string(std::string_view text);

}  // namespace wickdelve
