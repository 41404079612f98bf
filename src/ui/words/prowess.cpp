// Each is measured by a blow between the player and a foe with no traits, so it cannot differ from a fight.
#include "ui/words/prowess.hpp"

#include "content/model/effect.hpp"
#include "mechanics/damage.hpp"

namespace wickdelve::ui {
namespace {

bool asks_about_foe(const Condition& condition) {
    return condition.who == Party::other && condition.is_about_creature();
}

Traits edges_for_any_foe(const Fighter& fighter) {
    Traits kept;
    for (const Traits* part : fighter.traits.parts) {
        std::ranges::copy_if(part->edges, std::back_inserter(kept.edges), [](const Edge& edge) {
            return std::ranges::none_of(edge.when, asks_about_foe);
        });
    }
    return kept;
}

/// The fighter with its stats and these edges, and no resistance.
Fighter with_only(const Fighter& fighter, const Traits& edges) {
    Fighter plain = fighter;
    plain.traits = {.stats = fighter.traits.stats, .parts = {&edges}};
    return plain;
}

}  // namespace

Amount damage_now(const View& view) {
    const Traits edges = edges_for_any_foe(view.player);
    return blow_range(*view.pack, with_only(view.player, edges), Fighter{});
}

int armour_now(const View& view) {
    constexpr int roll = Change::most + 1;  // more than any armour stops
    const Attack attack{.damage = {roll, roll}};
    const Traits edges = edges_for_any_foe(view.player);
    return roll - blow_damage(*view.pack, {.attack = &attack}, with_only(view.player, edges), roll);
}

}  // namespace wickdelve::ui
