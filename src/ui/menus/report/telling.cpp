#include "ui/menus/report/telling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/own_words.hpp"
#include "ui/palette.hpp"
#include "ui/words/options.hpp"

namespace wickdelve::ui {
namespace {

/// A death that comes within this many turns of good health is one bad fight, and not a decline.
constexpr int turns_of_one_fight = 30;

const FloorHeading& floor_in(const Report& report, const Chapter& chapter) {
    return report.view.pack->floor_on(report.view.route, chapter.depth);
}

/// "on floor 3", or "in The Sands".
std::string whereabouts_of(const Report& report, const Chapter& chapter) {
    return report.view.pack->laws.is_descent ? worded(*report.view.pack, "on floor {}", chapter.depth)
                                             : "in " + floor_in(report, chapter).region;
}

std::optional<TurningPoint> closest_call(const Report& report) {
    std::optional<TurningPoint> closest;
    int least = INT32_MAX;
    for (std::size_t index = 0; index < report.chronicle.size(); ++index) {
        const Chapter& chapter = report.chronicle[index];
        if (const std::optional<CloseCall>& call = chapter.close_call; call && call->health <= least) {
            least = call->health;
            closest = {index, call->turn,
                       worded(*report.view.pack, "The closest call was {}, where {} left you {} health.",
                              whereabouts_of(report, chapter), call->cause, call->health)};
        }
    }
    return closest;
}

std::optional<TurningPoint> start_of_decline(const Report& report) {
    for (std::size_t index = report.chronicle.size(); index-- > 0;) {
        const Chapter& chapter = report.chronicle[index];
        if (chapter.hale_turn == 0) {
            continue;
        }
        const int turns = report.view.turn - chapter.hale_turn;
        return TurningPoint{
            index, chapter.hale_turn,
            turns <= turns_of_one_fight
                ? worded(*report.view.pack, "It went quickly. You had most of your health {} before the end.",
                         counted(turns, "turn"))
                : worded(*report.view.pack,
                         "It turned {}, at turn {}. You lasted {} more, and never got your health back.",
                         whereabouts_of(report, chapter), chapter.hale_turn, turns)};
    }
    return std::nullopt;
}

std::string regions_text(const Report& report) {
    std::vector<std::string> stretches;
    const Chronicle& chronicle = report.chronicle;
    for (std::size_t first = 0, next = 0; first < chronicle.size(); first = next) {
        const std::string& region = floor_in(report, chronicle[first]).region;
        while (next < chronicle.size() && floor_in(report, chronicle[next]).region == region) {
            ++next;
        }
        const int from = chronicle[first].depth;
        const int to = chronicle[next - 1].depth;
        stretches.push_back(!report.view.pack->laws.is_descent ? region
                            : from == to                       ? fmt::format("{}\u00A0{}", region, from)
                                         : fmt::format("{}\u00A0{}–{}", region, from, to));
    }
    return fmt::format("{}.", fmt::join(stretches, ", "));
}

}  // namespace

std::string unbroken(std::string words) {
    for (std::size_t at = 0; (at = words.find(' ', at)) != std::string::npos;) {
        words.replace(at, 1, "\u00A0");
    }
    return words;
}

std::optional<TurningPoint> turning_point(const Report& report) {
    return report.view.outcome == RunState::dead ? start_of_decline(report) : closest_call(report);
}

std::string dry_text(const Report& report) {
    const auto dry = std::ranges::find_if(report.chronicle, [](const Chapter& chapter) {
        return std::ranges::contains(chapter.samples, 0, &Vitals::oil);
    });
    return report.view.player.lantern && dry != report.chronicle.end()
               ? worded(*report.view.pack, "The lantern ran dry {}.", whereabouts_of(report, *dry))
               : "";
}

std::vector<OilShare> oil_shares(const Report& report) {
    const auto total = [&](int OilLedger::* account) {
        std::int64_t sum = 0;
        for (const Chapter& chapter : report.chronicle) {
            sum += chapter.oil.*account;
        }
        return static_cast<int>(std::min<std::int64_t>(sum, INT32_MAX));
    };
    std::vector<OilShare> shares{
        {total(&OilLedger::burnt), "burnt", {240, 168, 64}, U'█'},
        {total(&OilLedger::boons), reworded(*report.view.pack, "on boons"), {176, 156, 255}, U'▓'},
        {total(&OilLedger::poured), "poured", {226, 140, 196}, U'▒'},
        {total(&OilLedger::spent), "spent", {120, 200, 190}, U'█'},
        {total(&OilLedger::lost), "lost", palette::danger, U'▓'},
        {report.view.player.oil, "left", palette::faint, U'░'}};
    std::erase_if(shares, [](const OilShare& share) { return share.amount <= 0; });
    return shares;
}

screen::Text route_text(const Report& report) {
    const Pack& pack = *report.view.pack;
    screen::Text text{{regions_text(report)}};
    std::vector<std::string> beaten;
    for (const Chapter& chapter : report.chronicle) {
        for (const MonsterId guardian : chapter.guardians) {
            beaten.push_back(the_name(pack[guardian]));
        }
    }
    if (!beaten.empty()) {
        text.push_back({fmt::format(" You beat {}.", listed(beaten)), palette::good});
    }
    const auto dark = static_cast<int>(std::ranges::count(report.view.route, StairKind::dark, &Leg::stair));
    const auto lit = static_cast<int>(std::ranges::count(report.view.route, StairKind::lit, &Leg::stair));
    if (dark + lit > 0) {
        text.push_back({" " + unbroken(worded(pack, "Stairs: {} lit, {} dark.", lit, dark)), palette::faint});
    }
    return text;
}

std::string chapter_text(const Report& report, std::size_t chapter) {
    const Chapter& told = report.chronicle[chapter];
    const Pack& pack = *report.view.pack;
    const int last_turn =
        chapter + 1 < report.chronicle.size() ? report.chronicle[chapter + 1].first_turn : report.view.turn;
    const Prospect* prospect = pack.prospect_on(report.view.route, told.depth);
    std::string text =
        fmt::format("{}{}{}: {}", pack.laws.is_descent ? worded(pack, "Floor {}, ", told.depth) : "",
                    floor_in(report, told).region, prospect != nullptr ? ", with " + prospect->name : "",
                    counted(last_turn - told.first_turn, "turn"));
    if (!told.samples.empty()) {
        text +=
            worded(pack, ", least health {}%", std::ranges::min(told.samples, {}, &Vitals::health).health);
        if (report.view.player.lantern) {
            text += worded(pack, ", least oil {}", std::ranges::min(told.samples, {}, &Vitals::oil).oil);
        }
    }
    return text + ".";
}

std::string score_text(const Report& report) {
    std::vector<std::string> parts;
    for (const ScorePart& part : report.score) {
        parts.push_back(unbroken(fmt::format("{} for {}", points_text(part.points), part.name)));
    }
    return parts.empty() ? reworded(*report.view.pack, "Nothing. The stairs pay.")
                         : fmt::format("{}.", fmt::join(parts, ", "));
}

screen::Phrase standing_of(const Report& report, const RunCard& card) {
    if (!report.best_before) {
        return {};
    }
    return card.score > *report.best_before
               ? screen::Phrase{fmt::format("Your best as {}", with_article(card.calling)), palette::good,
                                true}
               : screen::Phrase{fmt::format("Your best is {}", points_text(*report.best_before)),
                                palette::faint};
}

Paragraphs town_news(const Report& report) {
    const Pack& pack = *report.view.pack;
    Paragraphs news;
    if (!report.town) {
        return news;
    }
    std::vector<std::string> windows;
    std::vector<std::string> opened;
    for (const DeedId id : report.newly_lit) {
        windows.push_back(pack[id].name);
        if (std::string names = names_of_reward(pack, pack[id].opens); !names.empty()) {
            opened.push_back(std::move(names));
        }
    }
    if (!windows.empty()) {
        news.push_back({{"You lit " + listed(windows) + ".", palette::warning},
                        {opened.empty() ? "" : " That opens " + listed(opened) + ".", palette::gold, true}});
    }
    if (const int next = report.view.winter + 1;
        report.view.outcome == RunState::won && next == report.town->last_open_winter(pack)) {
        news.push_back(about_winter(pack, next));
        news.back().insert(news.back().begin(), {"Now open: ", palette::gold, true});
    }
    if (!report.to_try.empty()) {
        news.push_back({{"To try next: ", palette::faint}, {report.to_try, palette::bright}});
    }
    return news;
}

}  // namespace wickdelve::ui
