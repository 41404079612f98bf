#include "cli/simulate_records.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <ranges>

#include "content/field_names.hpp"
#include "content/json.hpp"

namespace wickdelve::cli {
namespace {

template <class T>
std::string record_json(const T& value) {
    std::vector<std::string> parts;
    if constexpr (std::is_same_v<T, std::string>) {
        return json_string(value);
    } else if constexpr (NamedEnum<T>) {
        return json_string(enum_name(value));
    } else if constexpr (HasFields<T>) {
        for_each_field(value, [&](const std::string& name, const auto& member) {
            parts.push_back(json_string(name) + ":" + record_json(member));
        });
        return fmt::format("{{{}}}", fmt::join(parts, ","));
    } else if constexpr (std::ranges::range<T>) {
        for (const auto& each : value) {
            parts.push_back(record_json(each));
        }
        return fmt::format("[{}]", fmt::join(parts, ","));
    } else {
        return fmt::format("{}", value);
    }
}

/// The first edition's lines do not have these.
constexpr std::array<std::string_view, 4> later_record_fields{"edition", "winter", "score", "regions"};

/// Where a line is wrong. The caller knows the file and the line.
using RecordFault = std::optional<Problem>;

RecordFault record_fault(const Json& json, std::string_view wanted) {
    return Problem{.column = json.at.column,
                   .message = fmt::format("expected {}, not {}", wanted, json.summary())};
}

RecordFault read_record_part(const Json& json, std::string& text) {
    if (json.string() == nullptr) {
        return record_fault(json, "text");
    }
    text = *json.string();
    return std::nullopt;
}

RecordFault read_record_part(const Json& json, bool& flag) {
    if (json.boolean() == nullptr) {
        return record_fault(json, "true or false");
    }
    flag = *json.boolean();
    return std::nullopt;
}

RecordFault read_record_part(const Json& json, int& number) {
    if (json.integer() == nullptr || *json.integer() < 0 || *json.integer() > INT32_MAX) {
        return record_fault(json, "a count");
    }
    number = static_cast<int>(*json.integer());
    return std::nullopt;
}

RecordFault read_record_part(const Json& json, bots::RunResult& ending) {
    const auto named = json.string() == nullptr ? std::nullopt : enum_named<bots::RunResult>(*json.string());
    if (!named) {
        return record_fault(json, R"("won", "dead" or "stuck")");
    }
    ending = *named;
    return std::nullopt;
}

template <HasFields T>
RecordFault read_record_part(const Json& json, T& value);

template <class T>
RecordFault read_record_part(const Json& json, std::vector<T>& list) {
    if (json.array() == nullptr) {
        return record_fault(json, "a list");
    }
    for (const Json& each : *json.array()) {
        if (RecordFault fault = read_record_part(each, list.emplace_back())) {
            return fault;
        }
    }
    return std::nullopt;
}

template <HasFields T>
RecordFault read_record_part(const Json& json, T& value) {
    if (json.object() == nullptr) {
        return record_fault(json, "an object");
    }
    RecordFault fault;
    for_each_field(value, [&](const std::string& name, auto& member) {
        if (const Json* field = json.find(name);
            !fault && (field != nullptr || !std::ranges::contains(later_record_fields, name))) {
            fault =
                field != nullptr
                    ? read_record_part(*field, member)
                    : Problem{.column = json.at.column,
                              .message = in_quotes(name) + " is missing; use the lines of simulate --json"};
        }
    });
    return fault;
}

}  // namespace

std::string record_text(const bots::Record& record) {
    return record_json(record);
}

std::expected<Records, Problem> parse_records(const SourceFile& file) {
    Records records;
    int number = 0;
    for (const auto part : std::views::split(file.bytes, '\n')) {
        ++number;
        const std::string_view line{part.begin(), part.end()};
        if (line.find_first_not_of(" \t\r") == std::string_view::npos) {
            continue;
        }
        const auto json = parse_json(file.name, line);
        if (RecordFault fault = json ? read_record_part(*json, records.emplace_back()) : json.error()) {
            fault->file = file.name;
            fault->line = number;
            return std::unexpected{*fault};
        }
    }
    return records;
}

}  // namespace wickdelve::cli
