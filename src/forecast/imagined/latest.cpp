#include "forecast/imagined/latest.hpp"

namespace wickdelve {
namespace {

struct Latest {
    std::shared_ptr<Imagination> imagination;
    std::array<std::shared_ptr<Surroundings>, 2> surroundings;  ///< by `Fuses`
};

Latest& latest_for(const View& view) {
    thread_local Latest latest;
    if (!latest.imagination || !latest.imagination->adopt(view)) {
        latest = {.imagination = std::make_shared<Imagination>(view, widest_reach)};
    }
    return latest;
}

}  // namespace

std::shared_ptr<Imagination> imagination_of(const View& view) {
    return latest_for(view).imagination;
}

std::shared_ptr<Surroundings> surroundings_of(const View& view, Surroundings::Fuses fuses) {
    Latest& latest = latest_for(view);
    std::shared_ptr<Surroundings>& kept = latest.surroundings[static_cast<std::size_t>(fuses)];
    if (!kept) {
        kept = std::make_shared<Surroundings>(latest.imagination, fuses);
    }
    return kept;
}

}  // namespace wickdelve
