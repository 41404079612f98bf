#include "content/json.hpp"

#include <fmt/format.h>

namespace wickdelve {

const bool* Json::boolean() const {
    return std::get_if<bool>(&value);
}

const std::int64_t* Json::integer() const {
    return std::get_if<std::int64_t>(&value);
}

const std::string* Json::string() const {
    return std::get_if<std::string>(&value);
}

const Json::Array* Json::array() const {
    return std::get_if<Array>(&value);
}

const Json::Object* Json::object() const {
    return std::get_if<Object>(&value);
}

std::span<const JsonMember> Json::members() const {
    return object() != nullptr ? std::span{*object()} : std::span<const JsonMember>{};
}

const Json* Json::find(std::string_view key) const {
    for (const JsonMember& member : members()) {
        if (member.key == key) {
            return &member.value;
        }
    }
    return nullptr;
}

bool Json::is_null() const {
    return std::holds_alternative<std::monostate>(value);
}

std::string Json::summary() const {
    constexpr double huge = 1e18;
    return std::visit<std::string>(
        Match{[](std::monostate) { return "null"; }, [](bool truth) { return truth ? "true" : "false"; },
              [](std::int64_t number) { return fmt::format("{}", number); },
              [](double number) { return number > huge || number < -huge ? "a huge number" : "a fraction"; },
              [](const std::string& text) { return "the text " + in_quotes(text); },
              [](const Array&) { return "a list"; }, [](const Object&) { return "an object"; }},
        value);
}

}  // namespace wickdelve
