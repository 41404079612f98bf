#include "ui/words/odds.hpp"

#include "forecast/odds.hpp"
#include "forecast/risk_words.hpp"
#include "mechanics/damage.hpp"

namespace wickdelve::ui {
namespace {

constexpr int most_hits_counted = 40;

/// "2–3 hits".
std::string so_many(Amount times, const std::string& noun) {
    const std::string count = times.most == 0 ? std::to_string(times.least) + " or more" : range_text(times);
    return count + " " + noun + (times.most == 1 ? "" : "s");
}

std::string noun_for(const SpecialAttack& special) {
    if (special.is_charge) {
        return "charge";
    }
    return special.is_aimed && special.reach > 1 ? "shot" : "heavy hit";
}

/// Whether the blows alone fall short of the kill, in a fight so brief that a player would add them up.
bool counts_other_harm(const View& view, const MonsterView& monster, Amount hits) {
    constexpr int most_added_up = 12;
    Fighter roused = static_cast<const Fighter&>(monster);
    roused.circumstances &= ~bit_of(Circumstance::unaware);
    const Amount first = blow_range(*view.pack, view.player, monster);
    const Amount later = blow_range(*view.pack, view.player, roused);
    const auto falls_short = [&](int count, int opening, int each) {
        return count > 0 && count <= most_added_up && opening + ((count - 1) * each) < monster.health;
    };
    return falls_short(hits.least, first.most, later.most) ||
           falls_short(hits.most, first.least, later.least);
}

}  // namespace

Odds odds_with(const View& view, const MonsterView& monster) {
    const auto [yours, plain, heavy, special] = kill_counts(view, monster);
    Odds odds{.yours = yours ? "you kill it in " + so_many(*yours, "hit") : "your blows cannot hurt it",
              .its = "its blows do no damage"};
    if (yours && yours->least > most_hits_counted) {
        odds.yours = "your blows hardly hurt it";
    } else if (yours && counts_other_harm(view, monster, *yours)) {
        odds.yours += ", if other harm helps";
    }
    if (plain || heavy) {
        odds.its = "it kills you in " + (plain ? so_many(*plain, "hit") : so_many(*heavy, noun_for(special)));
    }
    if (plain && heavy && heavy->least <= plain->least) {
        odds.its_heavy = "or " + so_many(*heavy, noun_for(special));
    }
    return odds;
}

}  // namespace wickdelve::ui
