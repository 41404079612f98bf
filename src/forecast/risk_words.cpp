#include "forecast/risk_words.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"

namespace wickdelve {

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
    if (risk.trap && risk.damage.most == 0) {
        harms.push_back(
            fmt::format("be {} {}", pack[risk.trap].same_square_interaction, pack[risk.trap].description));
    }
    if (risk.damage.most > 0) {
        const std::string amount =
            risk.damage.least == 0 ? fmt::format("up to {}", risk.damage.most) : range_text(risk.damage);
        harms.push_back(
            fmt::format("take {} damage{}{}", amount, sources.empty() ? "" : " from ", listed(sources)));
    } else if (risk.is_attacked) {
        harms.push_back("be hit by " + listed(sources));
    }
    if (!risk.statuses.empty() && (!harms.empty() || risk.later.most > 0)) {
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
