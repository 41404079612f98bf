// The rules that an edition has mended, each under a name. A run keeps the rules that it began with, so code
// that changes what an old command does asks here, and never compares editions itself. A new mechanic needs
// no entry: it is a new field of a pack, whose default is the old behaviour.
#pragma once

#include "content/model/pack.hpp"

namespace wickdelve::mended {  /// A floor's way down allows for all that any fire can burn, and not only for
                               /// what the two mildest can.
inline bool floors_allow_for_every_fire(const Pack& pack) {
    return pack.edition >= 2;
}

}  // namespace wickdelve::mended
