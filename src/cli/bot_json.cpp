#include "cli/bot_json.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "content/json.hpp"

namespace wickdelve::cli {

JsonWriter& JsonWriter::key(std::string_view name) {
    separate();
    line_ += '"';
    line_ += name;
    line_ += "\":";
    return *this;
}

JsonWriter& JsonWriter::any_key(std::string_view name) {
    text(name);
    line_ += ':';
    return *this;
}

void JsonWriter::number(std::int64_t value) {
    const fmt::format_int digits{value};
    raw({digits.data(), digits.size()});
}

void JsonWriter::text(std::string_view value) {
    if (!std::ranges::all_of(value, [](unsigned char byte) { return stands_for_itself(byte); })) {
        raw(json_string(value));
        return;
    }
    separate();
    line_ += '"';
    line_ += value;
    line_ += '"';
}

void JsonWriter::cell(Point at) {
    object([&] { coordinates(at); });
}

void JsonWriter::coordinates(Point at) {
    key("x").number(at.x);
    key("y").number(at.y);
}

void JsonWriter::raw(std::string_view json) {
    separate();
    line_ += json;
}

void JsonWriter::separate() {
    if (!line_.empty() && line_.back() != ':' && line_.back() != '[' && line_.back() != '{') {
        line_ += ',';
    }
}

}  // namespace wickdelve::cli
