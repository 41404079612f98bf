#include "loading/maps/webrogue.hpp"

namespace wickdelve {

std::optional<JsonMember> from_webrogue(const JsonMember& original) {
    constexpr int least_hindrance_that_blocks = 2;
    if (original.value.find("hindrance") == nullptr && original.value.find("interactionWording") == nullptr) {
        return std::nullopt;
    }
    JsonMember entry = original;
    auto& fields = std::get<Json::Object>(entry.value.value);
    std::erase_if(fields, [&](const JsonMember& field) {
        const bool repeats_key =
            field.key == "name" && field.value.string() != nullptr && *field.value.string() == entry.key;
        return repeats_key || field.key == "noiseThreshold" || field.key == "frequency";
    });
    for (JsonMember& field : fields) {
        const double* fraction = std::get_if<double>(&field.value.value);
        const std::int64_t* whole = field.value.integer();
        if (field.key == "interactionWording") {
            field.key = "sameSquareInteraction";
        } else if (field.key == "hindrance" && (fraction != nullptr || whole != nullptr)) {
            field.key = "isPassable";
            field.value.value = whole != nullptr ? *whole < least_hindrance_that_blocks
                                                 : *fraction < least_hindrance_that_blocks;
        }
    }
    return entry;
}

}  // namespace wickdelve
