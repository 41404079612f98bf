#include "rules/player/boon_offers.hpp"

namespace wickdelve {
namespace {

/// Boons come from a stream of their own, so that everyone who plays a seed is offered much the same.
constexpr std::uint64_t boon_stream = 1ULL << 40U;

std::vector<TagId> builds_of_boons(const Play& play) {
    std::vector<TagId> builds;
    for (const BoonId boon : play.world.hero.boons) {
        builds.insert(builds.end(), play.pack[boon].tags.begin(), play.pack[boon].tags.end());
    }
    return builds;
}

}  // namespace

std::vector<BoonId> draw_boons(Play& play) {
    const Pack& pack = play.pack;
    Hero& hero = play.world.hero;
    const std::vector<TagId> held = builds_of_boons(play);
    const std::vector<TagId>& followed = held.empty() && hero.calling ? pack[hero.calling].tags : held;
    const auto is_held = [&](TagId build) { return std::ranges::contains(held, build); };
    const auto is_followed = [&](TagId build) { return std::ranges::contains(followed, build); };

    std::vector<BoonId> deck = pack.boons.ids();
    Random{play.world.seed, boon_stream + static_cast<std::uint64_t>(play.world.floor.depth)}.shuffle(deck);
    std::erase_if(deck, [&](BoonId boon) {
        return std::ranges::contains(hero.boons, boon) || !std::ranges::all_of(pack[boon].joins, is_held);
    });

    auto next = deck.begin();
    const auto bring_forward = [&](const auto& suits) {
        const auto found = std::find_if(next, deck.end(), [&](BoonId boon) { return suits(pack[boon]); });
        if (found != deck.end()) {
            std::rotate(next++, found, found + 1);
        }
    };
    bring_forward([&](const Boon& boon) {
        return !boon.joins.empty() && !std::ranges::contains(hero.pairs_offered, pack.boons.find(boon.id));
    });
    hero.pairs_offered.insert(hero.pairs_offered.end(), deck.begin(), next);
    bring_forward([&](const Boon& boon) { return std::ranges::any_of(boon.tags, is_followed); });
    bring_forward(
        [&](const Boon& boon) { return !boon.tags.empty() && std::ranges::none_of(boon.tags, is_followed); });
    deck.resize(std::min(deck.size(), static_cast<std::size_t>(pack.laws.brazier.boons_offered)));
    return deck;
}

}  // namespace wickdelve
