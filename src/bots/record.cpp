#include "bots/record.hpp"

#include <fmt/format.h>

namespace wickdelve::bots {
namespace {

/// A floor takes a few hundred turns. A random walker needs thousands to come to grief.
constexpr int most_turns_on_a_floor = 10'000;
constexpr int most_commands_in_a_turn = 200;
constexpr std::size_t most_arrivals = 1'000;

}  // namespace

bool Recorder::observe(const View& view) {
    const Pack& pack = *view.pack;
    commands_this_turn_ = view.turn == record_.turns ? commands_this_turn_ + 1 : 0;
    if (record_.floors.empty() || view.depth != record_.depth) {
        record_.calling = view.player.calling ? pack[view.player.calling].id : "";
        record_.floors.push_back({view.depth, view.turn, view.player.health, view.player.oil});
        if (const std::string& region = floor_of(view).region_id;
            !region.empty() && !std::ranges::contains(record_.regions, region)) {
            record_.regions.push_back(region);
        }
    }
    record_.depth = view.depth;
    record_.turns = view.turn;
    record_.kills = view.kills;
    note_belongings(view);

    if (view.outcome != RunState::playing) {
        record_.status = view.outcome == RunState::won ? RunResult::won : RunResult::dead;
        record_.cause = view.cause;
        record_.sudden = view.outcome == RunState::dead && was_above_half_;
        return false;
    }
    was_above_half_ = 2 * view.player.health > view.player.max_health;
    record_.cause = stall(view);
    return record_.cause.empty();
}

void Recorder::note_belongings(const View& view) {
    const Pack& pack = *view.pack;
    for (const ItemView& item : view.player.inventory) {
        if (item.kind && !std::ranges::contains(carried_, item.kind)) {
            carried_.push_back(item.kind);
            record_.items.push_back(pack[item.kind].id);
        }
    }
    while (record_.boons.size() < view.player.boons.size()) {
        record_.boons.push_back(pack[view.player.boons[record_.boons.size()]].id);
    }
}

std::string Recorder::stall(const View& view) const {
    if (view.turn - record_.floors.back().turn >= most_turns_on_a_floor) {
        return fmt::format("spent {} turns on one floor", most_turns_on_a_floor);
    }
    if (commands_this_turn_ >= most_commands_in_a_turn) {
        return fmt::format("gave {} commands in one turn", most_commands_in_a_turn);
    }
    if (record_.floors.size() >= most_arrivals) {
        return fmt::format("changed floors {} times", most_arrivals);
    }
    return {};
}

}  // namespace wickdelve::bots
