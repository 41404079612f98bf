// What the practice console can ask for. A console command is no `Command`, so no bot and no real run can
// make one.
#pragma once

#include "content/model/fields.hpp"

namespace wickdelve {

WICKDELVE_ENUM(ConsoleVerb, monster, item, boon, vault, map, floor, heal, reveal, clear, region)

struct ConsoleCommand {
    ConsoleVerb what = ConsoleVerb::heal;
    int which = 0;  ///< a place in one of the pack's tables, or a floor's depth
};

}  // namespace wickdelve
