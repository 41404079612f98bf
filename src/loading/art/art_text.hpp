// The `art` of a pack's files, gathered but not yet read. It is kept apart from the other sections, and so
// out of the pack's hash.
#pragma once

#include <map>

#include "content/model/art.hpp"
#include "loading/reading/reading.hpp"

namespace wickdelve {

/// The fields of `art`. `icons` names outlines, the last two are one figure each, and the rest go by id.
WICKDELVE_ENUM(ArtGroup, icons, monsters, items, families, boons, callings, statuses, terrain, regions,
               sounds, lantern, emblem)

constexpr bool is_one_figure(ArtGroup group) {
    return group == ArtGroup::lantern || group == ArtGroup::emblem;
}

/// By group and then by key, which is empty where the group is one figure.
using ArtText = std::map<ArtGroup, std::map<std::string, JsonMember, std::less<>>>;

/// Adds the `art` of one file.
void gather_art(Reading& reading, Json art, ArtText& text);

/// Each entry of `changes` takes the place of the one that has its key.
void extend_art(ArtText& base, ArtText changes);

}  // namespace wickdelve
