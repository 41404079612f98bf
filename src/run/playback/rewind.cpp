#include "run/playback/rewind.hpp"

namespace wickdelve {

std::expected<void, std::string> Rewind::undo(Run& run) {
    if (run.origin().mode != RunMode::practice) {
        return std::unexpected{"Only a practice run can be rewound."};
    }
    Log log = run.log();
    Segment& segment = log.back();
    if (segment.count == 0) {
        return std::unexpected{"There is nothing to undo."};
    }
    const auto cannot = [](const std::string& why) {
        return std::unexpected{"This run cannot be rewound: it " + why};
    };
    if (!timeline_) {
        auto opened = Timeline::open(run.view().pack, run.origin(), segment, std::make_shared<ReadLimits>());
        if (!opened) {
            return cannot(opened.error());
        }
        timeline_ = std::move(*opened);
    }
    Timeline& timeline = *timeline_;
    const int position = segment.count - 1;
    auto game = timeline.follow(segment).and_then([&] { return timeline.game_at(position); });
    if (!game) {
        return cannot(game.error());
    }
    timeline.cut(position);
    segment = timeline.segment_until(position);
    run = Run{run.origin(), std::move(log), std::move(*game)};
    return {};
}

}  // namespace wickdelve
