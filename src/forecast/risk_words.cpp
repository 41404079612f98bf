#include "forecast/risk_words.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"

namespace wickdelve {
namespace {

/// Terrain and the statuses that it gives are one harm, and are told as one. Being held needs no word beside
/// the terrain's own: "tangled in".
std::string trap_words(const Pack& pack, const Risk& risk) {
    const Terrain& trap = pack[risk.trap];
    std::vector<std::string> names;
    for (const StatusId status : risk.statuses) {
        if (!std::ranges::contains(pack[status].traits.flags, Flag::held)) {
            names.push_back(pack[status].name);
        }
    }
    const std::string harm = names.empty()
                                 ? fmt::format("be {} {}", trap.same_square_interaction, trap.description)
                                 : fmt::format("be {} by {}", listed(names), trap.description);
    return risk.later.most > 0 ? fmt::format("{}, for {} damage", harm, range_text(risk.later)) : harm;
}

}  // namespace

std::string range_text(Amount amount) {
    return amount.least == amount.most ? std::to_string(amount.least)
                                       : fmt::format("{}–{}", amount.least, amount.most);
}

std::string risk_words(const Pack& pack, const Risk& risk) {
    std::vector<std::string> harms;
    const std::vector<std::string>& sources = risk.sources;
    if (risk.falls != Likelihood::no) {
        harms.emplace_back("fall into the chasm");
    }
    const bool is_trapped = risk.trap && risk.damage.most == 0 && !risk.is_attacked;
    if (risk.damage.most > 0) {
        const std::string amount =
            risk.damage.least == 0 ? fmt::format("up to {}", risk.damage.most) : range_text(risk.damage);
        harms.push_back(
            fmt::format("take {} damage{}{}", amount, sources.empty() ? "" : " from ", listed(sources)));
    } else if (risk.is_attacked) {
        harms.push_back("be hit by " + listed(sources));
    }
    if (is_trapped) {
        harms.push_back(trap_words(pack, risk));
    } else if (!risk.statuses.empty() && (!harms.empty() || risk.later.most > 0)) {
        std::vector<std::string> names;
        names.reserve(risk.statuses.size());
        for (const StatusId status : risk.statuses) {
            names.push_back(pack[status].name);
        }
        const char* const more = risk.damage.most > 0 ? "more" : "damage";
        harms.push_back(
            "be " + listed(names) +
            (risk.later.most > 0 ? fmt::format(", for {} {}", range_text(risk.later), more) : ""));
    } else if (risk.later.most > 0) {
        harms.push_back(fmt::format("suffer for longer, for {} more", range_text(risk.later)));
    }
    if (risk.ignites) {
        harms.push_back(fmt::format("hold an open flame in {}, which it would soon ignite",
                                    pack[risk.ignites].description));
    }
    if (harms.empty()) {
        return "";
    }
    const bool is_chancy = risk.falls == Likelihood::may || (risk.damage.most + risk.later.most > 0 &&
                                                             risk.damage.least + risk.later.least == 0);
    const bool is_sure_death = risk.kills == Likelihood::yes && risk.later.most == 0;
    const char* const death =
        risk.kills == Likelihood::no ? "" : (is_sure_death ? " It would kill you." : " It could kill you.");
    return fmt::format("you {} {}.{}", is_chancy ? "may" : "would", listed(harms), death);
}

std::string danger_words(const Pack& pack, const Danger& danger) {
    return fmt::format("Here, {}{}", danger.turns > 1 ? "in " + counted(danger.turns, "turn") + ", " : "",
                       risk_words(pack, danger.risk));
}

}  // namespace wickdelve
