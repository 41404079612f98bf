#include "mechanics/meeting.hpp"

namespace wickdelve {

Meeting meeting_with(const Monster& kind, Side side, const TraitSum& traits) {
    const auto* guard = kind.does<behaviour::Guard>();
    const bool keeps_its_place = side == Side::neutral && guard != nullptr && guard->radius == 0;
    Meeting meeting{.gives_way = !traits.has(Flag::anchored) && !keeps_its_place,
                    .answers = side != Side::friend_ && !kind.on_bump.empty()};
    meeting.is_harmless = meeting.gives_way && !meeting.answers && side != Side::object;
    return meeting;
}

}  // namespace wickdelve
