// What is wrong with a pack's deeds, later starts and winters, beyond the types of their fields.
#pragma once

#include "content/model/pack.hpp"
#include "loading/packs/pack_text.hpp"

namespace wickdelve {

void check_town(Reading& reading, PackText& text, const Pack& pack, int last_floor);

}  // namespace wickdelve
