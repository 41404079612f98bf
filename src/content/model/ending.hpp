// A way for a run to end, other than by death or by the goal.
#pragma once

#include "content/model/laws.hpp"

namespace wickdelve {

struct Ending {
    std::string id;
    std::string title;
    std::string text;
    bool wins = true;
    Artwork picture;
    std::optional<Color> light;  ///< of the glow behind the picture
    WICKDELVE_FIELDS(id, title, text, wins, picture, light)
};

}  // namespace wickdelve
