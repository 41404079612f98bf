// JSON written straight into one line of text. Building a tree for each reply would take longer than a turn.
#pragma once

#include <cstdint>
#include <string>

#include <wickdelve/grid/point.hpp>

#include "content/model/pack.hpp"

namespace wickdelve::cli {

/// Whether it is one byte in a JSON string, with no escape.
constexpr bool stands_for_itself(char32_t character) {
    return character >= U' ' && character <= U'~' && character != U'"' && character != U'\\';
}

/// Each call adds one value, or the key for one. Commas are put in where they are needed.
class JsonWriter {
public:
    /// `name` must need no escapes. `any_key` takes one from a pack.
    JsonWriter& key(std::string_view name);
    JsonWriter& any_key(std::string_view name);

    void null() { raw("null"); }
    void flag(bool value) { raw(value ? "true" : "false"); }
    void number(std::int64_t value);
    void text(std::string_view value);
    void cell(Point at);

    /// The members `x` and `y`, in an object that has others.
    void coordinates(Point at);

    /// What is already JSON.
    void raw(std::string_view json);

    /// Null for none.
    template <class Kind>
    void id(const Pack& pack, Id<Kind> which) {
        which ? text(pack[which].id) : null();
    }

    template <class Write>
    void object(Write write_members) {
        raw("{");
        write_members();
        line_ += '}';
    }

    template <class Range, class Write>
    void list(const Range& range, Write write_one) {
        raw("[");
        for (const auto& each : range) {
            write_one(each);
        }
        line_ += ']';
    }

    template <class Range, class Write>
    void objects(const Range& range, Write write_members) {
        list(range, [&](const auto& each) { object([&] { write_members(each); }); });
    }

    [[nodiscard]] std::string finish() && { return std::move(line_); }

private:
    void separate();

    std::string line_;
};

}  // namespace wickdelve::cli
