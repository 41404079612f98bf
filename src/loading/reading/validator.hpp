// Reports what is wrong with the meaning of something that has been read. It says nothing of a part that
// could not be read, since the first message about that part is the one that helps.
#pragma once

#include "loading/reading/reading.hpp"

namespace wickdelve {

/// A `pointer` is a JSON pointer within `json`, such as "/rows/2". A problem with a field that is absent is
/// placed at the object that lacks it.
struct Validator {
    Reading& reading;
    const Json& json;

    void error(std::string_view pointer, std::string message) const;
    void warn(std::string_view pointer, std::string message) const;

    /// Whether reading that part gave an error or, if it is absent, an unknown field may be meant for it.
    [[nodiscard]] bool is_misread(std::string_view pointer) const;
};

}  // namespace wickdelve
