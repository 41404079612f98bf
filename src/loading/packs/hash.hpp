// The number by which a run knows whether its pack has changed.
#pragma once

#include "content/model/pack.hpp"
#include "loading/packs/pack_text.hpp"
#include "loading/reading/presentation.hpp"

namespace wickdelve {

/// Of the text that `pack` was read from. The order of entries counts, since it decides draws. Files,
/// comments and the order of fields do not, and after the first edition nor does `presentation`.
std::uint64_t hash_pack(const Pack& pack, const PackText& text, const Presentation& presentation);

/// Presentation and all.
std::uint64_t hash_all_text(const PackText& text);

}  // namespace wickdelve
