// The question, the red cells, the odds and the words of one frame are all forecast from the same View. So
// the world that was last imagined is kept, with what has been found out in it, for as long as the View is
// the same. That changes no answer.
#pragma once

#include "forecast/imagined/surroundings.hpp"

namespace wickdelve {

/// These reach as far as any forecast does. Use them up before asking with another View.
std::shared_ptr<Imagination> imagination_of(const View& view);
std::shared_ptr<Surroundings> surroundings_of(const View& view,
                                              Surroundings::Fuses fuses = Surroundings::Fuses::burning);

}  // namespace wickdelve
