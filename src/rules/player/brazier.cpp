#include "rules/player/brazier.hpp"

#include "content/own_words.hpp"
#include "mechanics/features.hpp"
#include "rules/actors/actor.hpp"
#include "rules/effects/counters.hpp"
#include "rules/effects/effects.hpp"
#include "rules/effects/terrain.hpp"
#include "rules/effects/triggers.hpp"
#include "rules/player/boon_offers.hpp"
#include "rules/player/items.hpp"
#include "rules/player/lantern.hpp"
#include "rules/senses/narration.hpp"

namespace wickdelve {

void light_brazier(Play& play) {
    Actor& player = play.world.player;
    Floor& floor = play.world.floor;
    set_terrain(play, player.position, play.pack[floor.tiles[player.position].ground].opens_to);
    if (offers_boons(play.pack) && !std::ranges::contains(floor.offers, player.position, &BrazierOffer::at)) {
        floor.offers.push_back({player.position, draw_boons(play)});
    }
    say(play, Tone::good, line_of(play.pack, &OwnLines::brazier_lit));
    sound(play, Cue::brazier);
    follow_with(play, play.pack.laws.brazier.on_light, caused_by(player), player);
    trigger(play, player, Moment::brazier);
}

std::optional<Offer> offer_here(const Play& play) {
    const World& world = play.world;
    const auto here = std::ranges::find(world.floor.offers, world.player.position, &BrazierOffer::at);
    if (here == world.floor.offers.end()) {
        return std::nullopt;
    }
    const BrazierLaws& laws = play.pack.laws.brazier;
    const int price = laws.boon_cost + (laws.boon_cost_step * static_cast<int>(world.hero.boons.size()));
    const int cost = laws.paid_in || has_lantern(play.pack) ? price : 0;
    Offer offer{here->boons, scaled(cost, world.player.traits.stats.boon_cost_percent)};
    if (const Prospect* prospect = play.pack.prospect_on(world.route, world.floor.depth)) {
        offer.cost = scaled(offer.cost, prospect->boon_percent - 100);
    }
    std::erase_if(offer.boons, [&](BoonId boon) { return std::ranges::contains(world.hero.boons, boon); });
    return offer.boons.empty() ? std::nullopt : std::optional{offer};
}

void buy_boon(Play& play, int choice) {
    World& world = play.world;
    const Offer offer = *offer_here(play);
    const BoonId boon = offer.boons[static_cast<std::size_t>(choice)];
    std::ranges::find(world.floor.offers, world.player.position, &BrazierOffer::at)->boons.clear();
    say(play, Tone::good, line_of(play.pack, &OwnLines::boon_gained, play.pack[boon].name));
    sound(play, Cue::boon);
    if (const CounterId purse = play.pack.laws.brazier.paid_in) {
        set_counter(play, purse, counter_value(play, purse) - offer.cost);
    } else {
        change_oil(play, -offer.cost, OilUse::boons);
    }
    gain_boon(play, boon);
}

void gain_boon(Play& play, BoonId boon) {
    World& world = play.world;
    world.hero.boons.push_back(boon);
    sum_traits(play, world.player);
    const Stats& gained = play.pack[boon].traits.stats;
    world.player.health = std::min(world.player.health + std::max(gained.max_health.value, 0),
                                   max_health_of(play, world.player));
    recharge(play, std::max(gained.charges.value, 0));
}

}  // namespace wickdelve
