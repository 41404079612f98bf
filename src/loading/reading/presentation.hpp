// Which values in a pack's files are only words, colours or art, so that its hash can leave them out.
// The type of a field decides: whatever is read as text, a colour or a glyph is presentation, so a new field
// of one of those types needs nothing. presentation.cpp lists the exceptions.
#pragma once

#include <unordered_map>

#include "content/json.hpp"

namespace wickdelve {

class Presentation {
public:
    /// `json` has been read as text, a colour or a glyph for the field `label`. Black and "" are blank.
    void note(const Json& json, std::string_view label, bool is_blank = false);

    /// Whether no rule can tell this member of an object from a missing one.
    [[nodiscard]] bool is_all(const JsonMember& member) const;

    /// Whether no rule asks what the value says, although one may ask if it is there.
    [[nodiscard]] bool is_noted(const Json& json) const { return noted_.contains(&json); }

private:
    [[nodiscard]] bool is_all(const Json& json) const;

    std::unordered_map<const Json*, bool> noted_;  ///< true where its being there is a rule
};

}  // namespace wickdelve
