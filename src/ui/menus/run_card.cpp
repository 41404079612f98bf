#include "ui/menus/run_card.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"

namespace wickdelve::ui {
namespace {

std::string numbered_floor(const RunCard& card, int depth) {
    return fmt::format("{} {}", card.floor_noun.empty() ? "floor" : card.floor_noun, depth);
}

/// ", winter 3, watch lantern, from floor 4".
std::string options_of(const RunCard& card) {
    return (card.winter > 0 ? fmt::format(", winter {}", card.winter) : "") +
           (card.lantern.empty() ? "" : ", " + card.lantern) +
           (card.start > 0 ? ", from " + numbered_floor(card, card.start) : "");
}

}  // namespace

RunCard card_for(const View& view, std::string mode, std::string seed) {
    const Pack& pack = *view.pack;
    return {.outcome = view.outcome,
            .cause = view.cause,
            .mode = std::move(mode),
            .seed = std::move(seed),
            .calling = view.player.calling ? capitalised(pack[view.player.calling].name) : "Wanderer",
            .region = floor_of(view).region,
            .depth = pack.laws.is_descent ? view.depth : 0,
            .turns = view.turn,
            .kills = view.kills,
            .floor_noun = pack.laws.words.nouns ? pack.laws.words.nouns->floor : "",
            .edition = pack.edition,
            .winter = view.winter,
            .lantern = view.player.starting_lantern ? pack[view.player.starting_lantern].name : ""};
}

std::string place_of(const RunCard& card) {
    return card.depth == 0 ? card.region : numbered_floor(card, card.depth);
}

std::string headline_of(const RunCard& card) {
    return fmt::format("{}, {}", card.calling, place_of(card));
}

std::string figures_of(const RunCard& card) {
    const bool is_plain = card.mode == "descent" && card.depth == 0;
    return fmt::format("{}, {}. {} {}{}.", counted(card.turns, "turn"), counted(card.kills, "kill"),
                       is_plain ? "Seed" : capitalised(card.mode) + ", seed", card.seed, options_of(card));
}

std::string result_line(const RunCard& card, std::string_view game) {
    std::string bars;
    for (const int low : card.lows) {
        bars += screen::to_utf8(
            static_cast<char32_t>(U'▁' + static_cast<char32_t>(std::clamp(low, 0, 100) * 7 / 100)));
    }
    const bool has_won = card.outcome == RunState::won;
    return fmt::format("{} {} {}{}: {}, {}, {} points {}{}", game, card.is_daily() ? "daily" : "seed",
                       card.seed, options_of(card), card.calling, has_won ? "won" : place_of(card),
                       points_text(card.score), bars,
                       has_won                          ? "☼"
                       : card.outcome == RunState::dead ? "†"
                                                        : "");
}

std::string points_text(int points) {
    std::string text = std::to_string(std::max(points, 0));
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3) {
        text.insert(static_cast<std::size_t>(at), ",");
    }
    return text;
}

}  // namespace wickdelve::ui
