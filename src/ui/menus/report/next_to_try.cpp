#include "ui/menus/report/next_to_try.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/own_words.hpp"
#include "describe/describe.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::ui {
namespace {

using Suggestions = std::vector<Suggestion>;

/// What it comes with, and the first thing that that does.
constexpr std::ptrdiff_t sentences_of_a_lantern = 2;

/// What the deed opens, if no run has yet had it.
void add_untried(Suggestions& all, const Pack& pack, const Deed& deed, std::span<const RunCard> runs) {
    const Reward& opens = deed.opens;
    if (opens.calling) {
        if (const std::string name = capitalised(pack[opens.calling].name);
            !std::ranges::contains(runs, name, &RunCard::calling)) {
            all.push_back({"calling/" + pack[opens.calling].id, fmt::format("Go down as the {}.", name)});
        }
    }
    if (opens.lantern && !std::ranges::contains(runs, pack[opens.lantern].name, &RunCard::lantern)) {
        const StartingLantern& lantern = pack[opens.lantern];
        const Sentences gist = describe(pack, lantern);
        const Sentences lead{gist.begin(), gist.begin() + std::min(std::ssize(gist), sentences_of_a_lantern)};
        all.push_back(
            {"lantern/" + lantern.id, fmt::format("Take the {}. {}", lantern.name, fmt::join(lead, " "))});
    }
    if (opens.start && !std::ranges::contains(runs, pack[opens.start].floor.value, &RunCard::start)) {
        all.push_back({"start/" + pack[opens.start].id,
                       worded(pack, "Start on floor {}.", pack[opens.start].floor.value)});
    }
}

void add_near_misses(Suggestions& all, const Report& report, std::span<const DeedTally> tallies) {
    const Pack& pack = *report.view.pack;
    for (const DeedId id : pack.deeds.ids()) {
        const Deed& deed = pack[id];
        const auto tally = std::ranges::find(tallies, id, &DeedTally::deed);
        if (report.town->window_of(deed.id) != nullptr) {
            continue;
        }
        if (tally != tallies.end() && 2 * tally->count >= deed.times) {
            all.push_back({"nearly/" + deed.id, fmt::format("{} You managed {} of {}.", deed.how,
                                                            tally->count, deed.times.value)});
        } else if (!deed.on && deed.when.empty() && deed.floor == report.view.depth + 1) {
            all.push_back({"nearly/" + deed.id, deed.how + reworded(pack, " You were one floor short.")});
        }
    }
}

/// The regions beside those of this run, unless some run has ended there.
void add_other_ways(Suggestions& all, const View& view, std::span<const RunCard> runs) {
    const Pack& pack = *view.pack;
    for (const FloorHeading& floor : pack.floors) {
        if (floor.number != 1 || floor.depth < 1 || leg_at(view.route, floor.depth) == nullptr) {
            continue;
        }
        const FloorHeading& taken = pack.floor_on(view.route, floor.depth);
        if (taken.region_id != floor.region_id &&
            !std::ranges::contains(runs, floor.region, &RunCard::region)) {
            all.push_back({"region/" + floor.region_id,
                           fmt::format("Go by {} in place of {}.", floor.region, taken.region)});
        }
    }
}

/// The best first.
Suggestions suggestions_for(const Report& report, std::span<const DeedTally> tallies,
                            std::span<const RunCard> runs) {
    const Pack& pack = *report.view.pack;
    const Town& town = *report.town;
    Suggestions all;
    if (town.winters > 0 && town.winters <= pack.last_winter()) {
        all.push_back(
            {fmt::format("winter/{}", town.winters), fmt::format("Win in winter {}.", town.winters)});
    }
    for (const DeedId id : report.newly_lit) {
        add_untried(all, pack, pack[id], runs);
    }
    add_near_misses(all, report, tallies);
    add_other_ways(all, report.view, runs);
    for (const Deed& deed : pack.deeds.entries) {
        if (town.window_of(deed.id) != nullptr) {
            add_untried(all, pack, deed, runs);
        } else if (deed.winter <= town.winters) {
            const std::string reward = names_of_reward(pack, deed.opens);
            all.push_back({"deed/" + deed.id,
                           reward.empty() ? deed.how : fmt::format("{} That opens {}.", deed.how, reward)});
        }
    }
    all.push_back({"score", "Beat your best score."});
    return all;
}

}  // namespace

Suggestion next_to_try(const Report& report, std::span<const DeedTally> tallies,
                       std::span<const RunCard> runs, std::span<const std::string> suggested) {
    return std::ranges::min(suggestions_for(report, tallies, runs), {}, [&](const Suggestion& each) {
        const auto found = std::ranges::find(suggested, each.id);
        return found == suggested.end() ? -1 : found - suggested.begin();
    });
}

}  // namespace wickdelve::ui
