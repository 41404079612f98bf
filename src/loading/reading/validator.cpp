#include "loading/reading/validator.hpp"

#include <charconv>

namespace wickdelve {
namespace {

/// Goes as far as exists, and leaves in `pointer` what does not.
const Json& follow_pointer(const Json& json, std::string_view& pointer) {
    const Json* reached = &json;
    while (!pointer.empty()) {
        const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
        const std::string_view step = pointer.substr(1, end - 1);
        const Json* inner = reached->find(step);
        if (const Json::Array* list = reached->array()) {
            std::size_t index = list->size();
            std::from_chars(step.data(), step.data() + step.size(), index);
            inner = index < list->size() ? &(*list)[index] : nullptr;
        }
        if (inner == nullptr) {
            break;
        }
        pointer.remove_prefix(end);
        reached = inner;
    }
    return *reached;
}

bool holds_an_error(const Reading& reading, const Json& json, bool looks_inside) {
    const auto is_faulty = [&](const Json& part) {
        return looks_inside && holds_an_error(reading, part, /*looks_inside=*/true);
    };
    if (reading.is_misread_at(json.at)) {
        return true;
    }
    if (json.array() != nullptr) {
        return std::ranges::any_of(*json.array(), is_faulty);
    }
    return std::ranges::any_of(json.members(), [&](const JsonMember& member) {
        return reading.is_misread_at(member.at) || is_faulty(member.value);
    });
}

}  // namespace

void Validator::error(std::string_view pointer, std::string message) const {
    if (!is_misread(pointer)) {
        reading.report(follow_pointer(json, pointer).at, std::move(message), Severity::error);
    }
}

void Validator::warn(std::string_view pointer, std::string message) const {
    if (!is_misread(pointer)) {
        reading.warn(follow_pointer(json, pointer).at, std::move(message));
    }
}

bool Validator::is_misread(std::string_view pointer) const {
    const Json& nearest = follow_pointer(json, pointer);
    return reading.has_given_up() ||
           (reading.error_count() > 0 && holds_an_error(reading, nearest, /*looks_inside=*/pointer.empty()));
}

}  // namespace wickdelve
