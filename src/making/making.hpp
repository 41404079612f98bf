// What the workshop asks about a pack, answered as JSON. web/workshop/tools/answers.ts has the shapes.
//
// This layer serves people who make games, and no part of it is in the page that players load. It checks a
// pack and lists what is in it, lays out floors, lets a bot play, and tells what a turn did (trace.hpp).
// export_page.hpp makes the one-file game, for the workshop and for `wickdelve export` alike.
#pragma once

#include "loading/advice.hpp"

namespace wickdelve::making {

std::string inspection_json(const Inspection& inspection);

/// Everything that can be painted or given a figure. It is `[]` if no pack could be read.
std::string things_json(const Inspection& inspection);

/// What the generator makes of one of `Pack::floors`, or null if there is no such floor.
std::string floor_json(const Pack& pack, int floor, std::uint64_t seed);

/// The way to a floor, with nothing promised of it.
Route route_to(const Pack& pack, std::uint64_t seed, const FloorHeading& floor);

/// A drawn map, or null.
std::string map_json(const Pack& pack, std::string_view id);

struct Trial {
    std::string json;
    std::string run;  ///< as a file, to watch or to go on from
};

/// The tactician plays one run. Seeds in a row take the callings in turn.
Trial let_bot_play(const std::shared_ptr<const Pack>& pack, std::uint64_t seed);

}  // namespace wickdelve::making
