#include "ui/menus/run_card.hpp"

#include <fmt/format.h>

#include "content/wording.hpp"

namespace wickdelve::ui {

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
            .floor_noun = pack.laws.words.nouns ? pack.laws.words.nouns->floor : ""};
}

std::string place_of(const RunCard& card) {
    return card.depth == 0
               ? card.region
               : fmt::format("{} {}", card.floor_noun.empty() ? "floor" : card.floor_noun, card.depth);
}

std::string headline_of(const RunCard& card) {
    return fmt::format("{}, {}", card.calling, place_of(card));
}

std::string figures_of(const RunCard& card) {
    const bool is_plain = card.mode == "descent" && card.depth == 0;
    return fmt::format("{}, {}. {} {}.", counted(card.turns, "turn"), counted(card.kills, "kill"),
                       is_plain ? "Seed" : capitalised(card.mode) + ", seed", card.seed);
}

}  // namespace wickdelve::ui
