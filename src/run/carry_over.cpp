#include "run/carry_over.hpp"

#include "run/recording.hpp"
#include "run/snapshot/snapshot.hpp"

namespace wickdelve {
namespace {

/// Each holds a whole world, and replays only with the pack as it was then. An afternoon of edits would make
/// the file too large to open.
constexpr std::size_t most_segments_carried = 8;

}  // namespace

std::expected<Run, std::string> carry_over(const Run& run, const std::shared_ptr<const Pack>& edited) {
    const auto json = parse_json("", write_world(*run.view().pack, run.world()));
    if (!json) {
        return std::unexpected{json.error().message};
    }
    ReadLimits allowance;
    auto world = read_world(*edited, *json, PackIs::changed, allowance);
    if (!world) {
        return std::unexpected{std::move(world.error())};
    }
    Game game = Game::resume(edited, std::move(*world));
    game.catch_up_with_edit(run.game());

    Recording recording = recording_of(run);
    recording.origin.pack = edited->name;
    start_segment(recording.log, game);
    if (recording.log.size() > most_segments_carried) {
        recording.log.erase(std::next(recording.log.begin()));
    }
    return Run{std::move(recording.origin), std::move(recording.log), std::move(game)};
}

}  // namespace wickdelve
