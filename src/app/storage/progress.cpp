#include "app/storage/progress.hpp"

#include <algorithm>

namespace wickdelve::app {

Progress::Played Progress::in(const std::string& pack) const {
    const auto found = std::ranges::find(played, pack, &Played::pack);
    return found == played.end() ? Played{.pack = pack, .is_newcomer = true} : *found;
}

Progress::Played& Progress::entry_for(const std::string& pack) {
    const auto found = std::ranges::find(played, pack, &Played::pack);
    return found == played.end() ? played.emplace_back(in(pack)) : *found;
}

}  // namespace wickdelve::app
