#include "rules/record/score.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/own_words.hpp"
#include "content/wording.hpp"
#include "rules/record/deeds.hpp"

namespace wickdelve {
namespace {

/// Whatever a pack's numbers are, the sum of the parts can be saved.
constexpr std::int64_t most_points_in_a_part = 100'000'000;

int sum_of_points(const std::vector<ScorePart>& parts) {
    int sum = 0;
    for (const ScorePart& part : parts) {
        sum += part.points;
    }
    return sum;
}

}  // namespace

std::vector<ScorePart> score_parts(const Pack& pack, const World& world) {
    std::vector<ScorePart> parts;
    if (!pack.laws.scoring || world.chronicle.empty()) {
        return parts;
    }
    const Scoring& scoring = *pack.laws.scoring;
    const auto add = [&parts](std::string name, std::int64_t count, int each) {
        if (count * each > 0) {
            parts.push_back(
                {std::move(name), static_cast<int>(std::min(count * each, most_points_in_a_part))});
        }
    };
    const bool has_won = world.phase == Phase::won;
    int floors = has_won ? 1 : 0;
    int guardians = 0;
    for (int deepest = world.chronicle.front().depth; const Chapter& chapter : world.chronicle) {
        floors += chapter.depth > deepest ? 1 : 0;
        deepest = std::max(deepest, chapter.depth);
        guardians += static_cast<int>(chapter.guardians.size());
    }
    int deeds = 0;
    int homecomings = 0;
    for (const DeedId deed : deeds_done(pack, world)) {
        ++(pack[deed].homecoming.empty() ? deeds : homecomings);
    }
    add(counted(floors, reworded(pack, "floor")), floors, scoring.floor);
    add(counted(guardians, "guardian"), guardians, scoring.guardian);
    add(counted(deeds, "deed"), deeds, scoring.deed);
    add(fmt::format("{} sent home", homecomings), homecomings, scoring.homecoming);
    if (has_won) {
        add("the win", 1, scoring.win);
        add(reworded(pack, "oil left"), world.hero.lantern.oil, scoring.oil);
        add("speed", (scoring.par - world.turn) / scoring.turns_per_point, 1);
    }
    add(fmt::format("winter {}", world.winter),
        std::int64_t{sum_of_points(parts)} * world.winter * scoring.winter_percent / 100, 1);
    return parts;
}

int score_of(const Pack& pack, const World& world) {
    if (const CounterId counter = score_counter(pack); counter && !pack.laws.scoring) {
        return value_of(pack, world.hero.counters, counter);
    }
    return sum_of_points(score_parts(pack, world));
}

}  // namespace wickdelve
