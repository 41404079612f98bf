// A bot's attempt to win a pack.
#include "bots/record.hpp"
#include "making/json_lists.hpp"
#include "making/making.hpp"
#include "run/run.hpp"

namespace wickdelve::making {

Trial let_bot_play(const std::shared_ptr<const Pack>& pack, std::uint64_t seed) {
    const std::vector<Calling>& callings = pack->callings.entries;
    const Calling& calling = callings[static_cast<std::size_t>((seed - 1) % callings.size())];
    Run run = Run::begin(pack, {.seed = std::to_string(seed), .calling = calling.id}).value();
    const bots::Record record = bots::play_out(run, *bots::make_policy("tactician", *pack, seed));
    std::set<int> depths;
    for (const bots::Arrival& arrival : record.floors) {
        depths.insert(arrival.depth);
    }
    return {fmt::format(
                R"({{"status":"{}","calling":{},"floor":{},"at":{},"floorsSeen":{},"turns":{},"cause":{}}})",
                enum_name(record.status), json_string(calling.name),
                json_string(floor_name(floor_of(run.view()))), json_of(Writing{}, run.view().player.position),
                depths.size(), record.turns, json_string(record.cause)),
            save_run(run).value_or("")};
}

}  // namespace wickdelve::making
