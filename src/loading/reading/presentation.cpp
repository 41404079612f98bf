#include "loading/reading/presentation.hpp"

#include <algorithm>
#include <array>

namespace wickdelve {
namespace {

using namespace std::string_view_literals;

/// Text that names something in the pack.
constexpr std::array fields_that_refer{"id"sv,       "map"sv,    "key"sv,   "to"sv,     "region"sv,
                                       "prospect"sv, "beside"sv, "after"sv, "before"sv, "equipment"sv};

/// An attack with a warning is announced a turn ahead, and a cell with a sky is lit.
constexpr std::array fields_whose_presence_counts{"warning"sv, "sky"sv};

/// Presentation throughout, although they hold numbers.
constexpr std::array fields_of_presentation{"$schema"sv, "pictures"sv,   "picture"sv,  "finale"sv,
                                            "signs"sv,   "cellColors"sv, "arrivals"sv, "words"sv};

}  // namespace

void Presentation::note(const Json& json, std::string_view label, bool is_blank) {
    if (!std::ranges::contains(fields_that_refer, label)) {
        noted_[&json] = !is_blank && std::ranges::contains(fields_whose_presence_counts, label);
    }
}

bool Presentation::is_all(const JsonMember& member) const {
    return std::ranges::contains(fields_of_presentation, member.key) || is_all(member.value);
}

bool Presentation::is_all(const Json& json) const {
    if (const Json::Object* members = json.object()) {
        return !members->empty() &&
               std::ranges::all_of(*members, [this](const JsonMember& member) { return is_all(member); });
    }
    if (const Json::Array* list = json.array()) {
        // The length of a list of objects may decide a draw, as a family's looks do.
        return !list->empty() && std::ranges::all_of(*list, [this](const Json& item) {
            return item.object() == nullptr && is_all(item);
        });
    }
    const auto found = noted_.find(&json);
    return found != noted_.end() && !found->second;
}

}  // namespace wickdelve
